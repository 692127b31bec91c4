import { countBelow } from '@lanewise/tables';
import { LineMap, type SourceLocation } from './line-map.js';

/** A range of offsets in a `SourceSet`, in UTF-16 code units. One that ends at 0 is no place at all. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * A part of a derived text, with the span that it comes from. If the two are equally long, each character stands
 * for its counterpart. If not, as with an escape or the value of a macro, each stands for the whole span.
 */
export interface Piece extends Span {
  readonly text: string;
}

/** One text in a `SourceSet`. It holds the offsets from `start` to `end`, both included. */
export class SourceFile implements Span {
  readonly end: number;
  readonly lines: LineMap;

  constructor(
    readonly name: string | undefined,
    readonly text: string,
    readonly start: number,
    /** For a derived text: its pieces, and the offset at which each begins. */
    readonly origins?: { readonly pieces: readonly Piece[]; readonly starts: readonly number[] },
  ) {
    this.end = start + text.length;
    this.lines = new LineMap(text);
  }
}

/**
 * The texts of one shader, laid end to end, so that one integer names both a file and a place in it.
 * A text is either one that an author wrote, or is *derived* from pieces of others: the result of `#include`, say,
 * or a literal cut from a script. Only the author's own files are ever shown.
 */
export class SourceSet {
  readonly #files: SourceFile[] = [];
  readonly #starts: number[] = [];

  get files(): readonly SourceFile[] {
    return this.#files;
  }

  /** Adds a text that an author wrote. The first starts at offset 0. */
  add(text: string, name?: string): SourceFile {
    return this.#push(new SourceFile(name, text, this.#nextStart()));
  }

  /** Adds the text that `pieces` make. Its name says where it stands, for finding the files that it imports. */
  derive(pieces: readonly Piece[], name?: string): SourceFile {
    const start = this.#nextStart();
    const starts: number[] = [];
    let text = '';
    for (const piece of pieces) {
      starts.push(start + text.length);
      text += piece.text;
    }
    return this.#push(new SourceFile(name, text, start, { pieces, starts }));
  }

  /** A set with the same texts at the same offsets, which can grow apart from this one. */
  copy(): SourceSet {
    const copy = new SourceSet();
    for (const file of this.#files) copy.#push(file);
    return copy;
  }

  /** The author's file of that name. */
  named(name: string | undefined): SourceFile | undefined {
    return this.#files.find((file) => file.name === name && !file.origins);
  }

  /** The text that holds an offset, which may be a derived one. */
  fileAt(offset: number): SourceFile | undefined {
    return this.#files[countBelow(this.#starts, offset + 1) - 1];
  }

  /** The text of a span, as the compiler read it. */
  slice(start: number, end: number): string {
    const file = this.fileAt(start);
    return file ? file.text.slice(start - file.start, end - file.start) : '';
  }

  /** The span of an author's file that a span comes from. One that runs on into another file is cut short. */
  origin(start: number, end: number = start): Span {
    const origins = this.fileAt(start)?.origins;
    if (!origins || origins.pieces.length === 0) return { start, end };
    const { pieces, starts } = origins;
    const first = countBelow(starts, start + 1) - 1;
    const last = Math.max(first, countBelow(starts, end) - 1);
    const from = offsetIn(pieces[first], start - starts[first], pieces[first].start);
    if (end <= start) return this.origin(from);
    const to = offsetIn(pieces[last], end - starts[last], pieces[last].end);
    const runsOn = to < from || this.fileAt(to) !== this.fileAt(from);
    return this.origin(from, runsOn ? pieces[first].end : to);
  }

  /** Where a span lies in the author's own file. In an empty set, everything is at line 1, column 1. */
  locate(start: number, end: number = start): SourceLocation {
    const origin = this.origin(start, end);
    const file = this.fileAt(origin.start);
    if (!file) return { line: 1, column: 1, length: 0 };
    const place = file.lines.locate(origin.start - file.start, origin.end - file.start);
    return file.name === undefined ? place : { file: file.name, ...place };
  }

  /** The offset in `derived` of the character that `offset` gave rise to, if there is one. It undoes `origin`. */
  find(offset: number, derived: SourceFile): number | undefined {
    if (!derived.origins) return offset >= derived.start && offset <= derived.end ? offset : undefined;
    const { pieces, starts } = derived.origins;
    let atEnd: number | undefined;
    for (const [i, piece] of pieces.entries()) {
      const inner = this.find(offset, this.fileAt(piece.start) as SourceFile);
      if (inner === undefined || inner < piece.start || inner > piece.end) continue;
      const found = starts[i] + (isVerbatim(piece) ? inner - piece.start : 0);
      if (inner < piece.end) return found;
      atEnd ??= found;
    }
    return atEnd;
  }

  #nextStart(): number {
    return (this.#files.at(-1)?.end ?? -1) + 1;
  }

  #push(file: SourceFile): SourceFile {
    this.#files.push(file);
    this.#starts.push(file.start);
    return file;
  }
}

const isVerbatim = ({ text, start, end }: Piece): boolean => text.length === end - start;

const offsetIn = (piece: Piece, distance: number, otherwise: number): number =>
  isVerbatim(piece) ? piece.start + distance : otherwise;
