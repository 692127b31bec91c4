import type { DeviceJob, Drawing } from '@lanewise/webgpu/runtime';
import type { Entry, Numeric, Varying } from './interface.js';
import { layoutsOf } from './layouts.js';

const typeName = ({ scalar, rows }: Numeric): string => (rows === 1 ? scalar : `vec${rows}<${scalar}>`);

function declare(varyings: readonly Varying[]): string {
  const members = varyings.map(
    (varying) =>
      `@location(${varying.location}) ${varying.interpolate} v${varying.location}: ${typeName(varying)},`,
  );
  const enable = varyings.some(({ scalar }) => scalar === 'f16') ? 'enable f16;' : '';
  return `${enable} struct Varyings { @builtin(position) position: vec4f, ${members.join(' ')} }`;
}

/** One triangle over the whole target, along which each varying changes in its own way. */
function vertexPartner(inputs: readonly Varying[]): string {
  const values = inputs.map((input) => {
    const components = Array.from({ length: input.rows }, (_, row) => {
      const phase = input.location * 4 + row;
      if (input.scalar[0] !== 'f') return `${input.scalar}(${phase % 3})`;
      // A fourth component is often a divisor.
      const base = row === 3 ? 1 : 0.5;
      return `${input.scalar}(${base} + dot(corner, vec2f(${(0.3 * Math.cos(phase * 1.9)).toFixed(3)}, ${(0.3 * Math.sin(phase * 1.9)).toFixed(3)})))`;
    });
    return `, ${typeName(input)}(${components.join(', ')})`;
  });
  return `${declare(inputs)}
@vertex fn main(@builtin(vertex_index) index: u32) -> Varyings {
  let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
  return Varyings(vec4f(corner, 0.5, 1.0)${values.join('')});
}`;
}

const PARTNER_TARGETS = 4;

/** Shows every varying: their sums, spread over a few targets so that a large one does not drown a small one. */
function fragmentPartner(outputs: readonly Varying[]): string {
  const targets = Array.from({ length: PARTNER_TARGETS }, (_, target) => {
    const terms = outputs
      .filter((_, index) => index % PARTNER_TARGETS === target)
      .map(
        ({ location, rows }) =>
          ` + vec4f(${rows === 1 ? 'f32' : `vec${rows}f`}(input.v${location})${', 0.0'.repeat(4 - rows)})`,
      );
    return `vec4f(1.0, 1.0, 1.0, input.position.z)${terms.join('')}`;
  });
  return `${declare(outputs)}
struct Targets { ${targets.map((_, index) => `@location(${index}) t${index}: vec4f`).join(', ')} }
@fragment fn main(input: Varyings) -> Targets { return Targets(${targets.join(', ')}); }`;
}

const channelOf = ({ scalar }: Numeric): 'float' | 'uint' | 'sint' =>
  scalar === 'u32' ? 'uint' : scalar === 'i32' ? 'sint' : 'float';

/** The colour formats that an entry point draws to, by location. */
function targetsOf({ stage, outputs }: Entry): (GPUTextureFormat | undefined)[] {
  if (stage === 'vertex') return Array(PARTNER_TARGETS).fill('rgba32float');
  const formats: GPUTextureFormat[] = [];
  for (const output of outputs)
    formats[output.location] =
      `${(['r', 'rg', 'rg', 'rgba'] as const)[output.rows - 1]}32${channelOf(output)}`;
  return Array.from(formats);
}

/** Dawn's null device has no room for four targets of 16 bytes. */
const fitted = (format: GPUTextureFormat, { limits }: GPUDevice): GPUTextureFormat =>
  limits.maxColorAttachmentBytesPerSample > 32 ? format : (format.replace('32', '16') as GPUTextureFormat);

/** Each attribute of a vertex has four components of four bytes. */
const ATTRIBUTE_BYTES = 16;

const SIZE = 32;
const VERTICES = 48;

/** What `createPipeline` needs to run an entry point, besides its text. */
export type PipelineShape = Omit<DeviceJob, 'code' | 'buffers'>;

/** Without `groups`, the layouts come from wgsl_reflect, or for a compute shader from the device. */
export function pipelineShape(
  device: GPUDevice,
  entry: Entry,
  groups?: readonly GPUBindGroupLayoutDescriptor[],
): PipelineShape {
  const { name: entryPoint, stage, inputs, outputs } = entry;
  if (stage === 'compute') return { entryPoint, layouts: groups };
  const partner = {
    code: device.createShaderModule({
      code: stage === 'vertex' ? fragmentPartner(outputs) : vertexPartner(inputs),
    }),
  };
  const draw: Drawing = {
    ...(stage === 'fragment'
      ? { vertex: partner }
      : { fragment: partner, vertexCount: VERTICES, instanceCount: 2, vertices: verticesOf(inputs) }),
    size: [SIZE, SIZE],
    targets: targetsOf(entry).map((format) => format && fitted(format, device)),
    hasDepth: entry.writesDepth,
    // Made-up matrices put most vertices outside the depth range.
    primitive: { unclippedDepth: device.features.has('depth-clip-control') },
  };
  return { entryPoint, layouts: groups ?? layoutsOf(entry), draw };
}

function verticesOf(inputs: readonly Varying[]): Drawing['vertices'] {
  if (inputs.length === 0) return undefined;
  const arrayStride = inputs.length * ATTRIBUTE_BYTES;
  const attributes = inputs.map(
    (input, index): GPUVertexAttribute => ({
      shaderLocation: input.location,
      offset: index * ATTRIBUTE_BYTES,
      format: `${channelOf(input)}32x4`,
    }),
  );
  return { layout: { arrayStride, attributes }, data: new Uint8Array(VERTICES * arrayStride) };
}
