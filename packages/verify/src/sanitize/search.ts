/** Runs one function on sensible inputs of many kinds, and keeps what each run saw. */
import { RunError } from '@lanewise/interpreter';
import type { IrFunction } from '@lanewise/ir';
import { Coverage } from '../coverage.js';
import { shortfallOf } from '../evidence.js';
import { Dependence } from '../inputs/dependence.js';
import { InputMaker, type MakerOptions, type Recipe } from '../inputs/maker.js';
import { dispatchName } from '../inputs/names.js';
import { NO_LANDMARKS } from '../inputs/palette.js';
import {
  keepsDefaults,
  SCENARIOS,
  type Scenario,
  SUBGROUP_SIZES,
  scenarioOf,
  sensibleCharacters,
} from '../inputs/sensible.js';
import { Steering } from '../inputs/steering.js';
import { ACROSS_WORKGROUPS } from './grid.js';
import type { Sample } from './judge.js';
import { fittedRecipes } from './lengths.js';
import type { Watcher } from './watch.js';

export interface SearchOptions extends Pick<MakerOptions, 'constants' | 'values'> {
  /** Another seed gives other values of the same kinds. The default is 0. */
  readonly seed?: number | undefined;
  /** By default, a shader that uses subgroups is run at each size from 4 to 128. */
  readonly subgroupSize?: number | undefined;
  /** The most instructions in one run, summed over invocations. The default is 6 million, or 50 million a workgroup for a job. */
  readonly stepLimit?: number | undefined;
}

const DEFAULT_STEP_LIMIT = 6_000_000;
const MAX_STEERED = 48;
/** What all the steered runs may cost, in step limits. */
const STEERED_BUDGET = 8;
/** The scenarios that each set of steered values is also tried with. */
const STEERED_SCENARIOS = [0, 2, 3, 4];
const ONE_WORKGROUP = { 'dispatch[0]': 1, 'dispatch[1]': 1, 'dispatch[2]': 1 } as const;

export class Search {
  readonly reached: Coverage = new Coverage();
  readonly samples: Sample[] = [];
  readonly maker: InputMaker;
  readonly #steering: Steering;
  readonly #sizes: readonly number[];
  /** Seeds from here on take each scenario at the first size of subgroup, then each at the next, and so on. */
  readonly #firstSeed: number;
  readonly #stepLimit: number;
  #steps = 0;
  #refusal = '';

  constructor(
    readonly watcher: Watcher,
    readonly fn: IrFunction,
    options: SearchOptions,
  ) {
    const { constants, values, subgroupSize, seed = 0, stepLimit = DEFAULT_STEP_LIMIT } = options;
    const dependence = new Dependence(fn);
    const characterOf = sensibleCharacters(dependence);
    const sizes = subgroupSize
      ? [subgroupSize]
      : dependence.usesSubgroups
        ? SUBGROUP_SIZES
        : [SUBGROUP_SIZES[0]];
    this.#sizes = sizes;
    this.#stepLimit = stepLimit;
    this.#firstSeed = seed * SCENARIOS.length * SUBGROUP_SIZES.length;
    this.maker = new InputMaker(watcher.module, fn, {
      constants,
      values,
      dependence,
      landmarks: NO_LANDMARKS,
      character: (each) =>
        characterOf(scenarioOf(each), sizes[Math.floor(each / SCENARIOS.length) % sizes.length]),
      maySteer: keepsDefaults(watcher.module),
    });
    this.#steering = new Steering(this.maker);
  }

  /** Makes one run. */
  sample(recipe: Recipe, scenario: Scenario = scenarioOf(recipe.seed)): void {
    try {
      const inputs = this.maker.make(recipe.seed, recipe.values);
      const watched = this.watcher.watch(this.fn, { ...inputs, stepLimit: this.#stepLimit });
      // A sample keeps its buffers, so they count against the budget too.
      this.#steps += inputs.buffers.reduce(
        (steps, { data }) => steps + data.byteLength / 4,
        watched.observation.steps,
      );
      this.samples.push({ recipe, scenario, inputs, watched });
      this.reached.addAll(watched.reached);
      this.#steering.record(recipe, watched.reached);
      // A run that is cut short has no results, so nothing in it can be shown to matter.
      const started = watched.visitorsOf({ fn: this.fn, inst: this.fn.last(this.fn.entry) })?.axes ?? 0;
      const isSingle = Object.hasOwn(recipe.values, dispatchName(2));
      if (!watched.observation.finished && started & ACROSS_WORKGROUPS && !isSingle)
        this.sample({ ...recipe, values: { ...recipe.values, ...ONE_WORKGROUP } }, scenario);
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      this.#refusal = error.message;
    }
  }

  run(): void {
    const first = this.#firstSeed;
    for (let scenario = 0; scenario < SCENARIOS.length; scenario++)
      this.sample({ seed: first + scenario, values: {} });
    for (let size = 1; size < this.#sizes.length; size++)
      for (const scenario of STEERED_SCENARIOS)
        this.sample({ seed: first + size * SCENARIOS.length + scenario, values: {} });

    const limit = this.#steps + STEERED_BUDGET * this.#stepLimit;
    const steered: Recipe[] = [];
    while (steered.length < MAX_STEERED && this.#steps < limit) {
      const recipe = this.#steering.next();
      if (!recipe) break;
      steered.push(recipe);
      this.sample(recipe);
    }
    for (const scenario of STEERED_SCENARIOS) {
      for (const { seed, values } of steered) {
        const other = seed - (seed % SCENARIOS.length) + scenario;
        if (other !== seed && this.#steps < limit) this.sample({ seed: other, values });
      }
    }
    for (const recipe of fittedRecipes(this.maker, this.samples)) this.sample(recipe);
  }

  /** Why the runs are too weak for it to mean much that they found nothing. */
  get shortfall(): string | undefined {
    if (this.samples.length === 0) return `it cannot run: ${this.#refusal}`;
    if (!this.samples.some(({ watched }) => watched.observation.finished))
      return `every run hit the limit of ${this.#stepLimit} steps`;
    return shortfallOf(this.reached, this.#steering.liveBlocks(), this.maker.dependence);
  }
}
