import {
  BOOL,
  type Builder,
  Flag,
  type Global,
  type IrFunction,
  Op,
  type PointerType,
  packSwizzle,
  partType,
  pointerType,
  type Type,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { columnsOf, isMatrixOfScalars, pipelineColumn, pipelineExpr } from '../check/pipeline-expr.js';
import { Category, Phase, type Semantics } from '../check/semantics.js';
import { collapseSwizzles } from '../check/swizzle-view.js';
import type { Expr, FunctionDeclaration, Place, Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';

/** Lowers the expressions of one function. Operands come first, so that each instruction gets its own span. */
export class ExpressionLowering {
  /** Whether any operand so far is an override-expression. */
  usesOverrides = false;
  readonly #s: Semantics;
  readonly #b: Builder;
  readonly #fn: IrFunction;
  readonly #callees: ReadonlyMap<FunctionDeclaration, IrFunction>;

  constructor(semantics: Semantics, builder: Builder, callees: ReadonlyMap<FunctionDeclaration, IrFunction>) {
    this.#s = semantics;
    this.#b = builder;
    this.#fn = builder.fn;
    this.#callees = callees;
  }

  /** The builder, set to give its instructions the span of `place`. */
  at(place: Place): Builder {
    const b = this.#b;
    b.spanStart = typeof place === 'number' ? this.#s.syntax.startOf(place) : place.start;
    b.spanEnd = typeof place === 'number' ? this.#s.syntax.endOf(place) : place.end;
    return b;
  }

  /** The value of an expression, loaded if it is in memory. */
  value(expr: Expr): Value {
    const s = this.#s;
    const constant = s.constantOf(expr);
    if (constant) return this.#fn.constant(constant);
    if (s.phaseOf(expr) === Phase.Override) {
      this.usesOverrides = true;
      return this.#fn.pipeline(pipelineExpr(s, expr));
    }
    if (s.categoryOf(expr) !== Category.Value) return this.#load(expr);
    const type = s.typeOf(expr);
    const left = s.leftOf(expr);
    switch (s.kindOf(expr)) {
      case ExprKind.Identifier:
        return this.#variable(expr);
      case ExprKind.Binary: {
        const first = this.value(left);
        const second = this.value(s.rightOf(expr));
        return this.at(expr).binary(s.opOf(expr), type, first, second);
      }
      case ExprKind.Operation: {
        const args = isMatrixOfScalars(s, expr)
          ? this.#columns(s.argsOf(expr), type)
          : this.#values(s.argsOf(expr));
        const inst = this.at(expr).emit(s.opOf(expr), type, args);
        if (s.immediateOf(expr) !== Flag.None) this.#fn.setFlags(inst, s.immediateOf(expr));
        return inst;
      }
      case ExprKind.Call: {
        const args = this.#values(s.argsOf(expr));
        return this.at(expr).call(this.#callees.get(s.calleeOf(expr)) as IrFunction, args);
      }
      case ExprKind.Member:
        return this.#unary(expr, Op.Extract, this.value(left));
      case ExprKind.Swizzle:
        return this.#unary(expr, Op.Swizzle, this.value(left));
      case ExprKind.Index: {
        const composite = this.value(left);
        const position = s.constantOf(s.rightOf(expr));
        if (position) return this.at(expr).extract(composite, position.value as number);
        const index = this.value(s.rightOf(expr));
        return this.at(expr).binary(Op.ExtractAt, type, composite, index);
      }
      case ExprKind.Identity:
        return this.value(s.argsOf(expr)[0]);
      case ExprKind.AddressOf:
        return this.pointer(left);
      case ExprKind.ShortCircuit:
        return this.#shortCircuit(expr);
      default:
        return this.#unary(expr, s.opOf(expr), this.value(left));
    }
  }

  #values(exprs: readonly Expr[]): Value[] {
    const values = new Array<Value>(exprs.length);
    for (let i = 0; i < exprs.length; i++) values[i] = this.value(exprs[i]);
    return values;
  }

  #columns(scalars: readonly Expr[], matrix: Type): Value[] {
    return columnsOf(scalars, matrix).map((column) => this.#column(column, partType(matrix, 0)));
  }

  #column(scalars: readonly Expr[], type: Type): Value {
    const s = this.#s;
    if (scalars.some((scalar) => s.phaseOf(scalar) === Phase.Runtime)) {
      const parts = this.#values(scalars);
      const span = { start: s.syntax.startOf(scalars[0]), end: s.syntax.endOf(scalars[scalars.length - 1]) };
      return this.at(span).emit(Op.Construct, type, parts);
    }
    const column = pipelineColumn(s, scalars, type);
    if (column.kind === 'constant') return this.#fn.constant(column);
    this.usesOverrides = true;
    return this.#fn.pipeline(column);
  }

  #unary(expr: Expr, op: Op, operand: Value): Value {
    return this.at(expr).unary(op, this.#s.typeOf(expr), operand, this.#s.immediateOf(expr));
  }

  #variable(identifier: Expr): Value {
    const variable = this.#s.declarationOf(identifier) as Variable;
    return variable.depth > 0 ? variable.slot : this.#fn.global(variable.global as Global);
  }

  #load(view: Expr): Value {
    const s = this.#s;
    if (s.kindOf(view) !== ExprKind.Swizzle) {
      const pointer = this.pointer(view);
      return this.at(view).unary(Op.Load, s.typeOf(view), pointer);
    }
    let vector = s.leftOf(view);
    let lanes = s.immediateOf(view);
    if (s.kindOf(vector) === ExprKind.Swizzle) {
      const collapsed = collapseSwizzles(s, view);
      vector = collapsed.vector;
      lanes = packSwizzle(collapsed.lanes);
    }
    const pointer = this.pointer(vector);
    const whole = this.at(vector).load(pointer);
    return this.at(view).unary(Op.Swizzle, s.typeOf(view), whole, lanes);
  }

  /** The pointer that an expression is, or the one to the memory that it refers to. Not for a `Swizzle`. */
  pointer(expr: Expr): Value {
    const s = this.#s;
    if (s.categoryOf(expr) === Category.Value) return this.value(expr);
    if (s.kindOf(expr) === ExprKind.Identifier) return this.#variable(expr);
    if (s.kindOf(expr) === ExprKind.Dereference) return this.value(s.leftOf(expr));
    if (s.categoryOf(expr) === Category.SwizzleView) return this.#swizzledComponent(expr);
    const base = this.pointer(s.leftOf(expr));
    const { space, access } = this.#fn.type(base) as PointerType;
    const type = pointerType(space, s.typeOf(expr), access);
    if (s.kindOf(expr) === ExprKind.Member)
      return this.at(expr).unary(Op.Field, type, base, s.immediateOf(expr));
    const composite = s.compositeOf(s.leftOf(expr));
    const position = s.constantOf(s.rightOf(expr));
    if (position && composite.count > 0)
      return this.at(expr).unary(Op.Field, type, base, position.value as number);
    const index = this.value(s.rightOf(expr));
    const part = this.at(expr).binary(Op.Index, type, base, index);
    if (position && composite.kind === 'array' && composite.countExpr)
      this.#fn.setFlags(part, Flag.PipelineChecked);
    return part;
  }

  /** A pointer to one component of a swizzle in memory, such as `v.zx.y` or `v.zx[i]`. */
  #swizzledComponent(expr: Expr): Value {
    const s = this.#s;
    const { vector, lanes } = collapseSwizzles(s, s.leftOf(expr));
    const base = this.pointer(vector);
    if (s.kindOf(expr) === ExprKind.Member) return this.at(expr).field(base, lanes[s.immediateOf(expr)]);
    const position = s.constantOf(s.rightOf(expr));
    if (position) return this.at(expr).field(base, lanes[position.value as number]);
    const index = this.value(s.rightOf(expr));
    const b = this.at(expr);
    const table = b.constant(vectorType(U32, lanes.length), lanes);
    return b.index(base, b.binary(Op.ExtractAt, U32, table, index));
  }

  #shortCircuit(expr: Expr): Value {
    const s = this.#s;
    const isAnd = s.opOf(expr) === Op.LogicalAnd;
    const first = this.value(s.leftOf(expr));
    const rest = this.#fn.addBlock();
    const merge = this.#fn.addBlock();
    const b = this.at(expr);
    b.branch(first, isAnd ? rest : merge, isAnd ? merge : rest, merge);
    b.appendTo(rest);
    const second = this.value(s.rightOf(expr));
    this.at(expr).jump(merge);
    return b.appendTo(merge).phi(merge, BOOL, [b.constant(BOOL, isAnd ? 0 : 1), second]);
  }
}
