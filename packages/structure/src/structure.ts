import { type IrFunction, Op } from '@lanewise/ir';
import { Outline } from './outline.js';
import { demotePhis, SavedPhis } from './phis.js';
import { repairDominance } from './repair.js';
import { route } from './router.js';
import { addRunOnceRegions } from './run-once.js';
import { tidy } from './tidy.js';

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
  const saved: SavedPhis[] = [];
  for (const block of labelled) demotePhis(fn, block);
  for (const block of blocks) if (fn.op(fn.first(block)) === Op.Phi) saved.push(new SavedPhis(fn, block));
  wiring.apply();
  for (const phis of saved) phis.restore();
  repairDominance(fn, blocks);
  fn.structured = true;
}
