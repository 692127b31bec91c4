// Address arithmetic that folds as it goes, so that a constant offset stays a constant at every level.
import { type Builder, foldConstants, Op, type Type, U32, type Value } from '@lanewise/ir';

export const bitcast = (builder: Builder, value: Value, type: Type): Value =>
  builder.fn.type(value) === type ? value : builder.unary(Op.Bitcast, type, value);

export function asUnsigned(builder: Builder, value: Value): Value {
  if (builder.fn.type(value) === U32) return value;
  const constant = builder.fn.constantOf(value);
  return constant
    ? builder.constant(U32, Number(constant.value) >>> 0)
    : builder.unary(Op.Convert, U32, value);
}

/** `left op right` on two `u32`s. */
export function combine(builder: Builder, op: Op, left: Value, right: Value): Value {
  const { fn } = builder;
  const [a, b] = [fn.constantOf(left), fn.constantOf(right)];
  const folded = a && b && foldConstants(op, U32, [a, b]);
  if (folded) return fn.constant(folded);
  if (op === Op.Add && a?.value === 0) return right;
  if ((op === Op.Add || op === Op.Subtract) && b?.value === 0) return left;
  return builder.binary(op, U32, left, right);
}

export const combineWith = (builder: Builder, op: Op, left: Value, right: number): Value =>
  combine(builder, op, left, builder.constant(U32, right >>> 0));
