import { F16, I32, type IrFunction, isFloat, stageInputsOf, stageOutputsOf } from '@lanewise/ir';
import { type DeviceJob, type DeviceOutputs, type Drawing, outputsOnDevice } from '@lanewise/webgpu/runtime';
import { formatSuffix, jobOf } from './bindings.js';
import type { Picture } from './compare.js';
import { type Outcome, outcomeOf } from './execute.js';
import type { Plan } from './plan.js';
import { withWideOutputs } from './widen.js';

const SIZE = 256;

/** No target takes a second source for blending or a sample mask. */
export const isDrawnWhole = (fn: IrFunction): boolean =>
  stageOutputsOf(fn).every(({ io }) => !io.blendSrc && io.builtin !== 'sample_mask');

/** Covers the target with one triangle, and gives each float input of `fn` the components of `(u, v, 0.5, 1)`. */
function vertexShaderFor(fn: IrFunction): string {
  const inputs = stageInputsOf(fn).filter(({ io }) => io.location !== undefined);
  const members = inputs.map(({ type, io: { location, interpolation, sampling } }) => {
    const interpolate = interpolation ? `@interpolate(${interpolation}, ${sampling ?? ''})` : '';
    return `@location(${location}) ${interpolate} input${location}: ${type.name},`;
  });
  const values = inputs.map(({ type }) =>
    isFloat(type.scalar) ? `${type.name}(ramp.${'xyzw'.slice(0, type.count || 1)}),` : `${type.name}(),`,
  );
  return `${inputs.some(({ type }) => type.scalar === F16) ? 'enable f16;' : ''}
    struct Varyings { @builtin(position) position: vec4f, ${members.join('')} }
    @vertex fn main(@builtin(vertex_index) index: u32) -> Varyings {
      let ramp = vec4f(f32(index & 1) * 2, f32(index & 2), 0.5, 1);
      return Varyings(vec4f(ramp.x * 2 - 1, 1 - ramp.y * 2, 0.5, 1), ${values.join('')});
    }`;
}

/** Draws the fragment shader `fn` once for each of its outputs, at full precision. */
export async function draw(device: GPUDevice, code: string, fn: IrFunction, plan: Plan): Promise<Outcome> {
  const ports = stageOutputsOf(fn);
  const colours = ports.filter(({ io }) => io.location !== undefined && !io.blendSrc);
  const wide = withWideOutputs(code, fn);
  const vertex = { code: vertexShaderFor(fn) };
  const drawTo = async (targets: Drawing['targets']): Promise<[DeviceJob, DeviceOutputs]> => {
    const job: DeviceJob = {
      ...jobOf(plan, wide),
      draw: { vertex, size: [SIZE, SIZE], targets, hasDepth: true },
    };
    return [job, await outputsOnDevice(device, job)];
  };

  const pictures: Picture[] = [];
  let last: [DeviceJob, DeviceOutputs] | undefined;
  for (const { type, io } of colours) {
    const { location = 0 } = io;
    const channels = type.count > 2 ? 'rgba' : type.count > 1 ? 'rg' : 'r';
    const format = `${channels}32${formatSuffix(type.scalar, 'float')}` as GPUTextureFormat;
    last = await drawTo([...new Array<undefined>(location), format]);
    const Values = isFloat(type.scalar) ? Float32Array : type.scalar === I32 ? Int32Array : Uint32Array;
    const values = new Values(last[1].targets[location] as ArrayBuffer);
    const depth = new Float32Array(last[1].depth as ArrayBuffer);
    pictures.push({ name: `@location(${location})`, size: SIZE, channels: channels.length, values, depth });
  }
  const [job, outputs] = last ?? (await drawTo([]));
  if (ports.some(({ io }) => io.builtin === 'frag_depth')) {
    const values = new Float32Array(outputs.depth as ArrayBuffer);
    pictures.push({ name: '@builtin(frag_depth)', size: SIZE, channels: 1, values });
  }
  return { ...(await outcomeOf(device, job, plan, outputs)), pictures };
}
