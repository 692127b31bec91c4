import { Name } from './ast.js';
import { PLAIN_WORD, vocabulary } from './vocabulary.js';

/** Varies by process, so that no text can be written to collide. Results do not depend on it. */
export const HASH_SEED = (Math.random() * 0x7fffffff) | 0;

export const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** The words of one slot of the table. An empty slot has a length of 0. */
const enum Slot {
  Length,
  Hash,
  Start,
  Index,
  Stride,
}

/** Allocating a table costs as much as lexing a small shader, so one serves every run. */
let spareSlots: Int32Array | undefined;
const SPARE_SLOTS = 4096;

/** Interns ranges of one source text, without making a string for any but the first of each spelling. */
export class NameTable {
  readonly names: Name[] = [];
  readonly #source: string;
  readonly #bytes: Uint8Array;
  readonly #words = vocabulary();
  #slots: Int32Array;
  /** How far to shift a hash to get a slot's number. */
  #shift: number;
  #nonAscii: Map<string, number> | undefined = undefined;

  /** `bytes` has the ASCII characters of `source`, at the same offsets. */
  constructor(source: string, bytes: Uint8Array) {
    const capacity = source.length < 2048 ? 256 : source.length < 16384 ? 1024 : SPARE_SLOTS;
    spareSlots ??= new Int32Array(SPARE_SLOTS * Slot.Stride);
    this.#source = source;
    this.#bytes = bytes;
    this.#slots = spareSlots.fill(0, 0, capacity * Slot.Stride);
    this.#shift = Math.clz32(capacity) + 1;
  }

  /** The index in `names` of the ASCII text from `start` to `end`. */
  intern(start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const bytes = this.#bytes;
    const length = end - start;
    for (let at = this.#firstSlot(hash); ; at = this.#nextSlot(at)) {
      if (slots[at + Slot.Length] === 0) return this.#add(at, start, end, hash);
      if (slots[at + Slot.Hash] !== hash || slots[at + Slot.Length] !== length) continue;
      const known = slots[at + Slot.Start];
      let i = 0;
      while (i < length && bytes[start + i] === bytes[known + i]) i++;
      if (i === length) return slots[at + Slot.Index];
    }
  }

  internNonAscii(start: number, end: number): number {
    const text = this.#source.slice(start, end);
    this.#nonAscii ??= new Map();
    const index = this.#nonAscii.get(text) ?? this.names.push(new Name(text, PLAIN_WORD)) - 1;
    this.#nonAscii.set(text, index);
    return index;
  }

  #firstSlot(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.#shift) * Slot.Stride;
  }

  #nextSlot(at: number): number {
    return (at + Slot.Stride) & ((Slot.Stride << (32 - this.#shift)) - 1);
  }

  #add(at: number, start: number, end: number, hash: number): number {
    const text = this.#source.slice(start, end);
    const word = this.#words.get(text);
    const index = this.names.push(word ? new Name(word.text, word) : new Name(text, PLAIN_WORD)) - 1;
    const slots = this.#slots;
    slots[at + Slot.Length] = end - start;
    slots[at + Slot.Hash] = hash;
    slots[at + Slot.Start] = start;
    slots[at + Slot.Index] = index;
    if (index >= 1 << (31 - this.#shift)) this.#grow();
    return index;
  }

  #grow(): void {
    const old = this.#slots;
    const oldEnd = Slot.Stride << (32 - this.#shift);
    const slots = new Int32Array(oldEnd * 2);
    this.#slots = slots;
    this.#shift--;
    for (let from = 0; from < oldEnd; from += Slot.Stride) {
      if (old[from + Slot.Length] === 0) continue;
      let at = this.#firstSlot(old[from + Slot.Hash]);
      while (slots[at + Slot.Length] !== 0) at = this.#nextSlot(at);
      for (let word = 0; word < Slot.Stride; word++) slots[at + word] = old[from + word];
    }
  }
}
