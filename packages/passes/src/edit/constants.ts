import { Constant, filledDatum, type IrFunction, type Type, type Value } from '@lanewise/ir';

/** The constant of `type` with `scalar` in every place. */
export const filled = (fn: IrFunction, type: Type, scalar: number): Value =>
  fn.constant(new Constant(type, filledDatum(type, scalar)));

/** The exponent, if `value` is a power of two. */
export const exponentOf = (value: number): number | undefined =>
  value >= 1 && (value & (value - 1)) === 0 && value <= 2 ** 31 ? 31 - Math.clz32(value) : undefined;
