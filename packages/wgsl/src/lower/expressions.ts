import {
  BOOL,
  type Builder,
  Flag,
  type Global,
  type IrFunction,
  Op,
  type PointerType,
  packSwizzle,
  pointerType,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { compositeType } from '../check/access.js';
import { pipelineExpr } from '../check/pipeline-expr.js';
import type { Span } from '../report.js';
import {
  Category,
  calleeOf,
  type Expr,
  ExprKind,
  type FunctionDeclaration,
  Phase,
  type Variable,
} from '../syntax/ast.js';
import { collapseSwizzles } from '../syntax/swizzle-view.js';

/** Lowers the expressions of one function. Operands come first, so that each instruction gets its own span. */
export class ExpressionLowering {
  /** Whether any operand so far is an override-expression. */
  usesOverrides = false;
  readonly #b: Builder;
  readonly #fn: IrFunction;
  readonly #callees: ReadonlyMap<FunctionDeclaration, IrFunction>;

  constructor(builder: Builder, callees: ReadonlyMap<FunctionDeclaration, IrFunction>) {
    this.#b = builder;
    this.#fn = builder.fn;
    this.#callees = callees;
  }

  /** The builder, set to give its instructions this span. */
  at(span: Span): Builder {
    const b = this.#b;
    b.spanStart = span.start;
    b.spanEnd = span.end;
    return b;
  }

  /** The value of an expression, loaded if it is in memory. */
  value(expr: Expr): Value {
    if (expr.value) return this.#fn.constant(expr.value);
    if (expr.phase === Phase.Override) {
      this.usesOverrides = true;
      return this.#fn.pipeline(pipelineExpr(expr));
    }
    if (expr.category !== Category.Value) return this.#load(expr);
    const { type, left } = expr;
    switch (expr.kind) {
      case ExprKind.Identifier:
        return this.#variable(expr);
      case ExprKind.Binary: {
        const first = this.value(left);
        const second = this.value(expr.right);
        return this.at(expr).binary(expr.op, type, first, second);
      }
      case ExprKind.Operation: {
        const args = this.#values(expr.args);
        const inst = this.at(expr).emit(expr.op, type, args);
        if (expr.immediate !== Flag.None) this.#fn.setFlags(inst, expr.immediate);
        return inst;
      }
      case ExprKind.Call: {
        const args = this.#values(expr.args);
        return this.at(expr).call(this.#callees.get(calleeOf(expr)) as IrFunction, args);
      }
      case ExprKind.Member:
        return this.#unary(expr, Op.Extract, this.value(left));
      case ExprKind.Swizzle:
        return this.#unary(expr, Op.Swizzle, this.value(left));
      case ExprKind.Index: {
        const composite = this.value(left);
        if (expr.right.value) return this.at(expr).extract(composite, expr.right.value.value as number);
        const index = this.value(expr.right);
        return this.at(expr).binary(Op.ExtractAt, type, composite, index);
      }
      case ExprKind.Identity:
        return this.value(expr.args[0]);
      case ExprKind.AddressOf:
        return this.pointer(left);
      case ExprKind.ShortCircuit:
        return this.#shortCircuit(expr);
      default:
        return this.#unary(expr, expr.op, this.value(left));
    }
  }

  #values(exprs: readonly Expr[]): Value[] {
    const values = new Array<Value>(exprs.length);
    for (let i = 0; i < exprs.length; i++) values[i] = this.value(exprs[i]);
    return values;
  }

  #unary(expr: Expr, op: Op, operand: Value): Value {
    return this.at(expr).unary(op, expr.type, operand, expr.immediate);
  }

  #variable(identifier: Expr): Value {
    const variable = identifier.declaration as Variable;
    return variable.depth > 0 ? variable.slot : this.#fn.global(variable.global as Global);
  }

  #load(view: Expr): Value {
    if (view.kind !== ExprKind.Swizzle) {
      const pointer = this.pointer(view);
      return this.at(view).unary(Op.Load, view.type, pointer);
    }
    let vector = view.left;
    let lanes = view.immediate;
    if (vector.kind === ExprKind.Swizzle) {
      const collapsed = collapseSwizzles(view);
      vector = collapsed.vector;
      lanes = packSwizzle(collapsed.lanes);
    }
    const pointer = this.pointer(vector);
    const whole = this.at(vector).load(pointer);
    return this.at(view).unary(Op.Swizzle, view.type, whole, lanes);
  }

  /** The pointer that an expression is, or the one to the memory that it refers to. Not for a `Swizzle`. */
  pointer(expr: Expr): Value {
    if (expr.category === Category.Value) return this.value(expr);
    if (expr.kind === ExprKind.Identifier) return this.#variable(expr);
    if (expr.kind === ExprKind.Dereference) return this.value(expr.left);
    if (expr.category === Category.SwizzleView) return this.#swizzledComponent(expr);
    const base = this.pointer(expr.left);
    const { space, access } = this.#fn.type(base) as PointerType;
    const type = pointerType(space, expr.type, access);
    if (expr.kind === ExprKind.Member) return this.at(expr).unary(Op.Field, type, base, expr.immediate);
    const composite = compositeType(expr.left);
    const { value: position } = expr.right;
    if (position && composite.count > 0)
      return this.at(expr).unary(Op.Field, type, base, position.value as number);
    const index = this.value(expr.right);
    const part = this.at(expr).binary(Op.Index, type, base, index);
    if (position && composite.kind === 'array' && composite.countExpr)
      this.#fn.setFlags(part, Flag.PipelineChecked);
    return part;
  }

  /** A pointer to one component of a swizzle in memory, such as `v.zx.y` or `v.zx[i]`. */
  #swizzledComponent(expr: Expr): Value {
    const { vector, lanes } = collapseSwizzles(expr.left);
    const base = this.pointer(vector);
    if (expr.kind === ExprKind.Member) return this.at(expr).field(base, lanes[expr.immediate]);
    if (expr.right.value) return this.at(expr).field(base, lanes[expr.right.value.value as number]);
    const index = this.value(expr.right);
    const b = this.at(expr);
    const table = b.constant(vectorType(U32, lanes.length), lanes);
    return b.index(base, b.binary(Op.ExtractAt, U32, table, index));
  }

  #shortCircuit(expr: Expr): Value {
    const isAnd = expr.op === Op.LogicalAnd;
    const first = this.value(expr.left);
    const rest = this.#fn.addBlock();
    const merge = this.#fn.addBlock();
    const b = this.at(expr);
    b.branch(first, isAnd ? rest : merge, isAnd ? merge : rest, merge);
    b.appendTo(rest);
    const second = this.value(expr.right);
    this.at(expr).jump(merge);
    return b.appendTo(merge).phi(merge, BOOL, [b.constant(BOOL, isAnd ? 0 : 1), second]);
  }
}
