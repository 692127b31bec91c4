import {
  checkOperands,
  evaluateConst,
  I32,
  Op,
  pointerType,
  type StructType,
  U32,
  type VectorType,
  vectorType,
} from '@lanewise/ir';
import { quote } from '../report.js';
import { didYouMean } from '../suggest.js';
import type { Expr } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import type { Context } from './context.js';
import { evaluated } from './operations.js';
import { Category, Phase } from './semantics.js';
import { memberIndex } from './type-facts.js';
import { concretize, load, noteRead, requireOperand } from './values.js';

// Expressions that pick a part of a value or of memory, and that turn references and pointers into each other.

function inheritView(c: Context, expr: Expr, base: Expr): void {
  c.setCategory(expr, c.typeOf(base).kind === 'pointer' ? Category.Reference : c.categoryOf(base));
  c.setDeclaration(expr, c.declarationOf(base));
  c.setPhase(expr, c.phaseOf(base));
}

export function checkIndex(c: Context, expr: Expr): void {
  const base = c.leftOf(expr);
  const index = c.rightOf(expr);
  requireOperand(c, base);
  load(c, index);
  concretize(c, index);
  if (c.phaseOf(index) !== Phase.Const) concretize(c, base);
  const composite = c.compositeOf(base);
  if (composite.kind !== 'array' && composite.kind !== 'vector' && composite.kind !== 'matrix')
    c.report.fail(
      'invalid-index',
      expr,
      `${quote(composite.name)} cannot be indexed: only arrays, vectors and matrices can`,
    );
  if (c.typeOf(index) !== I32 && c.typeOf(index) !== U32)
    c.report.fail(
      'invalid-index',
      index,
      `an index must be 'i32' or 'u32', not ${quote(c.typeOf(index).name)}`,
    );
  inheritView(c, expr, base);
  c.setType(expr, composite.element);
  if (c.phaseOf(index) > c.phaseOf(expr)) c.setPhase(expr, c.phaseOf(index));
  const known = c.constantOf(index);
  if (!known) return;
  const position = known.value as number;
  if (position < 0 || position >= composite.count) {
    const error = checkOperands(
      Op.ExtractAt,
      c.typeOf(expr),
      [composite, c.typeOf(index)],
      [undefined, known],
    );
    if (error) c.report.fail('index-out-of-bounds', index, `${error.message}, for ${quote(composite.name)}`);
  }
  const whole = c.constantOf(base);
  if (whole) c.setConstant(expr, whole.part(position));
}

export function checkMember(c: Context, expr: Expr): void {
  const base = c.leftOf(expr);
  requireOperand(c, base);
  const composite = c.compositeOf(base);
  inheritView(c, expr, base);
  if (composite.kind === 'vector') {
    checkSwizzle(c, expr, composite);
  } else if (composite.kind === 'struct') {
    c.setImmediate(expr, memberIndex(c, composite, c.nameOf(expr).text));
    if (c.immediateOf(expr) < 0) noSuchMember(c, expr, composite);
    c.setType(expr, composite.members[c.immediateOf(expr)].type);
  } else {
    const hint =
      composite.kind === 'array' && c.nameOf(expr).text === 'length' ? "use 'arrayLength(&a)'" : undefined;
    c.report.fail(
      'unknown-member',
      base,
      `${quote(composite.name)} has no members, so no ${quote(c.nameOf(expr).text)}`,
      hint,
    );
  }
  const whole = c.constantOf(base);
  if (!whole) return;
  c.setConstant(
    expr,
    c.kindOf(expr) === ExprKind.Member
      ? whole.part(c.immediateOf(expr))
      : evaluated(c, expr, evaluateConst(Op.Swizzle, c.typeOf(expr), [whole], c.immediateOf(expr))),
  );
}

function noSuchMember(c: Context, expr: Expr, struct: StructType): never {
  const { text } = c.nameOf(expr);
  const declaration = c.structs.get(struct);
  if (declaration && c.tree.isDoubtful(declaration.start)) c.report.abandon();
  c.report.abandonIfReported(`${struct.name}.${text}`, expr);
  const names = struct.members.map((member) => member.name);
  const all = names.length <= 8 ? `its members are ${names.map(quote).join(', ')}` : undefined;
  c.report.fail(
    'unknown-member',
    c.syntax.nameSpanOf(expr),
    `${quote(struct.name)} has no member ${quote(text)}`,
    didYouMean(text, names, c.syntax.nameSpanOf(expr)) ?? all,
  );
}

/** 0 to 3 for `xyzw`, 4 to 7 for `rgba`, else 8. */
const SWIZZLE_LETTERS = Uint8Array.from({ length: 128 }, (_, code) => {
  const index = 'xyzwrgba'.indexOf(String.fromCharCode(code));
  return index < 0 ? 8 : index;
});

function checkSwizzle(c: Context, expr: Expr, vector: VectorType): void {
  const { text } = c.nameOf(expr);
  const family = (SWIZZLE_LETTERS[text.charCodeAt(0)] ?? 8) & 4;
  let lanes = 0;
  for (let i = 0; i < text.length; i++) {
    const lane = (SWIZZLE_LETTERS[text.charCodeAt(i)] ?? 8) ^ family;
    if (lane >= vector.count || i > 3) badSwizzle(c, expr, vector);
    lanes |= lane << (2 * i);
  }
  c.setImmediate(expr, lanes);
  if (text.length === 1) {
    c.setType(expr, vector.element);
    return;
  }
  c.setKind(expr, ExprKind.Swizzle);
  c.setType(expr, vectorType(vector.element, text.length));
  if (c.categoryOf(expr) === Category.Value) return;
  c.setCategory(expr, Category.SwizzleView);
  noteRead(c, expr);
}

function badSwizzle(c: Context, expr: Expr, vector: VectorType): never {
  const letters = ['xyzw', 'rgba'].map((family) => quote(family.slice(0, vector.count)));
  c.report.fail(
    'unknown-member',
    c.syntax.nameSpanOf(expr),
    `${quote(vector.name)} has no component or swizzle ${quote(c.nameOf(expr).text)}`,
    `a swizzle of it is one to four letters, all from ${letters[0]} or all from ${letters[1]}`,
  );
}

export function checkAddressOf(c: Context, expr: Expr): void {
  const target = c.leftOf(expr);
  requireOperand(c, target);
  const isPart = c.kindOf(target) === ExprKind.Member || c.kindOf(target) === ExprKind.Index;
  if (
    c.categoryOf(target) === Category.SwizzleView ||
    (isPart && c.compositeOf(c.leftOf(target)).kind === 'vector')
  )
    c.report.fail(
      'invalid-pointer',
      target,
      "a vector's components have no address",
      'take the address of the whole vector',
    );
  if (c.categoryOf(target) !== Category.Reference) {
    const message = `${c.report.quote(target)} has no address: it is a value of type ${quote(c.typeOf(target).name)}`;
    c.report.fail(
      'invalid-pointer',
      target,
      message,
      "only memory that a 'var' holds has one, and a texture or sampler has none",
    );
  }
  const { space, access } = c.rootOf(target);
  c.setType(expr, pointerType(space, c.typeOf(target), access));
  c.setDeclaration(expr, c.declarationOf(target));
}

export function checkDereference(c: Context, expr: Expr): void {
  const pointer = c.leftOf(expr);
  requireOperand(c, pointer);
  const type = c.typeOf(pointer);
  if (type.kind !== 'pointer')
    c.report.fail(
      'invalid-pointer',
      pointer,
      `'*' needs a pointer, but ${c.report.quote(pointer)} has type ${quote(type.name)}`,
    );
  c.setType(expr, type.element);
  c.setCategory(expr, Category.Reference);
  c.setDeclaration(expr, c.declarationOf(pointer));
}
