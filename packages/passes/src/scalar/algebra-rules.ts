import {
  BOOL,
  F32,
  I32,
  type IrFunction,
  isComparison,
  isFloat,
  isInteger,
  NONE,
  Op,
  oppositeComparison,
  Trait,
  traits,
  U32,
  type Value,
} from '@lanewise/ir';
import { isLeftToDevice } from './invariance.js';
import type { Rewriter, Rule } from './rewriter.js';

// A float rule must hold for NaN and the infinities. Only the sign of a zero is free.

const involvesMatrix = ({ fn }: Rewriter, inst: Value): boolean =>
  fn.type(fn.arg(inst, 0)).kind === 'matrix' || fn.type(fn.arg(inst, 1)).kind === 'matrix';

/** Whether any identity of the real numbers may be used. */
const isExactOrFree = ({ fn, fastMath }: Rewriter, value: Value): boolean =>
  fastMath || !isFloat(fn.type(value).scalar);

const negated = (rewriter: Rewriter, inst: Value, value: Value): Value =>
  rewriter.fn.type(value) === rewriter.fn.type(inst) ? rewriter.become(inst, Op.Negate, [value]) : NONE;

export const simplifyArithmetic: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  if (involvesMatrix(rewriter, inst)) return NONE;
  const op = fn.op(inst);
  const type = fn.type(inst);
  const isSwapped = fn.op(fn.arg(inst, 0)) === Op.Const && (traits(op) & Trait.Commutative) !== 0;
  const left = fn.arg(inst, isSwapped ? 1 : 0);
  const right = fn.arg(inst, isSwapped ? 0 : 1);
  const k = rewriter.uniformScalar(right);
  const isFree = isExactOrFree(rewriter, inst);

  const dividesByZero = k === 0 && (op === Op.Divide || op === Op.Remainder) && isInteger(type.scalar);
  if (dividesByZero) return op === Op.Divide ? rewriter.widened(inst, left) : rewriter.filled(type, 0);
  if (op === Op.Add || op === Op.Subtract) {
    if (k === 0) return rewriter.widened(inst, left);
    if (fn.op(right) === Op.Negate)
      return rewriter.become(inst, op === Op.Add ? Op.Subtract : Op.Add, [left, fn.arg(right, 0)]);
    if (op === Op.Subtract && left === right && isFree) return rewriter.filled(type, 0);
    if (op === Op.Subtract && type.scalar !== U32 && rewriter.uniformScalar(left) === 0)
      return negated(rewriter, inst, right);
    // (a + b) - b and (a - b) + b
    const isUndone =
      isFree && fn.op(left) === (op === Op.Add ? Op.Subtract : Op.Add) && fn.arg(left, 1) === right;
    if (isUndone) return rewriter.widened(inst, fn.arg(left, 0));
  } else if (op === Op.Remainder) {
    return k === 1 && isInteger(type.scalar) ? rewriter.filled(type, 0) : NONE;
  } else {
    if (k === 1) return rewriter.widened(inst, left);
    if (k === -1) return negated(rewriter, inst, left);
    if (k === 0 && op === Op.Multiply && isFree) return rewriter.filled(type, 0);
  }
  if (fn.op(right) !== Op.Const || !isFree) return NONE;
  if (op !== Op.Divide) return combineConstants(rewriter, inst, left, right);
  if (!isFloat(type.scalar) || isLeftToDevice(rewriter.analyses.module, fn, inst)) return NONE;
  const reciprocal = rewriter.folded(Op.Divide, fn.type(right), [rewriter.filled(fn.type(right), 1), right]);
  return reciprocal === NONE ? NONE : rewriter.become(inst, Op.Multiply, [left, reciprocal]);
};

/** `(x + a) + b` is `x + (a + b)`, and likewise for other operators that associate. */
function combineConstants(rewriter: Rewriter, inst: Value, inner: Value, outerConstant: Value): Value {
  const { fn } = rewriter;
  const op = fn.op(inst);
  const innerOp = fn.op(inner);
  const isSum = (op === Op.Add || op === Op.Subtract) && (innerOp === Op.Add || innerOp === Op.Subtract);
  if ((innerOp !== op && !isSum) || involvesMatrix(rewriter, inner) || !rewriter.isSingleUse(inner))
    return NONE;
  const at = fn.op(fn.arg(inner, 1)) === Op.Const ? 1 : innerOp === Op.Subtract ? NONE : 0;
  if (at === NONE || fn.op(fn.arg(inner, at)) !== Op.Const) return NONE;
  const innerConstant = fn.arg(inner, at);
  if (fn.type(innerConstant) !== fn.type(outerConstant)) return NONE;
  const joining = !isSum ? op : op === innerOp ? Op.Add : Op.Subtract;
  const joined = rewriter.folded(joining, fn.type(innerConstant), [innerConstant, outerConstant]);
  return joined === NONE ? NONE : rewriter.become(inst, innerOp, [fn.arg(inner, 1 - at), joined]);
}

/** `&`, `|`, `^`, `&&` and `||`. */
export const simplifyLogic: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const op = fn.op(inst);
  const type = fn.type(inst);
  const isSwapped = fn.op(fn.arg(inst, 0)) === Op.Const;
  const left = fn.arg(inst, isSwapped ? 1 : 0);
  const right = fn.arg(inst, isSwapped ? 0 : 1);
  if (left === right) return op === Op.Xor ? rewriter.filled(type, 0) : left;
  if (fn.op(right) !== Op.Const) return NONE;
  const k = rewriter.uniformScalar(right);
  const isAnd = op === Op.And || op === Op.LogicalAnd;
  if (k === 0) return isAnd ? right : left;
  if (k === (type.scalar === BOOL ? 1 : type.scalar === I32 ? -1 : 0xffffffff)) {
    return op === Op.Xor ? rewriter.become(inst, Op.Complement, [left]) : isAnd ? left : right;
  }
  return combineConstants(rewriter, inst, left, right);
};

export const simplifyShift: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const [value, count] = fn.args(inst);
  const distance = rewriter.uniformScalar(count);
  if (distance === 0 || rewriter.uniformScalar(value) === 0) return value;
  if (distance === undefined || distance < 32) return NONE;
  return rewriter.become(inst, fn.op(inst), [value, rewriter.filled(fn.type(count), distance % 32)]);
};

const answer = (rewriter: Rewriter, inst: Value, truth: boolean): Value =>
  rewriter.filled(rewriter.fn.type(inst), Number(truth));

const asBool = (rewriter: Rewriter, inst: Value, value: Value, isTrue: boolean): Value =>
  isTrue ? value : rewriter.become(inst, Op.Not, [value]);

export const simplifyComparison: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const op = fn.op(inst);
  const left = fn.arg(inst, 0);
  const right = fn.arg(inst, 1);
  if (left === right && isExactOrFree(rewriter, left))
    return answer(rewriter, inst, op === Op.Equal || op === Op.LessEqual || op === Op.GreaterEqual);
  const k = rewriter.uniformScalar(right);
  if (k === undefined) return NONE;
  const { scalar } = fn.type(left);
  if (scalar === U32 && k === 0 && (op === Op.Less || op === Op.GreaterEqual))
    return answer(rewriter, inst, op === Op.GreaterEqual);
  if (op !== Op.Equal && op !== Op.NotEqual) return NONE;
  if (scalar === BOOL) return asBool(rewriter, inst, left, (op === Op.Equal) === (k === 1));
  // Translators from other languages hold a bool as one of two numbers.
  if (fn.op(left) !== Op.Select || fn.type(fn.arg(left, 2)) !== fn.type(inst)) return NONE;
  const ifFalse = rewriter.uniformScalar(fn.arg(left, 0));
  const ifTrue = rewriter.uniformScalar(fn.arg(left, 1));
  if (ifFalse === undefined || ifTrue === undefined || (ifFalse === k) === (ifTrue === k)) return NONE;
  return asBool(rewriter, inst, fn.arg(left, 2), (op === Op.Equal) === (ifTrue === k));
};

/** `-`, `!` and `~`. */
export const simplifyUnary: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const operand = fn.arg(inst, 0);
  const inner = fn.op(operand);
  if (inner === fn.op(inst)) return fn.arg(operand, 0);
  if (fn.op(inst) !== Op.Not || !isComparison(inner)) return NONE;
  if (!isExactOrFree(rewriter, fn.arg(operand, 0)) || !rewriter.isSingleUse(operand)) return NONE;
  return rewriter.become(inst, oppositeComparison(inner), fn.args(operand));
};

export const simplifySelect: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const [ifFalse, ifTrue, condition] = fn.args(inst);
  const known = rewriter.uniformScalar(condition);
  if (known !== undefined || ifFalse === ifTrue) return known ? ifTrue : ifFalse;
  if (fn.op(condition) === Op.Not)
    return rewriter.become(inst, Op.Select, [ifTrue, ifFalse, fn.arg(condition, 0)]);
  const type = fn.type(inst);
  if (type.count !== fn.type(condition).count) return NONE;
  const whenFalse = rewriter.uniformScalar(ifFalse);
  const whenTrue = rewriter.uniformScalar(ifTrue);
  if (type.scalar !== BOOL) return NONE;
  if (whenFalse === 0 && whenTrue === 1) return condition;
  if (whenFalse === 1 && whenTrue === 0) return rewriter.become(inst, Op.Not, [condition]);
  if (type !== BOOL) return NONE;
  if (whenFalse === 0) return rewriter.become(inst, Op.LogicalAnd, [condition, ifTrue]);
  return whenTrue === 1 ? rewriter.become(inst, Op.LogicalOr, [condition, ifFalse]) : NONE;
};

const keepsBits = (fn: IrFunction, cast: Value): boolean =>
  fn.op(cast) === Op.Bitcast ||
  (fn.op(cast) === Op.Convert &&
    isInteger(fn.type(cast).scalar) &&
    isInteger(fn.type(fn.arg(cast, 0)).scalar));

/** `convert` and `bitcast`. Between `i32` and `u32` both keep the bits. */
export const simplifyCast: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const operand = fn.arg(inst, 0);
  const type = fn.type(inst);
  if (fn.type(operand) === type) return operand;
  if (!keepsBits(fn, operand) || !keepsBits(fn, inst)) return NONE;
  const source = fn.arg(operand, 0);
  if (fn.type(source) === type) return source;
  const isWordForWord = [type, fn.type(source)].every(({ scalar }) => scalar === F32 || isInteger(scalar));
  return isWordForWord && fn.op(inst) === Op.Bitcast ? rewriter.become(inst, Op.Bitcast, [source]) : NONE;
};

const IDEMPOTENT = new Set([Op.Abs, Op.Ceil, Op.Floor, Op.Round, Op.Saturate, Op.Sign, Op.Trunc]);

export const simplifyBuiltin: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const op = fn.op(inst);
  const first = fn.arg(inst, 0);
  const type = fn.type(inst);
  switch (op) {
    case Op.All:
    case Op.Any:
      return fn.type(first) === BOOL ? first : (rewriter.splatOf(first) ?? NONE);
    case Op.Min:
    case Op.Max:
      return first === fn.arg(inst, 1) ? first : NONE;
    case Op.Clamp: {
      const isUnit =
        isFloat(type.scalar) &&
        rewriter.uniformScalar(fn.arg(inst, 1)) === 0 &&
        rewriter.uniformScalar(fn.arg(inst, 2)) === 1;
      return isUnit && rewriter.canCall('saturate') ? rewriter.become(inst, Op.Saturate, [first]) : NONE;
    }
    default:
      if (op === Op.Abs && type.scalar === U32) return first;
      if (fn.op(first) === op && IDEMPOTENT.has(op)) return first;
      return rewriter.fastMath ? simplifyInexactly(rewriter, inst) : NONE;
  }
};

function simplifyInexactly(rewriter: Rewriter, inst: Value): Value {
  const { fn } = rewriter;
  const [first, second, third] = fn.args(inst);
  switch (fn.op(inst)) {
    case Op.Pow: {
      const exponent = rewriter.uniformScalar(second);
      if (exponent === 0 || exponent === 1) return exponent === 1 ? first : rewriter.filled(fn.type(inst), 1);
      if (exponent === 2) return rewriter.become(inst, Op.Multiply, [first, first]);
      return exponent === 0.5 && rewriter.canCall('sqrt') ? rewriter.become(inst, Op.Sqrt, [first]) : NONE;
    }
    case Op.Mix: {
      const blend = rewriter.uniformScalar(third);
      return blend === 0 || first === second ? first : blend === 1 ? second : NONE;
    }
    case Op.Normalize:
      return fn.op(first) === Op.Normalize ? first : NONE;
    default:
      return NONE;
  }
}
