import { factOf } from '@lanewise/tables';

/**
 * A value without its type. A bool is 0 or 1, an `i32` is signed, a `u32` is unsigned, a float is already
 * rounded to its type and an abstract integer is a bigint. A composite is the array of its parts
 * (a matrix, of its columns). Parts may be shared, so a datum is never changed in place.
 */
export type Datum = number | bigint | readonly Datum[];

/** The decimal with the fewest digits that rounds to `value`, which is an `f32`. */
export function shortestF32(value: number): number {
  for (let digits = 1; digits <= 9; digits++) {
    const decimal = Number(value.toPrecision(digits));
    if (Math.fround(decimal) === value) return decimal;
  }
  return value;
}

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Every bit of every scalar counts: constants that collide are compared one by one. */
export function hashDatum(datum: Datum): number {
  if (typeof datum !== 'object') {
    float[0] = Number(datum);
    return mixed(mixed(1, halves[0]), halves[1]);
  }
  return isCostly(datum) ? hashOnce(datum) : hashParts(datum);
}

function hashParts(parts: readonly Datum[]): number {
  let hash = 1;
  for (let i = 0; i < parts.length; i++) hash = mixed(hash, hashDatum(parts[i]));
  return hash;
}

/** Shared parts can make a small datum stand for a huge value. */
const hashOnce = factOf(hashParts);

/** Whether it is worth remembering that this part has been visited, since it may be shared. */
const isCostly = (datum: Datum): boolean =>
  typeof datum === 'object' && (datum.length > 4 || datum.some(isComposite));

const isComposite = (datum: Datum): boolean => typeof datum === 'object';

/** `matched` has the parts of `a` that are known to be the same as parts of `b`. */
export function sameDatum(a: Datum, b: Datum, matched?: Map<Datum, Datum>): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  if (a === b || matched?.get(a) === b) return true;
  if (a.length !== b.length) return false;
  let parts = matched;
  for (let i = 0; i < a.length; i++) {
    if (isCostly(a[i])) parts ??= new Map();
    if (!sameDatum(a[i], b[i], parts)) return false;
  }
  matched?.set(a, b);
  return true;
}

/** Whether every scalar in `datum` passes `test`. A shared part is tested once, and then is in `passed`. */
export function everyScalar(
  datum: Datum,
  test: (scalar: number | bigint) => boolean,
  passed?: Set<Datum>,
): boolean {
  if (typeof datum !== 'object') return test(datum);
  if (passed?.has(datum)) return true;
  let parts = passed;
  for (let i = 0; i < datum.length; i++) {
    if (isCostly(datum[i])) parts ??= new Set();
    if (!everyScalar(datum[i], test, parts)) return false;
  }
  passed?.add(datum);
  return true;
}

const isPositiveZero = (scalar: number | bigint): boolean => Object.is(scalar, 0) || scalar === 0n;

/** Whether `datum` is its type's zero value. A negative zero is not. */
export const isZeroDatum = (datum: Datum): boolean => everyScalar(datum, isPositiveZero);

export const holdsNegativeZero = (datum: Datum): boolean =>
  !everyScalar(datum, (scalar) => !Object.is(scalar, -0));
