/** Writes values as people give them into bytes in WGSL's layout, and checks each against its type. */

import { checkedScalar, RunError, writeDatum } from '@lanewise/interpreter';
import {
  BOOL,
  F32,
  I32,
  isFloat,
  partCount,
  partOffset,
  partType,
  runtimeArrayLayout,
  type ScalarType,
  type StructType,
  type Type,
  U32,
} from '@lanewise/ir';
import { bytesOf, pathText, visitScalars } from '../layout.js';
import { Random } from '../random.js';
import { RANGES } from './buffers.js';
import { choiceAt, isRecord, JobError, MAX_JOB_BYTES, numberAt, objectAt, refuse } from './fields.js';
import type { FileReader } from './job.js';
import { readNpy } from './npy.js';

export interface PackOptions {
  /** What messages call the value. */
  readonly name: string;
  /** With `some`, whatever is left out or is `null` keeps its bytes. With `members`, only an array may be short. */
  readonly needs: 'all' | 'members' | 'some';
  readonly seed?: number | undefined;
  readonly readFile?: FileReader | undefined;
  /** Is told of each range of bytes that gets a value which was not drawn at random. */
  readonly onKnown?: ((start: number, end: number) => void) | undefined;
}

/** JSON has no such numbers. */
const NON_FINITE: readonly unknown[] = ['NaN', 'Infinity', '-Infinity'];
export const RECIPE_FIELDS = ['length', 'values', 'file', 'fill', 'min', 'max'];

const isWord = (value: unknown): value is string => typeof value === 'string' && !NON_FINITE.includes(value);

/** A *recipe* says how to make a value. No member of a struct is a word, so it is never mistaken for one. */
const isRecipe = (type: Type, value: unknown): value is Record<string, unknown> =>
  isRecord(value) && (type.kind !== 'struct' || isWord(value.file) || isWord(value.fill));

/** WGSL has no 8-bit type, so an array of bytes is the memory itself. */
export function rawBytesOf(value: unknown): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  const isRaw =
    value instanceof Uint8Array || value instanceof Uint8ClampedArray || value instanceof DataView;
  return isRaw ? bytesOf(value) : undefined;
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** Whether a list gives scalars one after another, and not one item for each part. */
const isFlat = (list: ArrayLike<unknown>): boolean =>
  !Array.isArray(list) || list.every((item) => item === null || typeof item !== 'object');

/** Whether a value is a typed array of just the scalars that an array holds, so that its bytes can be copied. */
const isSameLayout = (type: Type, value: unknown): value is ArrayBufferView =>
  type.kind === 'array' &&
  type.element ===
    (value instanceof Float32Array
      ? F32
      : value instanceof Int32Array
        ? I32
        : value instanceof Uint32Array && U32);

/** How many scalars a type has, without those of a runtime-sized array. */
export function scalarCount(type: Type): number {
  if (type.kind === 'scalar') return 1;
  if (type.kind === 'atomic') return scalarCount(type.element);
  if (type.kind === 'struct') return type.members.reduce((sum, member) => sum + scalarCount(member.type), 0);
  return type.count * scalarCount(partType(type, 0));
}

export function fileBytes(path: string, name: unknown, readFile: FileReader | undefined): Uint8Array {
  if (typeof name !== 'string') refuse(`${path}.file`, 'the name of a file', name);
  if (!readFile) throw new JobError(`${path} names a file, and no files can be read here`);
  return readFile(name);
}

class Packer {
  view: DataView = new DataView(new ArrayBuffer(0));
  readonly #path: (string | number)[] = [];
  readonly #random: Random;
  readonly #files = new Map<unknown, unknown>();
  /** Which element a recipe's `fill` is being written to. */
  #element = 0;

  constructor(
    readonly options: PackOptions,
    stream: string,
  ) {
    this.#random = new Random(options.seed ?? 0, stream);
  }

  readonly #subject = (): string => this.options.name + pathText(this.#path);

  #within<T>(step: string | number, work: () => T): T {
    this.#path.push(step);
    const result = work();
    this.#path.pop();
    return result;
  }

  /** The first values of a recipe, from its list or its file. */
  #valuesOf({ values, file }: Record<string, unknown>): unknown {
    if (file === undefined) return values;
    if (values !== undefined) throw new JobError(`${this.#subject()} has both values and a file`);
    if (!this.#files.has(file)) {
      const bytes = fileBytes(this.#subject(), file, this.options.readFile);
      this.#files.set(file, /\.npy$/i.test(String(file)) ? readNpy(bytes, String(file)) : bytes);
    }
    return this.#files.get(file);
  }

  /** The bytes that a value takes. It sets the length of a runtime-sized array. */
  sizeOf(type: Type, value: unknown): number {
    const { offset, stride } = runtimeArrayLayout(type);
    if (stride === 0) return type.size;
    const tail = type.kind === 'struct' ? type.members[type.count - 1] : { name: '', type };
    const raw = rawBytesOf(value);
    if (raw) return raw.length;
    if (isRecipe(type, value)) {
      const { length } = objectAt(this.#subject(), value, RECIPE_FIELDS);
      const values = this.#valuesOf(value);
      if (length === undefined && values !== undefined) return this.sizeOf(type, values);
      return (
        offset + stride * numberAt(`${this.#subject()}.length`, length, 1, Math.floor(MAX_JOB_BYTES / stride))
      );
    }
    if (isRecord(value))
      return offset + this.#within(tail.name, () => this.sizeOf(tail.type, value[tail.name]));
    if (!isList(value) || value.length === 0)
      refuse(
        this.#subject(),
        tail.type === type
          ? 'a list of one or more, or an object with a length or a file'
          : 'an object of members',
        value,
      );
    if (!isFlat(value)) return offset + stride * value.length;
    const each = scalarCount(partType(tail.type, 0));
    const count = (value.length - scalarCount(type)) / each;
    if (!Number.isInteger(count) || count < 1)
      throw new JobError(
        `${this.#subject()} has ${value.length} numbers, but each element of ${tail.type.name} takes ${each}`,
      );
    return offset + stride * count;
  }

  /** Writes a value that has `size` bytes at `offset`. */
  write(type: Type, offset: number, size: number, value: unknown): void {
    if ((value === undefined || value === null) && this.options.needs === 'some') return;
    if (value === undefined) refuse(this.#subject(), `a value of ${type.name}`, value);
    const raw = rawBytesOf(value);
    if (raw) this.#writeBytes(type, offset, size, raw);
    else if (isRecipe(type, value)) this.#writeRecipe(type, offset, size, value);
    else if (type.kind === 'atomic') this.write(type.element, offset, size, value);
    else if (type.kind === 'scalar') this.#put(type, offset, value);
    else if (isRecord(value)) this.#writeMembers(type as StructType, offset, size, value);
    else if (isSameLayout(type, value)) this.#writeTyped(type, offset, size, value);
    else if (isList(value) && isFlat(value)) this.#writeScalars(type, offset, size, value);
    else if (isList(value) && type.kind !== 'struct') this.#writeParts(type, offset, size, value);
    else
      refuse(
        this.#subject(),
        `${type.kind === 'struct' ? 'an object of members' : 'a list'}, for ${type.name}`,
        value,
      );
  }

  #put(scalar: ScalarType, offset: number, value: unknown, subject = this.#subject): void {
    const given = isFloat(scalar) && NON_FINITE.includes(value) ? Number(value) : value;
    writeDatum(this.view, offset, scalar, checkedScalar(scalar, given, subject));
    this.options.onKnown?.(offset, offset + scalar.size);
  }

  #checkCount(type: Type, given: number, room: number, what: string): void {
    const { needs } = this.options;
    const mayBeShort = needs === 'some' || (needs === 'members' && type.kind === 'array');
    if (given > room || (given < room && !mayBeShort))
      throw new JobError(`${this.#subject()} has ${given} ${what}, but its ${type.name} holds ${room}`);
  }

  #writeBytes(type: Type, offset: number, size: number, bytes: Uint8Array): void {
    // A host often pads a uniform buffer past the end of its type.
    const isPadded = offset + size === this.view.byteLength && type.kind !== 'array' && bytes.length > size;
    const used = isPadded ? bytes.subarray(0, size) : bytes;
    this.#checkCount(type, used.length, size, 'bytes');
    new Uint8Array(this.view.buffer, offset).set(used);
    this.options.onKnown?.(offset, offset + used.length);
  }

  #writeMembers(
    { name, members }: StructType,
    offset: number,
    size: number,
    value: Record<string, unknown>,
  ): void {
    const names = members.map((member) => member.name);
    const stray = Object.keys(value).find((key) => !names.includes(key));
    if (stray !== undefined)
      throw new JobError(
        `${this.#subject()} has no member ${JSON.stringify(stray)}; those of ${name} are ${names.join(', ')}`,
      );
    for (const { name, type, offset: at } of members) {
      const room = runtimeArrayLayout(type).stride > 0 ? size - at : type.size;
      this.#within(name, () =>
        this.write(type, offset + at, room, Object.hasOwn(value, name) ? value[name] : undefined),
      );
    }
  }

  #writeTyped(
    type: Type,
    offset: number,
    size: number,
    { buffer, byteOffset, byteLength }: ArrayBufferView,
  ): void {
    this.#checkCount(type, byteLength / 4, size >> 2, 'numbers');
    this.#writeBytes(type, offset, size, new Uint8Array(buffer, byteOffset, byteLength));
  }

  #writeParts(type: Type, offset: number, size: number, parts: ArrayLike<unknown>): void {
    this.#checkCount(type, parts.length, partCount(type, size), 'elements');
    const part = partType(type, 0);
    for (let i = 0; i < parts.length; i++)
      this.#within(i, () => this.write(part, offset + partOffset(type, i), part.size, parts[i]));
  }

  #writeScalars(type: Type, offset: number, size: number, list: ArrayLike<unknown>): void {
    let next = 0;
    const subject = (): string => `${this.#subject()}[${next}]`;
    const skipsNull = this.options.needs === 'some';
    visitScalars(type, size, (at, scalar) => {
      if (next < list.length && !(skipsNull && list[next] === null))
        this.#put(scalar, offset + at, list[next], subject);
      next++;
      return false;
    });
    this.#checkCount(type, list.length, next, 'numbers');
  }

  #writeRecipe(type: Type, offset: number, size: number, recipe: Record<string, unknown>): void {
    const { length, fill, min, max } = objectAt(this.#subject(), recipe, RECIPE_FIELDS);
    const values = this.#valuesOf(recipe);
    const isArray = type.kind === 'array';
    if (length !== undefined && !isArray && runtimeArrayLayout(type).stride === 0)
      throw new JobError(`${this.#subject()} has the type ${type.name}, so it takes no length`);
    const room = isArray ? partCount(type, size) : 1;
    const count = isArray ? numberAt(`${this.#subject()}.length`, length ?? room, 1, room) : 1;
    // The first elements of an array are laid out as a runtime-sized one is.
    const [filled, bytes] = isArray ? [{ ...type, count: 0 }, partOffset(type, count)] : [type, size];
    if ((min ?? max) !== undefined && fill !== 'random' && fill !== 'index')
      throw new JobError(`${this.#subject()} has a min or a max, so its fill must be "random" or "index"`);
    if (isWord(fill) || (fill ?? values) === undefined) this.#writePattern(filled, offset, bytes, recipe);
    else if (fill !== undefined) this.#writeEach(filled, offset, bytes, fill);
    if (values !== undefined) this.write(filled, offset, bytes, values);
  }

  /** Gives each element of an array one value, or each scalar one number. */
  #writeEach(type: Type, offset: number, size: number, fill: unknown): void {
    this.#path.push('fill');
    if (typeof fill === 'object' && type.kind === 'array') {
      const { element } = type;
      const outer = this.#element;
      for (let i = 0, count = partCount(type, size); i < count; i++) {
        this.#element = i;
        this.write(element, offset + partOffset(type, i), element.size, fill);
      }
      this.#element = outer;
    } else {
      visitScalars(type, size, (at, scalar) => {
        this.#put(scalar, offset + at, fill);
        return false;
      });
    }
    this.#path.pop();
  }

  #writePattern(type: Type, offset: number, size: number, recipe: Record<string, unknown>): void {
    const subject = this.#subject();
    const pattern = choiceAt(
      `${subject}.fill`,
      recipe.fill ?? 'zero',
      ['zero', 'random', 'index'],
      ' or a value',
    );
    const [min, max] = (['min', 'max'] as const).map((key) =>
      recipe[key] === undefined
        ? undefined
        : numberAt(`${subject}.${key}`, recipe[key], ...RANGES.f32, false),
    );
    if (pattern === 'zero') {
      new Uint8Array(this.view.buffer, offset, size).fill(0);
      this.options.onKnown?.(offset, offset + size);
      return;
    }
    let index = this.#element * scalarCount(type);
    visitScalars(type, size, (at, scalar) => {
      if (pattern === 'random') {
        const drawn = checkedScalar(scalar, this.#draw(scalar, min, max), this.#subject);
        writeDatum(this.view, offset + at, scalar, drawn);
      } else {
        const period = max === undefined ? Infinity : max - (min ?? 0);
        if (!(period > 0)) throw new JobError(`${subject}.max must be above its min`);
        this.#put(scalar, offset + at, (min ?? 0) + (index++ % period));
      }
      return false;
    });
  }

  /** From `min` up to but not including `max`, as far as the type reaches. */
  #draw(scalar: ScalarType, min: number | undefined, max: number | undefined): number {
    const [least, most] = scalar === BOOL ? [0, 1] : RANGES[scalar.name as keyof typeof RANGES];
    const isWhole = !isFloat(scalar);
    const low = isWhole ? Math.max(Math.ceil(min ?? (max === undefined ? least : 0)), least) : (min ?? 0);
    const high = isWhole ? Math.min(Math.ceil(max ?? Infinity), most + 1) : (max ?? 1);
    if (!(low < high))
      throw new JobError(`${this.#subject()} has no ${scalar.name} from ${min ?? 0} up to ${max ?? high}`);
    return isWhole ? this.#random.integer(low, high - 1) : this.#random.real(low, high);
  }
}

/** Runs `work`, for which a `RunError` is a fault of the job. */
export function asJobErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RunError ? new JobError(error.message) : error;
  }
}

/** The bytes of a value: `into` with the value written over it, or else new ones. Throws a `JobError`. */
export function pack(type: Type, value: unknown, options: PackOptions, into?: ArrayBuffer): ArrayBuffer {
  const packer = new Packer(options, options.name);
  const size = into?.byteLength ?? packer.sizeOf(type, value);
  if (size > MAX_JOB_BYTES)
    throw new JobError(`${options.name} takes ${size} bytes, and the limit is ${MAX_JOB_BYTES}`);
  const bytes = into ?? new ArrayBuffer(size);
  packer.view = new DataView(bytes);
  asJobErrors(() => packer.write(type, 0, size, value));
  return bytes;
}
