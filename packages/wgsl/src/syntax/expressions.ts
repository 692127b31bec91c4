import type { Op } from '@lanewise/ir';
import { type Expr, type Name, NO_EXPR, NO_EXPRS, type Place, type Span, type Variable } from './ast.js';

export const enum ExprKind {
  Literal,
  /** `name`, with its template list in `args`. */
  Identifier,
  /** `op left` */
  Unary,
  AddressOf,
  Dereference,
  /** `left op right` */
  Binary,
  /** `&&` and `||` */
  ShortCircuit,
  /** `left[right]` */
  Index,
  /** `left.name` */
  Member,
  /** `left(args)` */
  Call,
  /** Text that is no token, where an operand or a type should be. */
  Error,

  // Only the checker can tell these apart from a `Member` or a `Call`, so only `Semantics` gives them.

  /** Several components of a vector. */
  Swizzle,
  /** A builtin function, constructor or conversion: `op` applied to `args`. */
  Operation,
  /** A constructor that yields its one argument as it is. */
  Identity,
}

/** The words of one expression. Each is 0 until it is set. */
const enum Slot {
  Kind,
  Start,
  End,
  Left,
  /** The right operand, or the first of a list that `Next` links. */
  Right,
  Next,
  /** An expression has one or the other. */
  Op,
  Spelling = Op,
  Local,
  Stride,
}

/**
 * The expressions of a tree, as records of integers, each after its operands. They are most of a tree and live to the
 * end: as objects, once they outgrew the young generation, collecting them would cost more than checking them.
 */
export class Expressions {
  /** One more than the last id. */
  count = 1;
  #words: Int32Array = new Int32Array(2 * Slot.Stride);
  readonly #names: readonly Name[];
  readonly #locals: (Variable | undefined)[] = [undefined];

  constructor(names: readonly Name[]) {
    this.#names = names;
  }

  /** Makes room for about `more` further expressions. */
  reserve(more: number): void {
    const needed = (this.count + more) * Slot.Stride;
    if (needed <= this.#words.length) return;
    const larger = new Int32Array(Math.max(needed, 2 * this.#words.length));
    larger.set(this.#words);
    this.#words = larger;
  }

  add(kind: ExprKind, start: number, end: number, left: Expr = NO_EXPR): Expr {
    const expr = this.count++ as Expr;
    const at = expr * Slot.Stride;
    if (at === this.#words.length) this.reserve(1);
    const words = this.#words;
    words[at + Slot.Kind] = kind;
    words[at + Slot.Start] = start;
    words[at + Slot.End] = end;
    words[at + Slot.Left] = left;
    return expr;
  }

  kindOf(expr: Expr): ExprKind {
    return this.#words[expr * Slot.Stride + Slot.Kind];
  }

  startOf(expr: Expr): number {
    return this.#words[expr * Slot.Stride + Slot.Start];
  }

  endOf(expr: Expr): number {
    return this.#words[expr * Slot.Stride + Slot.End];
  }

  spanOf(at: Place): Span {
    return typeof at === 'number' ? { start: this.startOf(at), end: this.endOf(at) } : at;
  }

  leftOf(expr: Expr): Expr {
    return this.#words[expr * Slot.Stride + Slot.Left] as Expr;
  }

  rightOf(expr: Expr): Expr {
    return this.#words[expr * Slot.Stride + Slot.Right] as Expr;
  }

  opOf(expr: Expr): Op {
    return this.#words[expr * Slot.Stride + Slot.Op];
  }

  /** Which of the tree's literals it is, or which name an identifier or a member has. */
  spellingOf(expr: Expr): number {
    return this.#words[expr * Slot.Stride + Slot.Spelling];
  }

  nameOf(expr: Expr): Name {
    return this.#names[this.spellingOf(expr)];
  }

  /** Where the name of an identifier or a member stands. Of a path, that is the last part. */
  nameSpanOf(expr: Expr): Span {
    const { text, path } = this.nameOf(expr);
    const { length } = path?.at(-1) ?? text;
    const isLast = this.kindOf(expr) === ExprKind.Member || !this.hasArgs(expr);
    const end = isLast ? this.endOf(expr) : this.startOf(expr) + text.length;
    return { start: end - length, end };
  }

  /** The local that an identifier names, if it names one. */
  localOf(identifier: Expr): Variable | undefined {
    return this.#locals[this.#words[identifier * Slot.Stride + Slot.Local]];
  }

  hasArgs(expr: Expr): boolean {
    return this.rightOf(expr) !== NO_EXPR;
  }

  /** The arguments of a call, or the template list of an identifier. The list is a new one. */
  argsOf(expr: Expr): readonly Expr[] {
    const first = this.rightOf(expr);
    if (!first) return NO_EXPRS;
    const words = this.#words;
    let length = 0;
    for (let arg: number = first; arg; arg = words[arg * Slot.Stride + Slot.Next]) length++;
    const args = new Array<Expr>(length);
    for (let i = 0, arg = first; arg; arg = words[arg * Slot.Stride + Slot.Next] as Expr) args[i++] = arg;
    return args;
  }

  /** The expressions from `first` on that are no operand of another. */
  rootsFrom(first: number): Expr[] {
    const roots = new Set<Expr>();
    for (let expr = first as Expr; expr < this.count; expr++) {
      for (const operand of [this.leftOf(expr), ...this.argsOf(expr)]) roots.delete(operand);
      roots.add(expr);
    }
    return [...roots];
  }

  setRight(expr: Expr, right: Expr): void {
    this.#words[expr * Slot.Stride + Slot.Right] = right;
  }

  setOp(expr: Expr, op: Op): void {
    this.#words[expr * Slot.Stride + Slot.Op] = op;
  }

  setSpelling(expr: Expr, spelling: number): void {
    this.#words[expr * Slot.Stride + Slot.Spelling] = spelling;
  }

  setLocal(identifier: Expr, local: Variable): void {
    local.localId ||= this.#locals.push(local) - 1;
    this.#words[identifier * Slot.Stride + Slot.Local] = local.localId;
  }

  setArgs(expr: Expr, args: readonly Expr[]): void {
    let next = NO_EXPR;
    for (let i = args.length - 1; i >= 0; next = args[i--])
      this.#words[args[i] * Slot.Stride + Slot.Next] = next;
    this.setRight(expr, next);
  }
}
