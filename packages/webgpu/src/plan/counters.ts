import type { Outline } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE, Op, opInfo, type Value } from '@lanewise/ir';

/**
 * A phi that is written as the variable of a `for` loop. It is never coalesced and its update is the loop's
 * last statement, so the loop keeps the shape in which Chrome can prove that it ends.
 */
export interface Counter {
  readonly phi: Value;
  readonly preheader: Block;
  readonly latch: Block;
  readonly initial: Value;
  readonly update: Value;
}

/** At most one counter for each loop: a phi that its test compares, and that a fixed step updates. */
export function findCounters(fn: IrFunction, outline: Outline, useCounts: Int32Array): Counter[] {
  const counters: Counter[] = [];
  for (const loop of outline.loops) {
    const predecessors = fn.predecessors(loop.header);
    if (predecessors.length !== 2 || predecessors.some((block) => fn.op(fn.last(block)) !== Op.Jump))
      continue;
    const back = outline.contains(loop, predecessors[0]) ? 0 : 1;
    const test = fn.op(fn.last(loop.header)) === Op.Branch ? fn.arg(fn.last(loop.header), 0) : NONE;
    let best: Counter | undefined;
    for (let phi = fn.first(loop.header); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
      const update = fn.arg(phi, back);
      const isStep =
        useCounts[update] === 1 &&
        fn.argCount(update) === 2 &&
        opInfo(fn.op(update)).symbol !== '' &&
        fn.arg(update, 0) === phi &&
        outline.isOutside(loop, fn.arg(update, 1)) &&
        outline.position(fn.blockOf(update)) >= outline.position(loop.continuing);
      if (!isStep || isLoopResult(fn, loop.merge, loop.header, phi)) continue;
      if (best && !(test !== NONE && fn.args(test).includes(phi))) continue;
      best = {
        phi,
        preheader: predecessors[1 - back],
        latch: predecessors[back],
        initial: fn.arg(phi, 1 - back),
        update,
      };
    }
    if (best) counters.push(best);
  }
  return counters;
}

/** A counter that the loop's test hands to a phi has to share that phi's variable, or the test gains a copy. */
function isLoopResult(fn: IrFunction, merge: Block, header: Block, counter: Value): boolean {
  const slot = merge === NONE ? -1 : fn.predecessors(merge).indexOf(header);
  if (slot < 0) return false;
  for (let phi = fn.first(merge); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    if (fn.arg(phi, slot) === counter) return true;
  }
  return false;
}
