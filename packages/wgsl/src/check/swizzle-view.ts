import { swizzleLane } from '@lanewise/ir';
import type { Expr } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import type { Semantics } from './semantics.js';

/** A checked chain of swizzles and single components, as the lanes that it picks of the vector at its base. */
export function collapseSwizzles(s: Semantics, view: Expr): { vector: Expr; lanes: number[] } {
  let lanes = [s.immediateOf(view)];
  if (s.kindOf(view) === ExprKind.Swizzle)
    lanes = Array.from({ length: s.typeOf(view).count }, (_, i) => swizzleLane(s.immediateOf(view), i));
  let vector = s.leftOf(view);
  for (; s.kindOf(vector) === ExprKind.Swizzle; vector = s.leftOf(vector)) {
    const immediate = s.immediateOf(vector);
    lanes = lanes.map((lane) => swizzleLane(immediate, lane));
  }
  return { vector, lanes };
}
