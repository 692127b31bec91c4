import type { DeviceJob, Drawing } from './job.js';
import { createPipeline, type DevicePipeline } from './pipeline.js';
import { DeviceResources } from './resources.js';
import { BufferUsage, readBuffer, submit } from './transfer.js';

/** `timestamp` is the device's own clock. `wall` includes submitting the work and hearing back. */
export type Clock = 'timestamp' | 'wall';

export const clockOf = (device: GPUDevice): Clock =>
  device.features.has('timestamp-query') ? 'timestamp' : 'wall';

/** What jobs that differ only in their shader, or only in their inputs, need not make again. */
export interface Shared {
  readonly pipeline?: DevicePipeline | undefined;
  readonly resources?: DeviceResources | undefined;
}

/** A job that is ready to run any number of times. Make it inside `withErrors`, and destroy its `resources` after. */
export class PreparedJob {
  readonly pipeline: DevicePipeline;
  readonly resources: DeviceResources;
  readonly #groups: [number, GPUBindGroup][];

  constructor(
    readonly device: GPUDevice,
    readonly job: DeviceJob,
    shared: Shared = {},
  ) {
    this.pipeline = shared.pipeline ?? createPipeline(device, job);
    this.resources = shared.resources ?? new DeviceResources(device, job);
    this.#groups = [...this.resources.groups].map(([index, entries]) => [
      index,
      device.createBindGroup({ layout: this.pipeline.getBindGroupLayout(index), entries }),
    ]);
  }

  /** Submits one pass that dispatches or draws `repeats` times. */
  submit(repeats = 1, timestampWrites?: GPUComputePassTimestampWrites): void {
    const { draw } = this.job;
    submit(this.device, (encoder) => {
      if (draw) this.#draw(encoder, draw, repeats, timestampWrites);
      else this.#dispatch(encoder.beginComputePass({ timestampWrites }), repeats);
    });
  }

  #dispatch(pass: GPUComputePassEncoder, repeats: number): void {
    const [x = 1, y = 1, z = 1] = this.job.dispatch ?? [];
    pass.setPipeline(this.pipeline as GPUComputePipeline);
    for (const [index, group] of this.#groups) pass.setBindGroup(index, group);
    for (let count = 0; count < repeats; count++) pass.dispatchWorkgroups(x, y, z);
    pass.end();
  }

  #draw(
    encoder: GPUCommandEncoder,
    { vertexCount = 3, instanceCount }: Drawing,
    repeats: number,
    timestampWrites: GPURenderPassTimestampWrites | undefined,
  ): void {
    const { targets, depth, vertices } = this.resources;
    const pass = encoder.beginRenderPass({
      colorAttachments: targets.map((target) =>
        target ? { view: target.createView(), loadOp: 'clear', storeOp: 'store' } : null,
      ),
      depthStencilAttachment: depth && {
        view: depth.createView(),
        depthClearValue: 0,
        depthLoadOp: 'clear',
        depthStoreOp: 'store',
      },
      timestampWrites,
    });
    pass.setPipeline(this.pipeline as GPURenderPipeline);
    for (const [index, group] of this.#groups) pass.setBindGroup(index, group);
    if (vertices) pass.setVertexBuffer(0, vertices);
    for (let count = 0; count < repeats; count++) pass.draw(vertexCount, instanceCount);
    pass.end();
  }

  /** The milliseconds that `repeats` runs take together, from the job's own inputs, by `clockOf(device)`. */
  async time(repeats = 1): Promise<number> {
    const { device } = this;
    this.resources.reset();
    await device.queue.onSubmittedWorkDone();
    if (clockOf(device) === 'timestamp') return this.#timeByQueries(repeats);
    const start = performance.now();
    this.submit(repeats);
    await device.queue.onSubmittedWorkDone();
    return performance.now() - start;
  }

  async #timeByQueries(repeats: number): Promise<number> {
    const { device } = this;
    const querySet = device.createQuerySet({ type: 'timestamp', count: 2 });
    const resolved = device.createBuffer({
      size: 16,
      usage: BufferUsage.QueryResolve | BufferUsage.CopySource,
    });
    try {
      this.submit(repeats, { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 });
      submit(device, (encoder) => encoder.resolveQuerySet(querySet, 0, 2, resolved, 0));
      const [start, end] = new BigInt64Array(await readBuffer(device, resolved, 16));
      return Number(end - start) / 1e6;
    } finally {
      querySet.destroy();
      resolved.destroy();
    }
  }
}
