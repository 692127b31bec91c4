import {
  divergence,
  effects,
  type Induction,
  inductions,
  type Loop,
  latchOf,
  outline,
  preheaderOf,
  roomInLoop,
} from '@lanewise/analysis';
import { type Block, Builder, type IrFunction, Op, TARGET, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { exponentOf } from '../edit/constants.js';
import { arithmeticOf, bufferIndices } from '../indices/buffers.js';
import { hasNoContinue, isOrdinary } from './region.js';

export interface ReduceStrengthOptions {
  /** No loop is made to need more registers than this. */
  readonly registers: number;
}

/**
 * A GPU multiplies 32-bit integers at a quarter of the rate at which it adds them. A product that all lanes share is
 * left alone, since that runs once for the whole wave.
 */
export const reduceStrength: FunctionPass<ReduceStrengthOptions> = definePass<ReduceStrengthOptions>({
  name: 'reduce-strength',
  summary: "Step an address by addition, where it multiplies a loop's counter by a stride.",
  options: { registers: TARGET.budgets.spareRegisters },
  preserves: [effects],
  run(fn, { analyses, options }) {
    const shape = analyses.get(outline, fn);
    if (shape.loops.length === 0) return false;
    const room = new Map<Loop, number>();
    const products = [...arithmeticOf(fn, bufferIndices(fn))].filter((part) => fn.op(part) === Op.Multiply);
    const chosen = products.flatMap((product) => {
      const loop = shape.loopOf(fn.blockOf(product));
      // With a `continue`, a second update would keep the loop from being a `for`, and Chrome would guard it.
      if (!loop || !isOrdinary(fn, shape, loop) || !hasNoContinue(fn, shape, loop)) return [];
      const operands = fn.args(product);
      const counter = analyses
        .get(inductions, fn)
        .get(loop)
        ?.find(({ phi }) => operands.includes(phi));
      if (!counter || (counter.op !== Op.Add && counter.op !== Op.Subtract)) return [];
      const stride = operands[1 - operands.indexOf(counter.phi)];
      if (!shape.isOutside(loop, stride) || !shape.isOutside(loop, counter.step) || isShift(fn, stride))
        return [];
      if (!analyses.getModule(divergence).of(fn).isDivergent(product)) return [];
      const left = room.get(loop) ?? roomInLoop(fn, loop, analyses, options.registers);
      room.set(loop, left - 1);
      return left > 0 ? { product, loop, counter, stride } : [];
    });
    for (const { product, loop, counter, stride } of chosen)
      stepByAddition(fn, product, counter, stride, preheaderOf(fn, shape, loop), latchOf(fn, shape, loop));
    return chosen.length > 0;
  },
});

const isShift = (fn: IrFunction, stride: Value): boolean =>
  exponentOf((fn.constantOf(stride)?.value as number | undefined) ?? 0) !== undefined;

/** Multiplication distributes over addition modulo 2³², so this is exact even if the counter wraps. */
function stepByAddition(
  fn: IrFunction,
  product: Value,
  { phi, initial, op, step }: Induction,
  stride: Value,
  preheader: Block,
  latch: Block,
): void {
  const type = fn.type(product);
  const header = fn.blockOf(phi);
  const builder = new Builder(fn).before(fn.last(preheader));
  const [first, distance] = [initial, step].map((value) =>
    builder.binary(Op.Multiply, type, fn.resolve(value), fn.resolve(stride)),
  );
  const scaled = builder.phi(header, type);
  const next = builder.before(fn.last(latch)).binary(op, type, scaled, distance);
  fn.setArgs(
    scaled,
    fn.predecessors(header).map((from) => (from === latch ? next : first)),
  );
  fn.replace(product, scaled);
}
