import { LIMITS } from '../limits.js';
import { ABANDON, type Note, quote, type Report, STOP } from '../report.js';
import { suggestOneOf } from '../suggest.js';
import type { Name, Place, Span, Statement } from './ast.js';
import { Field, type Tokens } from './lexer.js';
import { Scopes } from './scopes.js';
import { Token } from './token.js';
import { Meaning } from './vocabulary.js';

/** A position in the tokens, and the state that all the parsing functions share. */
export class Parser {
  token: Token;
  /** The current token's position in `words`. */
  at = 0;
  /** How many constructs are open, counted as Dawn counts them. */
  depth = 0;
  readonly scopes = new Scopes();
  /** The statements so far of the open blocks. A block takes its own as a list with no room to spare. */
  readonly pending: Statement[] = [];
  readonly report: Report;
  readonly #words: Int32Array;
  readonly #names: readonly Name[];
  readonly #tokens: Tokens;
  #lastErrorAt = -1;

  constructor(tokens: Tokens, report: Report) {
    this.report = report;
    this.#tokens = tokens;
    this.#words = tokens.words;
    this.#names = tokens.names;
    this.token = tokens.words[Field.Kind];
  }

  get start(): number {
    return this.#words[this.at + Field.Start];
  }

  get end(): number {
    return this.#words[this.at + Field.End];
  }

  get span(): Span {
    return { start: this.start, end: this.end };
  }

  get previousEnd(): number {
    return this.#words[this.at - Field.Stride + Field.End];
  }

  /** Which of the module's names or literals the current token is. */
  get spelling(): number {
    return this.#words[this.at + Field.Spelling];
  }

  get name(): Name {
    return this.#names[this.spelling];
  }

  get atEnd(): boolean {
    return this.token <= Token.Invalid;
  }

  /** The wish in a `lanewise:` comment just before the token at `at`. */
  unrollHint(at: number): number {
    return this.#tokens.unrollHints?.get(at) ?? 0;
  }

  /** The kind of the token after this one, which must not be the last. */
  peek(): Token {
    return this.#words[this.at + Field.Stride + Field.Kind];
  }

  /** Whether the current token is of this kind. Unlike a comparison, it leaves no narrowed type behind. */
  sees(token: Token): boolean {
    return this.token === token;
  }

  advance(): void {
    this.at += Field.Stride;
    this.token = this.#words[this.at + Field.Kind];
  }

  moveTo(at: number): void {
    this.at = at;
    this.token = this.#words[at + Field.Kind];
  }

  /** Consumes the first half of `--` or `&&`, and leaves `rest`. */
  split(rest: Token): void {
    this.#words[this.at + Field.Start]++;
    this.token = rest;
  }

  accept(token: Token): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  /** `wanted` completes "expected …". */
  expect(token: Token, wanted: string): void {
    if (this.token !== token)
      this.unexpected(wanted, token === Token.Semicolon ? this.#lineEndNote() : undefined);
    this.advance();
  }

  /** Consumes an opening bracket of any kind. */
  open(token: Token, wanted: string): void {
    this.expect(token, wanted);
    this.descend();
  }

  close(token: Token, wanted: string): void {
    this.expect(token, wanted);
    this.depth--;
  }

  descend(): void {
    if (++this.depth > LIMITS.syntaxDepth)
      this.report.stop(this.span, `the text nests more than ${LIMITS.syntaxDepth} levels deep here`);
  }

  /** A name that is being declared, or a member's. */
  identifier(wanted: string): Name {
    if (this.token !== Token.Identifier) {
      const isKeyword = this.token >= Token.Alias && this.token < Token.Underscore;
      this.unexpected(wanted, isKeyword ? 'a keyword cannot be used as a name' : undefined);
    }
    const { name } = this;
    if (name.word.meaning === Meaning.Reserved)
      this.fail(this.span, `${quote(name.text)} is a reserved word, so it cannot be used as a name`);
    this.advance();
    return name;
  }

  /** One of a fixed set of words. `what` is a noun for them. */
  word<T extends string>(choices: readonly T[], what: string): T {
    if (this.token !== Token.Identifier)
      this.unexpected(`the name of ${/^[aeiou]/.test(what) ? 'an' : 'a'} ${what}`);
    const { text } = this.name;
    const index = choices.indexOf(text as T);
    if (index < 0) this.fail(this.span, `unknown ${what} ${quote(text)}`, suggestOneOf(text, choices));
    this.advance();
    return choices[index];
  }

  unexpected(wanted: string, note?: Note): never {
    if (this.token === Token.Invalid) this.report.stop(this.span, this.#tokens.problem);
    const found = this.token === Token.End ? 'the end of the text' : this.report.quote(this.span);
    this.fail(this.span, `expected ${wanted}, found ${found}`, note);
  }

  /** Reports a syntax error, unless recovery has led back to the last one. */
  fail(at: Place, message: string, ...notes: Note[]): never {
    if (this.at > this.#lastErrorAt) this.report.error(at, message, ...notes);
    this.#lastErrorAt = this.at;
    throw this.atEnd ? STOP : ABANDON;
  }

  #lineEndNote(): Note {
    const end = this.previousEnd;
    const { lines } = this.report;
    if (lines.locate(end).line === lines.locate(this.start).line) return undefined;
    return { at: { start: end, end }, message: "a ';' may be missing here" };
  }

  /** Skips one token, or a whole pair of braces. */
  skipBalanced(): void {
    let open = 0;
    do {
      if (this.atEnd) return;
      if (this.token === Token.BraceOpen) open++;
      else if (this.token === Token.BraceClose) open--;
      this.advance();
    } while (open > 0);
  }
}
