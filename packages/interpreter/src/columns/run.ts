/**
 * The commonest operations, on a whole column at a time. They give the bits that the evaluator of `ir` does,
 * which a test checks for each; it serves for all other operations.
 */
import { hasTrait, Op, Trait } from '@lanewise/ir';
import type { Lanes } from '../options.js';
import type { Column, RegisterFile } from './file.js';

/** What the operands are. A bool counts as unsigned. */
export const enum Operands {
  Float,
  Signed,
  Unsigned,
}

export interface ColumnOp {
  readonly op: Op;
  readonly operands: Operands;
  readonly out: Column;
  readonly a: Column;
  readonly b: Column;
  /** The condition of a `Select`. */
  readonly c: Column;
}

const QUIET_NAN = 0x7fc00000;

function computeFloat(op: Op, x: number, y: number): number {
  switch (op) {
    case Op.Subtract:
      return x - y;
    case Op.Divide:
      return x / y;
    case Op.Max:
      return x < y || Number.isNaN(x) ? y : x;
    case Op.Min:
      return y < x || Number.isNaN(x) ? y : x;
    case Op.Negate:
      return -x;
    case Op.Abs:
      return Math.abs(x);
    case Op.Floor:
      return Math.floor(x);
    default:
      return Math.sqrt(x);
  }
}

function runFloats({ ints, floats }: RegisterFile, { op, out, a, b }: ColumnOp, lanes: Lanes): void {
  for (let k = 0; k < lanes.length; k++) {
    const lane = lanes[k];
    const x = floats[a + lane];
    const y = floats[b + lane];
    const result = op === Op.Multiply ? x * y : op === Op.Add ? x + y : computeFloat(op, x, y);
    // The processor's choice of NaN depends on the order of the operands.
    if (Number.isNaN(result)) ints[out + lane] = QUIET_NAN;
    else floats[out + lane] = result;
  }
}

/** The operations whose result depends on what the words stand for. The caller wraps it. */
function computeFromValues(op: Op, x: number, y: number): number {
  switch (op) {
    case Op.Less:
      return x < y ? 1 : 0;
    case Op.Greater:
      return x > y ? 1 : 0;
    case Op.LessEqual:
      return x <= y ? 1 : 0;
    case Op.GreaterEqual:
      return x >= y ? 1 : 0;
    case Op.Equal:
      return x === y ? 1 : 0;
    case Op.NotEqual:
      return x !== y ? 1 : 0;
    case Op.Divide:
      return y === 0 ? x : x / y;
    case Op.Remainder:
      return y === 0 ? 0 : x - y * Math.trunc(x / y);
    case Op.Max:
      return Math.max(x, y);
    default:
      return Math.min(x, y);
  }
}

function runValues(
  { ints, floats }: RegisterFile,
  { op, operands, out, a, b }: ColumnOp,
  lanes: Lanes,
): void {
  for (let k = 0; k < lanes.length; k++) {
    const lane = lanes[k];
    let x: number = ints[a + lane];
    let y: number = ints[b + lane];
    if (operands === Operands.Float) {
      x = floats[a + lane];
      y = floats[b + lane];
    } else if (operands === Operands.Unsigned) {
      x >>>= 0;
      y >>>= 0;
    }
    if (op === Op.Convert) floats[out + lane] = x;
    else ints[out + lane] = computeFromValues(op, x, y);
  }
}

function computeWord(op: Op, x: number, y: number, isSigned: boolean): number {
  switch (op) {
    case Op.Add:
      return (x + y) | 0;
    case Op.Multiply:
      return Math.imul(x, y);
    case Op.Subtract:
      return (x - y) | 0;
    case Op.And:
      return x & y;
    case Op.Or:
      return x | y;
    case Op.Xor:
      return x ^ y;
    case Op.ShiftLeft:
      return x << y;
    default:
      return isSigned ? x >> y : (x >>> y) | 0;
  }
}

function runWords({ ints }: RegisterFile, { op, operands, out, a, b }: ColumnOp, lanes: Lanes): void {
  const isSigned = operands === Operands.Signed;
  for (let k = 0; k < lanes.length; k++) {
    const lane = lanes[k];
    ints[out + lane] = computeWord(op, ints[a + lane], ints[b + lane], isSigned);
  }
}

function runSelect({ ints }: RegisterFile, { out, a, b, c }: ColumnOp, lanes: Lanes): void {
  for (let k = 0; k < lanes.length; k++) {
    const lane = lanes[k];
    ints[out + lane] = ints[(ints[c + lane] ? b : a) + lane];
  }
}

export function runColumnOps(file: RegisterFile, code: readonly ColumnOp[], lanes: Lanes): void {
  for (let i = 0; i < code.length; i++) {
    const { op, operands } = code[i];
    if (op === Op.Select) runSelect(file, code[i], lanes);
    else if (hasTrait(op, Trait.Comparison)) runValues(file, code[i], lanes);
    else if (operands === Operands.Float) runFloats(file, code[i], lanes);
    else if (hasTrait(op, Trait.Compound) && op !== Op.Divide && op !== Op.Remainder)
      runWords(file, code[i], lanes);
    else runValues(file, code[i], lanes);
  }
}
