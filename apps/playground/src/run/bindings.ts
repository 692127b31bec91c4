import { F32, type Global, I32, type TextureShape, type Type } from '@lanewise/ir';
import type { DeviceJob, DeviceSampler, DeviceTexture } from '@lanewise/webgpu/runtime';
import type { Plan } from './plan.js';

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

function textureFor({ group = 0, binding = 0 }: Global, shape: TextureShape): DeviceTexture {
  const { class: kind, dimension, sampled, format } = shape;
  const layers = dimension.startsWith('cube') ? 6 : dimension === '3d' || dimension === '2d_array' ? 4 : 1;
  const height = dimension === '1d' ? 1 : TEXTURE_SIZE;
  const sampledFormat = kind.startsWith('depth')
    ? 'depth16unorm'
    : `rgba8${formatSuffix(sampled ?? F32, 'unorm')}`;
  const usage = format ? 'storage' : kind.endsWith('multisampled') ? 'multisampled' : 'sampled';
  return {
    group,
    binding,
    usage,
    dimension: dimension.replace('_', '-') as GPUTextureViewDimension,
    format: (format ?? sampledFormat) as GPUTextureFormat,
    size: [TEXTURE_SIZE, height, layers],
    data: usage === 'sampled' ? testCard(TEXTURE_SIZE, height * layers) : undefined,
  };
}

function samplerFor({ group = 0, binding = 0, type }: Global, { resources }: Plan): DeviceSampler {
  if (type.name === 'sampler_comparison') return { group, binding, descriptor: { compare: 'less' } };
  // WebGPU filters neither depth nor integers.
  const canFilter = resources.every(({ type }) => !/^texture_depth|^texture_.*<[iu]32>/.test(type.name));
  const magFilter = canFilter ? 'linear' : 'nearest';
  return { group, binding, descriptor: { magFilter, addressModeU: 'repeat', addressModeV: 'repeat' } };
}

/** A plan as a job for `code`, with a texture or a sampler for each that the entry point uses. */
export const jobOf = (plan: Plan, code: string): DeviceJob => ({
  ...plan,
  code,
  textures: plan.resources.flatMap((global) =>
    global.type.kind === 'texture' ? textureFor(global, global.type.texture) : [],
  ),
  samplers: plan.resources
    .filter(({ type }) => type.kind === 'sampler')
    .map((global) => samplerFor(global, plan)),
});
