/**
 * The commonest operations, on a whole column at a time. They give the bits that the evaluator of `ir` does,
 * which a test checks for each; it serves for all other operations. Each has a loop of its own, so that V8
 * compiles it with no choice to make inside.
 */
import { roundF16 } from '@lanewise/ir';
import type { Lanes } from '../options.js';
import type { Column, RegisterFile } from './file.js';

export const enum Code {
  Copy,
  Select,
  Add,
  Subtract,
  Multiply,
  Divide,
  DivideUnsigned,
  Remainder,
  RemainderUnsigned,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Min,
  Max,
  Negate,
  Abs,
  Floor,
  Sqrt,
  RoundToHalf,
  FromSigned,
  FromUnsigned,
}

export interface ColumnOp {
  readonly code: Code;
  /** Whether it reads or makes floats. Otherwise it works on words. */
  readonly isFloat: boolean;
  readonly out: Column;
  readonly a: Column;
  readonly b: Column;
  /** The condition of a `Select`. For an operation that orders words, the bit to flip so that they order as signed. */
  readonly c: Column;
}

export const copyOp = (out: Column, from: Column): ColumnOp => ({
  code: Code.Copy,
  isFloat: false,
  out,
  a: from,
  b: from,
  c: from,
});

const QUIET_NAN = 0x7fc00000;
/** From this many lanes, one call of a typed array's method beats a loop. */
const LONG_RUN = 12;

const quotient = (x: number, y: number): number => (y === 0 ? x : x / y) | 0;
const remainder = (x: number, y: number): number => (y === 0 ? 0 : x - y * Math.trunc(x / y)) | 0;
const minimum = (x: number, y: number): number => (y < x || Number.isNaN(x) ? y : x);
const maximum = (x: number, y: number): number => (x < y || Number.isNaN(x) ? y : x);

/** The processor's choice of NaN depends on the order of the operands, so each is made the usual one. */
function put(ints: Int32Array, floats: Float32Array, at: number, value: number): void {
  if (Number.isNaN(value)) ints[at] = QUIET_NAN;
  else floats[at] = value;
}

function runWords(ints: Int32Array, { code, out, a, b, c }: ColumnOp, start: number, end: number): void {
  switch (code) {
    case Code.Copy:
      if (end - start >= LONG_RUN) ints.copyWithin(out + start, a + start, a + end);
      else for (let i = start; i < end; i++) ints[out + i] = ints[a + i];
      return;
    case Code.Select:
      for (let i = start; i < end; i++) ints[out + i] = ints[(ints[c + i] ? b : a) + i];
      return;
    case Code.Add:
      for (let i = start; i < end; i++) ints[out + i] = (ints[a + i] + ints[b + i]) | 0;
      return;
    case Code.Subtract:
      for (let i = start; i < end; i++) ints[out + i] = (ints[a + i] - ints[b + i]) | 0;
      return;
    case Code.Multiply:
      for (let i = start; i < end; i++) ints[out + i] = Math.imul(ints[a + i], ints[b + i]);
      return;
    case Code.And:
      for (let i = start; i < end; i++) ints[out + i] = ints[a + i] & ints[b + i];
      return;
    case Code.Or:
      for (let i = start; i < end; i++) ints[out + i] = ints[a + i] | ints[b + i];
      return;
    case Code.Xor:
      for (let i = start; i < end; i++) ints[out + i] = ints[a + i] ^ ints[b + i];
      return;
    case Code.ShiftLeft:
      for (let i = start; i < end; i++) ints[out + i] = ints[a + i] << ints[b + i];
      return;
    case Code.ShiftRight:
      for (let i = start; i < end; i++) ints[out + i] = ints[a + i] >> ints[b + i];
      return;
    case Code.ShiftRightUnsigned:
      for (let i = start; i < end; i++) ints[out + i] = (ints[a + i] >>> ints[b + i]) | 0;
      return;
    case Code.Divide:
      for (let i = start; i < end; i++) ints[out + i] = quotient(ints[a + i], ints[b + i]);
      return;
    case Code.DivideUnsigned:
      for (let i = start; i < end; i++) ints[out + i] = quotient(ints[a + i] >>> 0, ints[b + i] >>> 0);
      return;
    case Code.Remainder:
      for (let i = start; i < end; i++) ints[out + i] = remainder(ints[a + i], ints[b + i]);
      return;
    case Code.RemainderUnsigned:
      for (let i = start; i < end; i++) ints[out + i] = remainder(ints[a + i] >>> 0, ints[b + i] >>> 0);
      return;
    case Code.Equal:
      for (let i = start; i < end; i++) ints[out + i] = Number(ints[a + i] === ints[b + i]);
      return;
    case Code.NotEqual:
      for (let i = start; i < end; i++) ints[out + i] = Number(ints[a + i] !== ints[b + i]);
      return;
    case Code.Less:
      for (let i = start; i < end; i++) ints[out + i] = Number((ints[a + i] ^ c) < (ints[b + i] ^ c));
      return;
    case Code.LessEqual:
      for (let i = start; i < end; i++) ints[out + i] = Number((ints[a + i] ^ c) <= (ints[b + i] ^ c));
      return;
    case Code.Min:
      for (let i = start; i < end; i++) ints[out + i] = Math.min(ints[a + i] ^ c, ints[b + i] ^ c) ^ c;
      return;
    case Code.Max:
      for (let i = start; i < end; i++) ints[out + i] = Math.max(ints[a + i] ^ c, ints[b + i] ^ c) ^ c;
      return;
  }
}

function runFloats(
  ints: Int32Array,
  floats: Float32Array,
  { code, out, a, b }: ColumnOp,
  start: number,
  end: number,
): void {
  switch (code) {
    case Code.Add:
      for (let i = start; i < end; i++) put(ints, floats, out + i, floats[a + i] + floats[b + i]);
      return;
    case Code.Subtract:
      for (let i = start; i < end; i++) put(ints, floats, out + i, floats[a + i] - floats[b + i]);
      return;
    case Code.Multiply:
      for (let i = start; i < end; i++) put(ints, floats, out + i, floats[a + i] * floats[b + i]);
      return;
    case Code.Divide:
      for (let i = start; i < end; i++) put(ints, floats, out + i, floats[a + i] / floats[b + i]);
      return;
    case Code.Min:
      for (let i = start; i < end; i++) put(ints, floats, out + i, minimum(floats[a + i], floats[b + i]));
      return;
    case Code.Max:
      for (let i = start; i < end; i++) put(ints, floats, out + i, maximum(floats[a + i], floats[b + i]));
      return;
    case Code.Negate:
      for (let i = start; i < end; i++) put(ints, floats, out + i, -floats[a + i]);
      return;
    case Code.Abs:
      for (let i = start; i < end; i++) put(ints, floats, out + i, Math.abs(floats[a + i]));
      return;
    case Code.Floor:
      for (let i = start; i < end; i++) put(ints, floats, out + i, Math.floor(floats[a + i]));
      return;
    case Code.Sqrt:
      for (let i = start; i < end; i++) put(ints, floats, out + i, Math.sqrt(floats[a + i]));
      return;
    case Code.RoundToHalf:
      for (let i = start; i < end; i++) put(ints, floats, out + i, roundF16(floats[a + i]));
      return;
    case Code.Equal:
      for (let i = start; i < end; i++) ints[out + i] = Number(floats[a + i] === floats[b + i]);
      return;
    case Code.NotEqual:
      for (let i = start; i < end; i++) ints[out + i] = Number(floats[a + i] !== floats[b + i]);
      return;
    case Code.Less:
      for (let i = start; i < end; i++) ints[out + i] = Number(floats[a + i] < floats[b + i]);
      return;
    case Code.LessEqual:
      for (let i = start; i < end; i++) ints[out + i] = Number(floats[a + i] <= floats[b + i]);
      return;
    case Code.FromSigned:
      for (let i = start; i < end; i++) floats[out + i] = ints[a + i];
      return;
    case Code.FromUnsigned:
      for (let i = start; i < end; i++) floats[out + i] = ints[a + i] >>> 0;
      return;
  }
}

/** Runs all the operations on each stretch of neighbouring lanes in turn. */
export function runColumnOps({ ints, floats }: RegisterFile, ops: readonly ColumnOp[], lanes: Lanes): void {
  const last = lanes.length - 1;
  for (let first = 0, next = 0; first <= last; first = next) {
    const start = lanes[first];
    if (lanes[last] - start === last - first) next = last + 1;
    else for (next = first + 1; lanes[next] === start + next - first; ) next++;
    const end = start + next - first;
    for (let i = 0; i < ops.length; i++) {
      if (ops[i].isFloat) runFloats(ints, floats, ops[i], start, end);
      else runWords(ints, ops[i], start, end);
    }
  }
}
