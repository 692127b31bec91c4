import type {} from 'webgpu';
import { withoutSpinning } from './waiting.js';

export interface ComputeBuffer {
  /** Defaults to 0. */
  group?: number;
  /** Defaults to the buffer's place in the list. */
  binding?: number;
  data: ArrayBufferView;
}

export interface ComputeJob {
  code: string;
  /** Storage or uniform buffers, all of which the entry point must use. */
  buffers: readonly ComputeBuffer[];
  entryPoint?: string;
  dispatch?: readonly number[];
  constants?: Record<string, number>;
}

/** Runs `work`, and rejects with the first error that its WebGPU calls raise. */
export async function withErrors<T>(device: GPUDevice, work: () => T): Promise<T> {
  device.pushErrorScope('internal');
  device.pushErrorScope('validation');
  let result: T;
  let errors: Promise<(GPUError | null)[]>;
  try {
    result = work();
  } finally {
    errors = Promise.all([device.popErrorScope(), device.popErrorScope()]);
  }
  for (const error of await errors) if (error !== null) throw new Error(error.message);
  return result;
}

export function uploadBuffer(device: GPUDevice, data: ArrayBufferView, usage: number): GPUBuffer {
  const buffer = device.createBuffer({ size: data.byteLength, usage, mappedAtCreation: true });
  new Uint8Array(buffer.getMappedRange()).set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  buffer.unmap();
  return buffer;
}

/** The words of a buffer with `COPY_SRC` usage, once the work submitted so far is done. */
export async function readBuffer(device: GPUDevice, buffer: GPUBuffer): Promise<Uint32Array> {
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const staging = device.createBuffer({ size: buffer.size, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, 0, staging, 0, buffer.size);
  device.queue.submit([encoder.finish()]);
  await withoutSpinning(staging.mapAsync(GPUMapMode.READ));
  const words = new Uint32Array(staging.getMappedRange().slice(0));
  staging.destroy();
  return words;
}

/** A pipeline with an automatic layout and its buffers, ready to dispatch any number of times. */
export class PreparedCompute {
  readonly #device: GPUDevice;
  readonly #pipeline: GPUComputePipeline;
  readonly #groups: [number, GPUBindGroup][];
  readonly #buffers: GPUBuffer[] = [];
  readonly #size: readonly number[];
  /** How long the shader module and the pipeline took to create. */
  readonly creationMilliseconds: number;

  constructor(device: GPUDevice, { code, buffers, entryPoint, constants, dispatch = [] }: ComputeJob) {
    this.#device = device;
    this.#size = dispatch;
    const start = performance.now();
    this.#pipeline = device.createComputePipeline({
      layout: 'auto',
      compute: { module: device.createShaderModule({ code }), entryPoint, constants },
    });
    this.creationMilliseconds = performance.now() - start;
    const entries = new Map<number, GPUBindGroupEntry[]>();
    buffers.forEach(({ group = 0, binding, data }, place) => {
      const buffer = uploadBuffer(
        device,
        data,
        GPUBufferUsage.STORAGE | GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_SRC,
      );
      this.#buffers.push(buffer);
      entries.set(group, [
        ...(entries.get(group) ?? []),
        { binding: binding ?? place, resource: { buffer } },
      ]);
    });
    this.#groups = [...entries].map(([group, entries]) => [
      group,
      device.createBindGroup({ layout: this.#pipeline.getBindGroupLayout(group), entries }),
    ]);
  }

  submit(repeats = 1): void {
    const encoder = this.#device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(this.#pipeline);
    for (const [index, group] of this.#groups) pass.setBindGroup(index, group);
    const [x = 1, y = 1, z = 1] = this.#size;
    for (let count = 0; count < repeats; count++) pass.dispatchWorkgroups(x, y, z);
    pass.end();
    this.#device.queue.submit([encoder.finish()]);
  }

  read(): Promise<Uint32Array[]> {
    return Promise.all(this.#buffers.map((buffer) => readBuffer(this.#device, buffer)));
  }

  destroy(): void {
    for (const buffer of this.#buffers) buffer.destroy();
  }
}

/** Dispatches once and returns each buffer's words. Rejects with Dawn's message on any error. Calls may overlap. */
export async function runCompute(device: GPUDevice, job: ComputeJob): Promise<Uint32Array[]> {
  const prepared = await withErrors(device, () => {
    const prepared = new PreparedCompute(device, job);
    prepared.submit();
    return prepared;
  });
  const words = await prepared.read();
  prepared.destroy();
  return words;
}

/** Runs a module's only entry point once on one buffer, by default 64 words where word `i` is `i`. */
export async function runOnWords(
  device: GPUDevice,
  code: string,
  data: Uint32Array = Uint32Array.from({ length: 64 }, (_, index) => index),
): Promise<number[]> {
  const [words] = await runCompute(device, { code, buffers: [{ data }] });
  return [...words];
}
