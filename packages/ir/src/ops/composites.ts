import { swizzleLane } from '../swizzle.js';
import { partType, type ScalarType, type Type } from '../terms.js';
import { ABSTRACT_FLOAT, ABSTRACT_INT, BOOL, F16, F32, I32, isFloat, U32 } from '../types.js';
import type { Datum } from '../values.js';
import { arithmeticOf, numberOf, partOf } from './arithmetic.js';
import { MAX_F16, MAX_F32, scalarFromBits, scalarToBits } from './float-bits.js';
import type { Evaluation } from './info.js';
import { clamped } from './numeric.js';
import type { Outcome } from './outcome.js';

type Parts = readonly Datum[];

/** The result of `Op.Construct`. It may be `parts` itself. */
export function constructDatum(type: Type, parts: Parts): Datum {
  if (parts.length === type.count) return parts;
  if (type.kind !== 'vector') return type.kind === 'matrix' ? columnsOf(parts, type.count) : parts[0];
  const components: Datum[] = [];
  for (const part of parts) {
    if (typeof part === 'object') for (const component of part) components.push(component);
    else components.push(part);
  }
  while (components.length < type.count) components.push(components[0]);
  return components;
}

function columnsOf(scalars: Parts, columns: number): Datum {
  const rows = scalars.length / columns;
  return Array.from({ length: columns }, (_, i) => scalars.slice(i * rows, (i + 1) * rows));
}

export const copy: Evaluation = () => (a) => a;
export const extract: Evaluation = (_type, _argTypes, index) => (a) => (a as Parts)[index];
export const insert: Evaluation = (_type, _argTypes, index) => (a, b) => (a as Parts).with(index, b);

/** An index out of range takes the last part, as in Chrome. */
export const extractAt: Evaluation = (_type, _argTypes, _immediate, outcome) => (a, b) => {
  const parts = a as Parts;
  const index = Number(b);
  if (index >= 0 && index < parts.length) return parts[index];
  outcome.leaveOpen(`the index must be from 0 to ${parts.length - 1}`);
  return parts[parts.length - 1];
};

export const swizzle: Evaluation =
  ({ count }, _, lanes) =>
  (a) => {
    const picked = new Array<Datum>(count);
    for (let i = 0; i < count; i++) picked[i] = (a as Parts)[swizzleLane(lanes, i)];
    return picked;
  };

/** A float saturates at the furthest integer that its own type can hold. */
function floatToInteger(x: number, from: ScalarType, to: ScalarType): number {
  const isSigned = to === I32;
  if (from === F16) return Math.trunc(clamped(x, isSigned ? -MAX_F16 : 0, MAX_F16)) + 0;
  if (isSigned) return clamped(x, -0x80000000, from === F32 ? 0x7fffff80 : 0x7fffffff) | 0;
  return clamped(x, 0, from === F32 ? 0xffffff00 : 0xffffffff) >>> 0;
}

function convertScalar(datum: Datum, from: ScalarType, to: ScalarType, outcome: Outcome): Datum {
  const x = from === ABSTRACT_INT ? Number(datum) : numberOf(datum);
  if (to === BOOL) return x === 0 ? 0 : 1;
  if (!isFloat(to) && isFloat(from)) return Number.isNaN(x) ? 0 : floatToInteger(x, from, to);
  const converted = arithmeticOf(to, outcome).round(x);
  // An abstract value has to lie within the range itself; rounding into it is not enough.
  const isOutside = isFloat(to)
    ? to !== ABSTRACT_FLOAT && from === ABSTRACT_FLOAT && Math.abs(x) > (to === F16 ? MAX_F16 : MAX_F32)
    : from === ABSTRACT_INT && converted !== x;
  if (isOutside) outcome.leaveOpen(`the result does not fit in ${to.name}`);
  return converted;
}

/** Converts each scalar of a value to a type of the same shape. Parts that were shared stay shared. */
export function convertDatum(datum: Datum, from: Type, to: Type, outcome: Outcome): Datum {
  if (from === to) return datum;
  if (typeof datum !== 'object') return convertScalar(datum, from as ScalarType, to as ScalarType, outcome);
  const parts = new Array<Datum>(datum.length);
  for (let i = 0; i < datum.length; i++) {
    const repeats = i > 0 && to.kind === 'array' && Object.is(datum[i], datum[i - 1]);
    parts[i] = repeats ? parts[i - 1] : convertDatum(datum[i], partType(from, i), partType(to, i), outcome);
  }
  return parts;
}

export const convert: Evaluation = (type, argTypes, _, outcome) => {
  const from = argTypes[0];
  return (a) => convertDatum(a, from, type, outcome);
};

export const bitcast: Evaluation = (type, argTypes, _, outcome) => {
  const from = argTypes[0].scalar as ScalarType;
  const to = type.scalar as ScalarType;
  const bitsAt = (a: Datum, index: number): number => {
    const part = partOf(a, index) as number | bigint;
    if (from !== ABSTRACT_INT) return scalarToBits(from, part);
    return (convertScalar(part, from, part < 0 ? I32 : U32, outcome) as number) >>> 0;
  };
  const component = (a: Datum, index: number): Datum => {
    let bits: number;
    if (from === F16 && to !== F16) bits = bitsAt(a, 2 * index) | (bitsAt(a, 2 * index + 1) << 16);
    else if (to === F16 && from !== F16) bits = bitsAt(a, index >> 1) >>> (16 * (index & 1));
    else bits = bitsAt(a, index);
    const value = scalarFromBits(to, bits);
    if (!Number.isFinite(value)) outcome.leaveOpen('the bits are those of an infinity or a NaN');
    return value;
  };
  if (type.kind === 'scalar') return (a) => component(a, 0);
  return (a) => Array.from({ length: type.count }, (_, i) => component(a, i));
};
