// Made-up contents that keep a shader in its ordinary paths: small counts, and matrices near the identity.
import type { Random } from '@lanewise/oracles';
import type { DeviceBuffer, DeviceJob, DeviceSampler, DeviceTexture } from '@lanewise/webgpu/runtime';
import {
  type ArrayInfo,
  ResourceType,
  type StructInfo,
  type TypeInfo,
  type VariableInfo,
} from 'wgsl_reflect/wgsl_reflect.module.js';
import { type Entry, numericOf } from './interface.js';
import { canFilter, groupsOf, textureShapeOf } from './layouts.js';

const RUNTIME_ARRAY_BYTES = 16384;
const TEXTURE_SIZE = 16;

function fill(view: DataView, offset: number, type: TypeInfo, random: Random): void {
  if (type.isStruct) {
    for (const member of (type as StructInfo).members)
      fill(view, offset + member.offset, member.type, random);
  } else if (type.isArray) {
    const { count, stride, format } = type as ArrayInfo;
    const length = count > 0 ? count : Math.floor((view.byteLength - offset) / stride);
    for (let index = 0; index < length; index++) fill(view, offset + index * stride, format, random);
  } else {
    const { scalar, rows, columns } = numericOf(type);
    for (let index = 0; index < rows * columns; index++) {
      const [column, row] = [Math.floor(index / rows), index % rows];
      const place = column * (rows === 3 ? 4 : rows) + row;
      const float =
        columns > 1
          ? Number(row === column) + (random.fraction() - 0.5) / 8
          : (0.1 + 0.8 * random.fraction()) * random.pick([1, 1, 1, 1, 8]);
      if (scalar === 'f16') view.setUint16(offset + 2 * place, 0x3000 + random.below(0xc00), true);
      else if (scalar === 'f32') view.setFloat32(offset + 4 * place, float, true);
      else view.setUint32(offset + 4 * place, random.pick([0, 1, 1, 2, 2, 3]), true);
    }
  }
}

function bufferFor({ group, binding, type, size, resourceType }: VariableInfo, random: Random): DeviceBuffer {
  const uniform = resourceType === ResourceType.Uniform;
  const view = new DataView(new ArrayBuffer(Math.ceil(size / 16) * 16 + (uniform ? 0 : RUNTIME_ARRAY_BYTES)));
  fill(view, 0, type, random);
  return { group, binding, usage: uniform ? 'uniform' : 'storage', data: view };
}

const textureFormats: Partial<Record<GPUTextureSampleType, GPUTextureFormat>> = {
  depth: 'depth16unorm',
  uint: 'rgba8uint',
  sint: 'rgba8sint',
};

function textureFor(resource: VariableInfo, random: Random): DeviceTexture {
  const { group, binding } = resource;
  const { viewDimension: dimension, sampleType } = textureShapeOf(resource);
  const layers = dimension === '1d' || dimension === '2d' ? 1 : 6;
  const size = [TEXTURE_SIZE, dimension === '1d' ? 1 : TEXTURE_SIZE, layers] as const;
  const length = size[0] * size[1] * layers * (sampleType === 'depth' ? 2 : 4);
  const integers = sampleType === 'uint' || sampleType === 'sint';
  const data = Uint8Array.from({ length }, () => (integers ? random.below(4) : random.between(24, 230)));
  return {
    group,
    binding,
    usage: 'sampled',
    dimension,
    format: textureFormats[sampleType] ?? 'rgba8unorm',
    size,
    data,
  };
}

function samplerFor({ group, binding, type }: VariableInfo, entry: Entry): DeviceSampler {
  const compare = type.name === 'sampler_comparison' ? 'less' : undefined;
  const filter = compare || canFilter(entry) ? 'linear' : 'nearest';
  return {
    group,
    binding,
    descriptor: {
      compare,
      magFilter: filter,
      minFilter: filter,
      addressModeU: 'repeat',
      addressModeV: 'repeat',
    },
  };
}

export function resourcesFor(
  entry: Entry,
  random: Random,
): Pick<DeviceJob, 'buffers' | 'textures' | 'samplers'> {
  const [buffers, textures, samplers]: [DeviceBuffer[], DeviceTexture[], DeviceSampler[]] = [[], [], []];
  for (const resource of groupsOf(entry).flat()) {
    if (resource.resourceType === ResourceType.Texture) textures.push(textureFor(resource, random));
    else if (resource.resourceType === ResourceType.Sampler) samplers.push(samplerFor(resource, entry));
    else buffers.push(bufferFor(resource, random));
  }
  return { buffers, textures, samplers };
}

/** `byteLength` bytes of vertices, in which each attribute has four words. */
export function vertexData({ inputs }: Entry, byteLength: number, random: Random): DataView {
  const view = new DataView(new ArrayBuffer(byteLength));
  for (let word = 0; word < byteLength / 4; word++) {
    if (inputs[(word >> 2) % inputs.length].scalar[0] === 'f')
      view.setFloat32(4 * word, 1.6 * random.fraction() - 0.6, true);
    else view.setUint32(4 * word, random.below(3), true);
  }
  return view;
}
