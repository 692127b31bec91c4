import { isLineBreak } from '@lanewise/ir';
import type { Code } from '../codes.js';
import { LIMITS } from '../limits.js';
import { ABANDON, type Note, quote, type Report } from '../report.js';
import { suggestOneOf } from '../suggest.js';
import type { Declaration, Name, Place, Span, Statement } from './ast.js';
import type { Expressions } from './expressions.js';
import { describeInvalidToken } from './invalid-tokens.js';
import { Field } from './lexer.js';
import { checkBalance, mayBeWhole, startsStatement } from './recovery.js';
import { Scopes } from './scopes.js';
import { Token } from './token.js';
import type { ModuleSyntax, SyntaxTree } from './tree.js';
import { Meaning, ownerOfExtension } from './vocabulary.js';

export interface ParseOptions {
  /** Whether the text is only part of a shader. */
  readonly fragment: boolean;
  /** With this, the text is WESL. It says whether a name in an `@if` is true. */
  readonly isDefined: ((name: string) => boolean) | undefined;
}

/** A position in the tokens of one file, and the state that all the parsing functions share. */
export class Parser {
  token: Token;
  /** The current token's position in `words`. */
  at = 0;
  /** How many constructs are open, counted as Dawn counts them. */
  depth = 0;
  readonly scopes: Scopes;
  readonly expressions: Expressions;
  /** The statements so far of the open blocks. A block takes its own as a list with no room to spare. */
  readonly pending: Statement[] = [];
  /** The declaration whose name has been read, until it is complete. */
  unfinished: Declaration | undefined = undefined;
  /** The position in `tree.names` of each path. */
  paths: Map<string, number> | undefined = undefined;

  // See `recovery.ts` for these.
  /** How many faults there have been, reported or not. */
  faults = 0;
  isLost = false;
  /** The first token of the module's current item, and the last whose braces have been counted. */
  itemAt = 0;
  scannedTo = 0;
  /** The first token of the last function or struct. */
  functionAt = 0;
  /** Syntax errors before this token are not reported. */
  quietTo = 0;
  readonly #words: Int32Array;

  constructor(
    readonly tree: SyntaxTree,
    readonly module: ModuleSyntax,
    readonly report: Report,
    readonly options: ParseOptions,
  ) {
    this.expressions = tree.expressions;
    this.scopes = new Scopes(tree.expressions, module.spills);
    this.#words = module.tokens.words;
    this.token = this.#words[Field.Kind];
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

  /** The span from the token at `at` to the last one read. */
  spanFrom(at: number): Span {
    const start = this.#words[at + Field.Start];
    return { start, end: at === this.at ? start : this.previousEnd };
  }

  get previousEnd(): number {
    return this.#words[this.at - Field.Stride + Field.End];
  }

  /** Which of the tree's names or literals the current token is. */
  get spelling(): number {
    return this.#words[this.at + Field.Spelling];
  }

  get name(): Name {
    return this.tree.names[this.spelling];
  }

  get atEnd(): boolean {
    return this.token === Token.End;
  }

  /** Whether a line ends between the last token and this one. */
  get startsLine(): boolean {
    const { text, start } = this.module.file;
    if (this.at === 0 || this.atEnd) return true;
    for (let offset = this.previousEnd; offset < this.start; offset++)
      if (isLineBreak(text.charCodeAt(offset - start))) return true;
    return false;
  }

  /** Whether the token is the `$` that stands in a fragment for text that is not known. */
  get atHole(): boolean {
    return this.token === Token.Invalid && this.options.fragment && this.text === '$';
  }

  get text(): string {
    return this.tree.sources.slice(this.start, this.end);
  }

  /** The wish in a `lanewise:` comment just before the token at `at`. */
  unrollHint(at: number): number {
    return this.module.tokens.unrollHints?.get(at) ?? 0;
  }

  /** The kind of a token near this one. Outside the text, that is `End`. */
  peek(distance = 1): Token {
    return this.#words[this.at + distance * Field.Stride + Field.Kind] ?? Token.End;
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

  accept(token: Token): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  /** `wanted` completes "expected …". */
  expect(token: Token, wanted: string): void {
    if (this.token !== token)
      this.unexpected(wanted, ...(token === Token.Semicolon ? this.#lineEndNotes() : []));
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
      this.report.stop(
        'limit-exceeded',
        this.span,
        `the text nests more than ${LIMITS.syntaxDepth} levels deep here`,
      );
  }

  /** The name of a declaration. */
  declaredName(): Name {
    if (this.token !== Token.Identifier && this.peek() !== Token.Identifier) this.tree.namelessCount++;
    return this.identifier('a name');
  }

  /** A name that is no keyword or reserved word. */
  identifier(wanted: string): Name {
    if (this.token !== Token.Identifier) {
      const isKeyword = this.token >= Token.Alias && this.token < Token.Underscore;
      this.unexpected(wanted, isKeyword ? 'a keyword cannot be used as a name' : undefined);
    }
    const { name } = this;
    if (name.word.meaning === Meaning.Reserved)
      this.fail(
        'reserved-word',
        this.span,
        `${quote(name.text)} is a reserved word, so it cannot be used as a name`,
      );
    this.advance();
    return name;
  }

  /** One of a fixed set of words. `what` is a noun for them. */
  word<T extends string>(choices: readonly T[], what: string): T {
    if (this.token !== Token.Identifier)
      this.unexpected(`the name of ${/^[aeiou]/.test(what) ? 'an' : 'a'} ${what}`);
    const { text } = this.name;
    const index = choices.indexOf(text as T);
    // Under a false condition it may be a word of another platform.
    const isUnknown = index < 0 && this.scopes.inactive === 0;
    const owner = isUnknown && ownerOfExtension(text);
    if (owner) this.fail('unsupported-extension', this.span, `${quote(text)} is not standard WGSL: ${owner}`);
    if (isUnknown)
      this.fail(
        'unknown-word',
        this.span,
        `unknown ${what} ${quote(text)}`,
        suggestOneOf(text, choices, this.span),
      );
    this.advance();
    return choices[index] ?? (text as T);
  }

  unexpected(wanted: string, ...notes: Note[]): never {
    if (this.token === Token.Invalid) {
      this.complainOfInvalidToken();
      throw ABANDON;
    }
    const found = this.atEnd ? 'the end of the text' : this.report.quote(this.span);
    this.fail('syntax', this.span, `expected ${wanted}, found ${found}`, ...notes);
  }

  /** Reports a syntax error and abandons the statement or declaration that holds it. */
  fail(code: Code, at: Place, message: string, ...notes: Note[]): never {
    this.complain(code, at, message, ...notes);
    throw ABANDON;
  }

  /** Reports a syntax error, unless it may follow from the last one. */
  complain(code: Code, at: Place, message: string, ...notes: Note[]): void {
    const isQuiet = this.isLost || this.at < this.quietTo || (this.options.fragment && mayBeWhole(this));
    this.faults++;
    this.isLost = true;
    this.report.hasFailures = true;
    checkBalance(this);
    if (!isQuiet) this.report.error(code, at, message, ...notes);
  }

  complainOfInvalidToken(): void {
    const { code, message, offset, length, hidesNames } = describeInvalidToken(this.text);
    const start = this.start + offset;
    this.complain(code, { start, end: start + length }, message);
    if (!hidesNames) return;
    this.tree.mayLackNames = true;
    this.quietTo = Number.POSITIVE_INFINITY;
    this.tree.doubt(this.module.file.start, this.module.file.end + 1);
  }

  #lineEndNotes(): Note[] {
    if (!this.startsLine && this.token !== Token.BraceClose) return [];
    const at = { start: this.previousEnd, end: this.previousEnd };
    const isCertain = this.token === Token.BraceClose || this.atEnd || startsStatement(this.token);
    return [{ at, message: "a ';' may be missing here" }, isCertain ? { replace: at, by: ';' } : undefined];
  }
}
