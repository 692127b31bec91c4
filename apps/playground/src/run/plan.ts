import { F16, F32, type Global, I32, type IrFunction, type IrModule, type Type, U32 } from '@lanewise/ir';
import { CLOSE, deviceConstants, deviceJob, InputMaker, parseJob } from '@lanewise/verify';
import type { DeviceBuffer } from '@lanewise/webgpu/runtime';

export interface PlannedBuffer extends DeviceBuffer {
  readonly name: string;
  readonly type: Type;
  readonly isWritable: boolean;
  readonly compare: 'none' | 'exact' | 'close' | 'sorted';
}

/** The inputs that both versions of an entry point get. */
export interface Plan {
  readonly entryPoint: string;
  readonly resources: readonly Global[];
  readonly dispatch: readonly number[] | undefined;
  readonly constants: Readonly<Record<string, number>> | undefined;
  readonly buffers: readonly PlannedBuffer[];
  readonly immediates?: ArrayBufferView | undefined;
}

const SCALARS = { f32: F32, f16: F16, i32: I32, u32: U32 };

/** A device may fuse and reorder float operations differently in the two versions. */
export const toleranceOf = (type: Type): number => (type === F32 ? CLOSE : type === F16 ? 2 ** -8 : 0);

type Slot = Pick<Global, 'group' | 'binding'>;

export const inSlot = <T extends Slot>(items: readonly T[], slot: Slot): T =>
  items.find(({ group, binding }) => group === slot.group && binding === slot.binding) as T;

function plannedBuffer(resources: readonly Global[], given: Omit<DeviceBuffer, 'usage'>): PlannedBuffer {
  const { name, type, space, access } = inSlot(resources, given);
  const usage = space === 'uniform' ? 'uniform' : 'storage';
  return { ...given, name, type, usage, isWritable: access !== 'read', compare: 'close' };
}

/** Inputs from the text of a job file or, if that is blank, from the entry point's interface. */
export function planOf(module: IrModule, fn: IrFunction, jobText: string, seed: number): Plan {
  const resources = fn.entryPoint?.resources ?? [];
  const entryPoint = fn.name;
  if (jobText.trim() === '') {
    const { dispatch, constants, buffers, immediates } = new InputMaker(module, fn).make(seed);
    return {
      entryPoint,
      resources,
      dispatch,
      constants: deviceConstants(module, constants),
      buffers: buffers.map((buffer) => plannedBuffer(resources, buffer)),
      immediates,
    };
  }
  const job = parseJob(jobText);
  if (job.entry !== undefined && job.entry !== entryPoint)
    throw new Error(`The job is for the entry point '${job.entry}', not '${entryPoint}'.`);
  const { dispatch, constants, buffers } = deviceJob(module, '', { ...job, entry: entryPoint }, seed);
  const planned = buffers.map((buffer): PlannedBuffer => {
    const { type, compare } = inSlot(job.buffers, buffer);
    return { ...plannedBuffer(resources, buffer), type: module.types.array(SCALARS[type], 0), compare };
  });
  return { entryPoint, resources, dispatch, constants, buffers: planned };
}

export const copyOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): ArrayBuffer =>
  new Uint8Array(buffer, byteOffset, byteLength).slice().buffer;
