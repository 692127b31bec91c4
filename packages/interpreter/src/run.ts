import {
  type Datum,
  filledDatum,
  type Global,
  type IrFunction,
  type IrModule,
  isHandle,
  type Stage,
  type Value,
  VOID,
} from '@lanewise/ir';
import { type Argument, type CallResult, call, type FunctionOptions } from './call.js';
import { Executor } from './executor.js';
import type { Place } from './faults.js';
import { ComputeInputs, setStageInputs } from './inputs.js';
import { Machine } from './machine.js';
import { type Run, RunError, type RunOptions, type StageInput } from './options.js';
import { overrideUses, PipelineValues } from './pipeline.js';
import type { Contents, LaneValues, Probe } from './probe.js';

/** The most invocations in one workgroup. */
export const MAX_WORKGROUP_INVOCATIONS = 4096;

/** How many vertices or fragments run side by side. A multiple of every subgroup size. */
const BATCH = 128;

export interface ComputeOptions extends RunOptions {
  /** A name, or the function. May be left out if the module has one compute entry point. */
  readonly entryPoint?: string | IrFunction;
  /** How many workgroups along each axis. The default is one. */
  readonly dispatch?: readonly number[];
  /** Runs only the workgroups from `first` up to `end`, numbered along x, then y, then z. */
  readonly workgroups?: { readonly first: number; readonly end: number };
}

export interface StageOptions extends RunOptions {
  /** A name, or the function. May be left out if the module has one vertex or fragment entry point. */
  readonly entryPoint?: string | IrFunction;
  /** How many vertices or fragments. Each four fragments are a quad, in reading order. */
  readonly invocations: number;
  /** Called for every input but the subgroup builtins. */
  readonly input: StageInput;
  /** Says which fragments only complete a quad. They write nothing and have no output. */
  readonly isHelper?: (invocation: number) => boolean;
}

export interface StageRun extends Run {
  /** What each invocation returned: 0 if it returns nothing, and `undefined` if it discarded. */
  readonly outputs: readonly (Datum | undefined)[];
}

export interface FunctionRun extends Run, CallResult {}

/** The entry point with this name, or the only one of these stages. */
export function findEntryPoint(
  module: IrModule,
  stages: readonly Stage[],
  wanted?: string | IrFunction,
): IrFunction {
  const hasStage = (fn: IrFunction): boolean => stages.includes(fn.entryPoint?.stage as Stage);
  if (typeof wanted === 'object' && hasStage(wanted)) return wanted;
  const name = typeof wanted === 'object' ? wanted.name : wanted;
  const candidates = module.functions.filter(hasStage);
  const found = candidates.filter((fn) => name === undefined || fn.name === name);
  if (found.length === 1) return found[0];
  const kind = `${stages.join(' or ')} entry point`;
  const names = candidates.map((fn) => `'${fn.name}'`).join(', ');
  if (candidates.length === 0) throw new RunError(`the module has no ${kind}`);
  throw new RunError(
    name === undefined
      ? `name the ${kind} to run: ${names}`
      : `no ${kind} is named '${name}'; the module has ${names}`,
  );
}

function range(count: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < count; i++) numbers.push(i);
  return numbers;
}

const summary = ({ stoppedAt, steps, faults, textures }: Machine): Run => ({
  finished: stoppedAt === undefined,
  stoppedAt,
  steps,
  faults,
  textures,
});

/** Overrides can give a workgroup many sizes, and code is prepared for one. */
const MAX_KEPT_WIDTHS = 4;

/** Runs one module many times, and prepares its code only once. The module must not change meanwhile. */
export class Interpreter {
  /** By the number of lanes. */
  readonly #executors = new Map<number, Executor>();
  readonly #overrideUses = new Map<IrFunction, readonly Place[]>();
  #running: Executor | undefined;

  constructor(
    readonly module: IrModule,
    readonly probe?: Probe,
  ) {}

  /** For a hook or a probe: the calls in progress, innermost first. */
  calls(): Place[] {
    return this.#running?.calls() ?? [];
  }

  /** For a hook: the number within the whole run of the invocation in lane 0. */
  get firstInvocation(): number {
    return this.#running?.machine.firstInvocation ?? 0;
  }

  /** For a probe: a value of a function in progress. Each lane holds what it last computed for it. */
  registerOf(fn: IrFunction, value: Value): LaneValues {
    return (this.#running as Executor).routine(fn).register(value);
  }

  /** For a probe: the memory of a module-scope variable. Throws a `RunError` if the run does not bind it. */
  memoryOf(global: Global): Contents {
    return (this.#running as Executor).machine.memoryOf(global);
  }

  #createPipeline(fn: IrFunction, pipeline: PipelineValues): void {
    if (this.module.overrides.length === 0) return;
    const uses = this.#overrideUses.get(fn) ?? overrideUses(fn);
    this.#overrideUses.set(fn, uses);
    for (const use of uses) pipeline.check(use);
  }

  #start(fn: IrFunction, pipeline: PipelineValues, options: RunOptions, width: number): Executor {
    this.#createPipeline(fn, pipeline);
    const required = fn.entryPoint?.subgroupSize;
    const size = required ? Number(pipeline.evaluate(required)) : (options.subgroupSize ?? 32);
    if (![4, 8, 16, 32, 64, 128].includes(size))
      throw new RunError(`the subgroup size must be a power of two from 4 to 128, not ${size}`);
    let executor = this.#executors.get(width);
    if (!executor) {
      if (this.#executors.size === MAX_KEPT_WIDTHS) this.#executors.clear();
      executor = new Executor(new Machine(width, pipeline, this.module.sources), this.probe);
      this.#executors.set(width, executor);
    }
    this.#running = executor;
    const { machine } = executor;
    machine.startRun(pipeline, options, size);
    // As on a device, every binding is checked, and textures are listed whether or not a write is reached.
    for (const global of fn.entryPoint?.resources ?? []) {
      const { type } = global;
      if (!isHandle(type) || (type.kind === 'texture' && type.texture.class === 'storage'))
        machine.memoryOf(global);
    }
    return executor;
  }

  /** See `runCompute`. */
  runCompute(options: ComputeOptions = {}): Run {
    const fn = findEntryPoint(this.module, ['compute'], options.entryPoint);
    const pipeline = new PipelineValues(this.module, options.constants);
    const size = pipeline.workgroupSize(fn);
    const width = size[0] * size[1] * size[2];
    if (width > MAX_WORKGROUP_INVOCATIONS)
      throw new RunError(
        `a workgroup has ${width} invocations, and the limit is ${MAX_WORKGROUP_INVOCATIONS}`,
      );
    const [x = 1, y = 1, z = 1] = options.dispatch ?? [];
    if (![x, y, z].every((count) => Number.isInteger(count) && count >= 0))
      throw new RunError(`cannot dispatch ${x} by ${y} by ${z} workgroups`);

    const executor = this.#start(fn, pipeline, options, width);
    const lanes = range(width);
    const { machine } = executor;
    const routine = executor.routine(fn);
    const inputs = new ComputeInputs(routine, size, [x, y, z]);
    const { first = 0, end = x * y * z } = options.workgroups ?? {};
    for (let group = first; !machine.stoppedAt && group < end; group++) {
      machine.startBatch(group * width);
      inputs.set(group);
      executor.run(routine, lanes);
    }
    return summary(machine);
  }

  /** See `runStage`. */
  runStage(options: StageOptions): StageRun {
    const { invocations, input } = options;
    const fn = findEntryPoint(this.module, ['vertex', 'fragment'], options.entryPoint);
    const step = fn.entryPoint?.stage === 'fragment' ? 4 : 1;
    if (!(invocations > 0 && invocations % step === 0))
      throw new RunError(
        `the number of invocations must be a positive multiple of ${step}, not ${invocations}`,
      );

    const pipeline = new PipelineValues(this.module, options.constants);
    const executor = this.#start(fn, pipeline, options, Math.min(invocations, BATCH));
    const { machine } = executor;
    const routine = executor.routine(fn);
    const zero = fn.returnType === VOID ? 0 : filledDatum(fn.returnType, 0);
    const outputs: (Datum | undefined)[] = [];
    for (let first = 0; !machine.stoppedAt && first < invocations; first += BATCH) {
      const lanes = range(Math.min(invocations - first, BATCH));
      machine.startBatch(first);
      for (const lane of options.isHelper ? lanes : []) {
        machine.isHelper[lane] = options.isHelper?.(first + lane) ?? false;
        machine.hasHelpers ||= machine.isHelper[lane];
      }
      setStageInputs(routine, lanes, input);
      const returned = executor.run(routine, lanes);
      for (const lane of lanes) outputs.push(machine.isHelper[lane] ? undefined : zero);
      for (const lane of returned)
        if (!machine.isHelper[lane]) outputs[first + lane] = routine.result.get(lane);
    }
    return { ...summary(machine), outputs };
  }

  /** See `runFunction`. */
  runFunction(fn: IrFunction, args: readonly Argument[] = [], options: FunctionOptions = {}): FunctionRun {
    const { module } = this;
    const { neighbours, variables } = options;
    if (neighbours && neighbours.length !== 3)
      throw new RunError(`an invocation has 3 neighbours in its quad, not ${neighbours.length}`);
    const calls = [args, ...(neighbours ?? [])];
    const executor = this.#start(fn, new PipelineValues(module, options.constants), options, calls.length);
    const outcome = call(module, executor, fn, calls, variables);
    return { ...summary(executor.machine), ...outcome };
  }
}

/** Dispatches a compute entry point, one workgroup after another. It changes the buffers in place. */
export function runCompute(module: IrModule, options?: ComputeOptions): Run {
  return new Interpreter(module).runCompute(options);
}

/** Runs a vertex or fragment entry point on inputs that the caller makes up. Nothing is rasterised. */
export function runStage(module: IrModule, options: StageOptions): StageRun {
  return new Interpreter(module).runStage(options);
}

/**
 * Calls any function in one invocation. For a pointer parameter, pass the value that it points to;
 * for a texture or sampler, one of the module's globals. Throws a `RunError` for an argument that does not fit.
 */
export function runFunction(
  module: IrModule,
  fn: IrFunction,
  args?: readonly Argument[],
  options?: FunctionOptions,
): FunctionRun {
  return new Interpreter(module).runFunction(fn, args, options);
}
