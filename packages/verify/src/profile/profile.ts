import type { ReadOptions, Source } from '@lanewise/compiler';
import { findEntryPoint, type Incident, Interpreter, RunError } from '@lanewise/interpreter';
import { type IrFunction, type IrModule, isInteger } from '@lanewise/ir';
import { Coverage, everyBlock } from '../coverage.js';
import { shortfallOf } from '../evidence.js';
import { Dependence } from '../inputs/dependence.js';
import { checkValueNames, InputMaker, type Inputs, type MakerOptions, type Recipe } from '../inputs/maker.js';
import { type InputValues, lengthName } from '../inputs/names.js';
import { operandsOf } from '../inputs/parts.js';
import { keepsDefaults, type Scenario, sensibleCharacters, tooShortIn } from '../inputs/sensible.js';
import { Steering } from '../inputs/steering.js';
import type { Job } from '../jobs/job.js';
import { withConstants } from '../jobs/job.js';
import { entriesOf } from '../jobs/progress.js';
import { runJob } from '../jobs/run.js';
import { bytesOf, checkNesting } from '../layout.js';
import { execute } from '../observe.js';
import { Shader } from '../shader.js';
import { Profiler } from './profiler.js';
import type { KernelProfile, ProfileReport } from './result.js';

export interface ProfileOptions
  extends Pick<MakerOptions, 'constants' | 'values'>,
    Omit<ReadOptions, 'constants'> {
  /** Profile only the compute entry point with this name. */
  readonly entryPoint?: string | undefined;
  /** Runs on this job's inputs instead of on made-up ones. */
  readonly job?: Job | undefined;
  readonly seed?: number | undefined;
  /** The default is 32. */
  readonly subgroupSize?: number | undefined;
  /** The most instructions to run, summed over invocations. The default is 20 million, or 50 million a workgroup for a job. */
  readonly stepLimit?: number | undefined;
}

const DEFAULT_STEP_LIMIT = 20_000_000;
/** Each made-up size is the first of these that lets the run end. Large ones keep whole subgroups busy. */
const SIZES = [256, 64, 32, 8, 2];
const MAX_STEERED = 16;

/** An array is made this long at most, so that an index fits in it. */
const MAX_LENGTH = 2 ** 22;

/** A trial run, with how well its inputs suit the kernel: 1 if it ends, 2 if it does its work too, 3 if it is in bounds. */
interface Attempt {
  readonly inputs: Inputs;
  readonly score: number;
  /** The lengths that arrays would need, by name. */
  readonly lengths: InputValues;
}

const WORKS = 2;
const FITS = 3;

/** Runs the inputs of one maker, and steers them until the kernel does its work. */
function attempt(maker: InputMaker, { seed = 0, stepLimit = DEFAULT_STEP_LIMIT }: ProfileOptions): Attempt {
  const { module, fn, dependence } = maker;
  const subject = { interpreter: new Interpreter(module), fn };
  const steering = new Steering(maker);
  for (let recipe: Recipe = { seed, values: {} }, turn = 0; ; turn++) {
    const inputs = maker.make(recipe.seed, recipe.values);
    const reached = new Coverage();
    const lengths: Record<string, number> = {};
    const onIncident = (incident: Incident): void => {
      const short = tooShortIn(incident, dependence);
      if (!short || short.length > MAX_LENGTH) return;
      const name = lengthName(short.global.name);
      lengths[name] = Math.max(lengths[name] ?? 0, short.length);
    };
    const { run } = execute(subject, inputs, {
      stepLimit,
      detectRaces: false,
      onBlock: reached.add,
      onIncident,
    });
    if (!run.finished) return { inputs, score: 0, lengths };
    steering.record(recipe, reached);
    if (!shortfallOf(reached, steering.liveBlocks(), dependence))
      return { inputs, score: run.faults.length === 0 ? FITS : WORKS, lengths };
    const next = turn < MAX_STEERED ? steering.next() : undefined;
    if (!next) return { inputs, score: 1, lengths };
    recipe = next;
  }
}

/** Inputs on which a kernel does its usual work. */
function typicalInputs(
  module: IrModule,
  fn: IrFunction,
  dependence: Dependence,
  options: ProfileOptions,
): Inputs {
  const { constants, values, subgroupSize = 32 } = options;
  const characterOf = sensibleCharacters(dependence);
  const attempts: Attempt[] = [];
  for (const size of SIZES) {
    const scenario: Scenario = {
      workgroups: 2,
      settings: [size, size],
      tensorAxis: Math.min(size, 64),
      floatData: [0, 1],
      data: [0, 255],
      length: 3072,
    };
    const making = {
      constants,
      dependence,
      character: () => characterOf(scenario, subgroupSize),
      maySteer: keepsDefaults(module),
    };
    const attemptWith = (lengths: InputValues): Attempt =>
      attempt(new InputMaker(module, fn, { ...making, values: { ...lengths, ...values } }), options);
    const first = attemptWith({});
    const outcome =
      first.score === WORKS && Object.keys(first.lengths).length > 0 ? attemptWith(first.lengths) : first;
    if (outcome.score === FITS) return outcome.inputs;
    attempts.push(outcome);
  }
  return attempts.reduce((best, each) => (each.score > best.score ? each : best)).inputs;
}

function onMadeUpInputs(module: IrModule, fn: IrFunction, options: ProfileOptions): KernelProfile {
  const dependence = new Dependence(fn);
  const inputs = typicalInputs(module, fn, dependence, options);
  const profiler = new Profiler(module);
  const buffers = inputs.buffers.map((buffer) => ({ ...buffer, data: bytesOf(buffer.data).slice() }));
  profiler.runCompute({
    ...inputs,
    buffers,
    entryPoint: fn,
    stepLimit: options.stepLimit ?? DEFAULT_STEP_LIMIT,
  });
  const branches = [...everyBlock([fn]).blocks()].map(([owner, block]) => ({
    fn: owner,
    inst: owner.last(block),
  }));
  const sizes = dependence
    .of(operandsOf([...dependence.sharedAccesses, ...branches]))
    .inputs.filter(({ kind, scalar }) => (kind === 'setting' || kind === 'length') && isInteger(scalar));
  const values = sizes.flatMap(({ name }) => {
    const value = inputs.inputNamed(name);
    return value === undefined ? [] : [[name, value] as const];
  });
  return { ...profiler.profile, values: Object.fromEntries(values.sort()) };
}

/**
 * Runs each compute entry point of a shader in the interpreter, and says what each line costs on a model of a GPU's
 * memory. Throws a `CompileError` if the shader is invalid.
 */
export function profile(source: Source | Shader, options: ProfileOptions = {}): ProfileReport {
  const { module } = source instanceof Shader ? source : new Shader(source, options);
  const { job, entryPoint, constants, seed, stepLimit, subgroupSize } = options;
  checkNesting(module);
  if (job) {
    const profilers = new Map(entriesOf(module, job).map((fn) => [fn, new Profiler(module)]));
    const used = new Set<Profiler>();
    const runCompute: Profiler['runCompute'] = (each) => {
      const profiler = profilers.get(each?.entryPoint as IrFunction) as Profiler;
      used.add(profiler);
      return profiler.runCompute(each);
    };
    const runner = { runCompute };
    runJob(module, withConstants(module, job, constants), { runner, seed, stepLimit, subgroupSize });
    return { entryPoints: [...used].map((profiler) => profiler.profile) };
  }
  const kernels =
    entryPoint === undefined
      ? module.entryPoints.filter((fn) => fn.entryPoint?.stage === 'compute')
      : [findEntryPoint(module, ['compute'], entryPoint)];
  if (kernels.length === 0) throw new RunError('the module has no compute entry point');
  checkValueNames(module, kernels, options);
  return { entryPoints: kernels.map((fn) => onMadeUpInputs(module, fn, options)) };
}
