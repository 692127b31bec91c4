import { I32, Op, type Type, U32 } from '@lanewise/ir';

/** The integers from `min` to `max`, both included. Of a vector, it covers every component. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

const ALL_I32: Range = { min: -0x80000000, max: 0x7fffffff };
const ALL_U32: Range = { min: 0, max: 0xffffffff };
const ANY: Range = { min: -Infinity, max: Infinity };

/** Every value of an integer scalar or vector type. Any other type is unbounded. */
export const fullRange = ({ scalar }: Type): Range =>
  scalar === I32 ? ALL_I32 : scalar === U32 ? ALL_U32 : ANY;

export const isSingle = (range: Range): boolean => range.min === range.max;

export const isWithin = (range: Range, outer: Range): boolean =>
  range.min >= outer.min && range.max <= outer.max;

export const hull = (a: Range, b: Range): Range => ({
  min: Math.min(a.min, b.min),
  max: Math.max(a.max, b.max),
});

/** What the ranges share. If that is nothing, no run gets here and any answer is true, so `a` serves. */
export function overlap(a: Range, b: Range): Range {
  const min = Math.max(a.min, b.min);
  const max = Math.min(a.max, b.max);
  return min > max ? a : { min, max };
}

/** The outcome of an integer comparison, if the ranges settle it. */
export function compareRanges(op: Op, a: Range, b: Range): boolean | undefined {
  switch (op) {
    case Op.Less:
      return a.max < b.min ? true : a.min >= b.max ? false : undefined;
    case Op.LessEqual:
      return a.max <= b.min ? true : a.min > b.max ? false : undefined;
    case Op.Greater:
      return compareRanges(Op.Less, b, a);
    case Op.GreaterEqual:
      return compareRanges(Op.LessEqual, b, a);
    default:
      if (a.max < b.min || b.max < a.min) return op === Op.NotEqual;
      return isSingle(a) && isSingle(b) ? op === Op.Equal : undefined;
  }
}

/** `range`, for a value that is known to pass the comparison `value op other`. */
export function narrow(range: Range, op: Op, other: Range): Range {
  switch (op) {
    case Op.Less:
    case Op.LessEqual:
      return overlap(range, { min: range.min, max: op === Op.Less ? other.max - 1 : other.max });
    case Op.Greater:
    case Op.GreaterEqual:
      return overlap(range, { min: op === Op.Greater ? other.min + 1 : other.min, max: range.max });
    case Op.Equal:
      return overlap(range, other);
    default:
      if (!isSingle(other)) return range;
      if (other.min === range.min) return narrow(range, Op.Greater, other);
      return other.max === range.max ? narrow(range, Op.Less, other) : range;
  }
}

/** The range of a binary integer operation by WGSL's run-time rules. One that may wrap gives `full`. */
export function combine(op: Op, a: Range, b: Range, full: Range): Range {
  const exact = withoutWrapping(op, a, b);
  return isWithin(exact, full) ? exact : full;
}

/** As `combine`, but in unbounded integers. A product past 2⁵³ is inexact, and far outside every type. */
export function withoutWrapping(op: Op, a: Range, b: Range): Range {
  switch (op) {
    case Op.Add:
      return { min: a.min + b.min, max: a.max + b.max };
    case Op.Subtract:
      return { min: a.min - b.max, max: a.max - b.min };
    case Op.Multiply:
      return atCorners(a, b, (x, y) => x * y);
    case Op.Divide:
      if (b.min > 0) return atCorners(a, b, (x, y) => Math.trunc(x / y));
      // Dividing by zero gives the dividend.
      return b.min === 0 ? hull(a, { min: 0, max: 0 }) : ANY;
    case Op.Remainder: {
      if (a.min >= 0 && a.max < b.min) return a;
      const most = Math.max(b.max - 1, -b.min - 1, 0);
      return { min: a.min < 0 ? Math.max(a.min, 0 - most) : 0, max: Math.max(0, Math.min(a.max, most)) };
    }
    case Op.ShiftLeft:
      return atCorners(a, shiftCounts(b), (x, y) => x * 2 ** y);
    case Op.ShiftRight:
      return atCorners(a, shiftCounts(b), (x, y) => Math.floor(x / 2 ** y));
    case Op.And:
      if (a.min < 0 && b.min < 0) return ANY;
      return { min: 0, max: Math.min(a.min < 0 ? Infinity : a.max, b.min < 0 ? Infinity : b.max) };
    case Op.Or:
    case Op.Xor: {
      if (a.min < 0 || b.min < 0) return ANY;
      const ones = 2 ** (32 - Math.clz32(Math.max(a.max, b.max))) - 1;
      return { min: op === Op.Or ? Math.max(a.min, b.min) : 0, max: Math.min(ones, a.max + b.max) };
    }
    case Op.Min:
      return atCorners(a, b, Math.min);
    case Op.Max:
      return atCorners(a, b, Math.max);
    default:
      return ANY;
  }
}

/** A shift takes its count modulo 32. */
const shiftCounts = (count: Range): Range => (count.max < 32 ? count : { min: 0, max: 31 });

/** The range of a function that is monotonic in each operand. Adding zero makes a negative zero positive. */
function atCorners(a: Range, b: Range, apply: (x: number, y: number) => number): Range {
  const p = apply(a.min, b.min);
  const q = apply(a.min, b.max);
  const r = apply(a.max, b.min);
  const s = apply(a.max, b.max);
  return { min: Math.min(p, q, r, s) + 0, max: Math.max(p, q, r, s) + 0 };
}
