import { countBelow } from '@lanewise/tables';

/** How serious a diagnostic is. Only an error makes a shader invalid. */
export type Severity = 'error' | 'warning' | 'info';

/** A place in source text. Lines and columns count from 1; columns and lengths are in UTF-16 code units. */
export interface SourceLocation {
  line: number;
  column: number;
  length: number;
}

/** A related place, or advice that has no place. */
export interface DiagnosticNote extends Partial<SourceLocation> {
  message: string;
}

/** One finding about a shader, as plain data that survives `JSON.stringify` and `postMessage`. */
export interface Diagnostic extends SourceLocation {
  severity: Severity;
  message: string;
  notes: DiagnosticNote[];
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

/** Thrown when a shader cannot be compiled. The message is that of the first error. */
export class CompileError extends Error {
  override readonly name: string = 'CompileError';
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[], options?: ErrorOptions) {
    super(summarize(diagnostics), options);
    this.diagnostics = diagnostics;
  }
}

function summarize(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter((diagnostic) => diagnostic.severity === 'error');
  const first = errors[0] ?? diagnostics[0];
  if (!first) return 'the shader cannot be compiled';
  const others = errors.length - 1;
  const more = others > 0 ? ` (and ${others} more ${others === 1 ? 'error' : 'errors'})` : '';
  return `${first.line}:${first.column}: ${first.message}${more}`;
}
