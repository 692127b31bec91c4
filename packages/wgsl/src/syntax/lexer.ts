import { isLineBreak, type SourceFile } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { DOUBLED, STARTS, WITH_EQUALS } from './characters.js';
import { numberEnd } from './numbers.js';
import { NON_ASCII, sourceBytes } from './source-bytes.js';
import { HASH_SEED, hashStep, Spellings } from './spellings.js';
import { TemplateFinder } from './templates.js';
import { TO_ASSIGNMENT, Token } from './token.js';
import type { SyntaxTree } from './tree.js';
import { unicodeIdentifierEnd } from './unicode.js';

/** The words of one token. */
export const enum Field {
  Kind,
  Start,
  End,
  /** An index into the tree's `literals` or `names`. */
  Spelling,
  Stride,
}

/** The tokens of a file, with offsets in its set of sources. The last is `End`. */
export interface Tokens {
  readonly words: Int32Array;
  /** How many there are before the last. */
  readonly count: number;
  /** How many of them count towards the limit on tokens. Once it is passed, the rest is one invalid token. */
  readonly significant: number;
  /** The start and end of each comment. */
  readonly comments: readonly number[];
  /** The unroll wishes in comments, by the position in `words` of the token that follows each. */
  readonly unrollHints: ReadonlyMap<number, number> | undefined;
}

const enum Char {
  Tab = 0x09,
  Return = 0x0d,
  Space = 0x20,
  Hash = 0x23,
  Star = 0x2a,
  Slash = 0x2f,
  Underscore = 0x5f,
  LetterL = 0x6c,
  LeftToRight = 0x200e,
  RightToLeft = 0x200f,
}

const CONTINUES_NAME = STARTS.map((token) => Number(token === Token.Identifier || token === Token.Literal));

const STRETCH = 256;

/** Splits a file into tokens, and finds its template lists on the way. `::` is a token only in WESL. */
export function tokenize(file: SourceFile, tree: SyntaxTree, isWesl: boolean): Tokens {
  return new Lexer(file, tree, isWesl).run();
}

/** What a scanning method returns for a comment or blank space. */
const NO_TOKEN = Token.End;

class Lexer {
  readonly #source: string;
  readonly #base: number;
  readonly #isWesl: boolean;
  readonly #literals: SyntaxTree['literals'];
  readonly #bytes: Uint8Array;
  readonly #spellings: Spellings;
  readonly #templates = new TemplateFinder();
  #words: Int32Array;
  /** Where the next token goes in `#words`. */
  #at = 0;
  #significant = 0;
  /** Where the token that a scanning method has just read ends. */
  #end = 0;
  /** Whether the comment that was just read has no end, or holds a null character. */
  #isFaulty = false;
  readonly #comments: number[] = [];
  #unrollHints: Map<number, number> | undefined = undefined;

  constructor({ text, start }: SourceFile, tree: SyntaxTree, isWesl: boolean) {
    this.#source = text;
    this.#base = start;
    this.#isWesl = isWesl;
    this.#literals = tree.literals;
    // A text that is too long is not read at all.
    this.#bytes = sourceBytes(text.length > LIMITS.sourceLength ? '' : text);
    this.#spellings = new Spellings(text, this.#bytes, tree);
    const room = Math.min(text.length, STRETCH + Math.min(text.length >> 2, 1 << 15));
    this.#words = new Int32Array((room + 2) * Field.Stride);
  }

  run(): Tokens {
    const { length } = this.#source;
    let position = 0;
    // Short stretches let an engine optimise the loop as a function, and not once more while it runs.
    while (position < length && length <= LIMITS.sourceLength && this.#significant <= LIMITS.tokens) {
      const stretch = Math.min(STRETCH, length - position);
      if (this.#at + (stretch + 2) * Field.Stride > this.#words.length) this.#grow(position);
      position = this.#scan(position, position + stretch);
    }
    if (position < length) this.#append(Token.Invalid, position, length);
    const count = this.#at / Field.Stride;
    this.#append(Token.End, length, length);
    const words = this.#words;
    return {
      words,
      count,
      significant: this.#significant,
      comments: this.#comments,
      unrollHints: this.#unrollHints,
    };
  }

  /** Makes room for the rest of the text, if it is as dense as that before `position`, and a quarter more. */
  #grow(position: number): void {
    const count = this.#at / Field.Stride;
    const expected = Math.min(Math.ceil((1.25 * count * this.#source.length) / position), 8 * count);
    const larger = new Int32Array((expected + STRETCH + 2) * Field.Stride);
    larger.set(this.#words.subarray(0, this.#at));
    this.#words = larger;
  }

  #append(token: Token, start: number, end: number): void {
    const words = this.#words;
    const at = this.#at;
    words[at + Field.Kind] = token;
    words[at + Field.Start] = this.#base + start;
    words[at + Field.End] = this.#base + end;
    words[at + Field.Spelling] = this.#spellings.index;
    this.#at = at + Field.Stride;
  }

  /** Reads the tokens that start from `from` up to `to`, and returns where it stopped. */
  #scan(from: number, to: number): number {
    const bytes = this.#bytes;
    let position = from;
    while (position < to) {
      const code = bytes[position];
      if (code === Char.Space || (code <= Char.Return && code >= Char.Tab)) {
        position++;
        continue;
      }
      const first: Token = STARTS[code];
      const token = first === Token.Identifier ? this.#word(position) : this.#symbol(first, position);
      if (token !== NO_TOKEN) {
        this.#append(token, position, this.#end);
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
    } while (CONTINUES_NAME[code] === 1);
    if (bytes[start] === Char.Underscore && bytes[start + 1] === Char.Underscore) return this.#invalid(end);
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
      case Token.Colon:
        if (this.#isWesl && STARTS[next] === Token.Colon) return this.#longOperator(Token.ColonColon, start);
        this.#templates.reset();
        return first;
      case Token.Semicolon:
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
    return typeof this.#literals[this.#spellings.index] === 'string' ? Token.Invalid : token;
  }

  /** A character that starts no ASCII token. */
  #unusual(start: number): Token {
    const unit = this.#source.charCodeAt(start);
    if (isLineBreak(unit) || unit === Char.LeftToRight || unit === Char.RightToLeft) return NO_TOKEN;
    if (this.#unicodeWord(start, start)) return Token.Identifier;
    const isDirective = unit === Char.Hash && /^#[ \t]*[A-Za-z_]/.test(this.#source.slice(start, start + 40));
    if (isDirective && this.#startsLine(start)) return this.#invalid(this.#lineEnd(start));
    return this.#invalid(start + ((this.#source.codePointAt(start) as number) > 0xffff ? 2 : 1));
  }

  #startsLine(start: number): boolean {
    let before = start - 1;
    while (this.#bytes[before] === Char.Space || this.#bytes[before] === Char.Tab) before--;
    return before < 0 || isLineBreak(this.#source.charCodeAt(before));
  }

  /** The parser asks `describeInvalidToken` why, if it comes to need that. */
  #invalid(end: number): Token {
    this.#end = end;
    return Token.Invalid;
  }

  #comment(start: number, second: Token): Token {
    this.#isFaulty = false;
    this.#end = second === Token.Slash ? this.#lineEnd(start) : this.#blockCommentEnd(start);
    if (this.#isFaulty) return Token.Invalid;
    this.#comments.push(this.#base + start, this.#base + this.#end);
    this.#noteUnrollHint(start, this.#end, this.#at);
    return NO_TOKEN;
  }

  #lineEnd(start: number): number {
    const source = this.#source;
    let end = start + 2;
    for (; end < source.length; end++) {
      const code = this.#bytes[end];
      if (code >= Char.Space && code < NON_ASCII) continue;
      if (isLineBreak(source.charCodeAt(end))) break;
      if (code === 0) this.#isFaulty = true;
    }
    return end;
  }

  #blockCommentEnd(start: number): number {
    const bytes = this.#bytes;
    const { length } = this.#source;
    let open = 1;
    for (let end = start + 2; end + 1 < length; end++) {
      const code = bytes[end];
      if (code === 0) this.#isFaulty = true;
      if (code === Char.Slash && bytes[end + 1] === Char.Star) {
        open++;
        end++;
      } else if (code === Char.Star && bytes[end + 1] === Char.Slash) {
        if (--open === 0) return end + 2;
        end++;
      }
    }
    this.#isFaulty = true;
    return length;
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
