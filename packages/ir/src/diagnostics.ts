import type { SourceLocation } from './line-map.js';

/** How serious a diagnostic is. Only an error makes a shader invalid. */
export type Severity = 'error' | 'warning' | 'info';

/** A related place, or advice that has no place. */
export interface DiagnosticNote extends Partial<SourceLocation> {
  message: string;
}

/** Puts `text` in place of the text at a location. With a length of 0, it inserts. */
export interface TextEdit extends SourceLocation {
  text: string;
}

/** One finding about a shader, as plain data that survives `JSON.stringify` and `postMessage`. */
export interface Diagnostic extends SourceLocation {
  severity: Severity;
  /** A stable name for the rule, in lower case with hyphens. The message may be reworded in any release. */
  code: string;
  message: string;
  notes: DiagnosticNote[];
  /** The change that mends the fault, where there is only one that it can be. */
  edit?: TextEdit;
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
  const file = first.file === undefined ? '' : `${first.file}:`;
  return `${file}${first.line}:${first.column}: ${first.message}${more}`;
}
