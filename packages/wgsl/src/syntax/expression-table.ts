import { type Constant, type Op, type Type, VOID } from '@lanewise/ir';
import { doubledInts } from '@lanewise/tables';
import {
  type Declaration,
  type Expr,
  type FunctionDeclaration,
  type Name,
  NO_EXPR,
  NO_EXPRS,
  type Place,
  type Span,
  type Variable,
} from './ast.js';

// The expressions of the module being read, as records of integers. They are most of a tree and live to the end:
// as objects, once they outgrew the young generation, collecting them would cost more than checking them.
// Reading a module calls no outside code, so there is only ever one table.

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
  /** `left.name`. The checker turns it into a `Swizzle` when it names several components. */
  Member,
  Swizzle,
  /** `left(args)`. The checker turns it into one of the next two unless it calls a declared function. */
  Call,
  /** A builtin function, constructor or conversion: `op` applied to `args`. */
  Operation,
  /** A constructor that yields its one argument as it is. */
  Identity,
}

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
  Category,
  Phase,
  Immediate,
  Declaration,
  Constant,
  Stride,
}

/** Allocating a table costs as much as reading a small shader, so one of modest size serves every run. */
const spareWords = new Int32Array((1 << 14) * Slot.Stride);
let words: Int32Array = spareWords;
let count = 0;
let types: Type[] = [];
// What the words refer to, by index.
let names: readonly Name[] = [];
let constants: (Constant | undefined)[] = [];
let declarations: (Declaration | undefined)[] = [];

/** Starts an empty table with room for about `size` expressions. With no arguments, it lets go of the last. */
export function resetExpressions(size = 0, spellings: readonly Name[] = []): void {
  if (words === spareWords) words.fill(0, 0, count * Slot.Stride);
  words = size * Slot.Stride > spareWords.length ? new Int32Array(size * Slot.Stride) : spareWords;
  count = 1;
  types = new Array(size);
  names = spellings;
  constants = [undefined];
  declarations = [undefined];
}

export const expressionCount = (): number => count;

function grow(): void {
  const larger = doubledInts(words);
  words.fill(0);
  words = larger;
}

export function addExpr(kind: ExprKind, start: number, end: number, left: Expr = NO_EXPR): Expr {
  const expr = count++ as Expr;
  const at = expr * Slot.Stride;
  if (at === words.length) grow();
  words[at + Slot.Kind] = kind;
  words[at + Slot.Start] = start;
  words[at + Slot.End] = end;
  words[at + Slot.Left] = left;
  words[at + Slot.Phase] = Phase.Runtime;
  types[expr] = VOID;
  return expr;
}

export const kindOf = (expr: Expr): ExprKind => words[expr * Slot.Stride + Slot.Kind];
export const startOf = (expr: Expr): number => words[expr * Slot.Stride + Slot.Start];
export const endOf = (expr: Expr): number => words[expr * Slot.Stride + Slot.End];
export const leftOf = (expr: Expr): Expr => words[expr * Slot.Stride + Slot.Left] as Expr;
export const rightOf = (expr: Expr): Expr => words[expr * Slot.Stride + Slot.Right] as Expr;
export const opOf = (expr: Expr): Op => words[expr * Slot.Stride + Slot.Op];
/** Which of the module's literals it is, or which name an identifier or a member has. */
export const spellingOf = (expr: Expr): number => words[expr * Slot.Stride + Slot.Spelling];
export const nameOf = (expr: Expr): Name => names[spellingOf(expr)];
export const typeOf = (expr: Expr): Type => types[expr];
export const categoryOf = (expr: Expr): Category => words[expr * Slot.Stride + Slot.Category];
export const phaseOf = (expr: Expr): Phase => words[expr * Slot.Stride + Slot.Phase];
/** A member's index, a swizzle's lanes, or the `Flag` bits of a builtin call's diagnostic filter. */
export const immediateOf = (expr: Expr): number => words[expr * Slot.Stride + Slot.Immediate];
export const constantOf = (expr: Expr): Constant | undefined =>
  constants[words[expr * Slot.Stride + Slot.Constant]];
/** What an identifier names; for any other memory view, the variable through which it is reached. */
export const declarationOf = (expr: Expr): Declaration | undefined =>
  declarations[words[expr * Slot.Stride + Slot.Declaration]];

export function setKind(expr: Expr, kind: ExprKind): void {
  words[expr * Slot.Stride + Slot.Kind] = kind;
}

export function setRight(expr: Expr, right: Expr): void {
  words[expr * Slot.Stride + Slot.Right] = right;
}

export function setOp(expr: Expr, op: Op): void {
  words[expr * Slot.Stride + Slot.Op] = op;
}

export function setSpelling(expr: Expr, spelling: number): void {
  words[expr * Slot.Stride + Slot.Spelling] = spelling;
}

export function setCategory(expr: Expr, category: Category): void {
  words[expr * Slot.Stride + Slot.Category] = category;
}

export function setPhase(expr: Expr, phase: Phase): void {
  words[expr * Slot.Stride + Slot.Phase] = phase;
}

export function setImmediate(expr: Expr, immediate: number): void {
  words[expr * Slot.Stride + Slot.Immediate] = immediate;
}

export function setType(expr: Expr, type: Type): void {
  types[expr] = type;
}

export function setConstant(expr: Expr, constant: Constant | undefined): void {
  const at = expr * Slot.Stride + Slot.Constant;
  words[at] ||= constants.length;
  constants[words[at]] = constant;
}

export function setDeclaration(expr: Expr, declaration: Declaration | undefined): void {
  if (!declaration) return;
  declaration.id ||= declarations.push(declaration) - 1;
  words[expr * Slot.Stride + Slot.Declaration] = declaration.id;
}

export const hasArgs = (expr: Expr): boolean => rightOf(expr) !== NO_EXPR;

const nextOf = (arg: Expr): Expr => words[arg * Slot.Stride + Slot.Next] as Expr;

/** The arguments of a call, or the template list of an identifier. The list is a new one. */
export function argsOf(expr: Expr): readonly Expr[] {
  if (!hasArgs(expr)) return NO_EXPRS;
  let length = 0;
  for (let arg = rightOf(expr); arg; arg = nextOf(arg)) length++;
  const args = new Array<Expr>(length);
  for (let i = 0, arg = rightOf(expr); arg; arg = nextOf(arg)) args[i++] = arg;
  return args;
}

export function setArgs(expr: Expr, args: readonly Expr[]): void {
  let next = NO_EXPR;
  for (let i = args.length - 1; i >= 0; next = args[i--]) words[args[i] * Slot.Stride + Slot.Next] = next;
  setRight(expr, next);
}

export const spanOf = (at: Place): Span =>
  typeof at === 'number' ? { start: startOf(at), end: endOf(at) } : at;

/** The variable or pointer parameter in whose memory a reference or pointer lies. */
export const rootOf = (view: Expr): Variable => (declarationOf(view) as Variable).root;

export const calleeOf = (call: Expr): FunctionDeclaration =>
  declarationOf(leftOf(call)) as FunctionDeclaration;
