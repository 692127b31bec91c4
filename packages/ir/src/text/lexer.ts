import { errorAt } from './syntax.js';

export const enum Token {
  End,
  /** A keyword, a type, a label or an operation. */
  Word,
  /** `%name` */
  Local,
  /** `@name` */
  Global,
  /** `$name` */
  Shared,
  /** `#name` */
  Hint,
  Number,
  Punctuation,
}

const SPACE = /(?:[ \t\r\n]+|\/\/[^\r\n]*)?/y;
const LINE_END = /[\r\n]/;
const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?[iufh]?(?![\w.])/y;
const NAME = /(?:\p{XID_Continue}+|"(?:[^"\\\n]|\\.)*")(?:\.\p{XID_Continue}+)?/uy;
const SIGILS = '%@$#';

/** Reads IR text one token at a time. */
export class Lexer {
  token = Token.End;
  /** The token as written, without its sigil. */
  text = '';
  start = 0;
  end = 0;
  previousEnd = 0;
  startsLine = true;

  constructor(readonly source: string) {
    // What a UTF-16 byte order mark becomes when it is decoded as UTF-8.
    if (source.startsWith('\ufffd\ufffd')) this.fail('this text is encoded as UTF-16, but IR text is UTF-8');
    this.seek(source.startsWith('\ufeff') ? 1 : 0);
  }

  seek(offset: number): void {
    this.end = offset;
    this.next();
  }

  #match(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.source) ? pattern.lastIndex : at;
  }

  /** Moves on, and returns the text of the token that it leaves. */
  next(): string {
    const { source, text } = this;
    let at = this.end;
    this.previousEnd = at;
    for (let end = this.#match(SPACE, at); end > at; end = this.#match(SPACE, at)) at = end;
    this.startsLine = LINE_END.test(source.slice(this.previousEnd, at));
    this.start = at;
    const sigil = at < source.length ? SIGILS.indexOf(source[at]) : -1;
    if (at === source.length) this.#take(Token.End, at, at);
    else if (sigil >= 0) {
      this.#take(Token.Local + sigil, at + 1, this.#match(NAME, at + 1));
      if (this.text === '') this.fail(`expected a name after '${source[at]}'`);
    } else if (this.#match(NUMBER, at) > at) this.#take(Token.Number, at, NUMBER.lastIndex);
    else if (this.#match(NAME, at) > at) this.#take(Token.Word, at, NAME.lastIndex);
    else this.#take(Token.Punctuation, at, at + (source.startsWith('->', at) ? 2 : 1));
    return text;
  }

  #take(token: Token, start: number, end: number): void {
    this.token = token;
    this.text = this.source.slice(start, end);
    this.end = end;
  }

  /** Whether the line has no more to say about the current instruction or declaration. */
  get atLineEnd(): boolean {
    return this.startsLine || this.token === Token.End || this.at('}');
  }

  at(text: string): boolean {
    return this.text === text && (this.token === Token.Word || this.token === Token.Punctuation);
  }

  accept(text: string): boolean {
    if (!this.at(text)) return false;
    this.next();
    return true;
  }

  /** Accepts `text` only if it is on the line being read. */
  acceptInLine(text: string): boolean {
    return !this.startsLine && this.accept(text);
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }

  take(token: Token, what: string): string {
    if (this.token !== token) this.expected(what);
    return this.next();
  }

  /** A name with no sigil, unquoted and without its distinguishing suffix. */
  word(): string {
    return this.hint(this.take(Token.Word, 'a name'));
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    if (this.token !== Token.Word || !choices.includes(this.text as T))
      this.expected(`one of ${choices.join(', ')}`);
    return this.next() as T;
  }

  integer(least = 0, most = 0xffffffff): number {
    const value = this.token === Token.Number ? Number(this.text) : Number.NaN;
    if (!Number.isInteger(value) || value < least || value > most)
      this.expected(`an integer from ${least} to ${most}`);
    this.next();
    return value + 0;
  }

  /** Reads items separated by commas, up to and including `close`. */
  list(close: string, item: () => void): void {
    while (!this.accept(close)) {
      item();
      if (!this.at(close) && !this.accept(',')) this.expected(`',' or '${close}'`);
    }
  }

  /** The name hint in the spelling just read: `x` for `x.2`, none for a number. */
  hint(spelling: string): string {
    if (spelling[0] !== '"') return /^\d/.test(spelling) ? '' : spelling.split('.')[0];
    try {
      return JSON.parse(spelling.slice(0, spelling.lastIndexOf('"') + 1));
    } catch {
      return this.fail(
        'a quoted name must be a JSON string',
        this.previousEnd - spelling.length,
        this.previousEnd,
      );
    }
  }

  expected(what: string): never {
    const found = this.source.slice(this.start, Math.min(this.end, this.start + 40));
    return this.fail(`expected ${what}, found ${found ? `'${found}'` : 'the end of the text'}`);
  }

  fail(message: string, start = this.start, end = this.end): never {
    throw errorAt(this.source, message, start, end);
  }
}
