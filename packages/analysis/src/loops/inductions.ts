import { type Block, hasTrait, I32, type IrFunction, NONE, Op, Trait, U32, type Value } from '@lanewise/ir';
import { type Analysis, defineAnalysis } from '../cache.js';
import { type Loop, type Outline, outline } from '../outline.js';

/** An integer phi of a loop's header that each repeat sets to `phi op step`. */
export interface Induction {
  readonly phi: Value;
  readonly initial: Value;
  readonly update: Value;
  /** `Add`, `Subtract`, `Multiply`, `Divide`, `ShiftLeft` or `ShiftRight`. */
  readonly op: Op;
  /** The loop may compute it anew each time: `Outline.isOutside` says whether it is fixed. */
  readonly step: Value;
}

/** The one block that enters `loop`. */
export function preheaderOf(fn: IrFunction, shape: Outline, loop: Loop): Block {
  const [first, second] = fn.predecessors(loop.header);
  return shape.contains(loop, first) ? second : first;
}

/** The one block that goes back to the header, or `NONE` if the loop never repeats. */
export function latchOf(fn: IrFunction, shape: Outline, loop: Loop): Block {
  return fn.predecessors(loop.header).find((block) => shape.contains(loop, block)) ?? NONE;
}

function findInductions(fn: IrFunction, shape: Outline, loop: Loop): Induction[] {
  const found: Induction[] = [];
  const back = fn.predecessors(loop.header).indexOf(latchOf(fn, shape, loop));
  if (back < 0) return found;
  for (let phi = fn.first(loop.header); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    if (fn.type(phi) !== I32 && fn.type(phi) !== U32) continue;
    const update = fn.arg(phi, back);
    const op = fn.op(update);
    if (!hasTrait(op, Trait.Arithmetic | Trait.Shift) || op === Op.Remainder) continue;
    const [left, right] = fn.args(update);
    const step = left === phi ? right : right === phi && (op === Op.Add || op === Op.Multiply) ? left : phi;
    if (step !== phi) found.push({ phi, initial: fn.arg(phi, 1 - back), update, op, step });
  }
  return found;
}

/** The induction variables of every loop. */
export const inductions: Analysis<ReadonlyMap<Loop, readonly Induction[]>> = defineAnalysis({
  name: 'inductions',
  dependsOn: 'code',
  compute(fn, analyses) {
    const shape = analyses.get(outline, fn);
    return new Map(shape.loops.map((loop) => [loop, findInductions(fn, shape, loop)]));
  },
});
