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
import { clip, quote } from '../report.js';
import type { Expr, Place } from '../syntax/ast.js';
import type { Context } from './context.js';
import { Phase } from './semantics.js';
import { convert, load } from './values.js';

// Operators, and what builtin calls share with them: overloads, evaluation, and rules on constant operands.

const SHOWN_CANDIDATES = 4;

export function checkUnary(c: Context, expr: Expr): void {
  const left = c.leftOf(expr);
  const op = c.opOf(expr);
  load(c, left);
  const oneType = c.typeLists[1];
  oneType[0] = c.typeOf(left);
  const signature =
    resolveOverload(op, oneType, c.phaseOf(left) <= Phase.Const) ?? noOverload(c, expr, op, [left]);
  convert(c, left, signature.params[0]);
  c.setType(expr, signature.result);
  c.setPhase(expr, c.phaseOf(left));
  const operand = c.constantOf(left);
  if (operand) c.setConstant(expr, evaluated(c, expr, evaluateConst(op, signature.result, [operand])));
}

export function checkBinary(c: Context, expr: Expr): void {
  const left = c.leftOf(expr);
  const right = c.rightOf(expr);
  const op = c.opOf(expr);
  load(c, left);
  load(c, right);
  const type = checkOperator(c, expr, op, left, right);
  const phase = Math.max(c.phaseOf(left), c.phaseOf(right));
  c.setType(expr, type);
  c.setPhase(expr, phase);
  const first = phase === Phase.Const && c.constantOf(left);
  if (!first) return;
  const second = c.constantOf(right);
  c.setConstant(expr, second ? evaluated(c, expr, evaluateConst(op, type, [first, second])) : first);
}

/** Picks a binary operator's overload, converts its operands, and returns the type of its result. */
export function checkOperator(c: Context, at: Place, op: Op, left: Expr, right: Expr): Type {
  const twoTypes = c.typeLists[2];
  twoTypes[0] = c.typeOf(left);
  twoTypes[1] = c.typeOf(right);
  const allConst = c.phaseOf(left) <= Phase.Const && c.phaseOf(right) <= Phase.Const;
  const { params, result } = resolveOverload(op, twoTypes, allConst) ?? noOverload(c, at, op, [left, right]);
  if (params[0] !== twoTypes[0]) convert(c, left, params[0]);
  if (params[1] !== twoTypes[1]) convert(c, right, params[1]);
  const known = c.constantOf(right);
  if (known && !allConst && checkedOperands(op) !== 0) {
    const error = checkOperands(op, result, params, [undefined, known]);
    if (error) c.report.fail('constant-evaluation', at, error.message);
  }
  return result;
}

/** Applies the rules that hold when only some of a builtin's arguments are constant. */
export function checkConstantArguments(c: Context, call: Expr, signature: Signature): void {
  const args = c.argsOf(call);
  const op = c.opOf(call);
  const mask = checkedOperands(op);
  if (mask === 0 || !args.some((arg, i) => c.constantOf(arg) && mask & (1 << i))) return;
  const known = args.map((arg) => c.constantOf(arg));
  const error = checkOperands(op, signature.result, signature.params, known);
  if (error) c.report.fail('constant-evaluation', args[error.operand], error.message);
}

export function evaluated(c: Context, at: Place, result: Constant | string): Constant {
  if (typeof result === 'string') c.report.fail('constant-evaluation', at, result);
  return result;
}

export const typeList = (c: Context, args: readonly Expr[]): string =>
  `(${args
    .slice(0, 20)
    .map((arg) => clip(c.typeOf(arg).name))
    .join(', ')}${args.length > 20 ? ', ...' : ''})`;

export function noOverload(c: Context, at: Place, op: Op, args: readonly Expr[], template?: Type): never {
  const { name, symbol } = opInfo(op);
  const types = args.map((arg) => c.typeOf(arg));
  const subject = symbol
    ? `the operator ${quote(symbol)}`
    : quote(template ? `${name}<${template.name}>` : name);
  const candidates = overloadCandidates(op, types);
  const hidden = candidates.length - SHOWN_CANDIDATES;
  const shown = [...candidates.slice(0, SHOWN_CANDIDATES), ...(hidden > 0 ? [`and ${hidden} more`] : [])];
  const list = shown.length > 0 ? `it takes:\n${shown.join('\n')}` : undefined;
  c.report.fail(
    'no-matching-overload',
    at,
    `${subject} cannot take ${typeList(c, args)}`,
    overloadHint(op, types),
    list,
  );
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
