import type { Recipe } from '../inputs/maker.js';

/** Seeds stop after this many without a new block, once they have taken `CHEAP_STEPS` in all. */
const PATIENCE = 12;
const CHEAP_STEPS = 3_000_000;
const MAX_SEEDS = 96;
/** Seeds stop once they have taken `COSTLY_STEPS` in all, but not before this many. */
const MIN_SEEDS = 4;
const COSTLY_STEPS = 40_000_000;
/** How many other seeds are given the values that steering found, so that the code behind a guard sees varied data. */
const REPEATS = 8;
const MAX_STEERED_RUNS = 400;

/** Decides which inputs `verify` tries for one function: seeds first, then those that steering finds. */
export class Schedule {
  #steps = 0;
  #runs = 0;
  #lastGain = 0;

  constructor(
    readonly options: { readonly seed?: number; readonly runs?: number },
    readonly steer: () => Recipe | undefined,
  ) {}

  noteCost(steps: number): void {
    this.#steps += steps;
  }

  /** The latest run reached a new block. */
  noteGain(): void {
    this.#lastGain = this.#runs - 1;
  }

  #wantsSeed(): boolean {
    if (this.options.runs !== undefined) return this.#runs < this.options.runs;
    if (this.#runs >= MIN_SEEDS && this.#steps > COSTLY_STEPS) return false;
    return this.#runs < MAX_SEEDS && (this.#runs - this.#lastGain < PATIENCE || this.#steps <= CHEAP_STEPS);
  }

  *recipes(): Generator<Recipe> {
    const { seed: first = 0 } = this.options;
    while (this.#wantsSeed()) yield { seed: first + this.#runs++, values: {} };

    const seeds = this.#runs;
    const limit = this.#steps + 2 * COSTLY_STEPS;
    const found: Recipe[] = [];
    const isAffordable = (steps: number): boolean =>
      this.#steps < steps && this.#runs++ < seeds + MAX_STEERED_RUNS;
    for (let recipe = this.steer(); recipe && isAffordable(limit); recipe = this.steer()) {
      found.push(recipe);
      yield recipe;
    }
    const repeatLimit = this.#steps + COSTLY_STEPS / 4;
    for (let repeat = 1; repeat <= Math.min(REPEATS, seeds - 1); repeat++) {
      for (const { seed, values } of found) {
        if (!isAffordable(repeatLimit)) return;
        yield { seed: seed + repeat, values };
      }
    }
  }
}
