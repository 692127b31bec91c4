import { type Datum, type Global, I32, isFloat, partType, type ScalarType, type Type } from '@lanewise/ir';
import type { Column, RegisterFile } from './columns/file.js';
import type { Place } from './faults.js';
import type { Memory } from './memory.js';
import type { Lanes } from './options.js';
import type { LaneValues } from './probe.js';

const NO_COLUMNS: readonly Column[] = [];
const EXPONENT = 0x7f800000;

/**
 * One value of a function, in every lane. There is no recursion, so one register serves all calls.
 * A pointer is a byte offset, or its complement if an index was clamped on the way. It is never a phi, so
 * converged lanes always point into the same variable.
 */
export class Register implements LaneValues {
  /** The variable of a pointer, which a fixed one keeps in the register of the whole variable. */
  #memory: Memory | undefined = undefined;
  #root: Register = this;
  /** For a pointer into a view or a resized buffer, the byte where each lane's memory ends. */
  ends: number[] | undefined = undefined;
  /** The variable of a texture or sampler. */
  handle: Global | undefined = undefined;
  /** The pointer that this one was made from or passed as, and the instruction and operand if that was an `index`. */
  base: Register | undefined = undefined;
  indexing: (Place & { readonly index: Register }) | undefined = undefined;
  /** Whether it is a pointer with one offset, in every lane and every run. */
  isFixed = false;
  /** One for each scalar. Registers that only rearrange others share their columns. */
  readonly columns: readonly Column[];
  /** By lane, in place of columns: a stack or a large composite. */
  readonly wholes: Datum[] | undefined = undefined;
  readonly #scalars: readonly ScalarType[];
  /** The next column, while a composite is read. */
  #cursor = 0;

  constructor(
    readonly file: RegisterFile,
    readonly type: Type,
    columns?: readonly Column[],
  ) {
    const layout = file.layoutOf(type);
    this.#scalars = layout?.scalars ?? [];
    this.columns = columns ?? layout?.scalars.map(() => file.column()) ?? NO_COLUMNS;
    if (layout) return;
    file.reserve(file.width * 8);
    this.wholes = new Array<Datum>(file.width).fill(NO_COLUMNS);
  }

  static constant(file: RegisterFile, type: Type, value: Datum): Register {
    const scalars = file.layoutOf(type)?.scalars;
    const parts = scalars && (([value] as unknown[]).flat(Infinity) as Datum[]);
    const columns = parts?.map((part, i) => file.constant((scalars as ScalarType[])[i], part));
    const register = new Register(file, type, columns);
    register.wholes?.fill(value);
    return register;
  }

  /** A pointer to a whole variable, or to a part of what `base` points to. */
  static fixedPointer(file: RegisterFile, type: Type, offset: number, base?: Register): Register {
    const register = new Register(file, type, [file.constant(I32, offset)]);
    register.isFixed = true;
    if (base) register.#root = base.#root;
    return register;
  }

  get memory(): Memory | undefined {
    return this.#root.#memory;
  }

  set memory(memory: Memory | undefined) {
    this.#memory = memory;
  }

  get(lane: number): Datum {
    if (this.wholes) return this.wholes[lane];
    this.#cursor = 0;
    return this.columns.length === 0 ? 0 : this.#gather(this.type, lane);
  }

  #gather(type: Type, lane: number): Datum {
    const { file, columns } = this;
    if (type.count === 0) return file.read(type, columns[this.#cursor++] + lane);
    const parts = new Array<Datum>(type.count);
    for (let i = 0; i < parts.length; i++) {
      parts[i] =
        type.kind === 'vector'
          ? file.read(type.scalar, columns[this.#cursor++] + lane)
          : this.#gather(partType(type, i), lane);
    }
    return parts;
  }

  set(lane: number, value: Datum): void {
    if (this.wholes) this.wholes[lane] = value;
    else if (typeof value === 'object') this.#scatter(value, lane, 0);
    else if (this.columns.length > 0) this.file.write(this.#scalars[0], this.columns[0] + lane, value);
  }

  /** Writes a composite from scalar `first` on, and gives the scalar after it. */
  #scatter(parts: readonly Datum[], lane: number, first: number): number {
    let next = first;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (typeof part === 'object') next = this.#scatter(part, lane, next);
      else this.file.write(this.#scalars[next], this.columns[next++] + lane, part);
    }
    return next;
  }

  /** Scalar `index` of a lane, to compute with. */
  number(lane: number, index = 0): number {
    return this.file.number(this.#scalars[index], this.columns[index] + lane);
  }

  hasNonFinite(lanes: Lanes): boolean {
    const { ints } = this.file;
    for (let i = 0; i < this.columns.length; i++) {
      if (!isFloat(this.#scalars[i])) continue;
      const column = this.columns[i];
      for (let k = 0; k < lanes.length; k++)
        if ((ints[column + lanes[k]] & EXPONENT) === EXPONENT) return true;
    }
    return false;
  }

  /** Whether two lanes hold the same value, as far as is quick to tell. */
  repeats(lane: number, other: number): boolean {
    if (this.wholes) return this.wholes[lane] === this.wholes[other];
    const { ints } = this.file;
    for (const column of this.columns) if (ints[column + lane] !== ints[column + other]) return false;
    return true;
  }

  /** Makes this refer to the variable that `source` does. */
  alias(source: Register): void {
    this.base = source;
    this.memory = source.memory;
    this.ends = source.ends;
    this.handle = source.handle;
  }

  assign(source: Register, lanes: Lanes): void {
    const { columns, wholes, file } = this;
    this.alias(source);
    if (wholes) for (const lane of lanes) wholes[lane] = source.get(lane);
    for (let i = 0; i < columns.length; i++) file.copy(columns[i], source.columns[i], lanes);
  }
}
