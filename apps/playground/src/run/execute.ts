/** The ways to run one version of a shader on a plan. */
import { Interpreter, initialTexels, type Probe, runCompute } from '@lanewise/interpreter';
import {
  F16,
  F32,
  hasTrait,
  type IrModule,
  type PointerType,
  Trait,
  type Type,
  TypeTable,
  U32,
} from '@lanewise/ir';
import { type DeviceJob, type DeviceOutputs, outputsOnDevice, timeOnDevice } from '@lanewise/webgpu/runtime';
import { jobOf } from './bindings.js';
import type { Picture } from './compare.js';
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

/** Whether a kernel stores to a buffer or a texture at all, on these inputs. */
export function storesAnything(module: IrModule, plan: Plan): boolean {
  const buffers = plan.buffers.map((buffer) => ({ ...buffer, data: new Uint8Array(copyOf(buffer.data)) }));
  let stores = false;
  const probe: Probe = ({ fn, inst, args: [target] }) => {
    const isOutside =
      target && (target.type.kind === 'texture' || (target.type as PointerType).space === 'storage');
    if (!isOutside || !hasTrait(fn.op(inst), Trait.Writes)) return undefined;
    return () => {
      stores = true;
    };
  };
  new Interpreter(module, probe).runCompute({ ...plan, buffers });
  return stores;
}

/** Everything that a job's shader can write, and how long the job takes. */
export async function outcomeOf(
  device: GPUDevice,
  job: DeviceJob,
  plan: Plan,
  outputs: DeviceOutputs,
): Promise<Outcome> {
  const texels = (job.textures ?? []).flatMap((texture, at) => {
    const { name, type } = inSlot(plan.resources, texture);
    const contents = outputs.textures[at];
    if (!contents || type.kind !== 'texture' || type.texture.access === 'read') return [];
    const scalar = texture.format.endsWith('32float') ? F32 : texture.format.endsWith('16float') ? F16 : U32;
    return writtenTexture(name, scalar, contents);
  });
  const { milliseconds, clock } = await timeOnDevice(device, job);
  return {
    written: [...writtenBuffers(plan, outputs.buffers), ...texels],
    cost: milliseconds,
    measure: clock,
  };
}

export async function dispatch(device: GPUDevice, code: string, plan: Plan): Promise<Outcome> {
  const job = jobOf(plan, code);
  return outcomeOf(device, job, plan, await outputsOnDevice(device, job));
}
