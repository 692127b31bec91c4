import type { Datum, Global, Type } from '@lanewise/ir';
import { readDatum, writeDatum } from './codec.js';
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

/** A variable that each lane has its own of. Each word is a column, so that most accesses just copy columns. */
export class LaneMemory {
  readonly first: Column;
  readonly #wordCount: number;
  /** One lane's bytes, for the accesses that do not go word by word. */
  #staging: DataView | undefined;

  constructor(
    readonly name: string,
    readonly global: Global | undefined,
    readonly size: number,
    readonly file: RegisterFile,
  ) {
    this.#wordCount = Math.ceil(size / 4);
    this.first = file.column(this.#wordCount);
  }

  #stage(offset: number, { size }: Type, lane: number): DataView {
    const { ints, width } = this.file;
    this.#staging ??= new DataView(new ArrayBuffer(this.#wordCount * 4));
    for (let word = offset >> 2; word * 4 < offset + size; word++)
      this.#staging.setInt32(word * 4, ints[this.first + word * width + lane], true);
    return this.#staging;
  }

  read(offset: number, type: Type, lane: number): Datum {
    return readDatum(this.#stage(offset, type, lane), offset, type);
  }

  write(offset: number, type: Type, value: Datum, lane: number): void {
    const { ints, width } = this.file;
    const view = this.#stage(offset, type, lane);
    writeDatum(view, offset, type, value);
    for (let word = offset >> 2; word * 4 < offset + type.size; word++)
      ints[this.first + word * width + lane] = view.getInt32(word * 4, true);
  }

  /** Sets it to zero in these lanes, or in all. */
  clear(lanes?: Lanes): void {
    const { file, first } = this;
    const end = first + this.#wordCount * file.width;
    if (!lanes || lanes.length === file.width) file.ints.fill(0, first, end);
    else for (let column = first; column < end; column += file.width) file.fill(column, 0, lanes);
  }

  /** Gives every lane the same value. */
  reset(type: Type, value: Datum | undefined): void {
    const { file, first } = this;
    this.clear();
    if (value === undefined) return;
    this.write(0, type, value, 0);
    for (let column = first; column < first + this.#wordCount * file.width; column += file.width)
      file.ints.fill(file.ints[column], column, column + file.width);
  }
}
