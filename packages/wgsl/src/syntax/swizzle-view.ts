import { swizzleLane } from '@lanewise/ir';
import { type Expr, ExprKind } from './ast.js';

/** A checked chain of swizzles and single components, as the lanes that it picks of the vector at its base. */
export function collapseSwizzles(view: Expr): { vector: Expr; lanes: number[] } {
  let lanes = [view.immediate];
  if (view.kind === ExprKind.Swizzle)
    lanes = Array.from({ length: view.type.count }, (_, i) => swizzleLane(view.immediate, i));
  let vector = view.left;
  for (; vector.kind === ExprKind.Swizzle; vector = vector.left) {
    const { immediate } = vector;
    lanes = lanes.map((lane) => swizzleLane(immediate, lane));
  }
  return { vector, lanes };
}
