import { buildRanges, type LiveRangeOptions } from './build-ranges.js';
import { PiecePool } from './piece-pool.js';
import { NONE, type Program, type Value } from './program.js';

/** Live ranges as one flat table, which is all that coalescing needs. `LiveRanges` adds queries and edits. */
export class RangeTable {
  readonly pool: PiecePool;
  /** The program's values, then those that `insertCopy` has added. */
  values: readonly Value[];
  /** Whether a range has been merged, removed, replaced or added since the ranges were built. */
  isEdited = false;
  protected readonly runs: number[];

  constructor(
    readonly program: Program,
    readonly options: LiveRangeOptions = {},
  ) {
    this.values = program.values;
    this.pool = new PiecePool(4 * program.values.length);
    this.runs = buildRanges(program, this.pool, options);
  }

  /** Which run of `pool` holds a value's range. */
  runOf(value: number): number {
    const run = this.runs[value];
    if (run === undefined || run === NONE) throw new RangeError(`value ${value} has no live range`);
    return run;
  }
}
