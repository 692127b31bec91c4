import {
  type Constant,
  concreteType,
  conversionRank,
  convertConstant,
  isFloat,
  isInteger,
  type Type,
} from '@lanewise/ir';
import { type Note, quote, type Span } from '../report.js';
import { Category, type Expr, ExprKind, type Name, Phase, rootOf, type Variable } from '../syntax/ast.js';
import type { Context } from './context.js';
import { scalarCount } from './type-facts.js';
import { wrongCategory } from './unknown-names.js';

// What can be asked of an expression that is already checked: that it be a value, of a type, by a phase.

/** Requires a value, a reference or a view. */
export function requireOperand(c: Context, expr: Expr): void {
  if (expr.category >= Category.Type) wrongCategory(c, expr, 'a value', []);
}

/** Requires a value, and applies the load rule to get one. */
export function load(c: Context, expr: Expr): void {
  if (expr.category === Category.Value) return;
  requireOperand(c, expr);
  noteRead(expr);
}

export function noteRead(view: Expr): void {
  const { use } = rootOf(view);
  if (use) use.read ??= view;
}

export function noteWrite(view: Expr): void {
  const { use } = rootOf(view);
  if (use) use.write ??= view;
}

/** Converts a value automatically. Returns false if there is no such conversion. */
export function convert(c: Context, expr: Expr, type: Type): boolean {
  if (expr.type === type) return true;
  if (expr.phase > Phase.Const || conversionRank(expr.type, type) === Infinity) return false;
  if (expr.value) expr.value = converted(c, expr, expr.value, type);
  expr.type = type;
  return true;
}

function converted(c: Context, expr: Expr, value: Constant, type: Type): Constant {
  let source: Name | Variable | undefined;
  if (expr.kind === ExprKind.Literal) source = expr.name;
  else if (expr.kind === ExprKind.Identifier) source = expr.declaration as Variable;
  if (source?.converted?.type === type) return source.converted;
  if (type.kind === 'array') c.spendOnConstants(scalarCount(c, type), expr);
  const result = convertConstant(value, type);
  if (typeof result === 'string') c.report.fail(expr, result);
  if (source) source.converted = result;
  return result;
}

/** Gives an abstract value its default type. */
export function concretize(c: Context, expr: Expr): void {
  if (expr.phase <= Phase.Const) convert(c, expr, concreteType(expr.type, c.types));
}

/** Reports that `expr` is not of the type that `purpose` needs. */
export function mismatch(
  c: Context,
  expr: Expr,
  wanted: Type,
  purpose: string,
  at: Span = expr,
  note?: Note,
): never {
  const message = `${purpose} must have type ${quote(wanted.name)}, but has ${quote(expr.type.name)}`;
  c.report.fail(at, message, note, conversionHint(c, expr, wanted));
}

function conversionHint(c: Context, expr: Expr, wanted: Type): string | undefined {
  const { type } = expr;
  if (wanted.kind === 'pointer' && wanted.element === type && expr.category === Category.Reference)
    return `take the address of ${c.report.quote(expr)} with '&'`;
  if (type.kind === 'pointer' && type.element === wanted) return "read through the pointer with '*'";
  if (!type.scalar || !wanted.scalar || type.kind !== wanted.kind || type.count !== wanted.count)
    return undefined;
  if (wanted.kind === 'matrix' && (type as typeof wanted).element.count !== wanted.element.count)
    return undefined;
  if (!isFloat(wanted.scalar) && !isInteger(wanted.scalar))
    return "compare the number with zero to get a 'bool'";
  return `WGSL does not convert between these by itself: write '${wanted.name}(...)'`;
}

/** Requires a const-expression, or with `Phase.Override`, also accepts an override-expression. */
export function requirePhase(c: Context, expr: Expr, latest: Phase, purpose: string, remedy?: string): void {
  const { skippedPointer } = c;
  const skipsPointer = skippedPointer && skippedPointer.start >= expr.start && skippedPointer.end <= expr.end;
  if (expr.phase <= latest && !skipsPointer) return;
  let culprit = skipsPointer ? skippedPointer : expr;
  for (let inner: Expr | undefined = culprit; inner; ) {
    culprit = inner;
    inner = [culprit.left, culprit.right, ...culprit.args].find(
      (operand) => operand !== culprit && operand.category < Category.Type && operand.phase > latest,
    );
  }
  const needed = latest === Phase.Const ? 'a const-expression' : 'a const- or override-expression';
  const when = culprit.phase === Phase.Override ? 'a pipeline is created' : 'the shader runs';
  const message = `${purpose} must be ${needed}, but ${c.report.quote(culprit)} is not known until ${when}`;
  c.report.fail(culprit, message, remedy);
}
