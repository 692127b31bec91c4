import {
  checkOperands,
  evaluateConst,
  I32,
  Op,
  pointerType,
  type StructType,
  type Type,
  U32,
  type VectorType,
  vectorType,
} from '@lanewise/ir';
import { quote, type Span } from '../report.js';
import { didYouMean } from '../suggest.js';
import { Category, type Expr, ExprKind, Phase, rootOf } from '../syntax/ast.js';
import type { Context } from './context.js';
import { evaluated } from './operations.js';
import { memberIndex } from './type-facts.js';
import { concretize, load, noteRead, requireOperand } from './values.js';

// Expressions that pick a part of a value or of memory, and that turn references and pointers into each other.

/** The type of the composite that `base` is, refers to or points to. */
export const compositeType = (base: Expr): Type =>
  base.type.kind === 'pointer' ? base.type.element : base.type;

function inheritView(expr: Expr, base: Expr): void {
  expr.category = base.type.kind === 'pointer' ? Category.Reference : base.category;
  expr.declaration = base.declaration;
  expr.phase = base.phase;
}

export function checkIndex(c: Context, expr: Expr): void {
  const { left: base, right: index } = expr;
  requireOperand(c, base);
  load(c, index);
  concretize(c, index);
  if (index.phase !== Phase.Const) concretize(c, base);
  const composite = compositeType(base);
  if (composite.kind !== 'array' && composite.kind !== 'vector' && composite.kind !== 'matrix')
    c.report.fail(expr, `${quote(composite.name)} cannot be indexed: only arrays, vectors and matrices can`);
  if (index.type !== I32 && index.type !== U32)
    c.report.fail(index, `an index must be 'i32' or 'u32', not ${quote(index.type.name)}`);
  inheritView(expr, base);
  expr.type = composite.element;
  if (index.phase > expr.phase) expr.phase = index.phase;
  if (!index.value) return;
  const position = index.value.value as number;
  if (position < 0 || position >= composite.count) {
    const error = checkOperands(Op.ExtractAt, expr.type, [composite, index.type], [undefined, index.value]);
    if (error) c.report.fail(index, `${error.message}, for ${quote(composite.name)}`);
  }
  if (base.value) expr.value = base.value.part(position);
}

export function checkMember(c: Context, expr: Expr): void {
  const base = expr.left;
  requireOperand(c, base);
  const composite = compositeType(base);
  inheritView(expr, base);
  if (composite.kind === 'vector') {
    checkSwizzle(c, expr, composite);
  } else if (composite.kind === 'struct') {
    expr.immediate = memberIndex(c, composite, expr.name.text);
    if (expr.immediate < 0) noSuchMember(c, expr, composite);
    expr.type = composite.members[expr.immediate].type;
  } else {
    const hint =
      composite.kind === 'array' && expr.name.text === 'length' ? "use 'arrayLength(&a)'" : undefined;
    c.report.fail(base, `${quote(composite.name)} has no members, so no ${quote(expr.name.text)}`, hint);
  }
  if (!base.value) return;
  expr.value =
    expr.kind === ExprKind.Member
      ? base.value.part(expr.immediate)
      : evaluated(c, expr, evaluateConst(Op.Swizzle, expr.type, [base.value], expr.immediate));
}

const memberSpan = (expr: Expr): Span => ({ start: expr.end - expr.name.text.length, end: expr.end });

function noSuchMember(c: Context, expr: Expr, struct: StructType): never {
  const { text } = expr.name;
  const names = struct.members.map((member) => member.name);
  const all = names.length <= 8 ? `its members are ${names.map(quote).join(', ')}` : undefined;
  c.report.fail(
    memberSpan(expr),
    `${quote(struct.name)} has no member ${quote(text)}`,
    didYouMean(text, names) ?? all,
  );
}

/** 0 to 3 for `xyzw`, 4 to 7 for `rgba`, else 8. */
const SWIZZLE_LETTERS = Uint8Array.from({ length: 128 }, (_, code) => {
  const index = 'xyzwrgba'.indexOf(String.fromCharCode(code));
  return index < 0 ? 8 : index;
});

function checkSwizzle(c: Context, expr: Expr, vector: VectorType): void {
  const { text } = expr.name;
  const family = (SWIZZLE_LETTERS[text.charCodeAt(0)] ?? 8) & 4;
  let lanes = 0;
  for (let i = 0; i < text.length; i++) {
    const lane = (SWIZZLE_LETTERS[text.charCodeAt(i)] ?? 8) ^ family;
    if (lane >= vector.count || i > 3) badSwizzle(c, expr, vector);
    lanes |= lane << (2 * i);
  }
  expr.immediate = lanes;
  if (text.length === 1) {
    expr.type = vector.element;
    return;
  }
  expr.kind = ExprKind.Swizzle;
  expr.type = vectorType(vector.element, text.length);
  if (expr.category === Category.Value) return;
  expr.category = Category.SwizzleView;
  noteRead(expr);
}

function badSwizzle(c: Context, expr: Expr, vector: VectorType): never {
  const letters = ['xyzw', 'rgba'].map((family) => quote(family.slice(0, vector.count)));
  c.report.fail(
    memberSpan(expr),
    `${quote(vector.name)} has no component or swizzle ${quote(expr.name.text)}`,
    `a swizzle of it is one to four letters, all from ${letters[0]} or all from ${letters[1]}`,
  );
}

export function checkAddressOf(c: Context, expr: Expr): void {
  const target = expr.left;
  requireOperand(c, target);
  const isPart = target.kind === ExprKind.Member || target.kind === ExprKind.Index;
  if (target.category === Category.SwizzleView || (isPart && compositeType(target.left).kind === 'vector'))
    c.report.fail(target, "a vector's components have no address", 'take the address of the whole vector');
  if (target.category !== Category.Reference) {
    const message = `${c.report.quote(target)} has no address: it is a value of type ${quote(target.type.name)}`;
    c.report.fail(
      target,
      message,
      "only memory that a 'var' holds has one, and a texture or sampler has none",
    );
  }
  const { space, access } = rootOf(target);
  expr.type = pointerType(space, target.type, access);
  expr.declaration = target.declaration;
}

export function checkDereference(c: Context, expr: Expr): void {
  const pointer = expr.left;
  requireOperand(c, pointer);
  if (pointer.type.kind !== 'pointer')
    c.report.fail(
      pointer,
      `'*' needs a pointer, but ${c.report.quote(pointer)} has type ${quote(pointer.type.name)}`,
    );
  expr.type = pointer.type.element;
  expr.category = Category.Reference;
  expr.declaration = pointer.declaration;
}
