import { Op, type PipelineExpr, type Type } from '@lanewise/ir';
import { type Expr, ExprKind, type Variable } from '../syntax/ast.js';

const operation = (op: Op, type: Type, args: PipelineExpr[], immediate = 0): PipelineExpr => ({
  kind: 'operation',
  op,
  type,
  args,
  immediate,
});

/** The IR form of a checked const- or override-expression. */
export function pipelineExpr(expr: Expr): PipelineExpr {
  if (expr.value) return expr.value;
  const { type, left, right } = expr;
  switch (expr.kind) {
    case ExprKind.Identifier:
      return (expr.declaration as Variable).override as PipelineExpr;
    case ExprKind.Identity:
      return pipelineExpr(expr.args[0]);
    case ExprKind.Unary:
      return operation(expr.op, type, [pipelineExpr(left)]);
    case ExprKind.Member:
      return operation(Op.Extract, type, [pipelineExpr(left)], expr.immediate);
    case ExprKind.Swizzle:
      return operation(Op.Swizzle, type, [pipelineExpr(left)], expr.immediate);
    case ExprKind.Index:
      return right.value
        ? operation(Op.Extract, type, [pipelineExpr(left)], Number(right.value.value))
        : operation(Op.ExtractAt, type, [pipelineExpr(left), pipelineExpr(right)]);
    case ExprKind.Operation:
      return operation(expr.op, type, expr.args.map(pipelineExpr));
    default:
      return operation(expr.op, type, [pipelineExpr(left), pipelineExpr(right)]);
  }
}
