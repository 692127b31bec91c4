import { findEntryPoint, Interpreter, type Run, RunError, type RunOptions } from '@lanewise/interpreter';
import { type Global, type IrFunction, type IrModule, isHandle, overridesByKey } from '@lanewise/ir';
import { type DeviceJob, runOnDevice } from '@lanewise/webgpu/runtime';
import { atSlot, deviceConstants, slotText } from './bindings.js';
import { isClose, smallMagnitude } from './compare.js';
import {
  type BufferValues,
  bufferValues,
  fillBuffer,
  type Job,
  type JobBuffer,
  JobError,
  scalarOf,
} from './job.js';

/** One buffer of a job, after the dispatch. */
export interface JobOutput {
  readonly buffer: JobBuffer;
  /** The shader's variable for it, if the entry point uses one. */
  readonly global: Global | undefined;
  readonly values: BufferValues;
  /** The values before the dispatch. */
  readonly initial: () => BufferValues;
}

export interface JobRun extends Run {
  readonly outputs: readonly JobOutput[];
}

export interface JobOptions
  extends Pick<
    RunOptions,
    'subgroupSize' | 'stepLimit' | 'detectRaces' | 'onBlock' | 'onIncident' | 'perturb'
  > {
  /** What makes the dispatch: an `Interpreter` of the module, a `Sanitizer` or a `Profiler`. */
  readonly runner?: Pick<Interpreter, 'runCompute'>;
  /** For buffers that are filled at random. The default is 0. */
  readonly seed?: number;
}

/** How far apart `close` lets two floats be, as a share of the larger, or of a small value that the run wrote. */
export const CLOSE = 1e-4;

export function entryOf(module: IrModule, job: Job): IrFunction {
  try {
    return findEntryPoint(module, ['compute'], job.entry);
  } catch (error) {
    throw error instanceof RunError ? new JobError(error.message) : error;
  }
}

/** The variable for each buffer of the job. Throws unless the job gives the entry point all that it needs. */
function bind(module: IrModule, job: Job): (Global | undefined)[] {
  const overrides = overridesByKey(module);
  const stray = Object.keys(job.constants).find((key) => !overrides.has(key));
  if (stray !== undefined) throw new JobError(`the shader has no override '${stray}'`);
  const resources = entryOf(module, job).entryPoint?.resources ?? [];
  for (const global of resources) {
    const { name, space, type } = global;
    if (isHandle(type) || space === 'immediate')
      throw new JobError(`a job holds only buffers, so it cannot supply '${name}'`);
    const subject = `'${name}' at ${slotText(global)}`;
    const buffer = atSlot(job.buffers, global);
    if (!buffer) throw new JobError(`the job has no buffer for ${subject}`);
    if (buffer.usage !== space)
      throw new JobError(`${subject} is a ${space} buffer, but the job's usage is "${buffer.usage}"`);
    const bytes = buffer.length * scalarOf(buffer).size;
    if (bytes < type.size)
      throw new JobError(`${subject} needs at least ${type.size} bytes, but the job gives ${bytes}`);
  }
  return job.buffers.map((buffer) => atSlot(resources, buffer));
}

const outputsOf = (
  job: Job,
  globals: readonly (Global | undefined)[],
  contents: readonly ArrayBuffer[],
  seed: number | undefined,
): JobOutput[] =>
  job.buffers.map((buffer, i) => ({
    buffer,
    global: globals[i],
    values: bufferValues(buffer, contents[i]),
    initial: () => bufferValues(buffer, fillBuffer(buffer, seed)),
  }));

/** Runs a job in the interpreter. */
export function runJob(module: IrModule, job: Job, options: JobOptions = {}): JobRun {
  const globals = bind(module, job);
  const contents = job.buffers.map((buffer) => fillBuffer(buffer, options.seed));
  const buffers = job.buffers.map(({ group, binding }, i) => ({
    group,
    binding,
    data: new Uint8Array(contents[i]),
  }));
  const run = (options.runner ?? new Interpreter(module)).runCompute({
    ...options,
    entryPoint: job.entry,
    dispatch: job.dispatch,
    constants: job.constants,
    buffers,
  });
  return { ...run, outputs: outputsOf(job, globals, contents, options.seed) };
}

/** A job as `@lanewise/webgpu/runtime` takes it. `code` is the WGSL of `module`. */
export function deviceJob(module: IrModule, code: string, job: Job, seed = 0): DeviceJob {
  const globals = bind(module, job);
  return {
    code,
    entryPoint: entryOf(module, job).name,
    dispatch: job.dispatch,
    constants: deviceConstants(module, job.constants),
    buffers: job.buffers
      .filter((_, i) => globals[i])
      .map((buffer) => ({ ...buffer, data: new Uint8Array(fillBuffer(buffer, seed)) })),
  };
}

/** Runs a job on a device. `code` is the WGSL of `module`. */
export async function runJobOnDevice(
  device: GPUDevice,
  module: IrModule,
  code: string,
  job: Job,
  seed = 0,
): Promise<JobOutput[]> {
  const globals = bind(module, job);
  const used = await runOnDevice(device, deviceJob(module, code, job, seed));
  const contents = job.buffers.map((buffer, i) =>
    globals[i] ? (used.shift() as ArrayBuffer) : fillBuffer(buffer, seed),
  );
  return outputsOf(job, globals, contents, seed);
}

export interface JobDifference {
  /** Such as `result[12]`. */
  readonly where: string;
  readonly a: number;
  readonly b: number;
}

/** The first place where two runs of a job differ, comparing each buffer as the job says. */
export function compareJobOutputs(
  a: readonly JobOutput[],
  b: readonly JobOutput[],
  tolerance: number = CLOSE,
): JobDifference | undefined {
  for (const [position, { buffer, global, values, initial }] of a.entries()) {
    if (buffer.compare === 'none') continue;
    const isSorted = buffer.compare === 'sorted';
    const [left, right] = [values, b[position].values].map((list) => (isSorted ? list.toSorted() : list));
    const share = buffer.compare === 'close' && left instanceof Float32Array ? tolerance : 0;
    const before = share > 0 ? initial() : left;
    const slack = share * smallMagnitude(left.filter((value, i) => value !== before[i]));
    const at = left.findIndex((value, i) => !isClose(value, right[i], share, slack));
    if (at >= 0)
      return {
        where: `${isSorted ? 'sorted ' : ''}${global?.name ?? slotText(buffer)}[${at}]`,
        a: left[at],
        b: right[at],
      };
  }
  return undefined;
}
