/** Turns what the runs of a search saw into findings. */

import type { Incident } from '@lanewise/interpreter';
import { appendAt } from '@lanewise/tables';
import { lengthName } from '../inputs/names.js';
import { findingOf, isSilenced, keyOf } from './describe.js';
import type { Finding } from './finding.js';
import { type Case, CERTAIN, type Doubt, Judge } from './judge.js';
import type { NonFinite } from './non-finite.js';
import { jobOf, neededBytes } from './repeat.js';
import type { Search } from './search.js';
import { type Effect, overshootOf } from './watch.js';

/** In how many runs a NaN or an infinity must have the same effect on the results. */
const MAX_EFFECT_RUNS = 4;
const MAX_CHALLENGES = 6;

interface Verdict extends Case {
  readonly doubt: Doubt;
}

const isOverflow = ({ sighting }: Case): boolean => (sighting.incident as NonFinite).isOverflow;

/** Each fault once. One that may come of the made-up inputs has a `doubt`. */
export const findingsOf = (search: Search): Finding[] => new Sifter(search).findings();

class Sifter {
  readonly #judge: Judge;

  constructor(readonly search: Search) {
    this.#judge = new Judge(search.maker, search.samples);
  }

  findings(): Finding[] {
    const { module } = this.search.maker;
    const findings = new Map<string, Finding>();
    for (const all of this.#faults()) {
      const cases = all.filter((each) => !isSilenced(module, this.#describe(each)));
      if (cases.length === 0) continue;
      const known = findings.get(keyOf(this.#describe(cases[0])));
      const verdict = known && !known.doubt ? undefined : this.#verdict(cases);
      if (!verdict || (known && verdict.doubt)) continue;
      const { doubt, sample } = verdict;
      const finding = { ...this.#describe(verdict), values: this.#valuesOf(verdict) };
      const job = doubt ? undefined : jobOf(this.search.maker, sample, finding);
      findings.set(keyOf(finding), { ...finding, ...(doubt && { doubt }), ...(job && { job }) });
    }
    return [...findings.values()];
  }

  /** The cases of each fault. */
  #faults(): Case[][] {
    const faults = new Map<string, Case[]>();
    for (const sample of this.search.samples) {
      for (const sighting of sample.watched.sightings.values()) {
        const each = { sample, sighting };
        if (!this.#isArtefact(each)) appendAt(faults, sighting.key, each);
      }
    }
    return [...faults.values()];
  }

  /** Whether a fault comes of a size that was made up for a texture, or for an array that only has to be long enough. */
  #isArtefact({ sample, sighting }: Case): boolean {
    const { dependence, options } = this.search.maker;
    if (sample.scenario.mayBeEmpty || sighting.isHarmless) return true;
    const { variable, badIndex } = sighting.incident as Incident;
    const global = sighting.kind === 'out-of-bounds' ? variable?.global : undefined;
    if (global?.space === 'handle') return true;
    if (global?.space !== 'storage' || !badIndex || overshootOf(badIndex) < 0) return false;
    const name = lengthName(global.name);
    const isChosen =
      dependence.readsLengthOf(global) || Object.hasOwn({ ...sample.recipe.values, ...options.values }, name);
    return (
      !isChosen && sample.watched.extents.has(global) && badIndex.length === sample.inputs.inputNamed(name)
    );
  }

  #describe({ sample: { watched, inputs }, sighting }: Case): Finding {
    const { module, dependence } = this.search.maker;
    return findingOf(module, watched, sighting, dependence.usesSubgroups ? inputs.subgroupSize : undefined);
  }

  #valuesOf(each: Case): Finding['values'] {
    const entries = this.#judge.madeUpOf(each).flatMap(({ kind, name }) => {
      const value = kind === 'data' ? undefined : each.sample.inputs.inputNamed(name);
      return value === undefined ? [] : [[name, Number(value.toPrecision(10))]];
    });
    return Object.fromEntries(entries);
  }

  #effectOf({ sample, sighting }: Case): Effect {
    return this.search.watcher.effectOf(sample.watched, sighting);
  }

  /** An offset may really be 0 and a factor 1. Tries each setting so, for a fault that every run has had so far. */
  #challenge(cases: readonly Case[]): void {
    const [first] = cases;
    const { badIndex } = first.sighting.incident as Incident;
    const stands = (): boolean => this.#judge.doubtOf(first, cases) === CERTAIN;
    if (first.sighting.kind !== 'non-finite' && !(badIndex && overshootOf(badIndex) < 0)) return;
    const { recipe, scenario } = first.sample;
    const settings = this.#judge.madeUpOf(first).filter(({ kind }) => kind === 'setting');
    for (const { name } of settings.slice(0, MAX_CHALLENGES)) {
      for (const value of [0, 1]) {
        if (!stands()) return;
        this.search.sample(
          { ...recipe, values: { ...recipe.values, [name]: value } },
          { ...scenario, mayBeEmpty: true },
        );
      }
    }
  }

  /** The smallest case of one fault that changes the results, with the least doubt. */
  #verdict(cases: readonly Case[]): Verdict | undefined {
    const { maker } = this.search;
    this.#challenge(cases);
    const resources = maker.fn.entryPoint?.resources ?? [];
    const finished = cases.filter(({ sample }) => sample.watched.observation.finished);
    const verdicts = (finished.length > 0 ? finished : cases)
      .map((each) => ({
        ...each,
        doubt: this.#judge.doubtOf(each, cases),
        size: resources.reduce((sum, global) => sum + neededBytes(each.sample, global, maker.dependence), 0),
      }))
      .sort((a, b) => a.size - b.size);
    if (cases[0].sighting.kind === 'non-finite')
      return finished.length > 0 ? this.#nonFiniteVerdict(verdicts) : undefined;
    // Some sizes or data may leave a value unused by chance, so one case of each scenario is tried.
    const certain = verdicts.filter(({ doubt }) => doubt === CERTAIN);
    const isFirstOfScenario = (each: Case): boolean =>
      each === certain.find(({ sample }) => sample.scenario === each.sample.scenario);
    const tried = certain.length > 0 ? certain.filter(isFirstOfScenario) : [verdicts[0]];
    let unseen: Verdict | undefined;
    for (const each of tried) {
      const effect = this.#effectOf(each);
      if (effect === 'unseen') unseen ??= each;
      else if (effect !== 'none') return each;
    }
    return (
      unseen && { ...unseen, doubt: unseen.doubt ?? 'its run hit the step limit before the value was used' }
    );
  }

  #nonFiniteVerdict(verdicts: readonly Verdict[]): Verdict | undefined {
    const [first] = verdicts;
    const tried = verdicts.slice(0, MAX_EFFECT_RUNS);
    if (this.#effectOf(first) === 'none') return undefined;
    if (isOverflow(first) && verdicts.every(({ sample }) => sample.scenario.isLarge)) {
      // Data in the hundreds is sensible if the results look it, and would be moderate without the overflow too.
      const isSilent = (each: Case): boolean =>
        this.#effectOf(each) === 'changes' && this.search.watcher.isAvoidable(each.sample.watched);
      return tried.every(isSilent) ? { ...first, doubt: CERTAIN } : first;
    }
    if (first.doubt !== CERTAIN || tried.every((each) => this.#effectOf(each) === 'escapes')) return first;
    return { ...first, doubt: 'the shader may mean it, since its results can still be finite' };
  }
}
