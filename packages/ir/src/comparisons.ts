import { Op, Trait } from './op.js';
import { hasTrait } from './ops/table.js';

export const isComparison = (op: Op): boolean => hasTrait(op, Trait.Comparison);

/** The comparison that is true exactly when `op` is false, unless an operand is a NaN. */
export function oppositeComparison(op: Op): Op {
  if (op === Op.Equal || op === Op.NotEqual) return op === Op.Equal ? Op.NotEqual : Op.Equal;
  if (op === Op.Less || op === Op.GreaterEqual) return op === Op.Less ? Op.GreaterEqual : Op.Less;
  return op === Op.Greater ? Op.LessEqual : Op.Greater;
}
