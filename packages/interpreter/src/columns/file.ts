import {
  type Datum,
  F16,
  F32,
  I32,
  isHandle,
  partOffset,
  partType,
  type ScalarType,
  scalarFromBits,
  scalarToBits,
  type Type,
  U32,
  VOID,
} from '@lanewise/ir';
import type { Lanes } from '../options.js';

/** One scalar in every lane: the position of lane 0 in the register file. */
export type Column = number;

/** A larger value is kept whole, so that lanes and copies can share its parts. */
const MAX_FLAT_BYTES = 256;
const FIRST_COLUMNS = 64;
const WORD_BYTES = 4;

/** The scalars of a type in order, with their byte offsets in memory. */
export interface Layout {
  readonly scalars: readonly ScalarType[];
  readonly offsets: readonly number[];
}

const NO_SCALARS: Layout = { scalars: [], offsets: [] };
const POINTER: Layout = { scalars: [I32], offsets: [0] };

/** Whether the lanes have no gap, and are enough for one call of a typed array's method to beat a loop. */
const isLongRun = (lanes: Lanes): boolean =>
  lanes.length > 8 && lanes[lanes.length - 1] - lanes[0] === lanes.length - 1;

function flatten(root: Type): Layout {
  const scalars: ScalarType[] = [];
  const offsets: number[] = [];
  const add = (type: Type, offset: number): void => {
    if (type.kind === 'scalar') {
      scalars.push(type);
      offsets.push(offset);
    } else for (let i = 0; i < type.count; i++) add(partType(type, i), offset + partOffset(type, i));
  };
  add(root, 0);
  return { scalars, offsets };
}

/** The columns of all functions. Each lane of one is a word; an `f16` is held as the `f32` with its value. */
export class RegisterFile {
  /** Two views of the same words. Adding a column may replace them. */
  ints: Int32Array = new Int32Array(0);
  floats: Float32Array = new Float32Array(0);
  #used = 0;
  readonly #constants = new Map<number, Column>();
  readonly #layouts = new Map<Type, Layout>();
  /** Holds nothing from one instruction to the next. */
  readonly scratch: Column;

  /** `reserve` is told of each allocation in bytes, and may refuse it. */
  constructor(
    readonly width: number,
    readonly reserve: (bytes: number) => void,
  ) {
    this.scratch = this.column();
  }

  /** The first of so many new columns, which hold zeros. */
  column(count = 1): Column {
    const { ints, width } = this;
    const first = this.#used;
    this.reserve(count * width * WORD_BYTES);
    this.#used += count * width;
    if (this.#used > ints.length) {
      this.ints = new Int32Array(Math.max(this.#used, 2 * ints.length, FIRST_COLUMNS * width));
      this.ints.set(ints);
      this.floats = new Float32Array(this.ints.buffer);
    }
    return first;
  }

  copy(to: Column, from: Column, lanes: Lanes): void {
    const { ints } = this;
    if (isLongRun(lanes)) ints.copyWithin(to + lanes[0], from + lanes[0], from + lanes[0] + lanes.length);
    else for (let k = 0; k < lanes.length; k++) ints[to + lanes[k]] = ints[from + lanes[k]];
  }

  fill(column: Column, word: number, lanes: Lanes): void {
    const { ints } = this;
    if (isLongRun(lanes)) ints.fill(word, column + lanes[0], column + lanes[0] + lanes.length);
    else for (let k = 0; k < lanes.length; k++) ints[column + lanes[k]] = word;
  }

  /** Whether a column holds one word in all these lanes. */
  isUniform(column: Column, lanes: Lanes): boolean {
    const { ints } = this;
    const word = ints[column + lanes[0]];
    for (let k = lanes.length - 1; k > 0; k--) if (ints[column + lanes[k]] !== word) return false;
    return true;
  }

  /** A column that must never be written. */
  constant(scalar: ScalarType, value: Datum): Column {
    this.write(scalar, this.scratch, value);
    const word = this.ints[this.scratch];
    let column = this.#constants.get(word);
    if (column === undefined) {
      column = this.column();
      this.ints.fill(word, column, column + this.width);
      this.#constants.set(word, column);
    }
    return column;
  }

  /** Absent for a type whose values are kept whole. */
  layoutOf(type: Type): Layout | undefined {
    if (type.kind === 'pointer') return POINTER;
    if (type === VOID || isHandle(type)) return NO_SCALARS;
    if (!type.constructible || type.size > MAX_FLAT_BYTES) return undefined;
    const layout = this.#layouts.get(type) ?? flatten(type);
    this.#layouts.set(type, layout);
    return layout;
  }

  /** The scalar at a position, with any NaN as JavaScript's. */
  number(scalar: Type, at: number): number {
    if (scalar === F32 || scalar === F16) return this.floats[at];
    return scalar === U32 ? this.ints[at] >>> 0 : this.ints[at];
  }

  read(scalar: Type, at: number): Datum {
    const value = this.number(scalar, at);
    if (!Number.isNaN(value)) return value;
    const word = this.ints[at];
    return scalarFromBits(scalar, scalar === F16 ? ((word >>> 16) & 0x8000) | ((word >> 13) & 0x7fff) : word);
  }

  write(scalar: Type, at: number, value: Datum): void {
    if (scalar !== F32 && scalar !== F16) this.ints[at] = value as number;
    else if (typeof value === 'number' && !Number.isNaN(value)) this.floats[at] = value;
    else {
      const bits = scalarToBits(scalar, value as number | bigint);
      this.ints[at] = scalar === F16 ? ((bits & 0x8000) << 16) | 0x7f800000 | ((bits & 0x3ff) << 13) : bits;
    }
  }
}
