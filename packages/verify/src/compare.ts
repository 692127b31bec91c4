import { readDatum } from '@lanewise/interpreter';
import { datumText, F16, isFloat, type ScalarType, type Type } from '@lanewise/ir';
import { pathText, visitScalars } from './layout.js';

/** Something that a run leaves behind, as a variable in memory. */
export interface Output {
  readonly name: string;
  readonly type: Type;
  readonly data: ArrayBufferView;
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

/** A few units in the last place, for a builtin that was folded. */
const rounding = (scalar: ScalarType): number => (scalar === F16 ? 2 ** -9 : 2 ** -21);

const viewOf = ({ data }: Output): DataView => new DataView(data.buffer, data.byteOffset, data.byteLength);

function hasSameBytes(a: DataView, b: DataView): boolean {
  let at = 0;
  while (at + 4 <= a.byteLength && a.getInt32(at) === b.getInt32(at)) at += 4;
  return at === a.byteLength;
}

function scalarAt(view: DataView, offset: number, scalar: ScalarType): number {
  const value = readDatum(view, offset, scalar);
  return typeof value === 'number' ? value : Number.NaN;
}

/** The first scalar in which `b` differs from `a`. Those in which `witness` differs from `a` do not count. */
export function firstMismatch(
  a: Outputs,
  b: Outputs,
  tolerance: number,
  witness: Outputs = a,
): Mismatch | undefined {
  for (const [key, output] of a) {
    if (!b.has(key)) return { where: output.name, a: 'in use', b: 'missing' };
    const [left, right, control] = [a, b, witness].map((outputs) => viewOf(outputs.get(key) as Output));
    if (hasSameBytes(left, right)) continue;
    let mismatch: Mismatch | undefined;
    visitScalars(output.type, left.byteLength, (offset, scalar, path) => {
      const expected = scalarAt(left, offset, scalar);
      const agrees = (view: DataView): boolean => {
        const found = scalarAt(view, offset, scalar);
        return isFloat(scalar)
          ? isClose(expected, found, Math.max(tolerance, rounding(scalar)), tolerance)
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
