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
import { quote } from '../report.js';
import { didYouMean } from '../suggest.js';
import type { Expr, Span } from '../syntax/ast.js';
import {
  Category,
  categoryOf,
  constantOf,
  declarationOf,
  ExprKind,
  endOf,
  immediateOf,
  kindOf,
  leftOf,
  nameOf,
  Phase,
  phaseOf,
  rightOf,
  rootOf,
  setCategory,
  setConstant,
  setDeclaration,
  setImmediate,
  setKind,
  setPhase,
  setType,
  typeOf,
} from '../syntax/expression-table.js';
import type { Context } from './context.js';
import { evaluated } from './operations.js';
import { memberIndex } from './type-facts.js';
import { concretize, load, noteRead, requireOperand } from './values.js';

// Expressions that pick a part of a value or of memory, and that turn references and pointers into each other.

/** The type of the composite that `base` is, refers to or points to. */
export function compositeType(base: Expr): Type {
  const type = typeOf(base);
  return type.kind === 'pointer' ? type.element : type;
}

function inheritView(expr: Expr, base: Expr): void {
  setCategory(expr, typeOf(base).kind === 'pointer' ? Category.Reference : categoryOf(base));
  setDeclaration(expr, declarationOf(base));
  setPhase(expr, phaseOf(base));
}

export function checkIndex(c: Context, expr: Expr): void {
  const base = leftOf(expr);
  const index = rightOf(expr);
  requireOperand(c, base);
  load(c, index);
  concretize(c, index);
  if (phaseOf(index) !== Phase.Const) concretize(c, base);
  const composite = compositeType(base);
  if (composite.kind !== 'array' && composite.kind !== 'vector' && composite.kind !== 'matrix')
    c.report.fail(expr, `${quote(composite.name)} cannot be indexed: only arrays, vectors and matrices can`);
  if (typeOf(index) !== I32 && typeOf(index) !== U32)
    c.report.fail(index, `an index must be 'i32' or 'u32', not ${quote(typeOf(index).name)}`);
  inheritView(expr, base);
  setType(expr, composite.element);
  if (phaseOf(index) > phaseOf(expr)) setPhase(expr, phaseOf(index));
  const known = constantOf(index);
  if (!known) return;
  const position = known.value as number;
  if (position < 0 || position >= composite.count) {
    const error = checkOperands(Op.ExtractAt, typeOf(expr), [composite, typeOf(index)], [undefined, known]);
    if (error) c.report.fail(index, `${error.message}, for ${quote(composite.name)}`);
  }
  const whole = constantOf(base);
  if (whole) setConstant(expr, whole.part(position));
}

export function checkMember(c: Context, expr: Expr): void {
  const base = leftOf(expr);
  requireOperand(c, base);
  const composite = compositeType(base);
  inheritView(expr, base);
  if (composite.kind === 'vector') {
    checkSwizzle(c, expr, composite);
  } else if (composite.kind === 'struct') {
    setImmediate(expr, memberIndex(c, composite, nameOf(expr).text));
    if (immediateOf(expr) < 0) noSuchMember(c, expr, composite);
    setType(expr, composite.members[immediateOf(expr)].type);
  } else {
    const hint =
      composite.kind === 'array' && nameOf(expr).text === 'length' ? "use 'arrayLength(&a)'" : undefined;
    c.report.fail(base, `${quote(composite.name)} has no members, so no ${quote(nameOf(expr).text)}`, hint);
  }
  const whole = constantOf(base);
  if (!whole) return;
  setConstant(
    expr,
    kindOf(expr) === ExprKind.Member
      ? whole.part(immediateOf(expr))
      : evaluated(c, expr, evaluateConst(Op.Swizzle, typeOf(expr), [whole], immediateOf(expr))),
  );
}

const memberSpan = (expr: Expr): Span => ({
  start: endOf(expr) - nameOf(expr).text.length,
  end: endOf(expr),
});

function noSuchMember(c: Context, expr: Expr, struct: StructType): never {
  const { text } = nameOf(expr);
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
  const { text } = nameOf(expr);
  const family = (SWIZZLE_LETTERS[text.charCodeAt(0)] ?? 8) & 4;
  let lanes = 0;
  for (let i = 0; i < text.length; i++) {
    const lane = (SWIZZLE_LETTERS[text.charCodeAt(i)] ?? 8) ^ family;
    if (lane >= vector.count || i > 3) badSwizzle(c, expr, vector);
    lanes |= lane << (2 * i);
  }
  setImmediate(expr, lanes);
  if (text.length === 1) {
    setType(expr, vector.element);
    return;
  }
  setKind(expr, ExprKind.Swizzle);
  setType(expr, vectorType(vector.element, text.length));
  if (categoryOf(expr) === Category.Value) return;
  setCategory(expr, Category.SwizzleView);
  noteRead(expr);
}

function badSwizzle(c: Context, expr: Expr, vector: VectorType): never {
  const letters = ['xyzw', 'rgba'].map((family) => quote(family.slice(0, vector.count)));
  c.report.fail(
    memberSpan(expr),
    `${quote(vector.name)} has no component or swizzle ${quote(nameOf(expr).text)}`,
    `a swizzle of it is one to four letters, all from ${letters[0]} or all from ${letters[1]}`,
  );
}

export function checkAddressOf(c: Context, expr: Expr): void {
  const target = leftOf(expr);
  requireOperand(c, target);
  const isPart = kindOf(target) === ExprKind.Member || kindOf(target) === ExprKind.Index;
  if (
    categoryOf(target) === Category.SwizzleView ||
    (isPart && compositeType(leftOf(target)).kind === 'vector')
  )
    c.report.fail(target, "a vector's components have no address", 'take the address of the whole vector');
  if (categoryOf(target) !== Category.Reference) {
    const message = `${c.report.quote(target)} has no address: it is a value of type ${quote(typeOf(target).name)}`;
    c.report.fail(
      target,
      message,
      "only memory that a 'var' holds has one, and a texture or sampler has none",
    );
  }
  const { space, access } = rootOf(target);
  setType(expr, pointerType(space, typeOf(target), access));
  setDeclaration(expr, declarationOf(target));
}

export function checkDereference(c: Context, expr: Expr): void {
  const pointer = leftOf(expr);
  requireOperand(c, pointer);
  const type = typeOf(pointer);
  if (type.kind !== 'pointer')
    c.report.fail(
      pointer,
      `'*' needs a pointer, but ${c.report.quote(pointer)} has type ${quote(type.name)}`,
    );
  setType(expr, type.element);
  setCategory(expr, Category.Reference);
  setDeclaration(expr, declarationOf(pointer));
}
