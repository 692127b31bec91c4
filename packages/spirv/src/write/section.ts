import { grownInts } from '@lanewise/tables';
import { Spv } from '../opcodes.js';
import { inexpressible } from './errors.js';

const MAX_INSTRUCTION_WORDS = 0xffff;
const EMPTY = new Int32Array(0);
const FIRST_CAPACITY = 32;

export function stringWords(text: string): number[] {
  const bytes = /^[ -~]*$/.test(text)
    ? text
    : encodeURIComponent(text).replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const words: number[] = [];
  for (let i = 0; i <= bytes.length; i += 4) {
    let word = 0;
    for (let at = Math.min(i + 3, bytes.length - 1); at >= i; at--) word = (word << 8) | bytes.charCodeAt(at);
    words.push(word);
  }
  return words;
}

const onlyRearranges = (opcode: Spv): boolean =>
  (opcode >= Spv.VectorShuffle && opcode <= Spv.CompositeInsert) ||
  opcode === Spv.Bitcast ||
  opcode === Spv.FConvert ||
  opcode === Spv.Image;

/** A run of instructions that grows at its end. */
export class Section {
  words: Int32Array = EMPTY;
  length = 0;

  /** Adds so many words, and returns where they start. */
  #grow(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.words.length)
      this.words = grownInts(this.words, Math.max(this.length, FIRST_CAPACITY));
    return at;
  }

  /** Appends an instruction. `first` and `second` come ahead of `operands`, unless they are left out. */
  put(opcode: Spv, operands: readonly number[], first = -1, second = -1): void {
    const count = 1 + Number(first >= 0) + Number(second >= 0) + operands.length;
    if (count > MAX_INSTRUCTION_WORDS) inexpressible(`an instruction with ${count - 1} operands`);
    let at = this.#grow(count);
    const { words } = this;
    words[at++] = (count << 16) | opcode;
    if (first >= 0) words[at++] = first;
    if (second >= 0) words[at++] = second;
    for (let i = 0; i < operands.length; i++) words[at + i] = operands[i];
  }

  append({ words: source, length }: Section): void {
    const at = this.#grow(length);
    const { words } = this;
    for (let i = 0; i < length; i++) words[at + i] = source[i];
  }

  /**
   * Drops the shuffles, extracts and casts that shortcuts have bypassed. Their ids are from `firstId` up to `endId`.
   * Any word that equals an id counts as a use, which errs on the safe side. Only phis use what is defined after them.
   */
  dropUnusedParts(firstId: number, endId: number, phiOperands: readonly number[]): void {
    const { words, length } = this;
    const starts: number[] = [];
    for (let at = 0; at < length; at += words[at] >>> 16) starts.push(at);
    const used = new Int32Array(endId - firstId);
    for (const id of phiOperands) if (id >= firstId) used[id - firstId] = 1;
    let kept = length;
    for (let index = starts.length - 1; index >= 0; index--) {
      const at = starts[index];
      if (onlyRearranges(words[at] & 0xffff) && !used[words[at + 2] - firstId]) continue;
      for (let i = at + (words[at] >>> 16) - 1; i >= at; i--) {
        const word = words[i];
        words[--kept] = word;
        if (i > at && word >= firstId && word < endId) used[word - firstId] = 1;
      }
    }
    if (kept > 0) words.copyWithin(0, kept, length);
    this.length -= kept;
  }
}
