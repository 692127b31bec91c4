import { readDatum } from '@lanewise/interpreter';
import { datumText, F16, isFloat, type ScalarType, type Type } from '@lanewise/ir';
import { pathText, visitScalars } from './layout.js';

/** Something that a run leaves behind, as a variable in memory. */
export interface Output {
  readonly name: string;
  readonly type: Type;
  readonly data: ArrayBufferView;
  /** What it held before the run, if it was there. */
  readonly initial?: ArrayBufferView | undefined;
}

/** A run's outputs, under keys that are the same in any module with the same interface. */
export type Outputs = ReadonlyMap<string, Output>;

export interface Mismatch {
  readonly where: string;
  readonly a: string;
  readonly b: string;
}

/** All NaNs count as equal, and so do both zeros. */
export function isClose(a: number, b: number, relative: number, absolute: number): boolean {
  if (a === b || !Number.isFinite(a) || !Number.isFinite(b)) return a === b || Object.is(a, b);
  return Math.abs(a - b) <= Math.max(absolute, relative * Math.max(Math.abs(a), Math.abs(b)));
}

/**
 * The size of a small value among these, up to 1. A sum that cancels keeps an error in proportion to its terms, so
 * a tolerance is a share of this as well as of the values themselves.
 */
export function smallMagnitude(values: Iterable<number>): number {
  const sizes = Float64Array.from(values, Math.abs)
    .filter((size) => size > 0 && size < Infinity)
    .sort();
  return Math.min(sizes[(sizes.length - 1) >> 2] ?? 0, 1);
}

/** A few units in the last place, for a builtin that was folded. */
const rounding = (scalar: ScalarType): number => (scalar === F16 ? 2 ** -9 : 2 ** -21);

const viewOf = (data: ArrayBufferView): DataView =>
  new DataView(data.buffer, data.byteOffset, data.byteLength);

/** How many bytes from the start hold all the differences between two buffers. */
function differingSize(a: DataView, b: DataView): number {
  let end = a.byteLength;
  while (end >= 4 && a.getInt32(end - 4) === b.getInt32(end - 4)) end -= 4;
  return end;
}

function scalarAt(view: DataView, offset: number, scalar: ScalarType): number {
  const value = readDatum(view, offset, scalar);
  return typeof value === 'number' ? value : Number.NaN;
}

/** Visits each scalar that a run changed, until `visit` says true. Says whether it did. */
export function someChange(
  { type, data, initial }: Output,
  visit: (value: number, scalar: ScalarType, offset: number) => boolean,
): boolean {
  const after = viewOf(data);
  const before = initial && viewOf(initial);
  const end = before ? differingSize(before, after) : after.byteLength;
  let isFound = false;
  visitScalars(type, after.byteLength, (offset, scalar) => {
    if (offset >= end) return true;
    const value = scalarAt(after, offset, scalar);
    isFound = !(before && Object.is(value, scalarAt(before, offset, scalar))) && visit(value, scalar, offset);
    return isFound;
  });
  return isFound;
}

/** Whether a run gave a finite value that each of `witnesses` gave too. */
export function hasFiniteResult(outputs: Outputs, witnesses: readonly Outputs[] = []): boolean {
  return [...outputs].some(([key, output]) => {
    const others = witnesses.map((witness) => viewOf((witness.get(key) as Output).data));
    return someChange(
      output,
      (value, scalar, offset) =>
        Number.isFinite(value) && others.every((view) => scalarAt(view, offset, scalar) === value),
    );
  });
}

export const hasNonFiniteResult = (outputs: Outputs): boolean =>
  [...outputs.values()].some((output) => someChange(output, (value) => !Number.isFinite(value)));

function writtenFloats(output: Output): number[] {
  const values: number[] = [];
  someChange(output, (value, scalar) => {
    if (isFloat(scalar)) values.push(value);
    return false;
  });
  return values;
}

export interface Tolerance {
  /** A share of the larger value, or of a small one among those that the run wrote to the same output. */
  readonly share: number;
  /** A difference that is always allowed. */
  readonly absolute?: number;
}

export const EXACT: Tolerance = { share: 0 };

/** The first scalar in which `b` differs from `a`. Those in which `witness` differs from `a` do not count. */
export function firstMismatch(
  a: Outputs,
  b: Outputs,
  { share, absolute = 0 }: Tolerance,
  witness: Outputs = a,
): Mismatch | undefined {
  for (const [key, output] of a) {
    if (!b.has(key)) return { where: output.name, a: 'in use', b: 'missing' };
    const [left, right, control] = [a, b, witness].map((outputs) =>
      viewOf((outputs.get(key) as Output).data),
    );
    const end = differingSize(left, right);
    if (end === 0) continue;
    const slack = Math.max(absolute, share && share * smallMagnitude(writtenFloats(output)));
    let mismatch: Mismatch | undefined;
    visitScalars(output.type, left.byteLength, (offset, scalar, path) => {
      if (offset >= end) return true;
      const expected = scalarAt(left, offset, scalar);
      const agrees = (view: DataView): boolean => {
        const found = scalarAt(view, offset, scalar);
        return isFloat(scalar)
          ? isClose(expected, found, Math.max(share, rounding(scalar)), slack)
          : expected === found;
      };
      if (agrees(right) || !agrees(control)) return false;
      mismatch = {
        where: output.name + pathText(path),
        a: datumText(scalar, expected),
        b: datumText(scalar, scalarAt(right, offset, scalar)),
      };
      return true;
    });
    if (mismatch) return mismatch;
  }
  return undefined;
}
