import { type Constant, type Op, type Type, TypeTable, VOID } from '@lanewise/ir';
import type {
  Declaration,
  Expr,
  FunctionDeclaration,
  Member,
  Name,
  Span,
  StructDeclaration,
  Variable,
} from '../syntax/ast.js';
import { type Expressions, ExprKind } from '../syntax/expressions.js';
import type { Program, SyntaxTree } from '../syntax/tree.js';

/** When an expression's value is known. An operation has the latest phase among its operands. */
export const enum Phase {
  /** Never: a constant left operand of `&&` or `||` skips it. */
  Skipped,
  Const,
  Override,
  Runtime,
}

/** What an expression stands for. */
export const enum Category {
  Value,
  /** Memory that holds a `type`. */
  Reference,
  /** Components of a vector in memory, picked by a swizzle of several. */
  SwizzleView,
  Type,
  /** A function, an enumerant, a type generator or an unknown name. */
  Other,
}

/** A mention of a declaration or of a struct's member. Its span is that of the name alone. */
export interface Reference extends Span {
  readonly target: Declaration | Member;
}

/** The words of one expression. Each is 0 until it is set. */
const enum Slot {
  /** Where these two are 0, the syntax has the answer. */
  Kind,
  Op,
  Category,
  /** How long before run time. */
  Earliness,
  Immediate,
  Declaration,
  Constant,
  Stride,
}

/**
 * What the checker finds out about a tree's expressions, in tables beside it. An expression that it could not check
 * has the type `VOID`. The tree's own shape can be read through this too.
 */
export class Semantics {
  readonly types = new TypeTable();
  readonly structs = new Map<Type, StructDeclaration>();
  /** Each declaration comes after those that it uses. */
  order: readonly Declaration[] = [];
  readonly functions: FunctionDeclaration[] = [];
  readonly syntax: Expressions;
  readonly #words: Int32Array;
  readonly #types: (Type | undefined)[];
  // What the words refer to, by index.
  readonly #constants: (Constant | undefined)[] = [undefined];
  readonly #declarations: (Declaration | undefined)[] = [undefined];

  constructor(
    readonly tree: SyntaxTree,
    readonly program: Program,
  ) {
    this.syntax = tree.expressions;
    this.#words = new Int32Array(this.syntax.count * Slot.Stride);
    this.#types = new Array(this.syntax.count);
  }

  leftOf(expr: Expr): Expr {
    return this.syntax.leftOf(expr);
  }

  rightOf(expr: Expr): Expr {
    return this.syntax.rightOf(expr);
  }

  argsOf(expr: Expr): readonly Expr[] {
    return this.syntax.argsOf(expr);
  }

  nameOf(expr: Expr): Name {
    return this.syntax.nameOf(expr);
  }

  kindOf(expr: Expr): ExprKind {
    return this.#words[expr * Slot.Stride + Slot.Kind] || this.syntax.kindOf(expr);
  }

  opOf(expr: Expr): Op {
    return this.#words[expr * Slot.Stride + Slot.Op] || this.syntax.opOf(expr);
  }

  typeOf(expr: Expr): Type {
    return this.#types[expr] ?? VOID;
  }

  categoryOf(expr: Expr): Category {
    return this.#words[expr * Slot.Stride + Slot.Category];
  }

  phaseOf(expr: Expr): Phase {
    return Phase.Runtime - this.#words[expr * Slot.Stride + Slot.Earliness];
  }

  /** A member's index, a swizzle's lanes, or the `Flag` bits of a builtin call's diagnostic filter. */
  immediateOf(expr: Expr): number {
    return this.#words[expr * Slot.Stride + Slot.Immediate];
  }

  constantOf(expr: Expr): Constant | undefined {
    return this.#constants[this.#words[expr * Slot.Stride + Slot.Constant]];
  }

  /** What a checked identifier names; for any other memory view, the variable through which it is reached. */
  declarationOf(expr: Expr): Declaration | undefined {
    return this.#declarations[this.#words[expr * Slot.Stride + Slot.Declaration]];
  }

  /** The variable or pointer parameter in whose memory a reference or pointer lies. */
  rootOf(view: Expr): Variable {
    return (this.declarationOf(view) as Variable).root;
  }

  calleeOf(call: Expr): FunctionDeclaration {
    return this.declarationOf(this.leftOf(call)) as FunctionDeclaration;
  }

  /** The type of the composite that `base` is, refers to or points to. */
  compositeOf(base: Expr): Type {
    const type = this.typeOf(base);
    return type.kind === 'pointer' ? type.element : type;
  }

  /** What an identifier or a member expression names. An identifier has its target even where checking failed. */
  targetOf(expr: Expr): Declaration | Member | undefined {
    const { syntax } = this;
    if (syntax.kindOf(expr) === ExprKind.Identifier)
      return syntax.localOf(expr) ?? syntax.nameOf(expr).global;
    if (syntax.kindOf(expr) !== ExprKind.Member || this.typeOf(expr) === VOID) return undefined;
    return this.structs.get(this.compositeOf(syntax.leftOf(expr)))?.members[this.immediateOf(expr)];
  }

  /** Every mention of a declaration or a member, imports included. */
  *references(): Iterable<Reference> {
    for (const { imports } of this.tree.modules)
      for (const { start, end, name } of imports) if (name.global) yield { start, end, target: name.global };
    for (let expr = 1 as Expr; expr < this.syntax.count; expr++) {
      const target = this.targetOf(expr);
      if (target) yield { ...this.syntax.nameSpanOf(expr), target };
    }
  }

  /** The innermost expression that holds or ends at an offset. */
  expressionAt(offset: number): Expr | undefined {
    const { syntax } = this;
    for (let expr = 1 as Expr; expr < syntax.count; expr++)
      if (syntax.startOf(expr) <= offset && offset <= syntax.endOf(expr)) return expr;
    return undefined;
  }

  setKind(expr: Expr, kind: ExprKind): void {
    this.#words[expr * Slot.Stride + Slot.Kind] = kind;
  }

  setOp(expr: Expr, op: Op): void {
    this.#words[expr * Slot.Stride + Slot.Op] = op;
  }

  setCategory(expr: Expr, category: Category): void {
    this.#words[expr * Slot.Stride + Slot.Category] = category;
  }

  setPhase(expr: Expr, phase: Phase): void {
    this.#words[expr * Slot.Stride + Slot.Earliness] = Phase.Runtime - phase;
  }

  setImmediate(expr: Expr, immediate: number): void {
    this.#words[expr * Slot.Stride + Slot.Immediate] = immediate;
  }

  setType(expr: Expr, type: Type): void {
    this.#types[expr] = type;
  }

  setConstant(expr: Expr, constant: Constant | undefined): void {
    const at = expr * Slot.Stride + Slot.Constant;
    this.#words[at] ||= this.#constants.length;
    this.#constants[this.#words[at]] = constant;
  }

  setDeclaration(expr: Expr, declaration: Declaration | undefined): void {
    if (!declaration) return;
    declaration.id ||= this.#declarations.push(declaration) - 1;
    this.#words[expr * Slot.Stride + Slot.Declaration] = declaration.id;
  }
}
