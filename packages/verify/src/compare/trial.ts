import { type Fault, Interpreter, RunError, type RunOptions } from '@lanewise/interpreter';
import type { Global } from '@lanewise/ir';
import { translateConstants } from '../bindings.js';
import { Coverage } from '../coverage.js';
import { differOnlyWhereUnreached, shortfallOf } from '../evidence.js';
import { InputMaker, type Inputs, type MakerOptions, type Recipe } from '../inputs/maker.js';
import type { InputValues } from '../inputs/names.js';
import { type Landmarks, variedCharacter } from '../inputs/palette.js';
import { Steering } from '../inputs/steering.js';
import { type Observation, observe, type Subject, watchedResources } from '../observe.js';
import {
  EXACT,
  firstMismatch,
  hasFiniteResult,
  hasNonFiniteResult,
  type Mismatch,
  type Tolerance,
} from '../outputs.js';
import { JUNK, OpenReads, Spoiler } from '../spoil.js';
import { faultText, gainedFault, poisonOf } from './faults.js';
import { fixedConstants, type InterfaceOptions } from './interface.js';
import type { Difference, EntryReport, RunCounts } from './report.js';
import { Schedule } from './schedule.js';

export interface CompareOptions extends InterfaceOptions {
  /** Compare only the entry point with this name. */
  readonly entryPoint?: string;
  /** The first seed; later runs count up from it. The default is 0. */
  readonly seed?: number;
  /** How many seeds for each entry point. By default up to 96, going on while they are cheap or reach new blocks. */
  readonly runs?: number;
  /** Inputs that have these values in every run, by name: `params.width`, `arrayLength(data)`, `dispatch[0]`. */
  readonly values?: InputValues;
  /** The most instructions in one run of the first module, summed over invocations. The default is 10 million. */
  readonly stepLimit?: number;
  /**
   * How far apart floats may be, as a share of the larger, or of a small value among those that were written to the
   * same output. By default a few units in the last place.
   */
  readonly tolerance?: number;
  /** A difference between floats that is allowed whatever their size. The default is none. */
  readonly absoluteTolerance?: number;
  /** Whether some runs have infinities and NaNs among their data. */
  readonly nonFinite?: boolean;
  /** The names of bindings whose final contents do not matter. */
  readonly scratch?: readonly string[];
  /** Lets the second module lack guards that the first has, as SPIR-V does beside the WGSL that was made from it. */
  readonly allowUnguarded?: boolean;
  /** Gains the blocks of the first module that agreeing runs went through. */
  readonly coverage?: Coverage;
}

const DEFAULT_STEP_LIMIT = 10_000_000;
/** The second module may be this much slower before it counts as not finishing. */
const SLOWDOWN = 4;
const QUAD = 4;

/** A run in which the modules agreed and nothing was left open, so a device should agree too. */
export interface CleanRun {
  readonly recipe: Recipe;
  readonly inputs: Inputs;
  readonly expected: Observation;
}

/** The first module's run on one set of inputs. */
interface Baseline {
  readonly inputs: Inputs;
  readonly expected: Observation;
  readonly reached: Coverage;
  readonly openReads: OpenReads;
}

/** What a run with no difference shows: agreement, agreement in the results that are defined, or nothing. */
type Agreement = 'whole' | 'partial' | 'none';

/** Compares one entry point of two modules, run after run. */
export class Trial {
  readonly counts: RunCounts = { agreed: 0, onDevice: 0, unfinished: 0, undefined: 0, refused: 0 };
  readonly coverage: Coverage = new Coverage();
  difference: Difference | undefined = undefined;
  readonly watched: readonly Global[];
  readonly #maker: InputMaker;
  readonly #steering: Steering;
  /** Steers toward code that only the second module has, if it names its inputs as the first does. */
  readonly #secondSteering: Steering | undefined;
  readonly #schedule: Schedule;
  readonly #stepLimit: number;
  readonly #secondCoverage = new Coverage();
  readonly #spoiler = new Spoiler();
  readonly #spoilt: Subject;
  #hasFiniteResult = false;
  #hasNonFiniteResult = false;
  #hasStalled = false;
  /** The first fault that left results undefined. */
  #fault: Fault | undefined;
  /** Why the latest run that gave no answer did not. */
  #doubt = '';

  constructor(
    readonly a: Subject,
    readonly b: Subject,
    readonly options: CompareOptions,
    landmarks: Landmarks,
  ) {
    const { module } = a.interpreter;
    const { values, nonFinite, ignoreNames, portable } = options;
    const making: MakerOptions = {
      constants: fixedConstants(options),
      values,
      landmarks,
      character: (seed) => variedCharacter(seed, nonFinite),
    };
    this.watched = watchedResources(module, a.fn, options.scratch);
    this.#maker = new InputMaker(module, a.fn, making);
    this.#steering = new Steering(this.#maker);
    const constants = translateConstants(module, b.interpreter.module, fixedConstants(options));
    this.#secondSteering =
      ignoreNames || portable
        ? undefined
        : new Steering(new InputMaker(b.interpreter.module, b.fn, { ...making, constants }));
    this.#schedule = new Schedule(options, () => this.#steering.next() ?? this.#secondSteering?.next());
    this.#stepLimit = options.stepLimit ?? DEFAULT_STEP_LIMIT;
    this.#spoilt = { interpreter: new Interpreter(module, this.#spoiler.probe), fn: a.fn };
  }

  /** Makes the runs, and yields each that is clean. The caller may set `difference` to end them. */
  *runs(): Generator<CleanRun> {
    for (const recipe of this.#schedule.recipes()) {
      const run = this.#run(recipe);
      if (run) yield run;
      if (this.difference || this.#hasStalled) return;
    }
  }

  #run(recipe: Recipe): CleanRun | undefined {
    let baseline: Baseline;
    try {
      baseline = this.#baseline(this.#maker.make(recipe.seed, recipe.values));
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      return this.#skip('refused', `the first module cannot run: ${error.message}`);
    }
    const { inputs, expected, reached } = baseline;
    if (!expected.finished)
      return this.#skip('unfinished', `the first module hit the limit of ${this.#stepLimit} steps`);
    this.#steering.record(recipe, reached);

    const outcome = this.#judge(recipe, baseline);
    if (typeof outcome === 'object') this.difference = { ...recipe, ...outcome };
    if (typeof outcome !== 'string') return undefined;
    if (outcome === 'whole') this.counts.agreed++;
    else {
      const fault = poisonOf(expected) ?? expected.faults[0];
      this.#fault ??= fault;
      this.#skip('undefined', `the results of the first module are undefined: ${faultText(fault)}`);
      if (outcome === 'none') return undefined;
    }
    this.#hasFiniteResult ||= hasFiniteResult(expected.outputs);
    this.#hasNonFiniteResult ||= !this.#hasFiniteResult && hasNonFiniteResult(expected.outputs);
    const before = this.coverage.size;
    this.coverage.addAll(reached);
    if (this.coverage.size > before) this.#schedule.noteGain();
    return expected.faults.length === 0 ? { recipe, inputs, expected } : undefined;
  }

  #observe(subject: Subject, inputs: Inputs, options: RunOptions): Observation {
    const constants = translateConstants(
      this.a.interpreter.module,
      subject.interpreter.module,
      inputs.constants,
    );
    const all = { stepLimit: this.#stepLimit, ...options, constants, clampTexels: this.options.mixedFormats };
    return observe(subject, inputs, all, this.watched);
  }

  #baseline(inputs: Inputs): Baseline {
    const reached = new Coverage();
    const openReads = new OpenReads();
    const expected = this.#observe(this.a, inputs, { onBlock: reached.add, onIncident: openReads.add });
    this.#schedule.noteCost(inputs.cost + expected.steps);
    const stage = this.a.fn.entryPoint?.stage;
    const [x, y, z] = inputs.dispatch;
    // The shader may be meant for fewer axes of workgroups, or for one workgroup.
    if (stage === 'compute' && x * y * z > 1 && expected.faults.some(({ kind }) => kind === 'data-race'))
      return this.#baseline({ ...inputs, dispatch: [y * z > 1 ? x : 1, 1, 1] });
    if (stage && stage !== 'compute' && !expected.finished && inputs.invocations > QUAD)
      return this.#baseline({ ...inputs, invocations: QUAD });
    return { inputs, expected, reached, openReads };
  }

  #skip(count: keyof RunCounts, doubt: string): undefined {
    this.counts[count]++;
    this.#doubt = doubt;
    return undefined;
  }

  #judge(recipe: Recipe, baseline: Baseline): Mismatch | Agreement | undefined {
    const { inputs, expected } = baseline;
    const poison = poisonOf(expected);
    const stepLimit = Math.max(this.#stepLimit, SLOWDOWN * expected.steps);
    const reached = new Coverage();
    let found: Observation;
    try {
      found = this.#observe(this.b, inputs, { stepLimit, detectRaces: !poison, onBlock: reached.add });
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      return { where: 'the pipeline', a: 'runs', b: error.message };
    }
    if (found.workgroupSize !== expected.workgroupSize)
      return { where: 'the workgroup size', a: expected.workgroupSize, b: found.workgroupSize };
    if (!found.finished) {
      this.#hasStalled = !poison;
      return this.#skip(
        'unfinished',
        `seed ${recipe.seed}: the first module finished in ${expected.steps} steps, but the second hit the limit of ${stepLimit}`,
      );
    }
    this.#secondSteering?.record(recipe, reached);
    this.#secondCoverage.addAll(reached);

    const tolerance: Tolerance = {
      share: this.options.tolerance ?? 0,
      absolute: this.options.absoluteTolerance,
    };
    const mismatch = firstMismatch(expected.outputs, found.outputs, tolerance);
    if (!mismatch) {
      const gained = poison ? undefined : gainedFault(expected, found, this.options.allowUnguarded);
      return gained ?? this.#agreement(baseline);
    }
    if (expected.faults.length === 0) return mismatch;
    if (poison) return this.#agreement(baseline) === 'whole' ? mismatch : 'none';
    // Only the results that no other choice for the open values would change are promised.
    const witness = this.#observe(this.a, inputs, { perturb: true });
    return (
      (witness.finished && firstMismatch(expected.outputs, found.outputs, tolerance, witness.outputs)) ||
      'none'
    );
  }

  /** How much of a run's results stays the same when other choices are made for all that its faults leave open. */
  #agreement({ inputs, expected, openReads }: Baseline): Agreement {
    if (expected.faults.length === 0) return 'whole';
    if (expected.faults.some(({ kind }) => kind === 'divergent-barrier' || kind === 'undefined-behavior'))
      return 'none';
    const witnesses = (openReads.isEmpty ? [JUNK[0]] : JUNK).map((junk) =>
      this.#spoiler.during(openReads, junk, () => this.#observe(this.#spoilt, inputs, { perturb: true })),
    );
    for (const { steps } of witnesses) this.#schedule.noteCost(steps);
    if (witnesses.some(({ finished }) => !finished)) return 'none';
    const others = witnesses.map(({ outputs }) => outputs);
    if (others.every((outputs) => !firstMismatch(expected.outputs, outputs, EXACT))) return 'whole';
    return hasFiniteResult(expected.outputs, others) ? 'partial' : 'none';
  }

  /** Why runs that found no difference do not show that there is none. */
  #reason(): string | undefined {
    const { a, b, coverage } = this;
    if (this.#hasStalled || coverage.size === 0) return this.#doubt;
    if (this.#hasNonFiniteResult && !this.#hasFiniteResult) return 'every result was a NaN or an infinity';
    const shortfall = shortfallOf(
      coverage,
      this.#steering.liveBlocks(),
      this.#maker.dependence,
      this.options.scratch,
    );
    if (shortfall)
      return this.#fault ? `${shortfall} with defined results: ${faultText(this.#fault)}` : shortfall;
    const isBlind = differOnlyWhereUnreached(
      { module: a.interpreter.module, fn: a.fn, reached: coverage },
      { module: b.interpreter.module, fn: b.fn, reached: this.#secondCoverage },
    );
    return isBlind ? 'the shaders differ only in code that no run reached' : undefined;
  }

  report(): EntryReport {
    const { counts, difference, coverage } = this;
    const { fn, interpreter } = this.a;
    const reason = difference ? undefined : this.#reason();
    return {
      name: fn.name,
      stage: fn.entryPoint?.stage ?? 'function',
      verdict: difference ? 'different' : reason ? 'inconclusive' : 'same',
      difference,
      reason,
      fault: this.#fault && faultText(this.#fault),
      runs: counts,
      blocks: coverage.count([fn]),
      unreached: difference ? [] : coverage.missedLines([fn], interpreter.module.sources),
    };
  }
}
