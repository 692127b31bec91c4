// Made-up contents that keep a shader in its ordinary paths: small counts, and matrices near the identity.
import { type Random, uploadBuffer } from '@lanewise/oracles';
import {
  type ArrayInfo,
  ResourceType,
  type StructInfo,
  type TypeInfo,
  type VariableInfo,
} from 'wgsl_reflect/wgsl_reflect.module.js';
import { type Entry, numericOf } from './interface.js';
import { canFilter, textureShapeOf } from './layouts.js';
import { ATTRIBUTE_BYTES } from './pipelines.js';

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

function createBuffer(
  device: GPUDevice,
  { type, size, resourceType }: VariableInfo,
  random: Random,
): GPUBuffer {
  const uniform = resourceType === ResourceType.Uniform;
  const view = new DataView(new ArrayBuffer(Math.ceil(size / 16) * 16 + (uniform ? 0 : RUNTIME_ARRAY_BYTES)));
  fill(view, 0, type, random);
  return uploadBuffer(device, view, uniform ? GPUBufferUsage.UNIFORM : GPUBufferUsage.STORAGE);
}

const textureFormats: Partial<Record<GPUTextureSampleType, GPUTextureFormat>> = {
  depth: 'depth16unorm',
  uint: 'rgba8uint',
  sint: 'rgba8sint',
};

function createTexture(device: GPUDevice, resource: VariableInfo, random: Random): GPUTextureView {
  const { viewDimension, sampleType } = textureShapeOf(resource);
  const layers = viewDimension === '1d' || viewDimension === '2d' ? 1 : 6;
  const size = [TEXTURE_SIZE, viewDimension === '1d' ? 1 : TEXTURE_SIZE, layers];
  const texture = device.createTexture({
    size,
    dimension: viewDimension === '1d' || viewDimension === '3d' ? viewDimension : '2d',
    format: textureFormats[sampleType] ?? 'rgba8unorm',
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  const bytesPerRow = TEXTURE_SIZE * (sampleType === 'depth' ? 2 : 4);
  const integers = sampleType === 'uint' || sampleType === 'sint';
  const data = Uint8Array.from({ length: bytesPerRow * size[1] * layers }, () =>
    integers ? random.below(4) : random.between(24, 230),
  );
  device.queue.writeTexture({ texture }, data, { bytesPerRow, rowsPerImage: size[1] }, size);
  return texture.createView({ dimension: viewDimension });
}

export function createResource(
  device: GPUDevice,
  resource: VariableInfo,
  entry: Entry,
  random: Random,
): GPUBindingResource {
  if (resource.resourceType === ResourceType.Texture) return createTexture(device, resource, random);
  if (resource.resourceType !== ResourceType.Sampler)
    return { buffer: createBuffer(device, resource, random) };
  const compare = resource.type.name === 'sampler_comparison' ? 'less' : undefined;
  const filter = compare || canFilter(entry) ? 'linear' : 'nearest';
  return device.createSampler({
    compare,
    magFilter: filter,
    minFilter: filter,
    addressModeU: 'repeat',
    addressModeV: 'repeat',
  });
}

export function createVertices(
  device: GPUDevice,
  { inputs }: Entry,
  count: number,
  random: Random,
): GPUBuffer {
  const view = new DataView(new ArrayBuffer(count * inputs.length * ATTRIBUTE_BYTES));
  for (let word = 0; word < view.byteLength / 4; word++) {
    if (inputs[(word >> 2) % inputs.length].scalar[0] === 'f')
      view.setFloat32(4 * word, 1.6 * random.fraction() - 0.6, true);
    else view.setUint32(4 * word, random.below(3), true);
  }
  return uploadBuffer(device, view, GPUBufferUsage.VERTEX);
}
