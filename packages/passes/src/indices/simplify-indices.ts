import { effects, type Outline, outline, uniformityRequired } from '@lanewise/analysis';
import { Builder, I32, type IrFunction, isInteger, Op, U32, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { exponentOf } from '../edit/constants.js';
import { arithmeticOf, bufferIndices } from './buffers.js';
import { SumEmitter } from './emitter.js';
import { isQuotient, keyOf, type Sum, splitBy } from './sum.js';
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
    const roots = rootsOf(fn, shape, insts, sums, addresses);
    const shifts = new Map(
      insts.filter((inst) => fn.op(inst) === Op.Divide).map((inst) => [inst, exactShift(fn, sums, inst)]),
    );
    const parts = arithmeticOf(fn, addresses);
    const emitter = new SumEmitter(fn, shape);
    let changed = false;
    for (const inst of insts) {
      const sum = sums.of(inst);
      const shift = shifts.get(inst);
      if (sum && roots.has(inst)) changed = emitter.rewrite(inst, sum) || changed;
      else if (sum && fn.op(inst) !== Op.Phi) emitter.offer(inst);
      else if (parts.has(inst)) changed = emitter.share(inst) || changed;
      else if (shift) {
        fn.rewrite(inst, Op.ShiftRight, [fn.arg(inst, 0), new Builder(fn).constant(U32, shift)]);
        changed = true;
      }
    }
    return changed;
  },
});

const divides = (op: Op): boolean =>
  op === Op.Divide || op === Op.Remainder || op === Op.ShiftRight || op === Op.And;

/** The divisions and remainders, and the addresses that may gain by being written again. */
function rootsOf(
  fn: IrFunction,
  shape: Outline,
  insts: readonly Value[],
  sums: Sums,
  addresses: ReadonlySet<Value>,
): Set<Value> {
  const baseOf = (sum: Sum): string => keyOf({ ...sum, constant: 0 });
  const sharers = new Map<string, number>();
  for (const sum of [...addresses].flatMap((address) => sums.of(address) ?? []))
    sharers.set(baseOf(sum), (sharers.get(baseOf(sum)) ?? 0) + 1);

  const roots = new Set<Value>();
  // Sums with a constant factor or divisor in them. In any other, nothing can cancel.
  const scaled = new Set<Value>();
  for (const inst of insts) {
    const sum = sums.of(inst);
    const op = fn.op(inst);
    if (!sum || op === Op.Phi) continue;
    const onlyAdds = op === Op.Add || op === Op.Subtract || op === Op.Convert;
    if (!onlyAdds || fn.args(inst).some((operand) => scaled.has(operand))) scaled.add(inst);
    const isRemainder = op === Op.Subtract && sum.terms.some(({ atom }) => isQuotient(atom));
    const gains = (): boolean =>
      scaled.has(inst) || shape.loopOf(fn.blockOf(inst)) !== undefined || sharers.get(baseOf(sum)) !== 1;
    if (divides(op) || isRemainder || (addresses.has(inst) && gains())) roots.add(inst);
  }
  return roots;
}

/** Dividing a multiple of a power of two is a shift, even if it is negative or has wrapped. Gives its distance. */
function exactShift(fn: IrFunction, sums: Sums, inst: Value): number | undefined {
  if (fn.type(inst) !== I32) return undefined;
  const exponent = exponentOf((fn.constantOf(fn.arg(inst, 1))?.value as number | undefined) ?? 0);
  const dividend = sums.of(fn.arg(inst, 0));
  if (!exponent || !dividend) return undefined;
  const { rest } = splitBy(dividend, 2 ** exponent);
  return rest.terms.length === 0 && rest.constant === 0 ? exponent : undefined;
}
