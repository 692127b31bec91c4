import { evaluate, Op, type Type, U32 } from '@lanewise/ir';
import {
  compareRanges,
  fullRange,
  isSingle,
  isWithin,
  narrow,
  type Range,
  withoutWrapping,
} from './range.js';

/** A sequence `x = x op step` of one integer type. */
export interface Sequence {
  readonly type: Type;
  readonly first: Range;
  readonly op: Op;
  readonly step: Range;
}

/** How long a sequence passes a test. */
export interface Run {
  /** The most values that pass before one fails. */
  readonly length: number;
  readonly isExact: boolean;
  /** Those values and the one that fails. */
  readonly values: Range;
}

/** A sequence that wraps, or whose test is not a bound, is followed this far. */
const MAX_FOLLOWED = 128;

/** Writes a subtraction as an addition, and the addition of a huge unsigned constant as the step down that it is. */
export function normalized(sequence: Sequence): Sequence {
  const { op, step } = sequence;
  if (op !== Op.Add && op !== Op.Subtract) return sequence;
  const signed = isSingle(step) ? { min: step.min | 0, max: step.min | 0 } : step;
  return {
    ...sequence,
    op: Op.Add,
    step: op === Op.Add ? signed : { min: 0 - signed.max, max: 0 - signed.min },
  };
}

/** Bounds how long a normalized sequence keeps `x test bound` true. Gives `undefined` if it may never fail. */
export function measureRun(sequence: Sequence, test: Op, bound: Range): Run | undefined {
  const { first, step } = sequence;
  if (compareRanges(test, first, bound) === false) return { length: 0, isExact: true, values: first };
  const isKnown = isSingle(first) && isSingle(step) && isSingle(bound);
  const ordering = test === Op.NotEqual ? orderingFor(sequence, bound) : test;
  const run = ordering === undefined ? undefined : measureMonotonic(sequence, ordering, bound, isKnown);
  return run ?? (isKnown ? follow(sequence, test, bound) : undefined);
}

/** `x != bound` is an ordering when the steps cannot jump over a fixed bound. */
function orderingFor({ first, op, step }: Sequence, bound: Range): Op | undefined {
  if (op === Op.ShiftRight || op === Op.Divide)
    return bound.min === 0 && bound.max === 0 && first.min >= 0 ? Op.Greater : undefined;
  if (op !== Op.Add || !isSingle(step) || !isSingle(bound)) return undefined;
  const lands = Math.abs(step.min) === 1 || (isSingle(first) && (bound.min - first.min) % step.min === 0);
  if (!lands) return undefined;
  if (step.min > 0) return first.max <= bound.min ? Op.Less : undefined;
  return first.min >= bound.min ? Op.Greater : undefined;
}

function measureMonotonic(sequence: Sequence, test: Op, bound: Range, isKnown: boolean): Run | undefined {
  const { type, first, op, step } = sequence;
  const full = fullRange(type);
  const rises = test === Op.Less || test === Op.LessEqual;
  if (test === Op.Equal) return undefined;
  const passing = narrow(
    rises ? { min: first.min, max: full.max } : { min: full.min, max: first.max },
    test,
    bound,
  );
  if (!advances(sequence, rises, passing)) return undefined;

  let length = 0;
  let last = rises ? first.min : first.max;
  if (op === Op.Add) {
    const slowest = rises ? step.min : step.max;
    length = Math.floor((passing.max - passing.min) / Math.abs(slowest)) + 1;
    last += length * slowest;
  } else {
    const slowest = { min: step.min, max: step.min };
    for (; last >= passing.min && last <= passing.max; length++)
      last = withoutWrapping(op, { min: last, max: last }, slowest).min;
  }
  const after = isKnown ? { min: last, max: last } : withoutWrapping(op, passing, step);
  const values = rises
    ? { min: first.min, max: Math.max(first.max, after.max) }
    : { min: Math.min(first.min, after.min), max: first.max };
  return isWithin(values, full) ? { length, isExact: isKnown, values } : undefined;
}

/** Whether every step takes every passing value strictly towards the bound. */
function advances({ op, step }: Sequence, rises: boolean, passing: Range): boolean {
  if (op === Op.Add) return rises ? step.min > 0 : step.max < 0;
  if (passing.min < 1 || rises !== (op === Op.Multiply || op === Op.ShiftLeft)) return false;
  return op === Op.Multiply || op === Op.Divide ? step.min > 1 : step.min > 0 && step.max < 32;
}

function follow({ type, first, op, step }: Sequence, test: Op, bound: Range): Run | undefined {
  const types = [type, op === Op.ShiftLeft || op === Op.ShiftRight ? U32 : type];
  const operand = types[1] === U32 ? step.min >>> 0 : step.min | 0;
  let { min, max } = first;
  for (let length = 0, value = min; length <= MAX_FOLLOWED; length++) {
    if (!compareRanges(test, { min: value, max: value }, bound))
      return { length, isExact: true, values: { min, max } };
    value = evaluate(op, type, types, [value, operand]) as number;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  return undefined;
}
