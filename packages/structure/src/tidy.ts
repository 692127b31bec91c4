import { dominatorTree } from '@lanewise/cfg';
import { type Block, Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';

/** Brings a graph into the form that the layout expects, without changing what it does. */
export function tidy(fn: IrFunction): void {
  const dominators = dominatorTree(fn);
  const splitBefore = (inst: Value): void => {
    const builder = new Builder(fn).appendTo(fn.blockOf(inst));
    builder.jump(fn.splitBefore(inst));
  };
  for (let block = 0; block < fn.blockCount; block++)
    if (!dominators.isReachable(block)) fn.removeBlock(block);

  const steps: Value[] = [];
  for (const block of dominators.order) {
    const successors = fn.successors(block);
    if (successors.length !== 1) continue;
    fn.rewrite(fn.last(block), Op.Jump, []);
    // A loop's step gets a block of its own, which can be the update of a `for`.
    const isUnmarkedLatch =
      dominators.dominates(successors[0], block) && fn.loop(successors[0]) === undefined;
    const step = isUnmarkedLatch && fn.predecessors(block).length === 1 ? stepOf(fn, block) : NONE;
    if (step !== NONE && step !== fn.first(block)) steps.push(step);
  }
  for (const step of steps) splitBefore(step);
  // The entry cannot be put inside a region, so its terminator moves to a block that can.
  if (fn.successors(fn.entry).length > 1) splitBefore(fn.last(fn.entry));
}

/** The first instruction of the `i += step` that a block ends with, in memory or in SSA form; or `NONE`. */
export function stepOf(fn: IrFunction, block: Block): Value {
  const last = fn.previous(fn.last(block));
  const sum = last !== NONE && fn.op(last) === Op.Store ? fn.previous(last) : last;
  if (sum === NONE || (fn.op(sum) !== Op.Add && fn.op(sum) !== Op.Subtract)) return NONE;
  const counter = fn.arg(sum, 0);
  if (sum === last) return fn.op(counter) === Op.Phi ? sum : NONE;
  const isUpdate =
    counter === fn.previous(sum) && fn.op(counter) === Op.Load && fn.arg(counter, 0) === fn.arg(last, 0);
  return isUpdate && fn.arg(last, 1) === sum ? counter : NONE;
}
