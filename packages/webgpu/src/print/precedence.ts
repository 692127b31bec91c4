import { hasTrait, Op, Trait } from '@lanewise/ir';

/** WGSL's operators form a partial order: many pairs need brackets either way round. */
const enum Group {
  /** Names, calls, accesses and unary operators. */
  Tight,
  Multiplicative,
  Additive,
  Shift,
  Bitwise,
  Relational,
  Logical,
}

function groupOf(op: Op): Group {
  if (!isBinary(op)) return Group.Tight;
  if (op === Op.Add || op === Op.Subtract) return Group.Additive;
  if (hasTrait(op, Trait.Arithmetic)) return Group.Multiplicative;
  if (hasTrait(op, Trait.Bitwise)) return Group.Bitwise;
  if (hasTrait(op, Trait.Shift)) return Group.Shift;
  return hasTrait(op, Trait.Comparison) ? Group.Relational : Group.Logical;
}

export const isBinary = (op: Op): boolean => hasTrait(op, Trait.Binary);
export const isUnary = (op: Op): boolean => op === Op.Negate || op === Op.Not || op === Op.Complement;

/** Whether an `inner` operation needs brackets as an operand of the binary operator `outer`. */
export function needsBrackets(outer: Op, inner: Op, isLeft: boolean): boolean {
  const group = groupOf(inner);
  if (group === Group.Tight) return false;
  switch (groupOf(outer)) {
    case Group.Multiplicative:
      return !(isLeft && group === Group.Multiplicative);
    case Group.Additive:
      return !(group === Group.Multiplicative || (isLeft && group === Group.Additive));
    case Group.Bitwise:
      return !(isLeft && inner === outer);
    case Group.Relational:
      // `a < b >> c` would start a template list.
      return group > Group.Shift || (outer === Op.Less && inner === Op.ShiftRight && !isLeft);
    case Group.Logical:
      // In `x && (n > 0 && 64 / n > 1)` the brackets make one override-expression, which can skip the division.
      return group === Group.Bitwise || (group === Group.Logical && !(isLeft && inner === outer));
    default:
      return true;
  }
}

/** Whether `left` is an operator that stands without brackets on the left of `op`, as in `a - b + c`. */
export const continuesChain = (op: Op, left: Op): boolean =>
  isBinary(op) && isBinary(left) && !needsBrackets(op, left, true);

/** In `f(a < b, c > d)` the middle reads as a template list. These say which arguments could open and close one. */
export const mayOpenTemplate = (op: Op): boolean => op === Op.Less || groupOf(op) === Group.Logical;
export const mayCloseTemplate = (op: Op): boolean => op === Op.ShiftRight || groupOf(op) >= Group.Relational;
