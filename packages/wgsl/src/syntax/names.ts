import { Name } from './ast.js';
import { PLAIN_WORD, vocabulary } from './vocabulary.js';

/** Varies by process, so that no text can be written to collide. Results do not depend on it. */
export const HASH_SEED = (Math.random() * 0x7fffffff) | 0;

export const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** The words of one entry. */
const enum Entry {
  Hash,
  Start,
  End,
  Stride,
}

/** Interns ranges of one source text, without making a string for any but the first of each spelling. */
export class NameTable {
  readonly names: Name[] = [];
  readonly #source: string;
  readonly #entries: number[] = [];
  /** Open addressing: an index into `names`, plus one. */
  #slots: Int32Array;
  readonly #words = vocabulary();

  constructor(source: string, slots: Int32Array) {
    this.#source = source;
    this.#slots = slots.fill(0);
  }

  /** The index in `names` of the text from `start` to `end`. */
  intern(start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const entries = this.#entries;
    const source = this.#source;
    const mask = slots.length - 1;
    const key = hash >> 2;
    for (let slot = (key ^ (key >> 15)) & mask; ; slot = (slot + 1) & mask) {
      const index = slots[slot] - 1;
      if (index < 0) return this.#add(slot, start, end, key);
      const at = index * Entry.Stride;
      if (entries[at + Entry.Hash] !== key) continue;
      const shift = entries[at + Entry.Start] - start;
      if (entries[at + Entry.End] - end !== shift) continue;
      let i = start;
      while (i < end && source.charCodeAt(i) === source.charCodeAt(i + shift)) i++;
      if (i === end) return index;
    }
  }

  #add(slot: number, start: number, end: number, key: number): number {
    const text = this.#source.slice(start, end);
    const word = this.#words.get(text);
    const count = this.names.push(word ? new Name(word.text, word) : new Name(text, PLAIN_WORD));
    this.#entries.push(key, start, end);
    this.#slots[slot] = count;
    if (count * 2 > this.#slots.length) this.#grow();
    return count - 1;
  }

  #grow(): void {
    const slots = new Int32Array(this.#slots.length * 4);
    const mask = slots.length - 1;
    for (let index = 0; index < this.names.length; index++) {
      const key = this.#entries[index * Entry.Stride + Entry.Hash];
      let slot = (key ^ (key >> 15)) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = index + 1;
    }
    this.#slots = slots;
  }
}
