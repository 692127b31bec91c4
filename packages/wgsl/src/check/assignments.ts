import { I32, isHandle, opInfo, U32 } from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { quote } from '../report.js';
import {
  type AssignStatement,
  DeclarationKind,
  type Expr,
  kindName,
  type UpdateStatement,
} from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { checkStorage } from './address-spaces.js';
import type { Context } from './context.js';
import { checkBefore, checkExpression, checkValue } from './expressions.js';
import { checkOperator } from './operations.js';
import { Category } from './semantics.js';
import { collapseSwizzles } from './swizzle-view.js';
import { convert, mismatch, noteWrite, requireOperand } from './values.js';

export function checkAssignment(c: Context, statement: AssignStatement): void {
  const { target, value } = statement;
  checkBefore(c, value, checkTarget, target);
  checkValue(c, value);
  if (!convert(c, value, c.typeOf(target)))
    mismatch(c, value, c.typeOf(target), `a value assigned to ${c.report.quote(target)}`, statement);
}

export function checkUpdate(c: Context, { target, value, op, operator }: UpdateStatement): void {
  checkBefore(c, value, checkTarget, target);
  if (!value) {
    if (c.typeOf(target) !== I32 && c.typeOf(target) !== U32)
      c.report.fail(
        'type-mismatch',
        target,
        `${c.report.quote(operator)} needs an 'i32' or a 'u32', not ${quote(c.typeOf(target).name)}`,
      );
    if (c.categoryOf(target) === Category.SwizzleView)
      c.report.fail(
        'not-assignable',
        target,
        `${c.report.quote(operator)} does not apply to a component of a swizzle`,
      );
    return;
  }
  checkValue(c, value);
  const result = checkOperator(c, operator, op, target, value);
  if (result === c.typeOf(target)) return;
  const message = `${quote(opInfo(op).symbol)} gives ${quote(result.name)} here, which cannot be stored back in ${quote(c.typeOf(target).name)}`;
  c.report.fail('type-mismatch', operator, message);
}

export function checkPhony(c: Context, value: Expr): void {
  checkValue(c, value);
  const type = c.typeOf(value);
  if (type.constructible) checkStorage(c, type, undefined, value);
  if (!type.constructible && type.kind !== 'pointer' && !isHandle(type))
    c.report.fail(
      'invalid-type',
      value,
      `${quote(type.name)} cannot be loaded whole`,
      "to mark it as used, write '_ = &...'",
    );
}

function checkTarget(c: Context, target: Expr): void {
  checkExpression(c, target);
  requireOperand(c, target);
  if (c.categoryOf(target) === Category.Value) notAssignable(c, target);
  const root = c.rootOf(target);
  if (root.access === 'read') {
    const remedy =
      root.space === 'storage' ? "declare it with 'storage, read_write' to write to it" : undefined;
    const note = { at: root, message: `${quote(root.name.text)} is declared here` };
    c.report.fail(
      'not-assignable',
      target,
      `${c.report.quote(target)} is in read-only ${quote(root.space)} memory`,
      note,
      remedy,
    );
  }
  if (!c.typeOf(target).constructible) {
    const remedy =
      c.typeOf(target).kind === 'atomic' ? "use 'atomicStore' or another atomic function" : undefined;
    c.report.fail('not-assignable', target, `${quote(c.typeOf(target).name)} cannot be assigned`, remedy);
  }
  if (c.kindOf(target) === ExprKind.Swizzle) {
    const { lanes } = collapseSwizzles(c, target);
    if (new Set(lanes).size < lanes.length)
      c.report.fail(
        'not-assignable',
        target,
        `${c.report.quote(target)} names a component twice, so it cannot be assigned`,
      );
  }
  noteWrite(c, target);
  if (root.depth > 0 && c.fn) c.fn.writes = appended(c.fn.writes, root);
}

function notAssignable(c: Context, target: Expr): never {
  let base = target;
  while (
    c.kindOf(base) === ExprKind.Member ||
    c.kindOf(base) === ExprKind.Swizzle ||
    c.kindOf(base) === ExprKind.Index
  )
    base = c.leftOf(base);
  const text = c.report.quote(target);
  if (c.typeOf(target).kind === 'pointer')
    c.report.fail(
      'not-assignable',
      target,
      `${text} is a pointer, and cannot be changed`,
      "to write through it, put '*' before it",
    );
  const declaration = c.kindOf(base) === ExprKind.Identifier ? c.declarationOf(base) : undefined;
  if (!declaration || declaration.kind === DeclarationKind.Var)
    c.report.fail('not-assignable', target, `${text} cannot be assigned`);
  c.report.fail(
    'not-assignable',
    target,
    `${text} cannot be assigned, since ${kindName(declaration)} ${quote(declaration.name.text)} is immutable`,
    { at: declaration, message: 'it is declared here' },
    declaration.kind === DeclarationKind.Parameter
      ? "copy it into a 'var' to change it"
      : "declare it with 'var' to change it",
  );
}
