import { type Block, Builder, constructTree, type IrFunction, Op } from '@lanewise/ir';

/**
 * SPIR-V, IR text and plugins may make a loop's header the target of a mark, so that several blocks enter the loop.
 * Passes count on just one, as in all that comes from WGSL.
 */
export function separateLoopHeaders(fn: IrFunction): boolean {
  if (!fn.structured) return false;
  const shared: Block[] = [];
  for (let block = 0; block < fn.blockCount; block++) {
    const loop = fn.loop(block);
    if (isHeader(fn, fn.merge(block))) shared.push(fn.merge(block));
    if (loop) shared.push(...[loop.merge, loop.continuing].filter((target) => isHeader(fn, target)));
  }
  if (shared.length === 0) return false;
  const positions: number[] = [];
  for (const [position, block] of constructTree(fn).order.entries()) positions[block] = position;
  for (const block of shared) {
    const back = fn.predecessors(block).findIndex((from) => positions[from] > positions[block]);
    moveHeader(fn, block, back);
  }
  return true;
}

const isHeader = (fn: IrFunction, target: Block): boolean => target >= 0 && fn.loop(target) !== undefined;

/** Moves the loop to a new block, and leaves `block` to join the edges that enter it. `back` is -1 if it never repeats. */
function moveHeader(fn: IrFunction, block: Block, back: number): void {
  const builder = new Builder(fn).before(fn.last(block));
  const header = fn.splitBefore(fn.first(block));
  fn.setLoop(header, fn.loop(block));
  fn.setLoop(block, undefined);
  builder.appendTo(block).jump(header);
  for (let phi = fn.first(header); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
    const initial = builder.phi(block, fn.type(phi), fn.args(phi));
    fn.setArgs(phi, back < 0 ? [initial] : [initial, fn.arg(phi, back)]);
  }
  if (back >= 0) fn.redirectEdge(fn.predecessors(block)[back], block, header);
}
