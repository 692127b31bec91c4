import { F16 } from '@lanewise/ir';
import { type Instruction, siteOf } from '../instruction.js';
import type { Machine } from '../machine.js';
import { type LaneMemory, type Memory, SharedMemory } from '../memory.js';
import type { Lanes } from '../options.js';
import type { Register } from '../registers.js';
import { badIndexOf, offsetOf, pointee } from './pointers.js';

export const SKIP = -1;

/** An instruction's reads or writes of `value` through `pointer`. */
export class Access {
  readonly site: number;
  readonly #size: number;
  readonly #isWrite: boolean;
  readonly #machine: Machine;
  /** The byte of each column of the value, counted from the pointer, unless the value is kept whole. */
  readonly #offsets: readonly number[] | undefined;
  readonly #hasHalves: boolean;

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
    const layout = value.file.layoutOf(value.type);
    this.#offsets = layout?.offsets;
    this.#hasHalves = layout?.scalars.includes(F16) ?? false;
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
    const offsets = this.#offsets;
    if (!offsets) return false;
    if (!(memory instanceof SharedMemory)) this.#copyOwn(memory, offsets, isUniform, lanes);
    else if (!memory.words || this.#hasHalves || (this.#isWrite && this.#machine.options.perturb))
      return false;
    else if (this.#isWrite) this.#writeShared(memory, memory.words, offsets, lanes);
    else this.#readShared(memory, memory.words, offsets, isUniform, lanes);
    return true;
  }

  #copyOwn(memory: LaneMemory, offsets: readonly number[], isUniform: boolean, lanes: Lanes): void {
    const { file, shift } = memory;
    const { ints, width } = file;
    const { columns } = this.value;
    const pointers = this.pointer.columns[0];
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const start = memory.columnAt(offsets[i]);
      if (isUniform) {
        const stored = start + (ints[pointers + lanes[0]] >> shift) * width;
        if (this.#isWrite) file.copy(stored, column, lanes);
        else file.copy(column, stored, lanes);
        continue;
      }
      for (let k = 0; k < lanes.length; k++) {
        const lane = lanes[k];
        const at = start + (ints[pointers + lane] >> shift) * width + lane;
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
    const { shadow } = memory;
    // Of many reads of one place, two are enough to race with any write.
    const step = isUniform ? Math.max(lanes.length - 1, 1) : 1;
    for (let k = 0; shadow && k < lanes.length; k += step) {
      const start = ints[pointers + lanes[k]];
      if (!shadow.readAlone(start, this.#size, machine.firstInvocation + lanes[k], this.site))
        machine.trackRead(memory, start, this.#size, lanes[k], this.site);
    }
    for (let i = 0; i < columns.length; i++) {
      const column = columns[i];
      const offset = offsets[i] >> 2;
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
    const { shadow } = memory;
    for (let k = 0; k < lanes.length; k++) {
      const lane = lanes[k];
      const start = ints[pointers + lane];
      let changes = 0;
      for (let i = 0; i < columns.length; i++) {
        const at = (start + offsets[i]) >> 2;
        changes |= words[at] ^ ints[columns[i] + lane];
        words[at] = ints[columns[i] + lane];
      }
      if (shadow && !shadow.writeAlone(start, this.#size, machine.firstInvocation + lane, this.site))
        machine.trackWrite(memory, start, this.#size, lane, this.site, changes === 0);
    }
  }
}
