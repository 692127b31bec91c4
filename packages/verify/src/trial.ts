import { type Fault, RunError, type RunOptions } from '@lanewise/interpreter';
import type { Global } from '@lanewise/ir';
import { translateConstants } from './bindings.js';
import { firstMismatch, type Mismatch } from './compare.js';
import { Coverage } from './coverage.js';
import { faultText, gainedFault, poisonOf } from './faults.js';
import { InputMaker, type Inputs } from './inputs.js';
import { fixedConstants, type InterfaceOptions } from './interface.js';
import { type Observation, observe, type Subject, watchedResources } from './observe.js';
import type { Difference, EntryReport, RunCounts } from './report.js';
import type { Landmarks } from './scalars.js';

export interface CompareOptions extends InterfaceOptions {
  /** Compare only the entry point with this name. */
  readonly entryPoint?: string;
  /** The first seed; later runs count up from it. The default is 0. */
  readonly seed?: number;
  /** How many runs for each entry point. By default up to 96, going on while they are cheap or reach new blocks. */
  readonly runs?: number;
  /** The most instructions in one run of the first module, summed over invocations. The default is 10 million. */
  readonly stepLimit?: number;
  /** How far apart floats may be, as a share of the larger or of 1. By default a few units in the last place. */
  readonly tolerance?: number;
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
/** Runs stop after this many without a new block, once they have taken `CHEAP_STEPS` in all. */
const PATIENCE = 12;
const CHEAP_STEPS = 3_000_000;
const MAX_RUNS = 96;
/** Runs stop once they have taken `COSTLY_STEPS` in all, but not before this many. */
const MIN_RUNS = 4;
const COSTLY_STEPS = 40_000_000;

/** A run in which the modules agreed and nothing was left open, so a device should agree too. */
export interface CleanRun {
  readonly seed: number;
  readonly inputs: Inputs;
  readonly expected: Observation;
}

/** The first module's run on one seed. */
interface Baseline {
  readonly inputs: Inputs;
  readonly expected: Observation;
  readonly reached: Coverage;
}

/** Compares one entry point of two modules, seed after seed. */
export class Trial {
  readonly counts: RunCounts = { agreed: 0, onDevice: 0, unfinished: 0, undefined: 0, refused: 0 };
  readonly coverage: Coverage = new Coverage();
  difference: Difference | undefined = undefined;
  readonly watched: readonly Global[];
  readonly #maker: InputMaker;
  readonly #stepLimit: number;
  #runs = 0;
  #lastGain = 0;
  #steps = 0;
  #hasDefinedAgreement = false;
  #hasStalled = false;
  /** Why the latest run that gave no answer did not. */
  #doubt = '';

  constructor(
    readonly a: Subject,
    readonly b: Subject,
    readonly options: CompareOptions,
    landmarks: Landmarks,
  ) {
    const { module } = a.interpreter;
    this.watched = watchedResources(module, a.fn, options.scratch);
    this.#maker = new InputMaker(module, a.fn, fixedConstants(options), options.nonFinite, landmarks);
    this.#stepLimit = options.stepLimit ?? DEFAULT_STEP_LIMIT;
  }

  get isDone(): boolean {
    if (this.difference || this.#hasStalled) return true;
    if (this.options.runs !== undefined) return this.#runs >= this.options.runs;
    if (this.#runs >= MIN_RUNS && this.#steps > COSTLY_STEPS) return true;
    return this.#runs >= MAX_RUNS || (this.#runs - this.#lastGain >= PATIENCE && this.#steps > CHEAP_STEPS);
  }

  /** Makes the next run. */
  step(): CleanRun | undefined {
    const seed = (this.options.seed ?? 0) + this.#runs++;
    let baseline: Baseline;
    try {
      baseline = this.#baseline(this.#maker.make(seed));
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      return this.#skip('refused', `the first module cannot run: ${error.message}`);
    }
    const { inputs, expected, reached } = baseline;
    if (!expected.finished)
      return this.#skip('unfinished', `the first module hit the limit of ${this.#stepLimit} steps`);

    const outcome = this.#judge(seed, inputs, expected);
    if (outcome !== 'agreed') {
      if (outcome) this.difference = { seed, ...outcome };
      return undefined;
    }
    this.counts.agreed++;
    this.#hasDefinedAgreement ||= poisonOf(expected) === undefined;
    const before = this.coverage.size;
    this.coverage.addAll(reached);
    if (this.coverage.size > before) this.#lastGain = this.#runs - 1;
    return expected.faults.length === 0 ? { seed, inputs, expected } : undefined;
  }

  #observe(subject: Subject, inputs: Inputs, options: RunOptions): Observation {
    const constants = translateConstants(
      this.a.interpreter.module,
      subject.interpreter.module,
      inputs.constants,
    );
    return observe(
      subject,
      { ...inputs, ...options, constants, clampTexels: this.options.mixedFormats },
      this.watched,
    );
  }

  #baseline(inputs: Inputs): Baseline {
    const reached = new Coverage();
    const options = { stepLimit: this.#stepLimit, onBlock: reached.add };
    const expected = this.#observe(this.a, inputs, options);
    // Making a byte of input costs about as much as a step.
    this.#steps += inputs.buffers.reduce((steps, { data }) => steps + data.byteLength, expected.steps);
    // The shader may be meant for fewer axes of workgroups, or for one workgroup.
    const [x, y, z] = inputs.dispatch;
    if (this.a.fn.entryPoint?.stage !== 'compute' || x * y * z === 1 || !poisonOf(expected))
      return { inputs, expected, reached };
    return this.#baseline({ ...inputs, dispatch: [y * z > 1 ? x : 1, 1, 1] });
  }

  #skip(count: keyof RunCounts, doubt: string): undefined {
    this.counts[count]++;
    this.#doubt = doubt;
    return undefined;
  }

  #judge(seed: number, inputs: Inputs, expected: Observation): Mismatch | 'agreed' | undefined {
    const poison = poisonOf(expected);
    const excuse = (fault: Fault): undefined =>
      this.#skip(
        'undefined',
        `seed ${seed}: the results differ, but the first module's are undefined: ${faultText(fault)}`,
      );
    const stepLimit = Math.max(this.#stepLimit, SLOWDOWN * expected.steps);
    let found: Observation;
    try {
      found = this.#observe(this.b, inputs, {
        stepLimit,
        detectRaces: !poison,
      });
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
        `seed ${seed}: the first module finished in ${expected.steps} steps, but the second hit the limit of ${stepLimit}`,
      );
    }

    const { tolerance = 0 } = this.options;
    const mismatch = firstMismatch(expected.outputs, found.outputs, tolerance);
    if (poison) return mismatch ? excuse(poison) : 'agreed';
    if (!mismatch) return gainedFault(expected, found, this.options.allowUnguarded) ?? 'agreed';
    if (expected.faults.length === 0) return mismatch;
    // Only the results that no other choice for the open values would change are promised.
    const witness = this.#observe(this.a, inputs, { stepLimit: this.#stepLimit, perturb: true });
    return (
      (witness.finished && firstMismatch(expected.outputs, found.outputs, tolerance, witness.outputs)) ||
      excuse(expected.faults[0])
    );
  }

  report(): EntryReport {
    const { counts, difference } = this;
    const { fn } = this.a;
    const isShown =
      !this.#hasStalled && (counts.undefined > 0 ? this.#hasDefinedAgreement : counts.agreed > 0);
    const verdict = difference ? 'different' : isShown ? 'same' : 'inconclusive';
    return {
      name: fn.name,
      stage: fn.entryPoint?.stage ?? 'function',
      verdict,
      difference,
      reason: verdict === 'inconclusive' ? this.#doubt : undefined,
      runs: counts,
      blocks: this.coverage.count([fn]),
    };
  }
}
