import { type Constant, isLineBreak } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import type { Name, Span } from './ast.js';
import { DOUBLED, STARTS, WITH_EQUALS } from './characters.js';
import { describeStrayCharacter } from './foreign-text.js';
import { numberEnd } from './numbers.js';
import { NON_ASCII, sourceBytes } from './source-bytes.js';
import { HASH_SEED, hashStep, Spellings } from './spellings.js';
import { TemplateFinder } from './templates.js';
import { TO_ASSIGNMENT, Token } from './token.js';
import { unicodeIdentifierEnd } from './unicode.js';

/** The words of one token. */
export const enum Field {
  Kind,
  Start,
  End,
  /** An index into `literals` or `names`. */
  Spelling,
  Stride,
}

/** The tokens of a text. The last is `End` or `Invalid`. `words` is valid only until the next `tokenize`. */
export interface Tokens {
  readonly words: Int32Array;
  readonly names: readonly Name[];
  readonly literals: readonly Constant[];
  /** How many there are before the last. */
  readonly count: number;
  /** How many of them count towards the limit on tokens. Lexing stops soon after it is passed. */
  readonly significant: number;
  /** Why the last token is invalid. */
  readonly problem: string;
  /** The unroll wishes in comments, by the position in `words` of the token that follows each. */
  readonly unrollHints: ReadonlyMap<number, number> | undefined;
}

const enum Char {
  Tab = 0x09,
  Return = 0x0d,
  Space = 0x20,
  Star = 0x2a,
  Slash = 0x2f,
  Underscore = 0x5f,
  LetterL = 0x6c,
  LeftToRight = 0x200e,
  RightToLeft = 0x200f,
}

const continuesName = (token: Token): boolean => token === Token.Identifier || token === Token.Literal;

// Allocating this costs as much as lexing a small shader, so one of modest size serves every run.
let spareWords: Int32Array | undefined;
const SPARE_TOKENS = 1 << 15;
const STRETCH = 256;

/** Splits a text into tokens, and finds its template lists on the way. */
export function tokenize(source: string): Tokens {
  return new Lexer(source).run();
}

export const countTokens = (source: string): number => tokenize(source).count;

/** What a scanning method returns for a comment or blank space. */
const NO_TOKEN = Token.End;

class Lexer {
  readonly #source: string;
  readonly #bytes: Uint8Array;
  readonly #spellings: Spellings;
  readonly #templates = new TemplateFinder();
  #words: Int32Array;
  /** Where the next token goes in `#words`. */
  #at = 0;
  #significant = 0;
  /** Where the token that a scanning method has just read ends. */
  #end = 0;
  #problem = '';
  #problemAt: Span | undefined = undefined;
  #unrollHints: Map<number, number> | undefined = undefined;

  constructor(source: string) {
    spareWords ??= new Int32Array(SPARE_TOKENS * Field.Stride);
    this.#words = spareWords;
    this.#source = source;
    this.#bytes = sourceBytes(source);
    this.#spellings = new Spellings(source, this.#bytes);
  }

  run(): Tokens {
    const { length } = this.#source;
    // Short stretches let an engine optimise the loop as a function, and not once more while it runs.
    for (let position = 0; position < length && !this.#problemAt && this.#significant <= LIMITS.tokens; ) {
      if (this.#at + (STRETCH + 1) * Field.Stride > this.#words.length) this.#grow(position);
      position = this.#scan(position, Math.min(position + STRETCH, length));
    }
    const words = this.#words;
    words[this.#at + Field.Kind] = this.#problemAt ? Token.Invalid : Token.End;
    words[this.#at + Field.Start] = this.#problemAt?.start ?? length;
    words[this.#at + Field.End] = this.#problemAt?.end ?? length;
    const { names, literals } = this.#spellings;
    return {
      words,
      names,
      literals: literals as Constant[],
      count: this.#at / Field.Stride,
      significant: this.#significant,
      problem: this.#problem,
      unrollHints: this.#unrollHints,
    };
  }

  /** Makes room for the rest of the text, if it is as dense as that before `position`, and a quarter more. */
  #grow(position: number): void {
    const larger = new Int32Array(Math.ceil((1.25 * this.#words.length * this.#source.length) / position));
    larger.set(this.#words);
    this.#words = larger;
  }

  /** Reads the tokens that start from `from` up to `to`, and returns where it stopped. */
  #scan(from: number, to: number): number {
    const bytes = this.#bytes;
    const words = this.#words;
    let position = from;
    while (position < to) {
      const code = bytes[position];
      if (code === Char.Space || (code <= Char.Return && code >= Char.Tab)) {
        position++;
        continue;
      }
      const first: Token = STARTS[code];
      const token = first === Token.Identifier ? this.#word(position) : this.#symbol(first, position);
      if (token === Token.Invalid) break;
      if (token !== NO_TOKEN) {
        const at = this.#at;
        words[at + Field.Kind] = token;
        words[at + Field.Start] = position;
        words[at + Field.End] = this.#end;
        words[at + Field.Spelling] = this.#spellings.index;
        this.#at = at + Field.Stride;
        if (token < Token.Arrow || token > Token.TemplateClose) this.#significant++;
      }
      position = this.#end;
    }
    return position;
  }

  /** An identifier or keyword that starts with an ASCII character. */
  #word(start: number): Token {
    const bytes = this.#bytes;
    let hash = HASH_SEED;
    let end = start;
    let code = bytes[end];
    do {
      hash = hashStep(hash, code);
      code = bytes[++end];
    } while (continuesName(STARTS[code]));
    if (bytes[start] === Char.Underscore && bytes[start + 1] === Char.Underscore)
      return this.#invalid(start, end, 'a name cannot start with two underscores');
    if (code === NON_ASCII && this.#unicodeWord(start, end)) return Token.Identifier;
    this.#end = end;
    return this.#spellings.intern(start, end, hash);
  }

  /** Reads an identifier if it goes on past `asciiEnd`. */
  #unicodeWord(start: number, asciiEnd: number): boolean {
    this.#end = unicodeIdentifierEnd(this.#source, start);
    if (this.#end === asciiEnd) return false;
    this.#spellings.internNonAscii(start, this.#end);
    return true;
  }

  /** Any other token. `first` is what its first character would be alone. */
  #symbol(first: Token, start: number): Token {
    const next = this.#bytes[start + 1];
    this.#end = start + 1;
    switch (first) {
      case Token.Period:
        return STARTS[next] === Token.Literal ? this.#number(start) : first;
      case Token.ParenOpen:
      case Token.BracketOpen:
        this.#templates.enterBrackets();
        return first;
      case Token.ParenClose:
      case Token.BracketClose:
        this.#templates.leaveBrackets();
        return first;
      case Token.Semicolon:
      case Token.Colon:
      case Token.BraceOpen:
        this.#templates.reset();
        return first;
      case Token.Comma:
      case Token.BraceClose:
      case Token.At:
      case Token.Tilde:
        return first;
      case Token.Literal:
        return this.#number(start);
      default:
        return this.#operator(first, start, next);
    }
  }

  #operator(first: Token, start: number, next: number): Token {
    const second: Token = STARTS[next];
    if (first === Token.Invalid) return this.#unusual(start);
    if (first === Token.Slash && (second === Token.Slash || second === Token.Star))
      return this.#comment(start, second);
    const opening = first === Token.Greater ? this.#templates.close() : -1;
    if (opening >= 0) {
      this.#words[opening + Field.Kind] = Token.TemplateOpen;
      return Token.TemplateClose;
    }
    const pair = second === Token.Assign ? WITH_EQUALS[first] : second === first ? DOUBLED[first] : NO_TOKEN;
    if (pair !== NO_TOKEN) return this.#longOperator(pair, start);
    if (first === Token.Minus && second === Token.Greater) return this.#longOperator(Token.Arrow, start);
    if (first === Token.Assign) this.#templates.reset();
    if (first === Token.Less && this.#at > 0) {
      const previous: Token = this.#words[this.#at - Field.Stride + Field.Kind];
      if (previous === Token.Identifier || previous === Token.Var) this.#templates.suspect(this.#at);
    }
    return first;
  }

  /** An operator of two characters, or a shift that a third makes an assignment. */
  #longOperator(pair: Token, start: number): Token {
    const isShift = pair === Token.ShiftLeft || pair === Token.ShiftRight;
    const assigns = STARTS[this.#bytes[start + 2]] === Token.Assign && isShift;
    if (pair === Token.AndAnd || pair === Token.OrOr) this.#templates.dropAtThisDepth();
    this.#end = start + (assigns ? 3 : 2);
    return pair + (assigns ? TO_ASSIGNMENT : 0);
  }

  #number(start: number): Token {
    const bytes = this.#bytes;
    const end = numberEnd(bytes, start);
    let hash = HASH_SEED;
    for (let i = start; i < end; i++) hash = hashStep(hash, bytes[i]);
    this.#end = end;
    const token = this.#spellings.intern(start, end, hash);
    const value = this.#spellings.literals[this.#spellings.index];
    return typeof value === 'string' ? this.#invalid(start, end, value) : token;
  }

  /** A character that starts no ASCII token. */
  #unusual(start: number): Token {
    const unit = this.#source.charCodeAt(start);
    if (isLineBreak(unit) || unit === Char.LeftToRight || unit === Char.RightToLeft) return NO_TOKEN;
    if (this.#unicodeWord(start, start)) return Token.Identifier;
    const { message, length } = describeStrayCharacter(this.#source, start);
    return this.#invalid(start, start + length, message);
  }

  #invalid(start: number, end: number, problem: string): Token {
    this.#problem = problem;
    this.#problemAt = { start, end };
    return Token.Invalid;
  }

  #comment(start: number, second: Token): Token {
    this.#end = second === Token.Slash ? this.#lineCommentEnd(start) : this.#blockCommentEnd(start);
    if (this.#problemAt) return Token.Invalid;
    this.#noteUnrollHint(start, this.#end, this.#at);
    return NO_TOKEN;
  }

  #lineCommentEnd(start: number): number {
    const source = this.#source;
    let end = start + 2;
    for (; end < source.length; end++) {
      const code = this.#bytes[end];
      if (code >= Char.Space && code < NON_ASCII) continue;
      if (isLineBreak(source.charCodeAt(end))) break;
      if (code === 0) return this.#nullInComment(end);
    }
    return end;
  }

  #blockCommentEnd(start: number): number {
    const source = this.#source;
    let open = 1;
    for (let end = start + 2; end + 1 < source.length; end++) {
      const code = source.charCodeAt(end);
      if (code === 0) return this.#nullInComment(end);
      if (code === Char.Slash && source.charCodeAt(end + 1) === Char.Star) {
        open++;
        end++;
      } else if (code === Char.Star && source.charCodeAt(end + 1) === Char.Slash) {
        if (--open === 0) return end + 2;
        end++;
      }
    }
    this.#invalid(start, start + 2, "this comment is never closed: each '/*' needs its own '*/'");
    return source.length;
  }

  #nullInComment(at: number): number {
    this.#invalid(at, at + 1, 'a shader cannot hold a null character, even in a comment');
    return at;
  }

  #noteUnrollHint(start: number, end: number, nextToken: number): void {
    const source = this.#source;
    let first = start + 2;
    while (first < end && source.charCodeAt(first) <= Char.Space) first++;
    if (first === end || source.charCodeAt(first) !== Char.LetterL) return;
    if (!source.startsWith('lanewise:', first)) return;
    const text = source.slice(first, source.charCodeAt(start + 1) === Char.Star ? end - 2 : end).trimEnd();
    const match = /^lanewise:\s*(?:(nounroll)|unroll(?:\s+([1-9]\d{0,8}))?)$/.exec(text);
    if (!match) return;
    this.#unrollHints ??= new Map();
    this.#unrollHints.set(nextToken, match[1] ? 1 : Number(match[2] ?? Number.POSITIVE_INFINITY));
  }
}
