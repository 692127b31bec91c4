import {
  type Constant,
  concreteType,
  conversionRank,
  convertConstant,
  isFloat,
  isInteger,
  type Type,
} from '@lanewise/ir';
import { type Note, quote } from '../report.js';
import type { Expr, Place, Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import type { Context } from './context.js';
import { Category, Phase } from './semantics.js';
import { scalarCount } from './type-facts.js';
import { wrongCategory } from './unknown-names.js';

// What can be asked of an expression that is already checked: that it be a value, of a type, by a phase.

/** Requires a value, a reference or a view. */
export function requireOperand(c: Context, expr: Expr): void {
  if (c.categoryOf(expr) >= Category.Type) wrongCategory(c, expr, 'a value', []);
}

/** Requires a value, and applies the load rule to get one. */
export function load(c: Context, expr: Expr): void {
  if (c.categoryOf(expr) === Category.Value) return;
  requireOperand(c, expr);
  noteRead(c, expr);
}

export function noteRead(c: Context, view: Expr): void {
  const { use } = c.rootOf(view);
  if (use) use.read ??= view;
}

export function noteWrite(c: Context, view: Expr): void {
  const { use } = c.rootOf(view);
  if (use) use.write ??= view;
}

/** Converts a value automatically. Returns false if there is no such conversion. */
export function convert(c: Context, expr: Expr, type: Type): boolean {
  if (c.typeOf(expr) === type) return true;
  if (c.phaseOf(expr) > Phase.Const || conversionRank(c.typeOf(expr), type) === Infinity) return false;
  const value = c.constantOf(expr);
  if (value) c.setConstant(expr, converted(c, expr, value, type));
  c.setType(expr, type);
  return true;
}

function converted(c: Context, expr: Expr, value: Constant, type: Type): Constant {
  const isLiteral = c.kindOf(expr) === ExprKind.Literal;
  const named = c.kindOf(expr) === ExprKind.Identifier ? (c.declarationOf(expr) as Variable) : undefined;
  const last = isLiteral ? c.convertedLiterals[c.syntax.spellingOf(expr)] : named?.converted;
  if (last?.type === type) return last;
  if (type.kind === 'array') c.spendOnConstants(scalarCount(c, type), expr);
  const result = convertConstant(value, type);
  if (typeof result === 'string') c.report.fail('constant-evaluation', expr, result);
  if (isLiteral) c.convertedLiterals[c.syntax.spellingOf(expr)] = result;
  else if (named) named.converted = result;
  return result;
}

/** Gives an abstract value its default type. */
export function concretize(c: Context, expr: Expr): void {
  if (c.phaseOf(expr) <= Phase.Const) convert(c, expr, concreteType(c.typeOf(expr), c.types));
}

/** Reports that `expr` is not of the type that `purpose` needs. */
export function mismatch(
  c: Context,
  expr: Expr,
  wanted: Type,
  purpose: string,
  at: Place = expr,
  note?: Note,
): never {
  const message = `${purpose} must have type ${quote(wanted.name)}, but has ${quote(c.typeOf(expr).name)}`;
  c.report.fail('type-mismatch', at, message, note, conversionHint(c, expr, wanted));
}

function conversionHint(c: Context, expr: Expr, wanted: Type): string | undefined {
  const type = c.typeOf(expr);
  if (wanted.kind === 'pointer' && wanted.element === type && c.categoryOf(expr) === Category.Reference)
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
  const skipsPointer =
    skippedPointer &&
    c.syntax.startOf(skippedPointer) >= c.syntax.startOf(expr) &&
    c.syntax.endOf(skippedPointer) <= c.syntax.endOf(expr);
  if (c.phaseOf(expr) <= latest && !skipsPointer) return;
  let culprit = skipsPointer ? skippedPointer : expr;
  for (let inner: Expr | undefined = culprit; inner; ) {
    culprit = inner;
    inner = [c.leftOf(culprit), ...c.argsOf(culprit)].find(
      (operand) => operand && c.categoryOf(operand) < Category.Type && c.phaseOf(operand) > latest,
    );
  }
  const needed = latest === Phase.Const ? 'a const-expression' : 'a const- or override-expression';
  const when = c.phaseOf(culprit) === Phase.Override ? 'a pipeline is created' : 'the shader runs';
  const message = `${purpose} must be ${needed}, but ${c.report.quote(culprit)} is not known until ${when}`;
  c.report.fail('not-constant', culprit, message, remedy);
}
