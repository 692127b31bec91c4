import { effects, uniformityRequired, valueRanges } from '@lanewise/analysis';
import { Builder, I32, type IrFunction, Op, U32, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { exponentOf } from '../edit/constants.js';

/**
 * A driver divides by a constant with the high half of a 64-bit product, or not at all. Where the dividend is known
 * to be small, which the driver cannot see past a branch, a 32-bit product is enough.
 */
export const reduceDivisions: FunctionPass<undefined> = definePass({
  name: 'reduce-divisions',
  summary: 'Divide a small integer by a constant with a multiplication and a shift.',
  preserves: [effects, uniformityRequired],
  run(fn, { analyses }) {
    const divisions = fn.insts().flatMap((inst) => {
      const divisor = constantDivisor(fn, inst);
      if (divisor === undefined) return [];
      const { min, max } = analyses.get(valueRanges, fn).operand(inst, 0);
      return min < 0 ? [] : { inst, divisor, reciprocal: reciprocalOf(divisor, max) };
    });
    const builder = new Builder(fn);
    const word = (op: Op, left: Value, right: number): Value =>
      builder.binary(op, U32, left, builder.constant(U32, right));
    for (const { inst, divisor, reciprocal } of divisions) {
      const isSigned = fn.type(inst) === I32;
      builder.before(inst);
      const dividend = isSigned ? builder.unary(Op.Convert, U32, fn.arg(inst, 0)) : fn.arg(inst, 0);
      let result: Value;
      if (reciprocal) {
        const { before, multiplier, after } = reciprocal;
        const product = word(
          Op.Multiply,
          before === 0 ? dividend : word(Op.ShiftRight, dividend, before),
          multiplier,
        );
        result = word(Op.ShiftRight, product, after);
      } else result = word(Op.Divide, dividend, divisor);
      // A remainder is written with its quotient, which is often needed too.
      if (fn.op(inst) === Op.Remainder)
        result = builder.binary(Op.Subtract, U32, dividend, word(Op.Multiply, result, divisor));
      fn.replace(inst, isSigned ? builder.unary(Op.Convert, I32, result) : result);
    }
    return divisions.length > 0;
  },
});

function constantDivisor(fn: IrFunction, inst: Value): number | undefined {
  const op = fn.op(inst);
  if ((op !== Op.Divide && op !== Op.Remainder) || (fn.type(inst) !== I32 && fn.type(inst) !== U32))
    return undefined;
  const divisor = fn.constantOf(fn.arg(inst, 1))?.value as number | undefined;
  return divisor !== undefined && divisor > 2 && exponentOf(divisor) === undefined ? divisor : undefined;
}

/** `x / divisor` is `((x >> before) * multiplier) >> after`. */
export interface Reciprocal {
  readonly before: number;
  readonly multiplier: number;
  readonly after: number;
}

/**
 * A reciprocal that is exact from 0 to `max` and whose product fits 32 bits, if there is one. With the multiplier
 * rounded up by `error / odd`, the result is exact while `x * error < 2^after` (Granlund and Montgomery, 1994).
 */
export function reciprocalOf(divisor: number, max: number): Reciprocal | undefined {
  const before = 31 - Math.clz32(divisor & -divisor);
  const odd = divisor / 2 ** before;
  const most = Math.floor(max / 2 ** before);
  for (let after = 1; after < 32; after++) {
    const multiplier = Math.ceil(2 ** after / odd);
    if (most * multiplier >= 2 ** 32) return undefined;
    if (most * (multiplier * odd - 2 ** after) < 2 ** after) return { before, multiplier, after };
  }
  return undefined;
}
