import type { LiveRangeOptions } from './build-ranges.js';
import { Overlap, Piece, PieceKind, UNKNOWN_CONTENT } from './piece-pool.js';
import { blockAt, NONE, type Program, type Value } from './program.js';
import { RangeTable } from './range-table.js';

/**
 * - `strong`: the value is needed.
 * - `weak`: a caller needs it after this routine returns. Two weak segments do not interfere.
 * - `phi-copy`: a phi's result at the end of a predecessor, where it equals its incoming value and so
 *   does not interfere with it.
 */
export type SegmentKind = 'strong' | 'weak' | 'phi-copy';

/** The positions `[start, end)`. */
export interface Segment {
  readonly start: number;
  readonly end: number;
  readonly kind: SegmentKind;
}

/** A snapshot of one range: the values that share it, where it lives, and what register it needs. */
export interface LiveRange extends Pick<Value, 'category' | 'size' | 'alignment' | 'fixed'> {
  readonly values: readonly number[];
  /** Sorted and disjoint. Two that touch differ in kind. */
  readonly segments: readonly Segment[];
}

const SEGMENT_KINDS: readonly SegmentKind[] = ['weak', 'phi-copy', 'strong', 'strong'];

/** The live range of every value in a program. Ranges can be merged and edited without a rebuild. */
export class LiveRanges extends RangeTable {
  /** For a value that shares its range, all that share it. They hold one and the same array. */
  #groups: Map<number, number[]> | undefined = undefined;

  has(value: number): boolean {
    return (this.runs[value] ?? NONE) !== NONE;
  }

  /** The values that share a value's range, itself among them. */
  members(value: number): readonly number[] {
    return this.#groups?.get(value) ?? [value];
  }

  range(value: number): LiveRange {
    const segments = this.segments(value);
    const values = [...this.members(value)];
    let { category, size, alignment, fixed } = this.values[value];
    for (const member of values) {
      size = Math.max(size, this.values[member].size);
      alignment = Math.max(alignment, this.values[member].alignment);
      fixed = Math.max(fixed, this.values[member].fixed);
    }
    return { values, segments, category, size, alignment, fixed };
  }

  /** One value for each distinct range. */
  leaders(): number[] {
    return [...this.runs.keys()].filter((value) => this.has(value) && this.members(value)[0] === value);
  }

  segments(value: number): Segment[] {
    const { data, bounds } = this.pool;
    const run = this.runOf(value);
    const segments: { start: number; end: number; kind: SegmentKind }[] = [];
    for (let piece = bounds[run]; piece < bounds[run + 1]; piece += Piece.Size) {
      const start = data[piece + Piece.Start];
      const end = data[piece + Piece.End];
      const kind = SEGMENT_KINDS[data[piece + Piece.Kind]];
      const last = segments.at(-1);
      if (last?.end === start && last.kind === kind) last.end = end;
      else segments.push({ start, end, kind });
    }
    return segments;
  }

  /** How a value is live at a position, if it is. */
  kindAt(value: number, position: number): SegmentKind | undefined {
    const piece = this.pool.find(this.runOf(value), position);
    return piece === NONE ? undefined : SEGMENT_KINDS[this.pool.data[piece + Piece.Kind]];
  }

  /** Whether two ranges overlap, other than weak with weak or a phi copy with its incoming value. */
  interfere(a: number, b: number): boolean {
    return this.#conflict(a, b, Overlap.Plain);
  }

  /** As `interfere`, but excusing the single position where a two-address result meets its tied operand. */
  twoAddressInterfere(a: number, b: number): boolean {
    return this.#conflict(a, b, Overlap.TwoAddress);
  }

  /** Whether two ranges are ever live with different contents. A value and its copy are not. */
  copyInterfere(a: number, b: number): boolean {
    return this.#conflict(a, b, Overlap.Copy);
  }

  /** Makes two values share one range, whether or not they interfere. */
  merge(a: number, b: number): void {
    if (this.runOf(a) === this.runOf(b)) return;
    const [first, second] = [this.range(a), this.range(b)];
    const fixed = Math.max(first.fixed, second.fixed);
    if (first.category !== second.category) throw new Error(`values ${a} and ${b} differ in category`);
    const fits = (range: LiveRange): boolean =>
      (range.fixed === NONE || range.fixed === fixed) && fixed % range.alignment === 0;
    if (fixed !== NONE && !(fits(first) && fits(second))) {
      throw new Error(`values ${a} and ${b} cannot both be fixed at ${fixed}`);
    }
    this.#assign([...first.values, ...second.values], this.pool.union(this.runOf(a), this.runOf(b)));
  }

  /** Takes a value out of its range. The range keeps its segments while other values share it. */
  remove(value: number): void {
    const others = this.members(value).filter((member) => member !== value);
    this.#assign(others, this.runOf(value));
    this.#groups?.delete(value);
    this.runs[value] = NONE;
  }

  /** Gives `replacement` the place of `value` in its range. Its own range, if it had one, goes. */
  replace(value: number, replacement: number): void {
    const run = this.runOf(value);
    if (value === replacement) return;
    if (this.values[replacement]?.category !== this.values[value].category) {
      throw new Error(`value ${replacement} is not of the category of value ${value}`);
    }
    if (this.has(replacement)) this.remove(replacement);
    const members = this.members(value).map((member) => (member === value ? replacement : member));
    this.remove(value);
    this.#assign(members, run);
  }

  /**
   * Adds a copy of `source`, defined at `position` and last used at `end` in the same block. The
   * source must be live just before `position`. If the copy now serves the source's last use, pass
   * `endsSource`, and the source stops at the copy. Returns the new value.
   */
  insertCopy(source: number, position: number, end: number, endsSource = false): number {
    const { pool } = this;
    const piece = pool.find(this.runOf(source), position - 1);
    if (piece === NONE || pool.data[piece + Piece.Kind] === PieceKind.Weak) {
      throw new RangeError(`value ${source} is not live before position ${position}`);
    }
    if (end <= position) throw new RangeError(`a copy at ${position} cannot end at ${end}`);
    // The source may be written again while the copy lives, unless one piece spans them both.
    const staysEqual = pool.data[piece + Piece.End] >= end && !this.#isWrittenIn(source, position, end);
    pool.add(
      position,
      end,
      PieceKind.Strong,
      staysEqual ? pool.data[piece + Piece.Content] : UNKNOWN_CONTENT,
    );
    const copy = this.runs.push(pool.seal()) - 1;
    const { name, category, size, alignment, base } = this.values[source];
    const values = this.values === this.program.values ? [...this.values] : (this.values as Value[]);
    values.push({ name: name && `${name}.copy`, category, size, alignment, fixed: NONE, base });
    this.values = values;
    this.isEdited = true;
    if (endsSource) this.#assign([...this.members(source)], pool.without(this.runOf(source), position, end));
    return copy;
  }

  #isWrittenIn(value: number, start: number, end: number): boolean {
    const members = this.members(value);
    return this.program.blocks[blockAt(this.program, start)].instructions.some(
      ({ number, defs }) => number >= start && number < end && defs.some((def) => members.includes(def)),
    );
  }

  #conflict(a: number, b: number, allowed: Overlap): boolean {
    return this.runOf(a) !== this.runOf(b) && this.pool.conflict(this.runOf(a), this.runOf(b), allowed);
  }

  #assign(members: number[], run: number): void {
    this.isEdited = true;
    this.#groups ??= new Map();
    for (const member of members) {
      this.#groups.set(member, members);
      this.runs[member] = run;
    }
  }
}

/** Computes the live range of every value. */
export function liveRanges(program: Program, options?: LiveRangeOptions): LiveRanges {
  return new LiveRanges(program, options);
}
