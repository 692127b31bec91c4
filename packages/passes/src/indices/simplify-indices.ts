import { effects, outline, uniformityRequired } from '@lanewise/analysis';
import { Builder, I32, type IrFunction, isInteger, NONE, Op, U32, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { exponentOf } from '../edit/constants.js';
import { arithmeticOf, bufferIndices } from './buffers.js';
import { SumEmitter } from './emitter.js';
import { isQuotient, splitBy } from './sum.js';
import { Sums } from './sums.js';

export const simplifyIndices: FunctionPass<undefined> = definePass({
  name: 'simplify-indices',
  summary:
    'Write addresses and divisions by constants as plain sums, which cancels coordinates that are joined again.',
  preserves: [effects, uniformityRequired],
  run(fn, { analyses }) {
    const shape = analyses.get(outline, fn);
    const insts = shape.order.flatMap((block) => fn.insts(block));
    const addresses = bufferIndices(fn);
    if (addresses.size === 0 && !insts.some((inst) => divides(fn.op(inst)) && isInteger(fn.type(inst))))
      return false;
    // Every sum is found before anything moves, since a range holds only where its value was computed.
    const sums = new Sums(fn, analyses);
    const emitter = new SumEmitter(fn, shape);
    const parts = arithmeticOf(fn, addresses);
    let changed = false;
    for (const inst of insts) {
      const sum = sums.of(inst);
      if (fn.op(inst) === Op.Phi) continue;
      if (!sum) {
        changed = (parts.has(inst) ? emitter.share(inst) : shiftMultiple(fn, sums, inst)) || changed;
        continue;
      }
      const isRemainder = fn.op(inst) === Op.Subtract && sum.terms.some(({ atom }) => isQuotient(atom));
      if (addresses.has(inst) || divides(fn.op(inst)) || isRemainder)
        changed = emitter.rewrite(inst, sum) || changed;
      else emitter.offer(inst);
    }
    return changed;
  },
});

const divides = (op: Op): boolean =>
  op === Op.Divide || op === Op.Remainder || op === Op.ShiftRight || op === Op.And;

/** Dividing a multiple of a power of two is a shift, even if it is negative or has wrapped. */
function shiftMultiple(fn: IrFunction, sums: Sums, inst: Value): boolean {
  if (fn.op(inst) !== Op.Divide || fn.type(inst) !== I32) return false;
  const exponent = exponentOf((fn.constantOf(fn.arg(inst, 1))?.value as number | undefined) ?? NONE);
  const dividend = sums.of(fn.arg(inst, 0));
  if (!exponent || !dividend) return false;
  const { rest } = splitBy(dividend, 2 ** exponent);
  if (rest.terms.length > 0 || rest.constant !== 0) return false;
  fn.rewrite(inst, Op.ShiftRight, [fn.arg(inst, 0), new Builder(fn).constant(U32, exponent)]);
  return true;
}
