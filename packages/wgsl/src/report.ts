import type { Diagnostic, Severity, SourceLocation, SourceSet, TextEdit } from '@lanewise/ir';
import type { Code } from './codes.js';
import { LIMITS } from './limits.js';
import type { Place, Span } from './syntax/ast.js';
import type { SyntaxTree } from './syntax/tree.js';

/** The one change that mends a fault. `message` says it in words, unless the diagnostic's own does. */
export interface Fix {
  readonly message?: string;
  readonly replace: Span;
  readonly by: string;
}

/** Advice, a related place, or a fix. */
export type Note = string | { readonly at: Place; readonly message: string } | Fix | undefined;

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

/** Runs a check that may be abandoned, and returns whether it finished. */
export function attempt(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (thrown) {
    recover(thrown);
    return false;
  }
}

/** Collects the diagnostics of one shader. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;
  /** Whether anything could not be checked, even if no error says so. */
  hasFailures = false;
  /** The tree that places refer to. */
  tree: SyntaxTree | undefined = undefined;
  /** Set once parsing is over. From then on, what is found in doubtful text is dropped. */
  dropsEchoes = false;
  #reported: Set<unknown> | undefined = undefined;

  constructor(readonly sources: SourceSet) {}

  /** Whether a further warning would be dropped. */
  get isFull(): boolean {
    return this.diagnostics.length - this.errorCount >= LIMITS.diagnostics;
  }

  add(code: Code, severity: Severity, at: Place, message: string, notes: readonly Note[] = []): void {
    if (severity === 'error') this.hasFailures = true;
    else if (this.isFull) return;
    if (this.#isEcho(at)) return;
    const diagnostic: Diagnostic = { severity, code, message, ...this.#locate(at), notes: [] };
    for (const note of notes) {
      if (note === undefined) continue;
      if (typeof note === 'string') diagnostic.notes.push({ message: note });
      else if ('at' in note) diagnostic.notes.push({ message: note.message, ...this.#locate(note.at) });
      else {
        if (note.message) diagnostic.notes.push({ message: note.message });
        const edit = this.#editOf(note);
        if (edit) diagnostic.edit = edit;
      }
    }
    this.diagnostics.push(diagnostic);
    if (severity === 'error' && ++this.errorCount === LIMITS.diagnostics) {
      diagnostic.notes.push({ message: `checking stopped here, after ${LIMITS.diagnostics} errors` });
      throw STOP;
    }
  }

  /** Records an error and carries on. */
  error(code: Code, at: Place, message: string, ...notes: Note[]): void {
    this.add(code, 'error', at, message, notes);
  }

  /** Records an error and abandons the construct that holds it. */
  fail(code: Code, at: Place, message: string, ...notes: Note[]): never {
    this.add(code, 'error', at, message, notes);
    throw ABANDON;
  }

  /** Records an error and ends the run. */
  stop(code: Code, at: Place, message: string, ...notes: Note[]): never {
    this.add(code, 'error', at, message, notes);
    throw STOP;
  }

  /** Abandons a construct whose fault lies elsewhere. */
  abandon(): never {
    this.hasFailures = true;
    throw ABANDON;
  }

  /** Abandons a construct if `cause`, such as an unknown name, has been reported. If not, the caller must report it. */
  abandonIfReported(cause: unknown, at: Place): void {
    this.#reported ??= new Set();
    if (this.#reported.has(cause) || this.#isEcho(at)) this.abandon();
    this.#reported.add(cause);
  }

  /** The text of a span in quotes, on one line and cut short if it is long. */
  quote(at: Place): string {
    const { start, end } = this.#spanOf(at);
    return quote(this.sources.slice(start, Math.min(end, start + 200)).replace(/\s+/g, ' '));
  }

  #spanOf(at: Place): Span {
    return this.tree?.expressions.spanOf(at) ?? (at as Span);
  }

  #locate(at: Place): SourceLocation {
    const { start, end } = this.#spanOf(at);
    return this.sources.locate(start, end);
  }

  #isEcho(at: Place): boolean {
    return this.dropsEchoes && this.tree?.isDoubtful(this.#spanOf(at).start) === true;
  }

  /** Text that came from a macro or an escape is not what the author wrote, so it cannot be edited. */
  #editOf({ replace, by }: Fix): TextEdit | undefined {
    const { sources } = this;
    const { start, end } = sources.origin(replace.start, replace.end);
    if (sources.slice(start, end) !== sources.slice(replace.start, replace.end)) return undefined;
    return { ...sources.locate(start, end), text: by };
  }
}

export const clip = (text: string): string => (text.length > 80 ? `${text.slice(0, 77)}...` : text);

export const quote = (text: string): string => `'${clip(text)}'`;

/** `'a', 'b' or 'c'` */
export function alternatives(names: readonly string[]): string {
  const quoted = names.map(quote);
  const last = quoted.pop() ?? '';
  return quoted.length > 0 ? `${quoted.join(', ')} or ${last}` : last;
}
