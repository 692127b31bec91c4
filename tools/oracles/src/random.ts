import { seededRandom } from '@lanewise/cfg/testing';

/** The stream that random graphs are drawn from, with the kinds of choice that generators of programs make. */
export class Random {
  readonly #below: (limit: number) => number;

  constructor(seed: number) {
    // The offset keeps seed 0 away from the hash's fixed point.
    this.#below = seededRandom(seed + 0x9e3779b9);
  }

  word(): number {
    return this.#below(2 ** 32);
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Like `pick`, but the later an item the likelier. */
  pickRecent<T>(items: readonly T[]): T {
    return items[Math.max(this.below(items.length), this.below(items.length))];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
