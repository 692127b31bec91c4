import type { DeviceJob, DeviceOutputs, DeviceTexture, Slot } from './job.js';
import {
  BufferUsage,
  paddedBytes,
  readBuffer,
  readTexture,
  roundUp,
  rowBytes,
  TextureUsage,
} from './transfer.js';

const BUFFER_USAGES = {
  storage: BufferUsage.Storage,
  uniform: BufferUsage.Uniform,
  either: BufferUsage.Storage | BufferUsage.Uniform,
};

const TEXTURE_USAGES = {
  sampled: TextureUsage.Sampled | TextureUsage.CopyDestination,
  multisampled: TextureUsage.Sampled | TextureUsage.Attachment,
  storage: TextureUsage.Storage | TextureUsage.CopyDestination | TextureUsage.CopySource,
};

const createTexture = (device: GPUDevice, { usage, dimension, format, size }: DeviceTexture): GPUTexture =>
  device.createTexture({
    size: [...size],
    dimension: dimension === '1d' || dimension === '3d' ? dimension : '2d',
    format,
    sampleCount: usage === 'multisampled' ? 4 : 1,
    usage: TEXTURE_USAGES[usage],
  });

/** A job's buffers, textures, samplers and targets on a device. Several versions of a shader may share them. */
export class DeviceResources {
  /** The entries of each bind group. */
  readonly groups = new Map<number, GPUBindGroupEntry[]>();
  readonly targets: (GPUTexture | undefined)[];
  readonly depth: GPUTexture | undefined;
  readonly vertices: GPUBuffer | undefined;
  readonly #buffers: GPUBuffer[];
  readonly #textures: GPUTexture[];

  constructor(
    readonly device: GPUDevice,
    readonly job: Omit<DeviceJob, 'code'>,
  ) {
    const { buffers, textures = [], samplers = [], draw } = job;
    const createBuffer = ({ byteLength }: ArrayBufferView, usage: number): GPUBuffer =>
      device.createBuffer({
        size: roundUp(byteLength, 4),
        usage: usage | BufferUsage.CopySource | BufferUsage.CopyDestination,
      });
    const createTarget = (format: GPUTextureFormat | undefined): GPUTexture | undefined =>
      draw &&
      format &&
      device.createTexture({
        size: [...draw.size],
        format,
        usage: TextureUsage.Attachment | TextureUsage.CopySource,
      });

    this.#buffers = buffers.map(({ usage, data }) => createBuffer(data, BUFFER_USAGES[usage ?? 'either']));
    this.#textures = textures.map((texture) => createTexture(device, texture));
    this.targets = Array.from(draw?.targets ?? [], createTarget);
    this.depth = createTarget(draw?.hasDepth ? 'depth32float' : undefined);
    this.vertices = draw?.vertices && createBuffer(draw.vertices.data, BufferUsage.Vertex);

    for (const [i, slot] of buffers.entries()) this.#bind(slot, { buffer: this.#buffers[i] });
    for (const [i, slot] of textures.entries())
      this.#bind(slot, this.#textures[i].createView({ dimension: slot.dimension }));
    for (const slot of samplers) this.#bind(slot, device.createSampler(slot.descriptor));
    this.reset();
  }

  #bind({ group, binding }: Slot, resource: GPUBindingResource): void {
    this.groups.set(group, [...(this.groups.get(group) ?? []), { binding, resource }]);
  }

  /** Gives everything the contents that the job starts from. */
  reset(): void {
    const { queue } = this.device;
    const { buffers, textures = [], draw } = this.job;
    for (const [i, { data }] of buffers.entries()) queue.writeBuffer(this.#buffers[i], 0, paddedBytes(data));
    if (this.vertices && draw?.vertices) queue.writeBuffer(this.vertices, 0, paddedBytes(draw.vertices.data));
    for (const [i, { usage, size, data }] of textures.entries()) {
      if (!data && usage !== 'storage') continue;
      const texture = this.#textures[i];
      const bytesPerRow = rowBytes(texture);
      const texels = data ? paddedBytes(data) : new Uint8Array(bytesPerRow * size[1] * size[2]);
      queue.writeTexture({ texture }, texels, { bytesPerRow, rowsPerImage: size[1] }, [...size]);
    }
  }

  /** The contents, once the work submitted so far is done. */
  async read(): Promise<DeviceOutputs> {
    const { device, job } = this;
    const texelsOf = async (texture: GPUTexture | undefined): Promise<ArrayBuffer | undefined> =>
      texture && readTexture(device, texture);
    const [buffers, textures, targets, depth] = await Promise.all([
      Promise.all(
        this.#buffers.map((buffer, i) => readBuffer(device, buffer, job.buffers[i].data.byteLength)),
      ),
      Promise.all(
        this.#textures.map((texture) => texelsOf(texture.usage & TextureUsage.Storage ? texture : undefined)),
      ),
      Promise.all(this.targets.map(texelsOf)),
      texelsOf(this.depth),
    ]);
    return { buffers, textures, targets, depth };
  }

  destroy(): void {
    for (const owned of [...this.#buffers, ...this.#textures, ...this.targets, this.depth, this.vertices])
      owned?.destroy();
  }
}
