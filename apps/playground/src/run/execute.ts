/** The ways to run one version of a shader on a plan. */
import { initialTexels, runCompute } from '@lanewise/interpreter';
import { F16, F32, type IrModule, isHandle, type Type, TypeTable, U32 } from '@lanewise/ir';
import { runOnDevice, timeOnDevice } from '@lanewise/webgpu/runtime';
import { Bindings } from './bindings.js';
import type { Picture } from './compare.js';
import { checked, readBuffer, readTexture, submit, wallTime } from './gpu.js';
import { copyOf, inSlot, type Plan, type PlannedBuffer } from './plan.js';
import type { Problem } from './report.js';

/** A writable buffer or texture, with its contents afterwards. */
export interface Written extends Pick<PlannedBuffer, 'name' | 'type' | 'data' | 'compare'> {
  readonly contents: ArrayBuffer;
}

export interface Outcome {
  readonly written: readonly Written[];
  readonly pictures?: readonly Picture[];
  readonly cost: number;
  readonly measure: 'timestamp' | 'wall' | 'steps';
  readonly problems?: readonly Problem[];
  readonly isUnfinished?: boolean;
}

const writtenBuffers = ({ buffers }: Plan, contents: readonly ArrayBuffer[]): Written[] =>
  buffers.map((buffer, at) => ({ ...buffer, contents: contents[at] })).filter(({ isWritable }) => isWritable);

function writtenTexture(name: string, scalar: Type, contents: ArrayBuffer): Written {
  const type = new TypeTable().array(scalar, 0);
  return { name, type, data: new Uint8Array(contents.byteLength), compare: 'close', contents };
}

export function interpret(module: IrModule, plan: Plan): Outcome {
  const contents = plan.buffers.map(({ data }) => copyOf(data));
  const buffers = plan.buffers.map((buffer, at) => ({ ...buffer, data: new Uint8Array(contents[at]) }));
  const { finished, steps, faults, textures } = runCompute(module, { ...plan, buffers });
  const texels = textures
    .toSorted((a, b) => a.group - b.group || a.binding - b.binding)
    .map((texture) => {
      const global = inSlot(plan.resources, texture);
      const scalar = global.type.kind === 'texture' ? global.type.texture.sampled : U32;
      return { ...writtenTexture(global.name, scalar, copyOf(texture.data)), data: initialTexels(global) };
    });
  return {
    written: [...writtenBuffers(plan, contents), ...texels],
    cost: steps,
    measure: 'steps',
    problems: faults.map(({ kind, message, location }) => ({
      kind,
      message: `${kind}: ${message}`,
      location,
    })),
    isUnfinished: !finished,
  };
}

/** Everything in `bindings` that a shader can write. */
export async function readWritten({ device, plan, buffers, textures }: Bindings): Promise<Written[]> {
  const written: Written[] = [];
  for (const [global, buffer] of buffers) {
    const planned = inSlot(plan.buffers, global);
    if (planned.isWritable) written.push({ ...planned, contents: await readBuffer(device, buffer) });
  }
  for (const [{ name, type }, texture] of textures) {
    if (type.kind !== 'texture' || !type.texture.access?.endsWith('write')) continue;
    const scalar = texture.format.endsWith('32float') ? F32 : texture.format.endsWith('16float') ? F16 : U32;
    written.push(writtenTexture(name, scalar, await readTexture(device, texture)));
  }
  return written;
}

function dispatchWithTextures(device: GPUDevice, code: string, plan: Plan): Promise<Outcome> {
  return checked(device, async () => {
    const { entryPoint, constants, dispatch: [x = 1, y, z] = [] } = plan;
    const module = device.createShaderModule({ code });
    const pipeline = device.createComputePipeline({
      layout: 'auto',
      compute: { module, entryPoint, constants },
    });
    const bindings = new Bindings(device, plan);
    const record = (encoder: GPUCommandEncoder): void => {
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      bindings.bind(pass, pipeline);
      pass.dispatchWorkgroups(x, y, z);
      pass.end();
    };
    submit(device, record);
    return { written: await readWritten(bindings), cost: await wallTime(device, record), measure: 'wall' };
  });
}

export async function dispatch(device: GPUDevice, code: string, plan: Plan): Promise<Outcome> {
  if (plan.resources.some(({ type }) => isHandle(type))) return dispatchWithTextures(device, code, plan);
  const job = { ...plan, code };
  const written = writtenBuffers(plan, await runOnDevice(device, job));
  const { milliseconds, clock } = await timeOnDevice(device, job);
  return { written, cost: milliseconds, measure: clock };
}
