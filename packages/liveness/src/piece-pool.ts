import { doubledInts } from '@lanewise/tables';
import { NONE } from './program.js';

/** In order of precedence: where two pieces of one range overlap, the greater kind stands. */
export const enum PieceKind {
  Weak,
  PhiCopy,
  /** The position before a two-address instruction, where its result holds the tied operand. */
  Tied,
  Strong,
}

/** Offsets into one piece of `PiecePool.data`. */
export const enum Piece {
  Start,
  End,
  Kind,
  /** What the register holds there: a value id that all copies of that value share. */
  Content,
  Size,
}

/** The content of every weak piece, so that two of them never conflict. */
export const WEAK_CONTENT = -2;
/** A content that equals no other, not even itself. */
export const UNKNOWN_CONTENT = -3;

const END_OF_PROGRAM = 0x3fffffff;

/** Which overlaps of equal content are harmless: those where a piece's kind is at most this number. */
export const enum Overlap {
  /** Two weak pieces, and a phi copy with its own incoming value. */
  Plain = 1,
  /** Also a two-address result with its tied operand, at the single position of the copy. */
  TwoAddress = 2,
  /** Also a value with a copy of it, wherever both live. */
  Copy = 3,
}

/**
 * Holds runs: immutable lists of sorted, disjoint, half-open pieces. A piece is a segment that also
 * knows its content. All runs share one flat table, so a range costs no object.
 */
export class PiecePool {
  /** It is replaced as it grows, but sealed runs stay readable in the old table. */
  data: Int32Array;
  /** Run `r` owns `data[bounds[r] .. bounds[r + 1])`. */
  readonly bounds: number[] = [0];
  private length = 0;
  /** Where the run being written starts. */
  #open = 0;

  constructor(expectedPieces: number) {
    this.data = new Int32Array(Piece.Size * (expectedPieces + 1));
  }

  /** Appends to the run being written. Pieces must come in order. */
  add(start: number, end: number, kind: PieceKind, content: number): void {
    if (start >= end) return;
    if (this.length === this.data.length) this.data = doubledInts(this.data);
    const { data, length } = this;
    const last = length - Piece.Size;
    const continues =
      last >= this.#open &&
      data[last + Piece.End] === start &&
      data[last + Piece.Kind] === kind &&
      data[last + Piece.Content] === content;
    if (continues) {
      data[last + Piece.End] = end;
      return;
    }
    data[length + Piece.Start] = start;
    data[length + Piece.End] = end;
    data[length + Piece.Kind] = kind;
    data[length + Piece.Content] = content;
    this.length += Piece.Size;
  }

  /** Ends the run being written and returns its id. */
  seal(): number {
    this.#open = this.length;
    return this.bounds.push(this.length) - 2;
  }

  pieceCount(run: number): number {
    return (this.bounds[run + 1] - this.bounds[run]) / Piece.Size;
  }

  /** The first piece in `data[from .. to)` that ends after `position`, or `to`. */
  seek(from: number, to: number, position: number): number {
    let low = from >> 2;
    let high = to >> 2;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.data[(middle << 2) + Piece.End] <= position) low = middle + 1;
      else high = middle;
    }
    return low << 2;
  }

  /** The piece of a run that covers a position, or `NONE`. */
  find(run: number, position: number): number {
    const to = this.bounds[run + 1];
    const piece = this.seek(this.bounds[run], to, position);
    return piece < to && this.data[piece + Piece.Start] <= position ? piece : NONE;
  }

  /** Whether two runs overlap in a way that `allowed` does not excuse. It skips gaps by binary search. */
  conflict(first: number, second: number, allowed: Overlap): boolean {
    const { data, bounds } = this;
    let a = bounds[first];
    let b = bounds[second];
    const aTo = bounds[first + 1];
    const bTo = bounds[second + 1];
    while (a < aTo && b < bTo) {
      if (data[a + Piece.End] <= data[b + Piece.Start])
        a = this.seek(a + Piece.Size, aTo, data[b + Piece.Start]);
      else if (data[b + Piece.End] <= data[a + Piece.Start])
        b = this.seek(b + Piece.Size, bTo, data[a + Piece.Start]);
      else {
        const content = data[a + Piece.Content];
        if (content !== data[b + Piece.Content] || content === UNKNOWN_CONTENT) return true;
        if (Math.min(data[a + Piece.Kind], data[b + Piece.Kind]) > allowed) return true;
        if (data[a + Piece.End] < data[b + Piece.End]) a += Piece.Size;
        else b += Piece.Size;
      }
    }
    return false;
  }

  /** A new run that covers both. Where their contents differ, the content becomes unknown. */
  union(first: number, second: number): number {
    const { data, bounds } = this;
    let a = bounds[first];
    let b = bounds[second];
    const aTo = bounds[first + 1];
    const bTo = bounds[second + 1];
    let position = 0;
    while (a < aTo || b < bTo) {
      const aStart = a < aTo ? Math.max(data[a + Piece.Start], position) : END_OF_PROGRAM;
      const bStart = b < bTo ? Math.max(data[b + Piece.Start], position) : END_OF_PROGRAM;
      if (aStart === bStart) {
        position = Math.min(data[a + Piece.End], data[b + Piece.End]);
        const content = data[a + Piece.Content];
        const kind = Math.max(data[a + Piece.Kind], data[b + Piece.Kind]);
        this.add(aStart, position, kind, content === data[b + Piece.Content] ? content : UNKNOWN_CONTENT);
      } else {
        const piece = aStart < bStart ? a : b;
        position = Math.min(data[piece + Piece.End], Math.max(aStart, bStart));
        this.add(Math.min(aStart, bStart), position, data[piece + Piece.Kind], data[piece + Piece.Content]);
      }
      if (a < aTo && data[a + Piece.End] <= position) a += Piece.Size;
      if (b < bTo && data[b + Piece.End] <= position) b += Piece.Size;
    }
    return this.seal();
  }

  /** A new run that lacks the positions `[start, end)`. */
  without(run: number, start: number, end: number): number {
    const { data, bounds } = this;
    for (let piece = bounds[run]; piece < bounds[run + 1]; piece += Piece.Size) {
      const [from, to, kind, content] = data.subarray(piece, piece + Piece.Size);
      this.add(from, Math.min(to, start), kind, content);
      this.add(Math.max(from, end), to, kind, content);
    }
    return this.seal();
  }
}
