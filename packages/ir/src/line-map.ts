import { countBelow } from '@lanewise/tables';

/** A place in source text. Lines and columns count from 1; columns and lengths are in UTF-16 code units. */
export interface SourceLocation {
  /** The name of the file, if the text was given one. */
  file?: string;
  line: number;
  column: number;
  length: number;
}

/** Whether a UTF-16 code unit ends a line in WGSL: LF, VT, FF, CR, NEL, and Unicode's two separators. */
export function isLineBreak(code: number): boolean {
  return (code >= 0x0a && code <= 0x0d) || code === 0x85 || code === 0x2028 || code === 0x2029;
}

/** Turns offsets into lines and columns. It reads the text only when first asked. */
export class LineMap {
  readonly #source: string;
  #starts: number[] | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  get lineCount(): number {
    return this.#lineStarts().length;
  }

  /** Where the text from `offset` up to `end` lies. */
  locate(offset: number, end: number = offset): SourceLocation {
    const starts = this.#lineStarts();
    const index = countBelow(starts, offset + 1, 1);
    return { line: index + 1, column: offset - starts[index] + 1, length: Math.max(0, end - offset) };
  }

  /** The offset of a line's first character; the text's length for a line past the last. */
  lineStart(line: number): number {
    return this.#lineStarts()[line - 1] ?? this.#source.length;
  }

  /** A line without its line break; empty for a line that the text does not have. */
  lineText(line: number): string {
    const start = this.lineStart(line);
    let end = this.lineStart(line + 1);
    while (end > start && isLineBreak(this.#source.charCodeAt(end - 1))) end--;
    return this.#source.slice(start, end);
  }

  #lineStarts(): number[] {
    if (this.#starts) return this.#starts;
    const source = this.#source;
    const starts = [0];
    for (let i = 0; i < source.length; i++) {
      const code = source.charCodeAt(i);
      if (!isLineBreak(code)) continue;
      if (code === 0x0d && source.charCodeAt(i + 1) === 0x0a) i++;
      starts.push(i + 1);
    }
    this.#starts = starts;
    return starts;
  }
}
