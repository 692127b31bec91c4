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
import type { Expr, FunctionDeclaration, Place, Variable } from '../syntax/ast.js';
import {
  argsOf,
  Category,
  calleeOf,
  categoryOf,
  constantOf,
  declarationOf,
  ExprKind,
  endOf,
  immediateOf,
  kindOf,
  leftOf,
  opOf,
  Phase,
  phaseOf,
  rightOf,
  startOf,
  typeOf,
} from '../syntax/expression-table.js';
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

  /** The builder, set to give its instructions the span of `place`. */
  at(place: Place): Builder {
    const b = this.#b;
    b.spanStart = typeof place === 'number' ? startOf(place) : place.start;
    b.spanEnd = typeof place === 'number' ? endOf(place) : place.end;
    return b;
  }

  /** The value of an expression, loaded if it is in memory. */
  value(expr: Expr): Value {
    const constant = constantOf(expr);
    if (constant) return this.#fn.constant(constant);
    if (phaseOf(expr) === Phase.Override) {
      this.usesOverrides = true;
      return this.#fn.pipeline(pipelineExpr(expr));
    }
    if (categoryOf(expr) !== Category.Value) return this.#load(expr);
    const type = typeOf(expr);
    const left = leftOf(expr);
    switch (kindOf(expr)) {
      case ExprKind.Identifier:
        return this.#variable(expr);
      case ExprKind.Binary: {
        const first = this.value(left);
        const second = this.value(rightOf(expr));
        return this.at(expr).binary(opOf(expr), type, first, second);
      }
      case ExprKind.Operation: {
        const args = this.#values(argsOf(expr));
        const inst = this.at(expr).emit(opOf(expr), type, args);
        if (immediateOf(expr) !== Flag.None) this.#fn.setFlags(inst, immediateOf(expr));
        return inst;
      }
      case ExprKind.Call: {
        const args = this.#values(argsOf(expr));
        return this.at(expr).call(this.#callees.get(calleeOf(expr)) as IrFunction, args);
      }
      case ExprKind.Member:
        return this.#unary(expr, Op.Extract, this.value(left));
      case ExprKind.Swizzle:
        return this.#unary(expr, Op.Swizzle, this.value(left));
      case ExprKind.Index: {
        const composite = this.value(left);
        const position = constantOf(rightOf(expr));
        if (position) return this.at(expr).extract(composite, position.value as number);
        const index = this.value(rightOf(expr));
        return this.at(expr).binary(Op.ExtractAt, type, composite, index);
      }
      case ExprKind.Identity:
        return this.value(argsOf(expr)[0]);
      case ExprKind.AddressOf:
        return this.pointer(left);
      case ExprKind.ShortCircuit:
        return this.#shortCircuit(expr);
      default:
        return this.#unary(expr, opOf(expr), this.value(left));
    }
  }

  #values(exprs: readonly Expr[]): Value[] {
    const values = new Array<Value>(exprs.length);
    for (let i = 0; i < exprs.length; i++) values[i] = this.value(exprs[i]);
    return values;
  }

  #unary(expr: Expr, op: Op, operand: Value): Value {
    return this.at(expr).unary(op, typeOf(expr), operand, immediateOf(expr));
  }

  #variable(identifier: Expr): Value {
    const variable = declarationOf(identifier) as Variable;
    return variable.depth > 0 ? variable.slot : this.#fn.global(variable.global as Global);
  }

  #load(view: Expr): Value {
    if (kindOf(view) !== ExprKind.Swizzle) {
      const pointer = this.pointer(view);
      return this.at(view).unary(Op.Load, typeOf(view), pointer);
    }
    let vector = leftOf(view);
    let lanes = immediateOf(view);
    if (kindOf(vector) === ExprKind.Swizzle) {
      const collapsed = collapseSwizzles(view);
      vector = collapsed.vector;
      lanes = packSwizzle(collapsed.lanes);
    }
    const pointer = this.pointer(vector);
    const whole = this.at(vector).load(pointer);
    return this.at(view).unary(Op.Swizzle, typeOf(view), whole, lanes);
  }

  /** The pointer that an expression is, or the one to the memory that it refers to. Not for a `Swizzle`. */
  pointer(expr: Expr): Value {
    if (categoryOf(expr) === Category.Value) return this.value(expr);
    if (kindOf(expr) === ExprKind.Identifier) return this.#variable(expr);
    if (kindOf(expr) === ExprKind.Dereference) return this.value(leftOf(expr));
    if (categoryOf(expr) === Category.SwizzleView) return this.#swizzledComponent(expr);
    const base = this.pointer(leftOf(expr));
    const { space, access } = this.#fn.type(base) as PointerType;
    const type = pointerType(space, typeOf(expr), access);
    if (kindOf(expr) === ExprKind.Member) return this.at(expr).unary(Op.Field, type, base, immediateOf(expr));
    const composite = compositeType(leftOf(expr));
    const position = constantOf(rightOf(expr));
    if (position && composite.count > 0)
      return this.at(expr).unary(Op.Field, type, base, position.value as number);
    const index = this.value(rightOf(expr));
    const part = this.at(expr).binary(Op.Index, type, base, index);
    if (position && composite.kind === 'array' && composite.countExpr)
      this.#fn.setFlags(part, Flag.PipelineChecked);
    return part;
  }

  /** A pointer to one component of a swizzle in memory, such as `v.zx.y` or `v.zx[i]`. */
  #swizzledComponent(expr: Expr): Value {
    const { vector, lanes } = collapseSwizzles(leftOf(expr));
    const base = this.pointer(vector);
    if (kindOf(expr) === ExprKind.Member) return this.at(expr).field(base, lanes[immediateOf(expr)]);
    const position = constantOf(rightOf(expr));
    if (position) return this.at(expr).field(base, lanes[position.value as number]);
    const index = this.value(rightOf(expr));
    const b = this.at(expr);
    const table = b.constant(vectorType(U32, lanes.length), lanes);
    return b.index(base, b.binary(Op.ExtractAt, U32, table, index));
  }

  #shortCircuit(expr: Expr): Value {
    const isAnd = opOf(expr) === Op.LogicalAnd;
    const first = this.value(leftOf(expr));
    const rest = this.#fn.addBlock();
    const merge = this.#fn.addBlock();
    const b = this.at(expr);
    b.branch(first, isAnd ? rest : merge, isAnd ? merge : rest, merge);
    b.appendTo(rest);
    const second = this.value(rightOf(expr));
    this.at(expr).jump(merge);
    return b.appendTo(merge).phi(merge, BOOL, [b.constant(BOOL, isAnd ? 0 : 1), second]);
  }
}
