/** Runs a compute shader on any `GPUDevice`, in a page or in Node. It loads nothing of the compiler. */

export interface DeviceBuffer {
  readonly group: number;
  readonly binding: number;
  readonly usage: 'storage' | 'uniform';
  /** The contents before the dispatch. They are not changed. */
  readonly data: ArrayBufferView;
}

export interface DeviceJob {
  readonly code: string;
  /** May be left out if the module has one compute entry point. */
  readonly entryPoint?: string;
  /** How many workgroups along each axis. The default is one. */
  readonly dispatch?: readonly number[];
  /** Override values, keyed as WebGPU does: by `@id` where there is one, else by name. */
  readonly constants?: Readonly<Record<string, number>>;
  /** Exactly the buffers that the entry point uses. */
  readonly buffers: readonly DeviceBuffer[];
}

export interface Timing {
  /** The median of `samples`. */
  readonly milliseconds: number;
  readonly samples: readonly number[];
  /** `timestamp` is the device's own clock. `wall` includes submitting the work and hearing back. */
  readonly clock: 'timestamp' | 'wall';
}

/** The device refused a shader or a job. The message is the device's own. */
export class DeviceError extends Error {
  override readonly name = 'DeviceError';
}

/** WebGPU's flags, since outside a page its globals may not exist. */
const enum Usage {
  MapRead = 0x1,
  CopySource = 0x4,
  CopyDestination = 0x8,
  Uniform = 0x40,
  Storage = 0x80,
  QueryResolve = 0x200,
}

const MAP_MODE_READ = 1;
const FILTERS = ['validation', 'out-of-memory', 'internal'] as const;

/** The scopes close before anything is awaited, so jobs on one device may overlap. */
async function checked<T>(device: GPUDevice, work: () => T): Promise<T> {
  for (const filter of FILTERS) device.pushErrorScope(filter);
  let result: T;
  let errors: Promise<(GPUError | null)[]>;
  try {
    result = work();
  } finally {
    errors = Promise.all(FILTERS.map(() => device.popErrorScope()));
  }
  const error = (await errors).find((found) => found !== null);
  if (error) throw new DeviceError(error.message);
  return result;
}

/** A job's pipeline and buffers. */
class Kernel {
  readonly buffers: GPUBuffer[];
  readonly #owned: GPUBuffer[] = [];
  readonly #pipeline: GPUComputePipeline;
  readonly #groups = new Map<number, GPUBindGroup>();

  constructor(
    readonly device: GPUDevice,
    readonly job: DeviceJob,
  ) {
    const { code, entryPoint, constants, buffers } = job;
    const module = device.createShaderModule({ code });
    this.#pipeline = device.createComputePipeline({
      layout: 'auto',
      compute: { module, entryPoint, constants },
    });
    this.buffers = buffers.map(({ usage, data }) =>
      this.createBuffer(
        data.byteLength,
        (usage === 'uniform' ? Usage.Uniform : Usage.Storage) | Usage.CopySource | Usage.CopyDestination,
      ),
    );
    for (const group of new Set(buffers.map((buffer) => buffer.group))) {
      const entries = buffers.flatMap(({ group: own, binding }, i) =>
        own === group ? [{ binding, resource: { buffer: this.buffers[i] } }] : [],
      );
      this.#groups.set(
        group,
        device.createBindGroup({ layout: this.#pipeline.getBindGroupLayout(group), entries }),
      );
    }
  }

  /** Sizes are rounded up to the four bytes that copies need. */
  createBuffer(size: number, usage: number): GPUBuffer {
    const buffer = this.device.createBuffer({ size: Math.ceil(size / 4) * 4, usage });
    this.#owned.push(buffer);
    return buffer;
  }

  upload(): void {
    this.job.buffers.forEach(({ data }, i) => {
      const padded = new Uint8Array(this.buffers[i].size);
      padded.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
      this.device.queue.writeBuffer(this.buffers[i], 0, padded);
    });
  }

  submit(record: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }

  dispatch(timestampWrites?: GPUComputePassTimestampWrites): void {
    const [x = 1, y = 1, z = 1] = this.job.dispatch ?? [];
    this.submit((encoder) => {
      const pass = encoder.beginComputePass({ timestampWrites });
      pass.setPipeline(this.#pipeline);
      for (const [index, group] of this.#groups) pass.setBindGroup(index, group);
      pass.dispatchWorkgroups(x, y, z);
      pass.end();
    });
  }

  async read(source: GPUBuffer, size: number): Promise<ArrayBuffer> {
    const staging = this.createBuffer(size, Usage.MapRead | Usage.CopyDestination);
    this.submit((encoder) => encoder.copyBufferToBuffer(source, 0, staging, 0, staging.size));
    await staging.mapAsync(MAP_MODE_READ);
    return staging.getMappedRange().slice(0, size);
  }

  destroy(): void {
    for (const buffer of this.#owned) buffer.destroy();
  }
}

/** Dispatches `job` once, then hands it to `use`. */
async function withKernel<T>(
  device: GPUDevice,
  job: DeviceJob,
  use: (kernel: Kernel) => Promise<T>,
): Promise<T> {
  let kernel: Kernel | undefined;
  try {
    return await use(
      await checked(device, () => {
        kernel = new Kernel(device, job);
        kernel.upload();
        kernel.dispatch();
        return kernel;
      }),
    );
  } finally {
    kernel?.destroy();
  }
}

/** Dispatches once and gives each buffer's contents afterwards. Rejects with a `DeviceError` if it is refused. */
export function runOnDevice(device: GPUDevice, job: DeviceJob): Promise<ArrayBuffer[]> {
  return withKernel(device, job, (kernel) =>
    Promise.all(kernel.buffers.map((buffer, i) => kernel.read(buffer, job.buffers[i].data.byteLength))),
  );
}

async function wallTime(kernel: Kernel): Promise<number> {
  await kernel.device.queue.onSubmittedWorkDone();
  const start = performance.now();
  kernel.dispatch();
  await kernel.device.queue.onSubmittedWorkDone();
  return performance.now() - start;
}

async function timestampTime(kernel: Kernel): Promise<number> {
  const querySet = kernel.device.createQuerySet({ type: 'timestamp', count: 2 });
  const resolved = kernel.createBuffer(16, Usage.QueryResolve | Usage.CopySource);
  kernel.dispatch({ querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 });
  kernel.submit((encoder) => encoder.resolveQuerySet(querySet, 0, 2, resolved, 0));
  const [start, end] = new BigInt64Array(await kernel.read(resolved, 16));
  querySet.destroy();
  return Number(end - start) / 1e6;
}

/** Times a dispatch after one to warm up. Each sample starts from the job's own buffer contents. */
export function timeOnDevice(device: GPUDevice, job: DeviceJob, count = 5): Promise<Timing> {
  if (!(count >= 1)) throw new RangeError(`cannot take ${count} samples`);
  const clock = device.features.has('timestamp-query') ? 'timestamp' : 'wall';
  return withKernel(device, job, async (kernel) => {
    const samples: number[] = [];
    while (samples.length < count) {
      kernel.upload();
      samples.push(await (clock === 'timestamp' ? timestampTime : wallTime)(kernel));
    }
    return { milliseconds: samples.toSorted((a, b) => a - b)[samples.length >> 1], samples, clock };
  });
}
