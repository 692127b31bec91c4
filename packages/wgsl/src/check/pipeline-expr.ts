import { Constant, Op, type PipelineExpr, partType, type Type } from '@lanewise/ir';
import type { Expr, Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import type { Semantics } from './semantics.js';

const operation = (op: Op, type: Type, args: PipelineExpr[], immediate = 0): PipelineExpr => ({
  kind: 'operation',
  op,
  type,
  args,
  immediate,
});

/** Whether a call builds a matrix from scalars. The IR builds one only from columns. */
export function isMatrixOfScalars(s: Semantics, call: Expr): boolean {
  const isMatrix = s.typeOf(call).kind === 'matrix' && s.opOf(call) === Op.Construct;
  return isMatrix && s.typeOf(s.rightOf(call)).kind === 'scalar';
}

export function columnsOf<T>(scalars: readonly T[], { count }: Type): T[][] {
  const rows = scalars.length / count;
  return Array.from({ length: count }, (_, i) => scalars.slice(i * rows, (i + 1) * rows));
}

export function pipelineColumn(s: Semantics, scalars: readonly Expr[], type: Type): PipelineExpr {
  const parts = scalars.map((scalar) => pipelineExpr(s, scalar));
  if (!parts.every((part) => part.kind === 'constant')) return operation(Op.Construct, type, parts);
  return new Constant(
    type,
    parts.map((part) => part.value),
  );
}

/** The IR form of a checked const- or override-expression. */
export function pipelineExpr(s: Semantics, expr: Expr): PipelineExpr {
  const constant = s.constantOf(expr);
  if (constant) return constant;
  const type = s.typeOf(expr);
  const left = s.leftOf(expr);
  const right = s.rightOf(expr);
  switch (s.kindOf(expr)) {
    case ExprKind.Identifier:
      return (s.declarationOf(expr) as Variable).override as PipelineExpr;
    case ExprKind.Identity:
      return pipelineExpr(s, s.argsOf(expr)[0]);
    case ExprKind.Unary:
      return operation(s.opOf(expr), type, [pipelineExpr(s, left)]);
    case ExprKind.Member:
      return operation(Op.Extract, type, [pipelineExpr(s, left)], s.immediateOf(expr));
    case ExprKind.Swizzle:
      return operation(Op.Swizzle, type, [pipelineExpr(s, left)], s.immediateOf(expr));
    case ExprKind.Index:
      return s.constantOf(right)
        ? operation(Op.Extract, type, [pipelineExpr(s, left)], Number(s.constantOf(right)?.value))
        : operation(Op.ExtractAt, type, [pipelineExpr(s, left), pipelineExpr(s, right)]);
    case ExprKind.Operation: {
      const args = s.argsOf(expr);
      const parts = isMatrixOfScalars(s, expr)
        ? columnsOf(args, type).map((column) => pipelineColumn(s, column, partType(type, 0)))
        : args.map((arg) => pipelineExpr(s, arg));
      return operation(s.opOf(expr), type, parts);
    }
    default:
      return operation(s.opOf(expr), type, [pipelineExpr(s, left), pipelineExpr(s, right)]);
  }
}
