import { RunError } from '@lanewise/interpreter';
import { type IrFunction, type IrModule, isHandle } from '@lanewise/ir';
import { DeviceError, runOnDevice } from '@lanewise/webgpu/runtime';
import { firstMismatch, type Mismatch, type Outputs } from './compare.js';
import { Coverage } from './coverage.js';
import { type Inputs, resourcesOf } from './inputs.js';
import { compareInterfaces } from './interface.js';
import { slotText } from './job.js';
import { constantsFor, resourceOutputs } from './observe.js';
import { overallVerdict, type Report } from './report.js';
import { CLOSE, deviceConstants } from './run-job.js';
import { type CleanRun, type CompareOptions, Trial } from './trial.js';

/** A module with the WGSL that it was read from. */
export interface Shader {
  readonly module: IrModule;
  readonly code: string;
}

function subjectsOf(module: IrModule, name: string | undefined): IrFunction[] {
  const all = module.isLibrary ? module.functions : module.entryPoints;
  const named = all.filter((fn) => name === undefined || fn.name === name);
  if (name !== undefined && named.length === 0)
    throw new RunError(
      `no entry point is named '${name}'; the module has ${all.map((fn) => `'${fn.name}'`).join(', ') || 'none'}`,
    );
  return named;
}

class Comparison {
  readonly trials: readonly Trial[];
  readonly #subjects: readonly IrFunction[];
  readonly #interfaceChanges: readonly string[];

  constructor(
    a: IrModule,
    b: IrModule,
    readonly options: CompareOptions,
  ) {
    this.#subjects = subjectsOf(a, options.entryPoint);
    this.#interfaceChanges = compareInterfaces(a, b, options);
    this.trials =
      this.#interfaceChanges.length > 0 ? [] : this.#subjects.map((fn) => new Trial(a, b, fn, options));
  }

  report(): Report {
    const interfaceChanges = this.#interfaceChanges;
    const entryPoints = this.trials.map((trial) => trial.report());
    const coverage = new Coverage();
    for (const trial of this.trials) coverage.addAll(trial.coverage);
    this.options.coverage?.addAll(coverage);
    const verdict = interfaceChanges.length > 0 ? 'different' : overallVerdict(entryPoints);
    return { verdict, interfaceChanges, entryPoints, blocks: coverage.count(this.#subjects) };
  }
}

/** Checks in the interpreter that `b` has the interface of `a` and gives its results. */
export function verifyModules(a: IrModule, b: IrModule, options: CompareOptions = {}): Report {
  const comparison = new Comparison(a, b, options);
  for (const trial of comparison.trials) while (!trial.isDone) trial.step();
  return comparison.report();
}

async function observeOnDevice(
  device: GPUDevice,
  { module, code }: Shader,
  inputs: Inputs,
  scratch?: readonly string[],
): Promise<Outputs> {
  const fn = module.entryPoints.find(({ name }) => name === inputs.entryPoint) as IrFunction;
  const buffers = inputs.buffers.map((buffer) => {
    const global = resourcesOf(module, fn).find((resource) => slotText(resource) === slotText(buffer));
    return { ...buffer, usage: global?.space === 'uniform' ? ('uniform' as const) : ('storage' as const) };
  });
  const constants = deviceConstants(module, constantsFor(module, inputs.constants));
  const contents = await runOnDevice(device, {
    code,
    entryPoint: fn.name,
    dispatch: inputs.dispatch,
    constants,
    buffers,
  });
  return resourceOutputs(
    module,
    fn,
    buffers.map((buffer, i) => ({ ...buffer, data: new Uint8Array(contents[i]) })),
    scratch,
  );
}

async function compareOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  { inputs, expected }: CleanRun,
  { tolerance = CLOSE, scratch }: CompareOptions,
): Promise<Mismatch | DeviceError | undefined> {
  const attempt = (shader: Shader, ignored?: readonly string[]): Promise<Outputs | DeviceError> =>
    observeOnDevice(device, shader, inputs, ignored).catch((error) => {
      if (error instanceof DeviceError) return error;
      throw error;
    });
  const before = await attempt(a, scratch);
  if (before instanceof DeviceError) return before;
  const after = await attempt(b);
  if (after instanceof DeviceError)
    return { where: 'the pipeline on the device', a: 'runs', b: after.message };
  // Where the device and the interpreter disagree about `a`, the result depends on order or on rounding.
  const mismatch = firstMismatch(before, after, tolerance, expected.outputs);
  return mismatch && { ...mismatch, where: `${mismatch.where} on the device` };
}

/**
 * As `verifyModules`, and repeats on `device` each run that the interpreter found to end and to have defined
 * results. That takes a compute entry point that uses only buffers.
 */
export async function verifyModulesOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  options: CompareOptions = {},
): Promise<Report> {
  const comparison = new Comparison(a.module, b.module, options);
  for (const trial of comparison.trials) {
    const { stage, resources = [] } = trial.fn.entryPoint ?? {};
    const fitsDevice =
      stage === 'compute' && resources.every(({ type, space }) => !isHandle(type) && space !== 'immediate');
    let refusal: DeviceError | undefined;
    while (!trial.isDone) {
      const run = trial.step();
      if (!run || !fitsDevice) continue;
      const outcome = await compareOnDevice(device, a, b, run, options);
      if (outcome instanceof DeviceError) refusal = outcome;
      else if (outcome) trial.difference = { seed: run.seed, ...outcome };
      else trial.counts.onDevice++;
    }
    if (refusal && trial.counts.onDevice === 0 && !trial.difference) throw refusal;
  }
  return comparison.report();
}
