import {
  type LiveRanges,
  NONE,
  Overlap,
  Piece,
  PieceKind,
  type PiecePool,
  type RangeTable,
} from '@lanewise/liveness';
import { intTable } from '@lanewise/tables';
import { type Affinity, affinities } from './affinities.js';

export interface CoalesceOptions {
  /** `false` leaves each value in a class of its own. */
  readonly enabled?: boolean;
}

/** A partition of the values into classes, each of which can live in one register or one variable. */
export class Coalescing<Ranges extends RangeTable = LiveRanges> {
  constructor(
    readonly ranges: Ranges,
    /** Each value's class. Classes are numbered from 0, in the order of their lowest values. */
    readonly classOf: readonly number[],
    /** Each class's lowest value. */
    readonly leaders: readonly number[],
    /** Every copy that the program implied, hottest first. */
    readonly affinities: readonly Affinity[],
    private readonly classes: Classes,
  ) {}

  get classCount(): number {
    return this.leaders.length;
  }

  /** Whether a copy has gone. */
  removes({ to, from }: Affinity): boolean {
    return this.classOf[to] === this.classOf[from];
  }

  /** The run of `ranges.pool` that covers a whole class. */
  runOf(valueClass: number): number {
    return this.classes.wholeRun(this.leaders[valueClass]);
  }

  /**
   * How many registers of a category are in use at each position, with one for each class. A phi-copy segment counts,
   * unless its phi has joined the incoming value. Weak segments do not, so what a caller holds is left out.
   */
  pressure(category: number): Int32Array {
    const { pool, program, values } = this.ranges;
    const counts = new Int32Array(program.positionCount + 1);
    for (let valueClass = 0; valueClass < this.classCount; valueClass++) {
      const leader = values[this.leaders[valueClass]];
      if (leader.category !== category) continue;
      const run = this.runOf(valueClass);
      const { data, bounds } = pool;
      for (let piece = bounds[run]; piece < bounds[run + 1]; piece += Piece.Size) {
        if (data[piece + Piece.Kind] === PieceKind.Weak) continue;
        counts[data[piece + Piece.Start]] += leader.size;
        counts[data[piece + Piece.End]] -= leader.size;
      }
    }
    for (let at = 1; at < counts.length; at++) counts[at] += counts[at - 1];
    return counts.subarray(0, program.positionCount);
  }

  /**
   * Whether a class holds something that is still needed once control takes the edge between two
   * blocks. The copies of one edge may run before the branch if they write no class that the branch
   * reads or that is live on another of its edges.
   */
  isLiveOnEdge(valueClass: number, from: number, to: number): boolean {
    const { pool, program } = this.ranges;
    const { phis, predecessors, start } = program.blocks[to];
    const slot = predecessors.indexOf(from);
    let isOverwritten = false;
    for (const { result, incoming } of phis) {
      if (incoming[slot] !== NONE && this.classOf[incoming[slot]] === valueClass) return true;
      if (this.classOf[result] === valueClass) isOverwritten = true;
    }
    const piece = isOverwritten ? NONE : pool.find(this.runOf(valueClass), start);
    return piece !== NONE && pool.data[piece + Piece.Kind] === PieceKind.Strong;
  }
}

/**
 * Merges values joined by a phi, a copy, a two-address operand, an argument or a result, hottest first,
 * unless they are ever live with different contents. `ranges` keeps its own grouping.
 */
export function coalesce<Ranges extends RangeTable>(
  ranges: Ranges,
  options?: CoalesceOptions,
): Coalescing<Ranges> {
  if (ranges.isEdited) throw new Error('the ranges were edited, so they no longer describe their program');
  if (ranges.options.weakSegments === false) throw new Error('coalescing needs ranges with weak segments');
  const copies = affinities(ranges.program);
  if (copies.some((copy, i) => i > 0 && copy.weight > copies[i - 1].weight)) {
    copies.sort((a, b) => b.weight - a.weight);
  }
  const classes = new Classes(ranges);
  if (options?.enabled !== false) {
    for (let i = 0; i < copies.length; i++) classes.tryMerge(copies[i].to, copies[i].from);
  }
  const classOf = intTable(ranges.values.length, NONE);
  const leaders: number[] = [];
  for (let value = 0; value < classOf.length; value++) {
    const root = classes.find(value);
    if (classOf[root] === NONE) classOf[root] = leaders.push(value) - 1;
    classOf[value] = classOf[root];
  }
  return new Coalescing(ranges, classOf, leaders, copies, classes);
}

/** Offsets into a value's record of `Classes.table`. All but `Parent` count only at a root. */
const enum Root {
  Parent,
  Members,
  /** The class's only run, or `NONE` while `Classes.runLists` holds several. */
  Run,
  Alignment,
  Fixed,
  Size,
}

/** Two runs are always joined while they have this many pieces between them, or fewer. */
const SMALL = 16;

/**
 * Union-find over values. A large class keeps its pieces in several runs whose lengths at least double,
 * so a piece is copied O(log n) times however the merges fall, and a test searches O(log n) runs.
 */
class Classes {
  private readonly table: number[];
  private readonly pool: PiecePool;
  #runLists: Map<number, number[]> | undefined = undefined;
  /** Pairs of large classes that are known to interfere. Merging more into either never cures that. */
  #conflicts: Set<number> | undefined = undefined;

  constructor(private readonly ranges: RangeTable) {
    const { values } = ranges;
    const table = intTable(values.length * Root.Size, 1);
    for (let value = 0, at = 0; value < values.length; value++, at += Root.Size) {
      table[at + Root.Parent] = value;
      table[at + Root.Run] = ranges.runOf(value);
      table[at + Root.Alignment] = values[value].alignment;
      table[at + Root.Fixed] = values[value].fixed;
    }
    this.table = table;
    this.pool = ranges.pool;
  }

  find(value: number): number {
    let root = value;
    // Union by size keeps the trees shallow without path compression.
    while (this.table[root * Root.Size + Root.Parent] !== root)
      root = this.table[root * Root.Size + Root.Parent];
    return root;
  }

  wholeRun(value: number): number {
    const root = this.find(value);
    const at = root * Root.Size + Root.Run;
    if (this.table[at] === NONE)
      this.table[at] = this.#runs(root).reduceRight((a, b) => this.pool.union(a, b));
    return this.table[at];
  }

  tryMerge(first: number, second: number): void {
    const { table } = this;
    const { values } = this.ranges;
    let kept = this.find(first);
    let lost = this.find(second);
    if (kept === lost) return;
    // The result of a routine that never returns has no range, so it would seem to fit anywhere.
    if (this.pool.pieceCount(this.ranges.runOf(second)) === 0) return;
    if (values[kept].category !== values[lost].category || values[kept].size !== values[lost].size) return;
    if (table[kept * Root.Size + Root.Members] < table[lost * Root.Size + Root.Members])
      [kept, lost] = [lost, kept];
    const a = kept * Root.Size;
    const b = lost * Root.Size;
    const alignment = Math.max(table[a + Root.Alignment], table[b + Root.Alignment]);
    const fixed = Math.max(table[a + Root.Fixed], table[b + Root.Fixed]);
    const otherFixed = Math.min(table[a + Root.Fixed], table[b + Root.Fixed]);
    if (fixed !== NONE && (fixed % alignment !== 0 || (otherFixed !== NONE && otherFixed !== fixed))) return;
    if (!this.#joinRuns(kept, lost)) return;
    table[b + Root.Parent] = kept;
    table[a + Root.Members] += table[b + Root.Members];
    table[a + Root.Alignment] = alignment;
    table[a + Root.Fixed] = fixed;
  }

  /** Gives `kept` the pieces of both classes, unless they interfere. */
  #joinRuns(kept: number, lost: number): boolean {
    const { table, pool } = this;
    const a = table[kept * Root.Size + Root.Run];
    const b = table[lost * Root.Size + Root.Run];
    if (a !== NONE && b !== NONE && pool.pieceCount(a) + pool.pieceCount(b) <= SMALL) {
      if (pool.conflict(a, b, Overlap.Copy)) return false;
      table[kept * Root.Size + Root.Run] = pool.union(a, b);
      return true;
    }
    this.#conflicts ??= new Set();
    const pair = kept * this.ranges.values.length + lost;
    if (this.#conflicts.has(pair)) return false;
    const keptRuns = this.#runs(kept);
    const lostRuns = this.#runs(lost);
    if (keptRuns.some((run) => lostRuns.some((other) => pool.conflict(run, other, Overlap.Copy)))) {
      this.#conflicts.add(pair);
      return false;
    }
    for (const run of lostRuns) this.#insertRun(keptRuns, run);
    this.#runLists ??= new Map();
    this.#runLists.set(kept, keptRuns).delete(lost);
    table[kept * Root.Size + Root.Run] = NONE;
    return true;
  }

  /** Adds a run to a list that goes from long to short, joining it with any of about its length. */
  #insertRun(runs: number[], added: number): void {
    const { pool } = this;
    let run = added;
    let index = runs.length;
    for (; index > 0; index--) {
      const length = pool.pieceCount(run);
      const other = pool.pieceCount(runs[index - 1]);
      if (other > 2 * length) break;
      if (2 * other >= length) run = pool.union(runs.splice(index - 1, 1)[0], run);
    }
    runs.splice(index, 0, run);
  }

  #runs(root: number): number[] {
    const run = this.table[root * Root.Size + Root.Run];
    return run === NONE ? (this.#runLists?.get(root) ?? []) : [run];
  }
}
