import { isLineBreak } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import type { Span } from '../report.js';
import type { Name } from './ast.js';
import { describeStrayCharacter } from './foreign-text.js';
import { HASH_SEED, hashStep, NameTable } from './names.js';
import { numberEnd, readNumber } from './numbers.js';
import { NON_ASCII, sourceBytes } from './source-bytes.js';
import { TO_ASSIGNMENT, Token } from './token.js';
import { unicodeIdentifierEnd } from './unicode.js';

/** The words of one token. */
export const enum Field {
  Kind,
  Start,
  End,
  /** An index into `names`. */
  Name,
  Stride,
}

/** The tokens of a text. The last is `End` or `Invalid`. `words` is valid only until the next `tokenize`. */
export interface Tokens {
  readonly words: Int32Array;
  readonly names: readonly Name[];
  /** How many there are before the last. */
  readonly count: number;
  /** Whether it stopped at the limit on tokens. */
  readonly isTooLong: boolean;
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
  Period = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Equals = 0x3d,
  Greater = 0x3e,
  Underscore = 0x5f,
  LetterL = 0x6c,
  LeftToRight = 0x200e,
  RightToLeft = 0x200f,
}

/** The token that each ASCII character starts. */
const STARTS = new Uint8Array(NON_ASCII + 1).fill(Token.Invalid);
for (let code = 0; code < NON_ASCII; code++) {
  const letter = code | 0x20;
  if ((letter >= 0x61 && letter <= 0x7a) || code === Char.Underscore) STARTS[code] = Token.Identifier;
  else if (code >= Char.Zero && code <= Char.Nine) STARTS[code] = Token.Literal;
}
for (const [character, token] of [
  ['@', Token.At],
  [':', Token.Colon],
  [',', Token.Comma],
  ['.', Token.Period],
  [';', Token.Semicolon],
  ['(', Token.ParenOpen],
  [')', Token.ParenClose],
  ['[', Token.BracketOpen],
  [']', Token.BracketClose],
  ['{', Token.BraceOpen],
  ['}', Token.BraceClose],
  ['!', Token.Bang],
  ['~', Token.Tilde],
  ['=', Token.Assign],
  ['*', Token.Star],
  ['/', Token.Slash],
  ['%', Token.Percent],
  ['+', Token.Plus],
  ['-', Token.Minus],
  ['&', Token.And],
  ['|', Token.Or],
  ['^', Token.Xor],
  ['<', Token.Less],
  ['>', Token.Greater],
] as const) {
  STARTS[character.charCodeAt(0)] = token;
}

const continuesName = (token: Token): boolean => token === Token.Identifier || token === Token.Literal;

// Allocating this costs as much as lexing a small shader, so one of modest size serves every run.
let spareWords: Int32Array | undefined;
const SPARE_TOKENS = 1 << 16;

/** Splits a text into tokens, and finds its template lists on the way. */
export function tokenize(source: string): Tokens {
  return new Lexer(source).run();
}

export const countTokens = (source: string): number => tokenize(source).count;

class Lexer {
  readonly #source: string;
  readonly #bytes: Uint8Array;
  readonly #table: NameTable;
  #problem = '';
  #problemAt: Span | undefined = undefined;
  #unrollHints: Map<number, number> | undefined = undefined;

  constructor(source: string) {
    this.#source = source;
    this.#bytes = sourceBytes(source);
    this.#table = new NameTable(source, this.#bytes);
  }

  run(): Tokens {
    const source = this.#source;
    const bytes = this.#bytes;
    const starts = STARTS;
    const seed = HASH_SEED;
    const table = this.#table;
    const { names } = table;
    const { length } = source;
    spareWords ??= new Int32Array(SPARE_TOKENS * Field.Stride);
    let words = spareWords;
    let at = 0;
    let position = 0;
    // Each `<` that may yet open a template list, as its position and its bracket depth.
    const pending: number[] = [];
    let pendingCount = 0;
    let depth = 0;
    let budget: number = LIMITS.tokens;
    let previous: Token = Token.End;

    while (position < length) {
      const code = bytes[position];
      if (code === Char.Space || (code <= Char.Return && code >= Char.Tab)) {
        position++;
        continue;
      }
      const start = position++;
      const next = bytes[position];
      let token: Token = starts[code];
      let name = 0;

      switch (token) {
        case Token.Identifier: {
          let hash = hashStep(seed, code);
          let following = next;
          while (continuesName(starts[following])) {
            hash = hashStep(hash, following);
            following = bytes[++position];
          }
          const end = following === NON_ASCII ? unicodeIdentifierEnd(source, start) : position;
          name = end === position ? table.intern(start, end, hash) : table.internNonAscii(start, end);
          position = end;
          token = names[name].token;
          if (code === Char.Underscore && next === Char.Underscore)
            token = this.#invalid(start, position, 'a name cannot start with two underscores');
          break;
        }
        case Token.Period:
        case Token.Literal:
          if (code === Char.Period && (next < Char.Zero || next > Char.Nine)) break;
          position = numberEnd(bytes, start);
          name = table.intern(start, position, this.#hash(start, position));
          token = names[name].constant ? Token.Literal : this.#readLiteral(names[name], start, position);
          break;
        case Token.ParenOpen:
        case Token.BracketOpen:
          depth++;
          break;
        case Token.ParenClose:
        case Token.BracketClose:
          while (pendingCount > 0 && pending[pendingCount - 1] === depth) pendingCount -= 2;
          if (depth > 0) depth--;
          break;
        case Token.Assign:
        case Token.Semicolon:
        case Token.Colon:
        case Token.BraceOpen:
          if (code === Char.Equals && next === Char.Equals) {
            token = Token.Equal;
            position++;
          } else {
            depth = 0;
            pendingCount = 0;
          }
          break;
        case Token.Less:
        case Token.Greater:
          if (token === Token.Greater && pendingCount > 0 && pending[pendingCount - 1] === depth) {
            pendingCount -= 2;
            words[pending[pendingCount] + Field.Kind] = Token.TemplateOpen;
            token = Token.TemplateClose;
          } else if (next === code) {
            token = token === Token.Less ? Token.ShiftLeft : Token.ShiftRight;
            if (bytes[++position] === Char.Equals) {
              token += TO_ASSIGNMENT;
              position++;
            }
          } else if (next === Char.Equals) {
            token = token === Token.Less ? Token.LessEqual : Token.GreaterEqual;
            position++;
          } else if (token === Token.Less && (previous === Token.Identifier || previous === Token.Var)) {
            pending[pendingCount++] = at;
            pending[pendingCount++] = depth;
          }
          break;
        case Token.Bang:
          if (next !== Char.Equals) break;
          token = Token.NotEqual;
          position++;
          break;
        case Token.Slash:
        case Token.Star:
        case Token.Percent:
        case Token.Xor:
        case Token.Plus:
        case Token.Minus:
        case Token.And:
        case Token.Or:
          if (next === Char.Equals) {
            token += TO_ASSIGNMENT;
            position++;
          } else if (token === Token.Slash && (next === Char.Slash || next === Char.Star)) {
            position = next === Char.Slash ? this.#lineCommentEnd(start) : this.#blockCommentEnd(start);
            if (this.#problemAt) break;
            this.#noteUnrollHint(start, position, at);
            continue;
          } else if (next === code && (token === Token.And || token === Token.Or)) {
            while (pendingCount > 0 && pending[pendingCount - 1] === depth) pendingCount -= 2;
            token = token === Token.And ? Token.AndAnd : Token.OrOr;
            position++;
          } else if (next === code && (token === Token.Plus || token === Token.Minus)) {
            token = token === Token.Plus ? Token.PlusPlus : Token.MinusMinus;
            position++;
          } else if (token === Token.Minus && next === Char.Greater) {
            token = Token.Arrow;
            position++;
          }
          break;
        case Token.Invalid: {
          const unit = source.charCodeAt(start);
          if (isLineBreak(unit) || unit === Char.LeftToRight || unit === Char.RightToLeft) continue;
          position = unicodeIdentifierEnd(source, start);
          if (position === start) {
            const { message, length } = describeStrayCharacter(source, start);
            this.#invalid(start, start + length, message);
          } else {
            name = table.internNonAscii(start, position);
            token = Token.Identifier;
          }
          break;
        }
      }

      if (token < Token.Arrow || token > Token.TemplateClose) budget--;
      if (this.#problemAt || budget < 0) break;
      words[at + Field.Kind] = token;
      words[at + Field.Start] = start;
      words[at + Field.End] = position;
      words[at + Field.Name] = name;
      at += Field.Stride;
      previous = token;
      if (at === words.length) words = doubled(words);
    }

    words[at + Field.Kind] = this.#problemAt ? Token.Invalid : Token.End;
    words[at + Field.Start] = this.#problemAt?.start ?? length;
    words[at + Field.End] = this.#problemAt?.end ?? length;
    return {
      words,
      names,
      count: at / Field.Stride,
      isTooLong: budget < 0,
      problem: this.#problem,
      unrollHints: this.#unrollHints,
    };
  }

  #invalid(start: number, end: number, problem: string): Token {
    this.#problem = problem;
    this.#problemAt = { start, end };
    return Token.Invalid;
  }

  #hash(start: number, end: number): number {
    let hash = HASH_SEED;
    for (let i = start; i < end; i++) hash = hashStep(hash, this.#bytes[i]);
    return hash;
  }

  #readLiteral(name: Name, start: number, end: number): Token {
    const value = readNumber(name.text);
    if (typeof value === 'string') return this.#invalid(start, end, value);
    name.constant = value;
    return Token.Literal;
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

function doubled(words: Int32Array): Int32Array {
  const larger = new Int32Array(words.length * 2);
  larger.set(words);
  return larger;
}
