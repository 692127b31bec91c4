import { swizzleLane } from '@lanewise/ir';
import type { Expr } from './ast.js';
import { ExprKind, immediateOf, kindOf, leftOf, typeOf } from './expression-table.js';

/** A checked chain of swizzles and single components, as the lanes that it picks of the vector at its base. */
export function collapseSwizzles(view: Expr): { vector: Expr; lanes: number[] } {
  let lanes = [immediateOf(view)];
  if (kindOf(view) === ExprKind.Swizzle)
    lanes = Array.from({ length: typeOf(view).count }, (_, i) => swizzleLane(immediateOf(view), i));
  let vector = leftOf(view);
  for (; kindOf(vector) === ExprKind.Swizzle; vector = leftOf(vector)) {
    const immediate = immediateOf(vector);
    lanes = lanes.map((lane) => swizzleLane(immediate, lane));
  }
  return { vector, lanes };
}
