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
import {
  argsOf,
  constantOf,
  leftOf,
  opOf,
  Phase,
  phaseOf,
  rightOf,
  setConstant,
  setPhase,
  setType,
  typeOf,
} from '../syntax/expression-table.js';
import type { Context } from './context.js';
import { convert, load } from './values.js';

// Operators, and what builtin calls share with them: overloads, evaluation, and rules on constant operands.

const SHOWN_CANDIDATES = 4;
const oneType: Type[] = [];
const twoTypes: Type[] = [];

export function checkUnary(c: Context, expr: Expr): void {
  const left = leftOf(expr);
  const op = opOf(expr);
  load(c, left);
  oneType[0] = typeOf(left);
  const signature =
    resolveOverload(op, oneType, phaseOf(left) <= Phase.Const) ?? noOverload(c, expr, op, [left]);
  convert(c, left, signature.params[0]);
  setType(expr, signature.result);
  setPhase(expr, phaseOf(left));
  const operand = constantOf(left);
  if (operand) setConstant(expr, evaluated(c, expr, evaluateConst(op, signature.result, [operand])));
}

export function checkBinary(c: Context, expr: Expr): void {
  const left = leftOf(expr);
  const right = rightOf(expr);
  const op = opOf(expr);
  load(c, left);
  load(c, right);
  const type = checkOperator(c, expr, op, left, right);
  const phase = Math.max(phaseOf(left), phaseOf(right));
  setType(expr, type);
  setPhase(expr, phase);
  const first = phase === Phase.Const && constantOf(left);
  if (!first) return;
  const second = constantOf(right);
  setConstant(expr, second ? evaluated(c, expr, evaluateConst(op, type, [first, second])) : first);
}

/** Picks a binary operator's overload, converts its operands, and returns the type of its result. */
export function checkOperator(c: Context, at: Place, op: Op, left: Expr, right: Expr): Type {
  twoTypes[0] = typeOf(left);
  twoTypes[1] = typeOf(right);
  const allConst = phaseOf(left) <= Phase.Const && phaseOf(right) <= Phase.Const;
  const { params, result } = resolveOverload(op, twoTypes, allConst) ?? noOverload(c, at, op, [left, right]);
  if (params[0] !== twoTypes[0]) convert(c, left, params[0]);
  if (params[1] !== twoTypes[1]) convert(c, right, params[1]);
  const known = constantOf(right);
  if (known && !allConst && checkedOperands(op) !== 0) {
    const error = checkOperands(op, result, params, [undefined, known]);
    if (error) c.report.fail(at, error.message);
  }
  return result;
}

/** Applies the rules that hold when only some of a builtin's arguments are constant. */
export function checkConstantArguments(c: Context, call: Expr, signature: Signature): void {
  const args = argsOf(call);
  const op = opOf(call);
  const mask = checkedOperands(op);
  if (mask === 0 || !args.some((arg, i) => constantOf(arg) && mask & (1 << i))) return;
  const known = args.map((arg) => constantOf(arg));
  const error = checkOperands(op, signature.result, signature.params, known);
  if (error) c.report.fail(args[error.operand], error.message);
}

export function evaluated(c: Context, at: Place, result: Constant | string): Constant {
  if (typeof result === 'string') c.report.fail(at, result);
  return result;
}

export const typeList = (args: readonly Expr[]): string =>
  `(${args
    .slice(0, 20)
    .map((arg) => clip(typeOf(arg).name))
    .join(', ')}${args.length > 20 ? ', ...' : ''})`;

export function noOverload(c: Context, at: Place, op: Op, args: readonly Expr[], template?: Type): never {
  const { name, symbol } = opInfo(op);
  const types = args.map((arg) => typeOf(arg));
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
