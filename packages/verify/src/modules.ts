import { Interpreter, RunError } from '@lanewise/interpreter';
import { type Global, type IrFunction, type IrModule, isHandle } from '@lanewise/ir';
import { type DeviceBuffer, DeviceError, runOnDevice } from '@lanewise/webgpu/runtime';
import { atSlot, deviceConstants, resourcesOf, translateConstants } from './bindings.js';
import { firstMismatch, type Mismatch, type Outputs } from './compare.js';
import { Coverage } from './coverage.js';
import { checkValueNames, type Inputs } from './inputs/maker.js';
import { landmarksOf } from './inputs/palette.js';
import { compareInterfaces, fixedConstants } from './interface.js';
import { CLOSE } from './jobs/outputs.js';
import { resourceOutputs } from './observe.js';
import { type EntryReport, overallVerdict, type Report } from './report.js';
import type { Shader } from './shader.js';
import { type CleanRun, type CompareOptions, Trial } from './trial.js';

/** What a host can call. */
const subjectsOf = (module: IrModule): IrFunction[] =>
  module.isLibrary ? module.functions : module.entryPoints;

export function chosenSubjects(module: IrModule, name: string | undefined): IrFunction[] {
  const all = subjectsOf(module);
  const named = all.filter((fn) => name === undefined || fn.name === name);
  if (name !== undefined && named.length === 0)
    throw new RunError(
      `no entry point is named '${name}'; the module has ${all.map((fn) => `'${fn.name}'`).join(', ') || 'none'}`,
    );
  return named;
}

/** Seeds index lists, and no runs would show nothing. */
function checkCounts({ seed = 0, runs = 1 }: CompareOptions): void {
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new RangeError(`the seed must be a whole number, not ${seed}`);
  if (!(runs >= 1)) throw new RangeError(`the number of runs must be at least 1, not ${runs}`);
}

class Comparison {
  readonly #subjects: readonly IrFunction[];
  readonly #interfaceChanges: readonly string[];
  readonly #entryPoints: EntryReport[] = [];
  readonly #coverage = new Coverage();

  constructor(
    readonly a: IrModule,
    readonly b: IrModule,
    readonly options: CompareOptions,
  ) {
    checkCounts(options);
    this.#subjects = chosenSubjects(a, options.entryPoint);
    checkValueNames(a, this.#subjects, { values: options.values, constants: fixedConstants(options) });
    this.#interfaceChanges = compareInterfaces(a, b, options);
  }

  /** The caller runs each trial before it takes the next, so only one holds memory. */
  *trials(): Generator<Trial> {
    if (this.#interfaceChanges.length > 0) return;
    const { a, b, options } = this;
    const landmarks = landmarksOf(a.functions);
    const twins = new Map(subjectsOf(b).map((fn) => [fn.name, fn]));
    // The functions of a library call each other, so they share their prepared code.
    const shared = a.isLibrary ? [new Interpreter(a), new Interpreter(b)] : undefined;
    for (const fn of this.#subjects) {
      const [first, second] = shared ?? [new Interpreter(a), new Interpreter(b)];
      const twin = twins.get(fn.name) as IrFunction;
      const trial = new Trial(
        { interpreter: first, fn },
        { interpreter: second, fn: twin },
        options,
        landmarks,
      );
      yield trial;
      this.#entryPoints.push(trial.report());
      this.#coverage.addAll(trial.coverage);
    }
  }

  report(): Report {
    const interfaceChanges = this.#interfaceChanges;
    const entryPoints = this.#entryPoints;
    this.options.coverage?.addAll(this.#coverage);
    const verdict = interfaceChanges.length > 0 ? 'different' : overallVerdict(entryPoints);
    return { verdict, interfaceChanges, entryPoints, blocks: this.#coverage.count(this.#subjects) };
  }
}

/** Checks in the interpreter that `b` has the interface of `a` and gives its results. */
export function verifyModules(a: IrModule, b: IrModule, options: CompareOptions = {}): Report {
  const comparison = new Comparison(a, b, options);
  for (const trial of comparison.trials()) for (const _ of trial.runs());
  return comparison.report();
}

async function observeOnDevice(
  device: GPUDevice,
  shader: Shader,
  inputs: Inputs,
  watched: readonly Global[],
): Promise<Outputs> {
  const { module } = shader;
  const fn = module.entryPoints.find(({ name }) => name === inputs.entryPoint) as IrFunction;
  const buffers = inputs.buffers.flatMap((buffer): DeviceBuffer[] => {
    const global = atSlot(resourcesOf(module, fn), buffer);
    return global ? [{ ...buffer, usage: global.space === 'uniform' ? 'uniform' : 'storage' }] : [];
  });
  const constants = deviceConstants(module, inputs.constants);
  const contents = await runOnDevice(device, {
    code: shader.wgsl,
    entryPoint: fn.name,
    dispatch: inputs.dispatch,
    constants,
    buffers,
  });
  const afterwards = buffers.map((buffer, i) => ({ ...buffer, data: new Uint8Array(contents[i]) }));
  return new Map(resourceOutputs(module, watched, inputs.buffers, afterwards));
}

async function compareOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  { inputs, expected }: CleanRun,
  { watched, options }: Trial,
): Promise<Mismatch | DeviceError | undefined> {
  const inputsFor = ({ module }: Shader): Inputs => ({
    ...inputs,
    constants: translateConstants(a.module, module, inputs.constants),
  });
  const attempt = (shader: Shader): Promise<Outputs | DeviceError> =>
    observeOnDevice(device, shader, inputsFor(shader), watched).catch((error) => {
      if (error instanceof DeviceError) return error;
      throw error;
    });
  const before = await attempt(a);
  if (before instanceof DeviceError) return before;
  const after = await attempt(b);
  if (after instanceof DeviceError)
    return { where: 'the pipeline on the device', a: 'runs', b: after.message };
  // Where the device and the interpreter disagree about `a`, the result depends on order or on rounding.
  const mismatch = firstMismatch(
    before,
    after,
    { share: options.tolerance ?? CLOSE, absolute: options.absoluteTolerance },
    expected.outputs,
  );
  return mismatch && { ...mismatch, where: `${mismatch.where} on the device` };
}

/**
 * As `verifyModules`, and repeats on `device` each run that the interpreter found to end and to have defined
 * results. That takes a compute entry point that uses only buffers.
 */
export async function verifyShadersOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  options: CompareOptions = {},
): Promise<Report> {
  const comparison = new Comparison(a.module, b.module, options);
  for (const trial of comparison.trials()) {
    const { stage, resources = [] } = trial.a.fn.entryPoint ?? {};
    const fitsDevice =
      stage === 'compute' && resources.every(({ type, space }) => !isHandle(type) && space !== 'immediate');
    let refusal: DeviceError | undefined;
    for (const run of trial.runs()) {
      if (!fitsDevice) continue;
      const outcome = await compareOnDevice(device, a, b, run, trial);
      if (outcome instanceof DeviceError) refusal = outcome;
      else if (outcome) trial.difference = { ...run.recipe, ...outcome };
      else trial.counts.onDevice++;
    }
    if (refusal && trial.counts.onDevice === 0 && !trial.difference) throw refusal;
  }
  return comparison.report();
}
