import { type Fault, Interpreter, type Run, type RunOptions, samePlace } from '@lanewise/interpreter';
import type { IrModule } from '@lanewise/ir';
import {
  createPipeline,
  type DeviceJob,
  type DevicePipeline,
  outputsOnDevice,
  withErrors,
} from '@lanewise/webgpu/runtime';
import { deviceConstants } from '../bindings.js';
import type { Job } from './job.js';
import type { JobMismatch, JobOutput } from './outputs.js';
import { outputsOf } from './outputs.js';
import { type Dispatch, JobProgress } from './progress.js';

export interface JobResult {
  readonly outputs: readonly JobOutput[];
  /** Where they are not what the job expects. */
  readonly mismatches: readonly JobMismatch[];
}

/** `steps` and `faults` are those of all its dispatches. */
export interface JobRun extends Omit<Run, 'textures'>, JobResult {}

export interface JobSettings {
  /** For values that are drawn at random. The default is 0. */
  readonly seed?: number | undefined;
  /** The module whose names the job uses, if the one that runs has the same interface under other names. */
  readonly names?: IrModule | undefined;
}

export interface JobOptions
  extends JobSettings,
    Pick<RunOptions, 'subgroupSize' | 'stepLimit' | 'detectRaces' | 'onBlock' | 'onIncident' | 'perturb'> {
  /** What makes each dispatch: an `Interpreter` of the module, a `Sanitizer` or a `Profiler`. */
  readonly runner?: Pick<Interpreter, 'runCompute'>;
}

/** Runs a job in the interpreter, up to any dispatch that hits the step limit. */
export function runJob(module: IrModule, job: Job, options: JobOptions = {}): JobRun {
  const { seed, names, runner = new Interpreter(module), ...settings } = options;
  const progress = new JobProgress(module, job, seed, names);
  const { resources, mismatches } = progress;
  const faults: Fault[] = [];
  let steps = 0;
  let stoppedAt: Run['stoppedAt'];
  for (const { fn, dispatch, constants, globals } of progress.dispatches()) {
    const run = runner.runCompute({
      ...settings,
      ...resources.forInterpreter(globals),
      entryPoint: fn,
      dispatch,
      constants,
    });
    resources.takeFromInterpreter(globals, run.textures);
    faults.push(
      ...run.faults.filter(
        (fault) => !faults.some((known) => known.kind === fault.kind && samePlace(known, fault)),
      ),
    );
    steps += run.steps;
    stoppedAt = run.stoppedAt;
    if (stoppedAt) break;
  }
  return {
    finished: !stoppedAt,
    stoppedAt,
    steps,
    faults,
    outputs: outputsOf(progress.resources),
    mismatches,
  };
}

const deviceJobOf = (
  module: IrModule,
  code: string,
  { resources }: JobProgress,
  each: Dispatch,
): DeviceJob => ({
  code,
  entryPoint: each.fn.name,
  dispatch: each.dispatch,
  constants: deviceConstants(module, each.constants),
  ...resources.forDevice(each.globals),
});

/** The first dispatch of a job, as `@lanewise/webgpu/runtime` takes it. `code` is the WGSL of `module`. */
export function deviceJob(module: IrModule, code: string, job: Job, seed = 0): DeviceJob {
  const progress = new JobProgress(module, job, seed);
  const [first] = progress.dispatches();
  return deviceJobOf(module, code, progress, first);
}

export interface DeviceJobRun extends JobResult {
  /** Each step with the inputs of its first dispatch, for timing. */
  readonly steps: readonly { readonly job: DeviceJob; readonly repeat: number }[];
}

/** Runs a job on a device. `code` is the WGSL of `module`. */
export async function performJobOnDevice(
  device: GPUDevice,
  module: IrModule,
  code: string,
  job: Job,
  { seed, names }: JobSettings = {},
): Promise<DeviceJobRun> {
  const progress = new JobProgress(module, job, seed, names);
  const steps = new Map<Dispatch, { job: DeviceJob; repeat: number }>();
  const pipelines = new Map<string, DevicePipeline>();
  for (const each of progress.dispatches()) {
    const given = deviceJobOf(module, code, progress, each);
    if (!steps.has(each)) steps.set(each, { job: given, repeat: each.repeat });
    const key = JSON.stringify([given.entryPoint, given.constants]);
    if (!pipelines.has(key))
      pipelines.set(key, await withErrors(device, () => createPipeline(device, given)));
    progress.resources.takeFromDevice(each.globals, await outputsOnDevice(device, given, pipelines.get(key)));
  }
  return {
    outputs: outputsOf(progress.resources),
    mismatches: progress.mismatches,
    steps: [...steps.values()],
  };
}

/** As `performJobOnDevice`, for only the outputs. */
export const runJobOnDevice = async (
  device: GPUDevice,
  module: IrModule,
  code: string,
  job: Job,
  seed = 0,
): Promise<JobOutput[]> => [...(await performJobOnDevice(device, module, code, job, { seed })).outputs];
