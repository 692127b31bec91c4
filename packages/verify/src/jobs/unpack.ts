/** Reads memory as plain JavaScript values, and prints those. */

import { readDatum } from '@lanewise/interpreter';
import {
  BOOL,
  type Datum,
  datumText,
  F16,
  F32,
  I32,
  isFloat,
  partAt,
  partCount,
  partOffset,
  partType,
  runtimeArrayLayout,
  type ScalarType,
  storedPartType,
  type Type,
  U32,
} from '@lanewise/ir';
import { visitScalars } from '../layout.js';

/** A struct is an object of members, and an array a list. A vector or a matrix is a flat list, column by column. */
export type PlainValue = number | boolean | PlainValue[] | { [member: string]: PlainValue };

/** Gives the scalar at a byte offset. */
export type ScalarReader = (offset: number, scalar: ScalarType) => Datum;

export function readerOf(bytes: ArrayBuffer): ScalarReader {
  const view = new DataView(bytes);
  return (offset, scalar) => readDatum(view, offset, scalar);
}

/** Reads a value of the IR as if it lay in memory. */
export const datumReader =
  (root: Type, whole: Datum): ScalarReader =>
  (offset) => {
    let [type, datum, at] = [root, whole, offset];
    while (typeof datum === 'object') {
      const index = partAt(type, at);
      [type, datum, at] = [partType(type, index), datum[index], at - partOffset(type, index)];
    }
    return datum;
  };

/** A float that is no number is a NaN with a payload. */
const numberOf = (scalar: ScalarType, datum: Datum): number =>
  typeof datum === 'bigint' && isFloat(scalar) ? Number.NaN : Number(datum);

/** The value of a variable that has `size` bytes. Its arrays are cut short once it has `limit` scalars. */
export function unpack(root: Type, size: number, read: ScalarReader, limit = Infinity): PlainValue {
  let count = 0;
  const valueAt = (type: Type, offset: number): PlainValue => {
    if (type.kind === 'atomic') return valueAt(type.element, offset);
    if (type.kind === 'scalar') {
      count++;
      return type === BOOL ? read(offset, type) !== 0 : numberOf(type, read(offset, type));
    }
    if (type.kind === 'struct')
      return Object.fromEntries(
        type.members.map((member) => [member.name, valueAt(member.type, offset + member.offset)]),
      );
    const parts: PlainValue[] = [];
    const length = partCount(type, size - offset);
    const [part, stride] = [storedPartType(type, 0), partOffset(type, 1)];
    for (let i = 0; i < length && (i === 0 || count < limit || type.scalar); i++)
      parts.push(valueAt(part, offset + i * stride));
    return type.kind === 'matrix' ? parts.flat() : parts;
  };
  return valueAt(root, 0);
}

/** The type with the length that a runtime-sized array has in `size` bytes. */
export function withLength(type: Type, size: number): Type {
  const { stride } = runtimeArrayLayout(type);
  if (stride === 0) return type;
  if (type.kind !== 'struct') return { ...type, count: Math.floor(size / stride) };
  return {
    ...type,
    members: type.members.map((each) => ({ ...each, type: withLength(each.type, size - each.offset) })),
  };
}

/** Such as `{ n: 4, tint: (1.0, 0.5), taps: [1, 2] }`. An array that was cut short ends in `…`. */
export function valueText(type: Type, value: PlainValue): string {
  if (type.kind === 'atomic') return valueText(type.element, value);
  if (typeof value !== 'object') return datumText(type, Number(value));
  if (type.kind === 'struct') {
    const members = value as Record<string, PlainValue>;
    return `{ ${type.members.map(({ name, type }) => `${name}: ${valueText(type, members[name])}`).join(', ')} }`;
  }
  const list = value as PlainValue[];
  if (type.kind === 'matrix') {
    const rows = type.element.count;
    const column = (i: number): string => valueText(type.element, list.slice(i * rows, (i + 1) * rows));
    return `(${Array.from({ length: type.count }, (_, i) => column(i)).join(', ')})`;
  }
  const parts = list.map((part) => valueText(storedPartType(type, 0), part));
  if (type.kind === 'vector') return `(${parts.join(', ')})`;
  return `[${parts.join(', ')}${type.kind === 'array' && parts.length < type.count ? ', …' : ''}]`;
}

/** The scalars of a buffer in order, with no padding. If they are of several types, each is a double. */
export type BufferValues = Float32Array | Int32Array | Uint32Array | Float64Array;

/** The one type of all the scalars in a type, if they have one. */
export function onlyScalarOf(type: Type): ScalarType | undefined {
  if (type.kind !== 'struct') return type.scalar ?? ('element' in type ? onlyScalarOf(type.element) : U32);
  const scalars = new Set(type.members.map((member) => onlyScalarOf(member.type)));
  return scalars.size === 1 ? [...scalars][0] : undefined;
}

export function scalarsOf(type: Type, bytes: ArrayBuffer): BufferValues {
  const only = onlyScalarOf(type);
  const Values =
    only === F32 || only === F16
      ? Float32Array
      : only === I32
        ? Int32Array
        : only
          ? Uint32Array
          : Float64Array;
  const isDense =
    type.kind === 'array' &&
    type.count === 0 &&
    type.element.kind !== 'struct' &&
    type.element.kind !== 'matrix' &&
    type.element.kind !== 'array' &&
    type.element.count !== 3 &&
    only !== F16;
  if (isDense) return new Values(bytes, 0, partCount(type, bytes.byteLength) * (partOffset(type, 1) / 4));
  const read = readerOf(bytes);
  const numbers: number[] = [];
  visitScalars(type, bytes.byteLength, (offset, scalar) => {
    numbers.push(numberOf(scalar, read(offset, scalar)));
    return false;
  });
  return new Values(numbers);
}
