import { type Diagnostic, type DiagnosticNote, LineMap, type Severity } from '@lanewise/ir';
import { LIMITS } from './limits.js';
import type { Place } from './syntax/ast.js';
import { spanOf } from './syntax/expression-table.js';

/** Advice, or a related place. */
export type Note = string | { readonly at: Place; readonly message: string } | undefined;

/**
 * Thrown to give up on one statement or declaration, whose error is already recorded. It is no `Error`,
 * since capturing a stack would cost more than checking a small shader.
 */
export const ABANDON = Symbol('abandon');

/** Thrown to give up on the whole module. */
export const STOP = Symbol('stop');

/** Lets a handler carry on after an abandoned construct, and passes anything else on. */
export function recover(thrown: unknown): void {
  if (thrown !== ABANDON) throw thrown;
}

/** Collects the diagnostics of one module. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;
  readonly lines: LineMap;

  constructor(readonly source: string) {
    this.lines = new LineMap(source);
  }

  /** Whether a further warning would be dropped. */
  get isFull(): boolean {
    return this.diagnostics.length - this.errorCount >= LIMITS.diagnostics;
  }

  add(
    severity: Severity,
    at: Place,
    message: string,
    notes: readonly Note[] = [],
    code = 'invalid-wgsl',
  ): void {
    if (severity !== 'error' && this.isFull) return;
    const located: DiagnosticNote[] = [];
    for (const note of notes) {
      if (typeof note === 'string') located.push({ message: note });
      else if (note) located.push({ message: note.message, ...this.#locate(note.at) });
    }
    this.diagnostics.push({ severity, code, message, ...this.#locate(at), notes: located });
    if (severity === 'error' && ++this.errorCount === LIMITS.diagnostics) {
      located.push({ message: `checking stopped here, after ${LIMITS.diagnostics} errors` });
      throw STOP;
    }
  }

  #locate(at: Place): ReturnType<LineMap['locate']> {
    const { start, end } = spanOf(at);
    return this.lines.locate(start, end);
  }

  /** Records an error and carries on. */
  error(at: Place, message: string, ...notes: Note[]): void {
    this.add('error', at, message, notes);
  }

  /** Records an error and abandons the construct that holds it. */
  fail(at: Place, message: string, ...notes: Note[]): never {
    this.add('error', at, message, notes);
    throw ABANDON;
  }

  /** Records an error and ends the run. */
  stop(at: Place, message: string, ...notes: Note[]): never {
    this.add('error', at, message, notes);
    throw STOP;
  }

  /** The text of a span in quotes, on one line and cut short if it is long. */
  quote(at: Place): string {
    const { start, end } = spanOf(at);
    return quote(this.source.slice(start, Math.min(end, start + 200)).replace(/\s+/g, ' '));
  }
}

export const clip = (text: string): string => (text.length > 80 ? `${text.slice(0, 77)}...` : text);

export const quote = (text: string): string => `'${clip(text)}'`;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `'a', 'b' or 'c'` */
export function alternatives(names: readonly string[]): string {
  const quoted = names.map(quote);
  const last = quoted.pop() ?? '';
  return quoted.length > 0 ? `${quoted.join(', ')} or ${last}` : last;
}
