import { intTable } from '@lanewise/tables';
import type { Location } from './locations.js';

/** Something that may be true of a location. */
export interface Fact {
  readonly location: Location;
  /** Its number in a bit set, which `FactTable` gives it. */
  bit: number;
}

/** Numbers facts in the order of their locations, so that those of a range of locations are a range of bits. */
export class FactTable<F extends Fact> {
  /** By bit. */
  readonly facts: F[];
  readonly #starts: number[];

  constructor(locationCount: number, facts: readonly F[]) {
    const starts = intTable(locationCount + 1, 0);
    for (const fact of facts) starts[fact.location.id]++;
    for (let id = 1; id <= locationCount; id++) starts[id] += starts[id - 1];
    this.facts = facts.slice();
    for (let i = facts.length - 1; i >= 0; i--) {
      facts[i].bit = --starts[facts[i].location.id];
      this.facts[facts[i].bit] = facts[i];
    }
    this.#starts = starts;
  }

  /** The first bit for the location with this id, which is also the end of those before it. */
  start(id: number): number {
    return this.#starts[id];
  }
}
