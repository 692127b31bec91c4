import { Op } from './op.js';

/** The component of its operand that a swizzle puts at `position`. */
export const swizzleLane = (immediate: number, position: number): number => (immediate >> (2 * position)) & 3;

/** The immediate of the swizzle that picks `lanes`. */
export function packSwizzle(lanes: readonly number[]): number {
  let immediate = 0;
  for (let i = 0; i < lanes.length; i++) immediate |= lanes[i] << (2 * i);
  return immediate;
}

export const isComparison = (op: Op): boolean => op >= Op.Equal && op <= Op.GreaterEqual;

/** The comparison that is true exactly when `op` is false, unless an operand is a NaN. */
export function oppositeComparison(op: Op): Op {
  if (op === Op.Equal || op === Op.NotEqual) return op === Op.Equal ? Op.NotEqual : Op.Equal;
  // They are numbered less, lessEqual, greater, greaterEqual, so opposites mirror each other.
  return Op.Less + Op.GreaterEqual - op;
}
