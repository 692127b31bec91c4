import { LIMITS } from '../limits.js';
import { quote, type Report } from '../report.js';
import type { Span } from '../syntax/ast.js';
import { defineOf, isDefined, type ProjectSource } from './project.js';

/** A name, or a number with its suffix, that does not follow `.` or `::`. */
export const WORD = String.raw`(?<![\p{XID_Continue}.]|::)\p{XID_Continue}+`;

/** The names that `#define` has given, over those that the caller has. */
export class Macros {
  /** `undefined` is the mark of `#undef`. */
  readonly #bodies = new Map<string, string | undefined>();
  readonly #open: string[] = [];
  #work = 0;

  constructor(
    readonly project: ProjectSource,
    readonly report: Report,
  ) {}

  get isEmpty(): boolean {
    return this.#bodies.size === 0;
  }

  set(name: string, body: string | undefined): void {
    this.#bodies.set(name, body);
  }

  isDefined(name: string): boolean {
    return this.#bodies.has(name) ? this.#bodies.get(name) !== undefined : isDefined(this.project, name);
  }

  /**
   * What a word stands for. As in C, a macro is not expanded within itself. The caller's names count only in a directive:
   * in code the linker supplies them, so that they cannot replace a name that is being declared.
   */
  expand(word: string, at: Span, inDirective: boolean): string {
    const isGiven = inDirective && !this.#bodies.has(word);
    const body = isGiven ? defineOf(this.project, word) : this.#bodies.get(word);
    if (body === undefined || this.#open.includes(word)) return word;
    this.#work += body.length + 1;
    if (this.#work > LIMITS.macroText || this.#open.length === LIMITS.includeDepth) {
      const limit = `${LIMITS.macroText} characters in all, and ${LIMITS.includeDepth} levels`;
      this.report.stop(
        'limit-exceeded',
        at,
        `${quote(this.#open[0] ?? word)} expands too far: macros may give ${limit}`,
      );
    }
    this.#open.push(word);
    const text = this.expandAll(body, at, inDirective);
    this.#open.pop();
    return text === '' && inDirective ? '1' : text;
  }

  expandAll(text: string, at: Span, inDirective: boolean): string {
    return text.replace(new RegExp(WORD, 'gu'), (word) => this.expand(word, at, inDirective));
  }
}
