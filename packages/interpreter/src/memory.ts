import { type Datum, type Global, partOffset, partType, type Type } from '@lanewise/ir';
import { cellShift, readDatum, writeDatum } from './codec.js';
import type { Column, RegisterFile } from './columns/file.js';
import type { Lanes } from './options.js';
import type { Shadow } from './races.js';

/** The contents of one variable. Offsets are in bytes. */
export type Memory = SharedMemory | LaneMemory;

/** A variable that all lanes see. */
export class SharedMemory {
  shadow: Shadow | undefined = undefined;
  readonly bytes: Uint8Array;
  /** The same bytes, if they start at a word. */
  readonly words: Int32Array | undefined;
  readonly #view: DataView;

  constructor(
    readonly name: string,
    readonly global: Global | undefined,
    { buffer, byteOffset, byteLength }: ArrayBufferView,
    readonly size: number = byteLength,
  ) {
    this.bytes = new Uint8Array(buffer, byteOffset, byteLength);
    this.words = byteOffset % 4 === 0 ? new Int32Array(buffer, byteOffset, byteLength >> 2) : undefined;
    this.#view = new DataView(buffer, byteOffset, byteLength);
  }

  read(offset: number, type: Type): Datum {
    return readDatum(this.#view, offset, type);
  }

  write(offset: number, type: Type, value: Datum): void {
    writeDatum(this.#view, offset, type, value);
  }
}

/**
 * A variable that each lane has its own of. Each scalar is a column, as in a register, so that most accesses just
 * copy columns.
 */
export class LaneMemory {
  readonly size: number;
  readonly first: Column;
  /** Turns a byte offset into a number of columns. */
  readonly shift: number;
  readonly columnCount: number;

  constructor(
    readonly name: string,
    readonly global: Global | undefined,
    type: Type,
    readonly file: RegisterFile,
  ) {
    this.size = type.size;
    this.shift = cellShift(type);
    this.columnCount = Math.ceil(type.size / 2 ** this.shift);
    this.first = file.column(this.columnCount);
  }

  /** The column of the scalar at a byte. */
  columnAt(offset: number): Column {
    return this.first + (offset >> this.shift) * this.file.width;
  }

  read(offset: number, type: Type, lane: number): Datum {
    if (type.kind === 'scalar') return this.file.read(type, this.columnAt(offset) + lane);
    const parts = new Array<Datum>(type.count);
    for (let i = 0; i < parts.length; i++)
      parts[i] = this.read(offset + partOffset(type, i), partType(type, i), lane);
    return parts;
  }

  write(offset: number, type: Type, value: Datum, lane: number): void {
    if (typeof value !== 'object') this.file.write(type, this.columnAt(offset) + lane, value);
    else
      for (let i = 0; i < value.length; i++)
        this.write(offset + partOffset(type, i), partType(type, i), value[i], lane);
  }

  /** Sets it to zero in these lanes, or in all. */
  clear(lanes?: Lanes): void {
    const { file, first } = this;
    const end = first + this.columnCount * file.width;
    if (!lanes || lanes.length === file.width) file.ints.fill(0, first, end);
    else for (let column = first; column < end; column += file.width) file.fill(column, 0, lanes);
  }

  /** Gives every lane the same value. */
  reset(type: Type, value: Datum | undefined): void {
    const { file, first } = this;
    this.clear();
    if (value === undefined) return;
    this.write(0, type, value, 0);
    for (let column = first; column < first + this.columnCount * file.width; column += file.width)
      file.ints.fill(file.ints[column], column, column + file.width);
  }
}
