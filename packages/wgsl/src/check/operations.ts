import {
  type Constant,
  checkedOperands,
  checkOperands,
  evaluateConst,
  isFloat,
  isInteger,
  Op,
  opInfo,
  overloadCandidates,
  resolveOverload,
  type Signature,
  type Type,
} from '@lanewise/ir';
import { clip, quote, type Span } from '../report.js';
import { type Expr, Phase } from '../syntax/ast.js';
import type { Context } from './context.js';
import { convert, load } from './values.js';

// Operators, and what builtin calls share with them: overloads, evaluation, and rules on constant operands.

const SHOWN_CANDIDATES = 4;
const oneType: Type[] = [];
const twoTypes: Type[] = [];

export function checkUnary(c: Context, expr: Expr): void {
  const { left, op } = expr;
  load(c, left);
  oneType[0] = left.type;
  const signature =
    resolveOverload(op, oneType, left.phase <= Phase.Const) ?? noOverload(c, expr, op, [left]);
  convert(c, left, signature.params[0]);
  expr.type = signature.result;
  expr.phase = left.phase;
  if (left.value) expr.value = evaluated(c, expr, evaluateConst(op, expr.type, [left.value]));
}

export function checkBinary(c: Context, expr: Expr): void {
  const { left, right, op } = expr;
  load(c, left);
  load(c, right);
  expr.type = checkOperator(c, expr, op, left, right);
  expr.phase = Math.max(left.phase, right.phase);
  if (!left.value) return;
  if (right.value) expr.value = evaluated(c, expr, evaluateConst(op, expr.type, [left.value, right.value]));
  else if (right.phase === Phase.Skipped) expr.value = left.value;
}

/** Picks a binary operator's overload, converts its operands, and returns the type of its result. */
export function checkOperator(c: Context, at: Span, op: Op, left: Expr, right: Expr): Type {
  twoTypes[0] = left.type;
  twoTypes[1] = right.type;
  const allConst = left.phase <= Phase.Const && right.phase <= Phase.Const;
  const { params, result } = resolveOverload(op, twoTypes, allConst) ?? noOverload(c, at, op, [left, right]);
  convert(c, left, params[0]);
  convert(c, right, params[1]);
  if (right.value && !allConst && checkedOperands(op) !== 0) {
    const error = checkOperands(op, result, params, [undefined, right.value]);
    if (error) c.report.fail(at, error.message);
  }
  return result;
}

/** Applies the rules that hold when only some of a builtin's arguments are constant. */
export function checkConstantArguments(c: Context, call: Expr, signature: Signature): void {
  const { args, op } = call;
  const mask = checkedOperands(op);
  if (mask === 0 || !args.some((arg, i) => arg.value && mask & (1 << i))) return;
  const known = args.map((arg) => arg.value);
  const error = checkOperands(op, signature.result, signature.params, known);
  if (error) c.report.fail(args[error.operand], error.message);
}

export function evaluated(c: Context, at: Span, result: Constant | string): Constant {
  if (typeof result === 'string') c.report.fail(at, result);
  return result;
}

export const typeList = (args: readonly Expr[]): string =>
  `(${args
    .slice(0, 20)
    .map((arg) => clip(arg.type.name))
    .join(', ')}${args.length > 20 ? ', ...' : ''})`;

export function noOverload(c: Context, at: Span, op: Op, args: readonly Expr[], template?: Type): never {
  const { name, symbol } = opInfo(op);
  const types = args.map((arg) => arg.type);
  const subject = symbol
    ? `the operator ${quote(symbol)}`
    : quote(template ? `${name}<${template.name}>` : name);
  const candidates = overloadCandidates(op, types);
  const hidden = candidates.length - SHOWN_CANDIDATES;
  const shown = [...candidates.slice(0, SHOWN_CANDIDATES), ...(hidden > 0 ? [`and ${hidden} more`] : [])];
  const list = shown.length > 0 ? `it takes:\n${shown.join('\n')}` : undefined;
  c.report.fail(at, `${subject} cannot take ${typeList(args)}`, overloadHint(op, types), list);
}

function overloadHint(op: Op, types: readonly Type[]): string | undefined {
  if (types.some((type) => type.kind === 'atomic'))
    return "an atomic is used through a pointer, as in 'atomicLoad(&a)'";
  if (!opInfo(op).symbol || types.length !== 2) return undefined;
  if (types.some((type) => type.kind === 'pointer')) return "read through the pointer with '*'";
  const [left, right] = types.map((type) => type.scalar);
  if (left === right || ![left, right].every((scalar) => isFloat(scalar) || isInteger(scalar)))
    return undefined;
  if (op === Op.ShiftLeft || op === Op.ShiftRight) return "a shift takes an integer and an amount in 'u32'";
  return resolveOverload(op, [left as Type, right as Type], false)
    ? undefined
    : "WGSL does not convert between number types by itself: convert one operand, as in 'f32(x)'";
}
