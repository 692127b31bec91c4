import { NONE, Piece, PieceKind, type PiecePool, type Program } from '@lanewise/liveness';
import { countBelow } from '@lanewise/tables';
import type { Coalescing } from './coalesce.js';
import { denseTable } from './table.js';

/** What the allocator needs to know of each class of coalesced values. */
export class ClassTable {
  readonly count: number;
  readonly classOf: readonly number[];
  readonly category: Int32Array;
  readonly size: Int32Array;
  readonly alignment: Int32Array;
  /** A register at which some member is fixed, or `NONE`. */
  readonly fixed: Int32Array;
  /** The class at the other end of its hottest remaining copy, or `NONE`. */
  readonly partner: Int32Array;
  readonly #program: Program;
  readonly #pool: PiecePool;
  readonly #run: Int32Array;
  /** The piece that the last query found. Queries come in order, so it usually answers the next. */
  readonly #recent: Int32Array;
  #weak: number[][] | undefined = undefined;
  #uses: number[][] | undefined = undefined;

  constructor(coalescing: Coalescing) {
    const { classOf, classCount, ranges } = coalescing;
    const { values } = ranges.program;
    this.count = classCount;
    this.classOf = classOf;
    this.#program = ranges.program;
    this.#pool = ranges.pool;
    this.category = denseTable(classCount, 0);
    this.size = denseTable(classCount, 0);
    this.#run = denseTable(classCount, 0);
    for (let id = 0; id < classCount; id++) this.#run[id] = coalescing.runOf(id);
    this.alignment = denseTable(classCount, 1);
    this.fixed = denseTable(classCount, NONE);
    this.partner = denseTable(classCount, NONE);
    this.#recent = denseTable(classCount, NONE);
    for (let value = 0; value < values.length; value++) {
      const id = classOf[value];
      this.category[id] = values[value].category;
      this.size[id] = values[value].size;
      this.alignment[id] = Math.max(this.alignment[id], values[value].alignment);
      this.fixed[id] = Math.max(this.fixed[id], values[value].fixed);
    }
    for (const { to, from, kind } of coalescing.affinities) {
      if (values[to].size !== values[from].size) {
        throw new RangeError(`values ${to} and ${from} differ in size, but are joined by a copy (${kind})`);
      }
      const a = classOf[to];
      const b = classOf[from];
      if (a === b || this.category[a] !== this.category[b]) continue;
      if (this.partner[a] === NONE) this.partner[a] = b;
      if (this.partner[b] === NONE) this.partner[b] = a;
    }
  }

  isLive(id: number, position: number): boolean {
    const { data } = this.#pool;
    const recent = this.#recent[id];
    if (recent !== NONE && data[recent + Piece.Start] <= position && position < data[recent + Piece.End])
      return true;
    const piece = this.#pool.find(this.#run[id], position);
    if (piece !== NONE) this.#recent[id] = piece;
    return piece !== NONE;
  }

  /** Where the class's last piece ends. The class must be live somewhere. */
  end(id: number): number {
    return this.#pool.data[this.#pool.bounds[this.#run[id] + 1] - Piece.Size + Piece.End];
  }

  /** The classes that some caller keeps alive while a routine runs. */
  weaklyLiveIn(routine: number): readonly number[] {
    if (this.#program.routines.length === 1) return [];
    this.#weak ??= this.#listWeak();
    return this.#weak[routine];
  }

  /** The ascending positions at which the class is read. They are listed only once a spill asks. */
  usesOf(id: number): readonly number[] {
    this.#uses ??= this.#listUses();
    return this.#uses[id];
  }

  #listWeak(): number[][] {
    const { data, bounds } = this.#pool;
    const { routines, blocks } = this.#program;
    const starts = routines.map(({ firstBlock }) => blocks[firstBlock].start);
    const lists = routines.map((): number[] => []);
    this.#run.forEach((run, id) => {
      for (let piece = bounds[run]; piece < bounds[run + 1]; piece += Piece.Size) {
        if (data[piece + Piece.Kind] !== PieceKind.Weak) continue;
        const end = countBelow(starts, data[piece + Piece.End]);
        for (let routine = countBelow(starts, data[piece + Piece.Start]); routine < end; routine++)
          lists[routine].push(id);
      }
    });
    return lists;
  }

  #listUses(): number[][] {
    const { blocks } = this.#program;
    const lists = Array.from(this.#run, (): number[] => []);
    const add = (value: number, position: number): void => {
      if (value !== NONE) lists[this.classOf[value]].push(position);
    };
    for (const { instructions, successors, successorSlots, end } of blocks) {
      for (const { uses, number } of instructions) for (const use of uses) add(use, number);
      successors.forEach((successor, i) => {
        for (const { result, incoming } of blocks[successor].phis) {
          // A coalesced phi needs no register, wherever the class then is.
          const source = incoming[successorSlots[i]];
          if (this.classOf[source] !== this.classOf[result]) add(source, end - 1);
        }
      });
    }
    return lists;
  }
}
