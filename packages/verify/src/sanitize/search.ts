/** Looks for the faults of one function, on inputs that it makes up. */
import { type Incident, RunError } from '@lanewise/interpreter';
import type { IrFunction } from '@lanewise/ir';
import { Coverage } from '../coverage.js';
import { shortfallOf } from '../evidence.js';
import { Dependence, type Input } from '../inputs/dependence.js';
import { InputMaker, type MakerOptions, type Recipe } from '../inputs/maker.js';
import { dispatchName, lengthName } from '../inputs/names.js';
import {
  keepsDefaults,
  SCENARIOS,
  type Scenario,
  SUBGROUP_SIZES,
  scenarioOf,
  sensibleCharacters,
} from '../inputs/sensible.js';
import { Steering } from '../inputs/steering.js';
import { findingOf, isSilenced, keyOf } from './describe.js';
import type { Finding } from './finding.js';
import { ACROSS_WORKGROUPS } from './grid.js';
import { type Case, CERTAIN, type Doubt, Judge, type Sample } from './judge.js';
import { fittedRecipes } from './lengths.js';
import type { NonFinite } from './non-finite.js';
import { jobOf, neededBytes } from './repeat.js';
import { type Effect, overshootOf, type Watcher } from './watch.js';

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
const MAX_CHALLENGES = 6;
/** What all the steered runs may cost, in step limits. */
const STEERED_BUDGET = 8;
/** In how many runs a faulty value must be found to be unused before its fault is dropped. */
const MAX_EFFECT_RUNS = 4;
/** The scenarios that each set of steered values is also tried with. */
const STEERED_SCENARIOS = [0, 2, 3, 4];

export class Search {
  readonly reached: Coverage = new Coverage();
  readonly samples: Sample[] = [];
  readonly #maker: InputMaker;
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
    this.#maker = new InputMaker(watcher.module, fn, {
      constants,
      values,
      dependence,
      character: (each) =>
        characterOf(scenarioOf(each), sizes[Math.floor(each / SCENARIOS.length) % sizes.length]),
      maySteer: keepsDefaults(watcher.module),
    });
    this.#steering = new Steering(this.#maker);
  }

  #run(recipe: Recipe, scenario: Scenario = scenarioOf(recipe.seed)): void {
    try {
      const inputs = this.#maker.make(recipe.seed, recipe.values);
      const watched = this.watcher.watch(this.fn, { ...inputs, stepLimit: this.#stepLimit });
      this.#steps += watched.observation.steps;
      this.samples.push({ recipe, scenario, inputs, watched });
      this.reached.addAll(watched.reached);
      this.#steering.record(recipe, watched.reached);
      // A run that is cut short has no results, so nothing in it can be shown to matter.
      const started = watched.visitorsOf({ fn: this.fn, inst: this.fn.last(this.fn.entry) })?.axes ?? 0;
      const isSingle = Object.hasOwn(recipe.values, dispatchName(2));
      if (!watched.observation.finished && started & ACROSS_WORKGROUPS && !isSingle)
        this.#run(
          {
            ...recipe,
            values: {
              ...recipe.values,
              ...Object.fromEntries([0, 1, 2].map((axis) => [dispatchName(axis), 1])),
            },
          },
          scenario,
        );
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      this.#refusal = error.message;
    }
  }

  run(): void {
    const first = this.#firstSeed;
    for (let scenario = 0; scenario < SCENARIOS.length; scenario++)
      this.#run({ seed: first + scenario, values: {} });
    for (let size = 1; size < this.#sizes.length; size++)
      for (const scenario of STEERED_SCENARIOS)
        this.#run({ seed: first + size * SCENARIOS.length + scenario, values: {} });

    const limit = this.#steps + STEERED_BUDGET * this.#stepLimit;
    const steered: Recipe[] = [];
    while (steered.length < MAX_STEERED && this.#steps < limit) {
      const recipe = this.#steering.next();
      if (!recipe) break;
      steered.push(recipe);
      this.#run(recipe);
    }
    for (const scenario of STEERED_SCENARIOS) {
      for (const { seed, values } of steered) {
        const other = seed - (seed % SCENARIOS.length) + scenario;
        if (other !== seed && this.#steps < limit) this.#run({ seed: other, values });
      }
    }
    for (const recipe of fittedRecipes(this.#maker, this.samples)) this.#run(recipe);
  }

  /** Why the runs are too weak for it to mean much that they found nothing. */
  get shortfall(): string | undefined {
    if (this.samples.length === 0) return `it cannot run: ${this.#refusal}`;
    if (!this.samples.some(({ watched }) => watched.observation.finished))
      return `every run hit the limit of ${this.#stepLimit} steps`;
    return shortfallOf(this.reached, this.#steering.liveBlocks(), this.#maker.dependence);
  }

  /** Whether a fault comes of a size that was made up for a texture, or for an array that only has to be long enough. */
  #isArtefact({ sample, sighting }: Case): boolean {
    if (sample.scenario.mayBeEmpty || sighting.isHarmless) return true;
    if (sighting.kind !== 'out-of-bounds') return false;
    const { variable, badIndex } = sighting.incident as Incident;
    const global = variable?.global;
    if (global?.space === 'handle') return true;
    const isOpenEnded = global?.space === 'storage' && sample.watched.extents.get(global)?.high === Infinity;
    if (
      !isOpenEnded ||
      !badIndex ||
      overshootOf(badIndex) < 0 ||
      this.#maker.dependence.readsLengthOf(global)
    )
      return false;
    const name = lengthName(global.name);
    return (
      !Object.hasOwn({ ...sample.recipe.values, ...this.#maker.options.values }, name) &&
      badIndex.length === sample.inputs.inputNamed(name)
    );
  }

  #sizeOf({ sample }: Case): number {
    const { dependence } = this.#maker;
    const resources = this.fn.entryPoint?.resources ?? [];
    const bytes = resources.reduce((sum, global) => sum + neededBytes(sample, global, dependence), 0);
    return sample.watched.observation.finished ? bytes : Infinity;
  }

  /** An offset may really be 0 and a factor 1. Tries each setting so, for a fault that every run has had so far. */
  #challenge(judge: Judge, cases: readonly Case[]): void {
    const [first] = cases;
    const { badIndex } = first.sighting.incident as Incident;
    const isInferred = first.sighting.kind === 'non-finite' || (badIndex && overshootOf(badIndex) < 0);
    if (!isInferred || judge.doubtOf(first, cases) !== CERTAIN) return;
    const { recipe, scenario } = first.sample;
    for (const { name } of judge
      .madeUpOf(first)
      .filter(({ kind }) => kind === 'setting')
      .slice(0, MAX_CHALLENGES)) {
      for (const value of [0, 1]) {
        this.#run(
          { ...recipe, values: { ...recipe.values, [name]: value } },
          { ...scenario, mayBeEmpty: true },
        );
        if (judge.doubtOf(first, cases) !== CERTAIN) return;
      }
    }
  }

  /** The smallest case of one fault that changes the results, with the least doubt. */
  #choose(judge: Judge, cases: readonly Case[]): (Case & { readonly doubt: Doubt }) | undefined {
    this.#challenge(judge, cases);
    const judged = cases.map((each) => ({
      ...each,
      doubt: judge.doubtOf(each, cases),
      size: this.#sizeOf(each),
    }));
    judged.sort((a, b) => a.size - b.size || 0);
    const finished = judged.filter(({ size }) => size < Infinity);
    const usable = finished.length > 0 ? finished : judged;
    const effectOf = ({ sample, sighting }: Case): Effect => this.watcher.effectOf(sample.watched, sighting);

    if (cases[0].sighting.kind === 'non-finite') {
      const [first] = usable;
      const isOverflow = ({ sighting }: Case): boolean => (sighting.incident as NonFinite).isOverflow;
      const effect = finished.length > 0 ? effectOf(first) : 'none';
      if (effect === 'none') return undefined;
      // Data in the hundreds is sensible if the results look it, and would be moderate without the overflow too.
      if (isOverflow(first) && usable.every(({ sample }) => sample.scenario.isLarge)) {
        const isSilent = (each: Case): boolean =>
          effectOf(each) === 'changes' && this.watcher.isAvoidable(each.sample.watched);
        return usable.slice(0, MAX_EFFECT_RUNS).every(isSilent) ? { ...first, doubt: CERTAIN } : first;
      }
      const isSure =
        first.doubt !== CERTAIN ||
        (effect === 'escapes' &&
          usable.slice(1, MAX_EFFECT_RUNS).every((each) => effectOf(each) === 'escapes'));
      return isSure
        ? first
        : { ...first, doubt: 'the shader may mean it, since its results can still be finite' };
    }
    // A value may be unused at small sizes alone, so the largest cases are tried as well as the smallest.
    const certain = usable.filter(({ doubt }) => doubt === CERTAIN);
    const tried =
      certain.length > MAX_EFFECT_RUNS
        ? [...certain.slice(0, 2), ...certain.slice(2 - MAX_EFFECT_RUNS)]
        : certain;
    return (tried.length > 0 ? tried : usable.slice(0, 1)).find((each) => effectOf(each) !== 'none');
  }

  #valuesOf(inputs: readonly Input[], { sample }: Case): Finding['values'] {
    const settings = inputs.filter(({ kind }) => kind !== 'data');
    return Object.fromEntries(
      settings.flatMap(({ name }) => {
        const value = sample.inputs.inputNamed(name);
        return value === undefined ? [] : [[name, Number(value.toPrecision(10))]];
      }),
    );
  }

  /** Each fault once. One that may come of the made-up inputs has a `doubt`. */
  findings(): Finding[] {
    const { module } = this.watcher;
    const { dependence } = this.#maker;
    const judge = new Judge(this.#maker, this.samples);
    const faults = new Map<string, Case[]>();
    for (const sample of this.samples) {
      for (const sighting of sample.watched.sightings.values()) {
        const cases = faults.get(sighting.key) ?? [];
        if (!this.#isArtefact({ sample, sighting }))
          faults.set(sighting.key, [...cases, { sample, sighting }]);
      }
    }
    const describe = ({ sample, sighting }: Case): Finding =>
      findingOf(
        module,
        sample.watched,
        sighting,
        dependence.usesSubgroups ? sample.inputs.subgroupSize : undefined,
      );
    const findings = new Map<string, Finding>();
    for (const all of faults.values()) {
      const cases = all.filter((each) => !isSilenced(module, describe(each)));
      const known = cases.length > 0 ? findings.get(keyOf(describe(cases[0]))) : undefined;
      const chosen = cases.length === 0 || (known && !known.doubt) ? undefined : this.#choose(judge, cases);
      if (!chosen || (known && chosen.doubt)) continue;
      const { doubt, sample } = chosen;
      const job = doubt ? undefined : jobOf(sample, dependence);
      const finding = {
        ...describe(chosen),
        values: this.#valuesOf(judge.madeUpOf(chosen), chosen),
        ...(doubt && { doubt }),
        ...(job && { job }),
      };
      findings.set(keyOf(finding), finding);
    }
    return [...findings.values()];
  }
}
