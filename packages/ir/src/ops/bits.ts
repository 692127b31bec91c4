import { F16 } from '../types.js';
import type { Datum } from '../values.js';
import { arithmeticOf, componentwise, numberOf } from './arithmetic.js';
import { scalarFromBits, scalarToBits } from './float-bits.js';
import type { Evaluation } from './info.js';
import { clamped } from './numeric.js';
import type { Outcome } from './outcome.js';

const lowestBit = (a: number): number => 31 - Math.clz32(a & -a);

export const countLeadingZeros: Evaluation = componentwise((_, a) => Math.clz32(a));
export const countTrailingZeros: Evaluation = componentwise((_, a) => (a === 0 ? 32 : lowestBit(a)));
export const firstTrailingBit: Evaluation = componentwise((n, a) => n.round(lowestBit(a)));
export const firstLeadingBit: Evaluation = componentwise((n, a) => n.round(31 - Math.clz32(a < 0 ? ~a : a)));

export const countOneBits: Evaluation = componentwise((_, a) => {
  let count = 0;
  for (let rest = a | 0; rest !== 0; rest &= rest - 1) count++;
  return count;
});

export const reverseBits: Evaluation = componentwise((n, a) => {
  let reversed = 0;
  for (let i = 0; i < 32; i++) reversed = (reversed << 1) | ((a >>> i) & 1);
  return n.round(reversed);
});

/** How many bits of a field lie inside the word. */
function fieldWidth(offset: number, count: number, outcome: Outcome): number {
  if (offset + count > 32) outcome.forbid('the offset plus the count must be at most 32');
  return Math.min(count, Math.max(32 - offset, 0));
}

function field(word: number, offset: number, width: number, isSigned: boolean): number {
  const atTop = word << (32 - offset - width);
  return isSigned ? atTop >> (32 - width) : atTop >>> (32 - width);
}

export const extractBits: Evaluation = componentwise((n, a, offset, count) => {
  const width = fieldWidth(offset, count, n.outcome);
  return width === 0 ? 0 : field(a, offset, width, n.isSigned);
});

export const insertBits: Evaluation = componentwise((n, a, inserted, offset, count) => {
  const width = fieldWidth(offset, count, n.outcome);
  const mask = width === 0 ? 0 : (-1 >>> (32 - width)) << offset;
  return n.round((a & ~mask) | ((inserted << offset) & mask));
});

export function dot4Packed(isSigned: boolean): Evaluation {
  return () => (a, b) => {
    let sum = 0;
    for (let at = 0; at < 32; at += 8)
      sum += field(a as number, at, 8, isSigned) * field(b as number, at, 8, isSigned);
    return sum;
  };
}

/** Packs a vector into one word, its first component lowest. */
export function pack(encode: (component: number, outcome: Outcome) => number): Evaluation {
  return (_type, _argTypes, _immediate, outcome) => (a) => {
    const parts = a as readonly Datum[];
    const width = 32 / parts.length;
    let word = 0;
    for (let i = 0; i < parts.length; i++)
      word |= field(encode(numberOf(parts[i]), outcome), 0, width, false) << (i * width);
    return word >>> 0;
  };
}

export function unpack(isSigned: boolean, decode: (bits: number, outcome: Outcome) => number): Evaluation {
  return ({ count }, _argTypes, _immediate, outcome) => {
    const width = 32 / count;
    return (a) =>
      Array.from({ length: count }, (_, i) =>
        decode(field(a as number, i * width, width, isSigned), outcome),
      );
  };
}

export const packNormalized = (low: number, scale: number): Evaluation =>
  pack((x) => Math.floor(Math.fround(0.5 + Math.fround(scale * clamped(x, low, 1)))));

export const unpackNormalized = (low: number, scale: number): Evaluation =>
  unpack(low < 0, (bits) => Math.max(Math.fround(bits / scale), low));

export const packClamped = (low: number, high: number): Evaluation => pack((x) => clamped(x, low, high));
export const packHalves: Evaluation = pack((x, outcome) =>
  scalarToBits(F16, arithmeticOf(F16, outcome).round(x)),
);
export const unpackHalves: Evaluation = unpack(false, (bits, outcome) =>
  arithmeticOf(F16, outcome).finite(numberOf(scalarFromBits(F16, bits))),
);
