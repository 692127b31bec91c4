import { depthFirstSearch } from '@lanewise/cfg';
import { Builder, type IrFunction, Op } from '@lanewise/ir';
import { Outline } from './outline.js';
import { route } from './router.js';
import { addRunOnceRegions } from './run-once.js';
import { Values } from './values.js';

/**
 * Gives merge marks to a function whose `structured` is false, rerouting its edges where WGSL has no way to
 * write them. Any graph will do. No block is copied, the result is linear in size, and each convergent
 * operation is run by the same invocations as before.
 *
 * If every loop already has marks, as in SPIR-V, they decide which code runs inside it. Otherwise invocations
 * are taken to reconverge as early as the graph allows.
 */
export function structure(fn: IrFunction): void {
  if (fn.structured) return;
  tidy(fn);
  const outline = new Outline(fn);
  addRunOnceRegions(fn, outline);
  const wiring = route(fn, outline);

  const blocks = [...new Set(outline.blockAt)];
  const labelled = new Set(Array.from(wiring.labelled, (position) => outline.blockAt[position]));
  const values = new Values(fn);
  for (const block of blocks) values.demotePhis(block, !labelled.has(block));
  wiring.apply();
  values.repair(blocks);
  fn.structured = true;
}

/** Removes unreachable blocks, and makes a jump of each switch that has only one way to go. */
function tidy(fn: IrFunction): void {
  const { preIndex } = depthFirstSearch(fn);
  for (let block = 0; block < fn.blockCount; block++) {
    if (preIndex[block] < 0) fn.removeBlock(block);
    else if (fn.successors(block).length === 1) fn.rewrite(fn.last(block), Op.Jump, []);
  }
  // The entry cannot be put inside a region, so its terminator moves to a block that can.
  if (fn.successors(fn.entry).length > 1) {
    const rest = fn.splitBefore(fn.last(fn.entry));
    new Builder(fn).jump(rest);
  }
}
