import { cycleForest, dominatorTree } from '@lanewise/cfg';
import type { Toy } from './toy.js';

/** With `@lanewise/cfg`: each block's immediate dominator, and the header of its innermost loop. */
export function describeBlocks(toy: Toy): string[] {
  const dominators = dominatorTree(toy);
  const cycles = cycleForest(toy);
  return toy.blocks.map(({ label }, block) => {
    const cycle = cycles.cycleOf(block);
    const after = block === toy.entry ? '' : ` after ${toy.blocks[dominators.idom(block)].label}`;
    return `${label}${after}${cycle < 0 ? '' : `, in the loop at ${toy.blocks[cycles.header(cycle)].label}`}`;
  });
}
