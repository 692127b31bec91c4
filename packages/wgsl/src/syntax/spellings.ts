import type { Constant } from '@lanewise/ir';
import { Name } from './ast.js';
import { STARTS } from './characters.js';
import { readNumber } from './numbers.js';
import { Token } from './token.js';
import type { SyntaxTree } from './tree.js';
import { findWord, PLAIN_WORD } from './vocabulary.js';

/** Varies by process, so that no text can be written to collide. Results do not depend on it. */
export const HASH_SEED = (Math.random() * 0x7fffffff) | 0;

export const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** The words of one slot of the table. An empty slot has a length of 0. */
const enum Slot {
  Length,
  Hash,
  Start,
  Token,
  Index,
  Stride,
}

/** Interns the words and numbers of one source text, without making a string for any but the first of each. */
export class Spellings {
  readonly #names: Name[];
  readonly #literals: (Constant | string)[];
  /** Where the last text to be interned is, in `literals` if it is a literal and else in `names`. */
  index = 0;
  readonly #source: string;
  readonly #bytes: Uint8Array;
  #slots: Int32Array;
  #capacity: number;
  #count = 0;
  #nonAscii: Map<string, number> | undefined = undefined;

  /** `bytes` has the ASCII characters of `source`, at the same offsets. New words and numbers go in `tree`. */
  constructor(source: string, bytes: Uint8Array, tree: SyntaxTree) {
    this.#source = source;
    this.#bytes = bytes;
    this.#names = tree.names;
    this.#literals = tree.literals;
    this.#capacity =
      source.length < 512 ? 64 : source.length < 4096 ? 256 : source.length < 32768 ? 1024 : 4096;
    this.#slots = new Int32Array(this.#capacity * Slot.Stride);
  }

  /** Interns the ASCII text from `start` to `end`, and returns its kind of token. */
  intern(start: number, end: number, hash: number): Token {
    const slots = this.#slots;
    const bytes = this.#bytes;
    const length = end - start;
    for (let probe = 0; ; probe++) {
      const at = this.#slot(hash, probe);
      if (slots[at + Slot.Length] === 0) return this.#add(at, start, end, hash);
      if (slots[at + Slot.Hash] !== hash || slots[at + Slot.Length] !== length) continue;
      const known = slots[at + Slot.Start];
      let i = 0;
      while (i < length && bytes[start + i] === bytes[known + i]) i++;
      if (i < length) continue;
      this.index = slots[at + Slot.Index];
      return slots[at + Slot.Token];
    }
  }

  internNonAscii(start: number, end: number): void {
    const text = this.#source.slice(start, end);
    this.#nonAscii ??= new Map();
    this.index = this.#nonAscii.get(text) ?? this.#names.push(new Name(text, PLAIN_WORD)) - 1;
    this.#nonAscii.set(text, this.index);
  }

  #slot(hash: number, probe: number): number {
    return (((hash ^ (hash >> 15)) + probe) & (this.#capacity - 1)) * Slot.Stride;
  }

  #add(at: number, start: number, end: number, hash: number): Token {
    const text = this.#source.slice(start, end);
    const word = STARTS[this.#bytes[start]] === Token.Identifier ? findWord(text) : undefined;
    const token = word?.token ?? Token.Literal;
    this.index =
      word && token !== Token.Literal
        ? this.#names.push(new Name(word.text || text, word)) - 1
        : this.#literals.push(word?.constant ?? readNumber(text)) - 1;
    const slots = this.#slots;
    slots[at + Slot.Length] = end - start;
    slots[at + Slot.Hash] = hash;
    slots[at + Slot.Start] = start;
    slots[at + Slot.Token] = token;
    slots[at + Slot.Index] = this.index;
    if (2 * ++this.#count > this.#capacity) this.#grow();
    return token;
  }

  #grow(): void {
    const old = this.#slots;
    const oldEnd = this.#capacity * Slot.Stride;
    const slots = new Int32Array(oldEnd * 2);
    this.#slots = slots;
    this.#capacity *= 2;
    for (let from = 0; from < oldEnd; from += Slot.Stride) {
      if (old[from + Slot.Length] === 0) continue;
      let at: number;
      let probe = 0;
      do at = this.#slot(old[from + Slot.Hash], probe++);
      while (slots[at + Slot.Length] !== 0);
      for (let word = 0; word < Slot.Stride; word++) slots[at + word] = old[from + word];
    }
  }
}
