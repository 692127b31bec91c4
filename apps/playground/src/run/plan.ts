import { F16, F32, type Global, type IrFunction, type IrModule, type Type } from '@lanewise/ir';
import { CLOSE, deviceConstants, InputMaker, JobProgress, parseJob } from '@lanewise/verify';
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
  /** Whether the job has expected values, which a run here does not check. */
  readonly hasExpectations?: boolean;
}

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
  const progress = new JobProgress(module, { ...job, entry: entryPoint }, seed);
  if (job.steps.length > 1 || job.steps[0].repeat > 1 || progress.resources.all.some(({ image }) => image))
    throw new Error('Here a job is one dispatch on buffers. Use `lanewise run` for steps and textures.');
  const [{ dispatch, constants, globals }] = progress.dispatches();
  const { buffers = [], immediates } = progress.resources.forInterpreter(globals);
  const planned = buffers.map((buffer): PlannedBuffer => {
    const { type, compare } = inSlot(progress.resources.all, buffer);
    return { ...plannedBuffer(resources, buffer), type, compare };
  });
  return {
    entryPoint,
    resources,
    dispatch,
    constants: deviceConstants(module, constants),
    buffers: planned,
    immediates,
    hasExpectations: [job, ...job.steps].some(({ expect }) => Object.keys(expect).length > 0),
  };
}

export const copyOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): ArrayBuffer =>
  new Uint8Array(buffer, byteOffset, byteLength).slice().buffer;
