import type { Type } from '../terms.js';
import { F16, F32, I32 } from '../types.js';

export const MAX_F16 = 65504;
export const MAX_F32 = 3.4028234663852886e38;

const QUIET_NAN_F32 = 0x7fc00000;
const QUIET_NAN_F16 = 0x7e00;

const scratch = new DataView(new ArrayBuffer(8));

/** The `e` for which 2^e <= |x| < 2^(e+1). `x` is finite and not zero. */
export function exponentOf(x: number): number {
  scratch.setFloat64(0, x);
  const biased = (scratch.getUint16(0) >> 4) & 0x7ff;
  return biased === 0 ? exponentOf(x * 2 ** 64) - 64 : biased - 1023;
}

/** 2^exponent for a normal result, built from its bits because `**` need not be exact. */
export function powerOfTwo(exponent: number): number {
  scratch.setUint32(0, (exponent + 1023) << 20);
  scratch.setUint32(4, 0);
  return scratch.getFloat64(0);
}

export function roundHalfEven(x: number): number {
  const nearest = Math.round(x);
  return nearest - x === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

/** The distance between neighbouring `f16` values around `x`. */
const f16Spacing = (x: number): number => powerOfTwo(Math.max(exponentOf(x), -14) - 10);

/** The nearest `f16`, as devices round. */
export function roundF16(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  const spacing = f16Spacing(x);
  const rounded = roundHalfEven(x / spacing) * spacing;
  return Math.abs(rounded) > MAX_F16 ? x * Infinity : rounded;
}

/** The next `f16` towards zero, as Chrome rounds in const-expressions. */
export function truncateF16(x: number): number {
  const single = Math.fround(x);
  if (single === 0 || Number.isNaN(single)) return single;
  if (Math.abs(single) > MAX_F16) return single * Infinity;
  const spacing = f16Spacing(single);
  return Math.trunc(single / spacing) * spacing;
}

function f16Bits(x: number): number {
  if (Number.isNaN(x)) return QUIET_NAN_F16;
  const sign = x < 0 || Object.is(x, -0) ? 0x8000 : 0;
  const size = Math.abs(x);
  if (size === Infinity) return sign | 0x7c00;
  if (size < 2 ** -14) return sign | (size * 2 ** 24);
  return sign | (((exponentOf(size) + 14) << 10) + size / f16Spacing(size));
}

function f16Value(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 31) return fraction === 0 ? sign * Infinity : Number.NaN;
  return exponent === 0 ? sign * fraction * 2 ** -24 : sign * (fraction + 1024) * powerOfTwo(exponent - 25);
}

/** The bits of a concrete scalar, as an unsigned number. */
export function scalarToBits(type: Type, value: number | bigint): number {
  if (typeof value === 'bigint') return Number(value);
  if (type === F16) return f16Bits(value);
  if (type !== F32) return value >>> 0;
  if (Number.isNaN(value)) return QUIET_NAN_F32;
  scratch.setFloat32(0, value);
  return scratch.getUint32(0);
}

/**
 * The concrete scalar with these bits. JavaScript does not keep a NaN's payload, so any NaN but the usual
 * one is the bigint of its bits: copies keep it, and arithmetic takes it for NaN.
 */
export function scalarFromBits(type: Type, bits: number): number | bigint {
  if (type === F32) {
    scratch.setUint32(0, bits);
    const value = scratch.getFloat32(0);
    return Number.isNaN(value) && bits >>> 0 !== QUIET_NAN_F32 ? BigInt(bits >>> 0) : value;
  }
  if (type !== F16) return type === I32 ? bits | 0 : bits >>> 0;
  const value = f16Value(bits);
  return Number.isNaN(value) && (bits & 0xffff) !== QUIET_NAN_F16 ? BigInt(bits & 0xffff) : value;
}
