import { F16 } from '@lanewise/ir';
import { type Instruction, siteOf } from '../instruction.js';
import type { Machine } from '../machine.js';
import { type LaneMemory, type Memory, SharedMemory } from '../memory.js';
import type { Lanes } from '../options.js';
import type { Register } from '../registers.js';
import { badIndexOf, offsetOf, pointee } from './pointers.js';

export const SKIP = -1;

/** Which word of memory each column is, counted from the pointer, if a value can be copied word by word. */
function wordsOf({ file, type }: Register): readonly number[] | undefined {
  const layout = file.layoutOf(type);
  return layout?.scalars.includes(F16) ? undefined : layout?.offsets.map((offset) => offset >> 2);
}

/** An instruction's reads or writes of `value` through `pointer`. */
export class Access {
  readonly site: number;
  readonly #size: number;
  readonly #isWrite: boolean;
  readonly #machine: Machine;
  readonly #words: readonly number[] | undefined;

  constructor(
    instruction: Instruction,
    readonly pointer: Register,
    readonly value: Register,
    readonly verb: 'read of' | 'write to' | 'atomic access to',
  ) {
    this.site = siteOf(instruction);
    this.#size = pointee(pointer).size | 0;
    this.#isWrite = verb === 'write to';
    this.#machine = instruction.machine;
    this.#words = wordsOf(value);
  }

  /** The offset that a lane accesses, or `SKIP`. */
  locate(memory: Memory, lane: number): number {
    const machine = this.#machine;
    const pointer = this.pointer.number(lane);
    const offset = offsetOf(pointer);
    const fits = offset + this.#size <= memory.size;
    if (fits && pointer >= 0) return offset;
    // What a helper invocation reads or writes cannot be relied on anyway.
    if (!machine.isHelper[lane]) this.#report(memory, lane);
    return fits && !machine.options.perturb ? offset : SKIP;
  }

  /** Whether a lane accesses what it meant to. One that was clamped is a fault already, and is not also a race. */
  isExact(offset: number, lane: number): boolean {
    return offset === this.pointer.number(lane) && offset !== SKIP;
  }

  #report(variable: Memory, lane: number): void {
    const badIndex = badIndexOf(this.pointer, lane);
    const describe = (): string =>
      `this ${this.verb} '${variable.name}' is out of bounds${badIndex ? `: the index is ${badIndex.index} and the length is ${badIndex.length}` : ''}`;
    this.#machine.fault('out-of-bounds', this.site, lane, describe, { variable, badIndex });
  }

  /** Makes the access a column at a time. Returns false, having done nothing, if it has to go lane by lane. */
  copyWords(lanes: Lanes): boolean {
    const { pointer } = this;
    const { ints } = pointer.file;
    const memory = pointer.memory as Memory;
    const pointers = pointer.columns[0];
    const isUniform = pointer.isFixed || pointer.file.isUniform(pointers, lanes);
    const last = (memory.size - this.#size) | 0;
    for (let k = 0, count = isUniform ? 1 : lanes.length; k < count; k++) {
      const offset = ints[pointers + lanes[k]];
      if (offset < 0 || offset > last) return false;
    }
    if (!this.#words) return false;
    if (!(memory instanceof SharedMemory)) this.#copyOwn(memory, this.#words, isUniform, lanes);
    else if (!memory.words || (this.#isWrite && this.#machine.options.perturb)) return false;
    else if (this.#isWrite) this.#writeShared(memory, memory.words, this.#words, lanes);
    else this.#readShared(memory, memory.words, this.#words, isUniform, lanes);
    return true;
  }

  #copyOwn({ file, first }: LaneMemory, offsets: readonly number[], isUniform: boolean, lanes: Lanes): void {
    const { ints, width } = file;
    const { columns } = this.value;
    const pointers = this.pointer.columns[0];
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const start = first + offsets[i] * width;
      if (isUniform) {
        const stored = start + (ints[pointers + lanes[0]] >> 2) * width;
        if (this.#isWrite) file.copy(stored, column, lanes);
        else file.copy(column, stored, lanes);
        continue;
      }
      for (let k = 0; k < lanes.length; k++) {
        const lane = lanes[k];
        const at = start + (ints[pointers + lane] >> 2) * width + lane;
        if (this.#isWrite) ints[at] = ints[column + lane];
        else ints[column + lane] = ints[at];
      }
    }
  }

  #readShared(
    memory: SharedMemory,
    words: Int32Array,
    offsets: readonly number[],
    isUniform: boolean,
    lanes: Lanes,
  ): void {
    const machine = this.#machine;
    const { ints } = machine.file;
    const { columns } = this.value;
    const pointers = this.pointer.columns[0];
    if (memory.shadow) {
      for (let k = 0; k < lanes.length; k++)
        machine.trackRead(memory, ints[pointers + lanes[k]], this.#size, lanes[k], this.site);
    }
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const offset = offsets[i];
      if (isUniform) machine.file.fill(column, words[(ints[pointers + lanes[0]] >> 2) + offset], lanes);
      else {
        for (let k = 0; k < lanes.length; k++)
          ints[column + lanes[k]] = words[(ints[pointers + lanes[k]] >> 2) + offset];
      }
    }
  }

  #writeShared(memory: SharedMemory, words: Int32Array, offsets: readonly number[], lanes: Lanes): void {
    const machine = this.#machine;
    const { ints } = machine.file;
    const { columns } = this.value;
    const pointers = this.pointer.columns[0];
    for (let k = 0; k < lanes.length; k++) {
      const lane = lanes[k];
      const start = ints[pointers + lane];
      let changes = 0;
      for (let i = 0; i < columns.length; i++) {
        const at = (start >> 2) + offsets[i];
        changes |= words[at] ^ ints[columns[i] + lane];
        words[at] = ints[columns[i] + lane];
      }
      machine.trackWrite(memory, start, this.#size, lane, this.site, changes === 0);
    }
  }
}
