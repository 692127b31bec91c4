import { Op, type PipelineExpr, type Type } from '@lanewise/ir';
import type { Expr, Variable } from '../syntax/ast.js';
import {
  argsOf,
  constantOf,
  declarationOf,
  ExprKind,
  immediateOf,
  kindOf,
  leftOf,
  opOf,
  rightOf,
  typeOf,
} from '../syntax/expression-table.js';

const operation = (op: Op, type: Type, args: PipelineExpr[], immediate = 0): PipelineExpr => ({
  kind: 'operation',
  op,
  type,
  args,
  immediate,
});

/** The IR form of a checked const- or override-expression. */
export function pipelineExpr(expr: Expr): PipelineExpr {
  const constant = constantOf(expr);
  if (constant) return constant;
  const type = typeOf(expr);
  const left = leftOf(expr);
  const right = rightOf(expr);
  switch (kindOf(expr)) {
    case ExprKind.Identifier:
      return (declarationOf(expr) as Variable).override as PipelineExpr;
    case ExprKind.Identity:
      return pipelineExpr(argsOf(expr)[0]);
    case ExprKind.Unary:
      return operation(opOf(expr), type, [pipelineExpr(left)]);
    case ExprKind.Member:
      return operation(Op.Extract, type, [pipelineExpr(left)], immediateOf(expr));
    case ExprKind.Swizzle:
      return operation(Op.Swizzle, type, [pipelineExpr(left)], immediateOf(expr));
    case ExprKind.Index:
      return constantOf(right)
        ? operation(Op.Extract, type, [pipelineExpr(left)], Number(constantOf(right)?.value))
        : operation(Op.ExtractAt, type, [pipelineExpr(left), pipelineExpr(right)]);
    case ExprKind.Operation:
      return operation(opOf(expr), type, argsOf(expr).map(pipelineExpr));
    default:
      return operation(opOf(expr), type, [pipelineExpr(left), pipelineExpr(right)]);
  }
}
