import { F32, type Global, I32, type TextureShape, type Type } from '@lanewise/ir';
import { copyOf, inSlot, type Plan } from './plan.js';

/** The width and height of each texture that a shader is given. */
const TEXTURE_SIZE = 64;

/** Checks over two gradients, so that both the place and the filtering of a sample show. */
function testCard(width: number, rows: number): Uint8Array<ArrayBuffer> {
  const texels = new Uint8Array(width * rows * 4);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x++) {
      const check = ((x >> 3) ^ (y >> 3)) & 1;
      texels.set([x * 4, (y % width) * 4, check ? 230 : 60, 255], (y * width + x) * 4);
    }
  }
  return texels;
}

export const formatSuffix = (scalar: Type | undefined, float: string): string =>
  scalar?.name.startsWith('f') ? float : scalar === I32 ? 'sint' : 'uint';

function createTexture(
  device: GPUDevice,
  { class: kind, dimension, sampled, format }: TextureShape,
): GPUTexture {
  const { COPY_DST, COPY_SRC, RENDER_ATTACHMENT, STORAGE_BINDING, TEXTURE_BINDING } = GPUTextureUsage;
  const isDepth = kind.startsWith('depth');
  const isMultisampled = kind.endsWith('multisampled');
  const layers = dimension.startsWith('cube') ? 6 : dimension === '3d' || dimension === '2d_array' ? 4 : 1;
  const height = dimension === '1d' ? 1 : TEXTURE_SIZE;
  const size = [TEXTURE_SIZE, height, layers];
  const sampledFormat = isDepth ? 'depth16unorm' : `rgba8${formatSuffix(sampled ?? F32, 'unorm')}`;
  const texture = device.createTexture({
    size,
    dimension: dimension === '1d' || dimension === '3d' ? dimension : '2d',
    format: (format ?? sampledFormat) as GPUTextureFormat,
    sampleCount: isMultisampled ? 4 : 1,
    usage: format
      ? STORAGE_BINDING | COPY_SRC
      : TEXTURE_BINDING | (isMultisampled ? RENDER_ATTACHMENT : COPY_DST),
  });
  if (!format && !isMultisampled) {
    const layout = { bytesPerRow: TEXTURE_SIZE * 4, rowsPerImage: height };
    device.queue.writeTexture({ texture }, testCard(TEXTURE_SIZE, height * layers), layout, size);
  }
  return texture;
}

/** A plan's buffers on a device, with a texture or a sampler for each that the entry point uses. */
export class Bindings {
  readonly buffers = new Map<Global, GPUBuffer>();
  readonly textures = new Map<Global, GPUTexture>();
  readonly #groups = new Map<number, GPUBindGroupEntry[]>();

  constructor(
    readonly device: GPUDevice,
    readonly plan: Plan,
  ) {
    for (const global of plan.resources) {
      const { group = 0, binding = 0 } = global;
      const entries = this.#groups.get(group) ?? [];
      this.#groups.set(group, [...entries, { binding, resource: this.#create(global) }]);
    }
  }

  bind(pass: GPUBindingCommandsMixin, pipeline: GPUPipelineBase): void {
    for (const [group, entries] of this.#groups)
      pass.setBindGroup(
        group,
        this.device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }),
      );
  }

  #create(global: Global): GPUBindingResource {
    const { device, plan } = this;
    const { type } = global;
    if (type.kind === 'texture') {
      const texture = createTexture(device, type.texture);
      this.textures.set(global, texture);
      return texture.createView({
        dimension: type.texture.dimension.replace('_', '-') as GPUTextureViewDimension,
      });
    }
    if (type.name === 'sampler_comparison') return device.createSampler({ compare: 'less' });
    if (type.kind === 'sampler') {
      // WebGPU filters neither depth nor integers.
      const canFilter = plan.resources.every(
        ({ type }) => !/^texture_depth|^texture_.*<[iu]32>/.test(type.name),
      );
      const magFilter = canFilter ? 'linear' : 'nearest';
      return device.createSampler({ magFilter, addressModeU: 'repeat', addressModeV: 'repeat' });
    }
    const { data, usage } = inSlot(plan.buffers, global);
    const { COPY_DST, COPY_SRC, STORAGE, UNIFORM } = GPUBufferUsage;
    const buffer = device.createBuffer({
      size: data.byteLength,
      usage: (usage === 'uniform' ? UNIFORM : STORAGE) | COPY_SRC | COPY_DST,
    });
    device.queue.writeBuffer(buffer, 0, copyOf(data));
    this.buffers.set(global, buffer);
    return { buffer };
  }
}
