import { F16, F32, I32, isFloat, type StageValue, scalarToBits, stageOutputsOf } from '@lanewise/ir';
import { deviceConstants, JobError, outputsOf, type PlainValue, Resources } from '@lanewise/verify';
import { type DeviceOutputs, outputsOnDevice } from '@lanewise/webgpu/runtime';
import { type Results, resultsOf } from './results.js';
import { DEPTH, type Drawing, type Picture, pictureOf, type Region, type Varying } from './shade.js';
import type { Subject } from './subject.js';

/** An input's value at the corner `at` of the triangle, which is twice as wide and as high as the target. */
function cornerText({ type, corners: [origin, right, below] }: Varying): string {
  const parts = origin.map((value, i) => {
    if (!isFloat(type.scalar)) return String(value);
    const bits = [value, 2 * right[i] - value, 2 * below[i] - value].map(
      (each) => `${scalarToBits(F32, Math.fround(each))}u`,
    );
    return `${type.scalar?.name}(bitcast<f32>(array(${bits.join(', ')})[at]))`;
  });
  return `${type.name}(${parts.join(', ')})`;
}

function vertexShaderOf({ varyings }: Drawing): string {
  const members = varyings.map(({ type, io: { location, interpolation, sampling = '' } }) => {
    const interpolate = interpolation ? `@interpolate(${interpolation}, ${sampling})` : '';
    return `@location(${location}) ${interpolate} input${location}: ${type.name},`;
  });
  return `${varyings.some(({ type }) => type.scalar === F16) ? 'enable f16;' : ''}
    struct Varyings { @builtin(position) position: vec4f, ${members.join(' ')} }
    @vertex fn main(@builtin(vertex_index) at: u32) -> Varyings {
      return Varyings(vec4f(array(vec2f(-1, 1), vec2f(3, 1), vec2f(-1, -3))[at], ${DEPTH}, 1), ${varyings.map(cornerText).join(', ')});
    }`;
}

function formatOf({ name, type, io }: StageValue): GPUTextureFormat {
  // A target has no more channels than its output has components, and none has three.
  if (io.location === undefined || io.blendSrc !== undefined || type.count === 3)
    throw new JobError(
      `no target of a device can hold the output '${name}', so only the interpreter can shade it`,
    );
  const kind = isFloat(type.scalar) ? 'float' : type.scalar === I32 ? 'sint' : 'uint';
  return `${'rgba'.slice(0, type.count || 1)}32${kind}` as GPUTextureFormat;
}

/** Draws once for each output, since a device need not have room for several at full precision. */
export async function drawOnDevice(
  device: GPUDevice,
  subject: Subject,
  drawing: Drawing,
  region: Region,
): Promise<Picture> {
  const { fn, size, job } = drawing;
  const { module } = subject.program;
  const used = fn.entryPoint?.resources ?? [];
  const resources = new Resources(module, job, used, subject.options.seed);
  const vertex = { code: vertexShaderOf(drawing) };
  const shared = {
    code: subject.code,
    entryPoint: fn.name,
    constants: deviceConstants(module, job.constants),
    ...resources.forDevice(used),
  };
  const drawTo = (targets: (GPUTextureFormat | undefined)[]): Promise<DeviceOutputs> =>
    outputsOnDevice(device, {
      ...shared,
      draw: { vertex, size, targets, hasDepth: true, primitive: { frontFace: 'cw' } },
    });

  const ports = stageOutputsOf(fn, 'the result');
  const planes = new Map<StageValue, ArrayLike<number>>();
  let last: DeviceOutputs | undefined;
  for (const port of ports.filter(({ io }) => io.builtin !== 'frag_depth')) {
    const { type, io } = port;
    last = await drawTo([...new Array<undefined>(io.location ?? 0), formatOf(port)]);
    const Values = isFloat(type.scalar) ? Float32Array : type.scalar === I32 ? Int32Array : Uint32Array;
    planes.set(port, new Values(last.targets.at(-1) as ArrayBuffer));
  }
  last ??= await drawTo([]);
  const depths = new Float32Array(last.depth as ArrayBuffer);
  resources.takeFromDevice(used, last);

  const results = resultsOf<Results['values']>(outputsOf(resources));
  return pictureOf(results, region, (x, y) => {
    const pixel = y * size[0] + x;
    const values = ports.map((port): PlainValue => {
      const plane = planes.get(port) ?? depths;
      const { count } = port.type;
      return count ? Array.from({ length: count }, (_, i) => plane[pixel * count + i]) : plane[pixel];
    });
    // A fragment that is discarded leaves every target as it was cleared.
    if (depths[pixel] === 0 && values.flat().every((value) => value === 0)) return undefined;
    return ports.length === 1 && fn.returnType.kind !== 'struct'
      ? values[0]
      : Object.fromEntries(ports.map(({ name }, i) => [name, values[i]]));
  });
}
