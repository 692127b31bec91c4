import { type CycleForest, cycleForest } from '@lanewise/cfg';
import { intTable } from '@lanewise/tables';
import { NONE, type Program } from './program.js';

/** How many loops surround each block: the depth that it was given, or else its depth in the cycle forest. */
export function loopDepths({ blocks, routines }: Program): number[] {
  const depths = intTable(blocks.length, 0);
  for (const { graph, firstBlock, endBlock } of routines) {
    let cycles: CycleForest | undefined;
    for (let block = firstBlock; block < endBlock; block++) {
      const { id, loopDepth } = blocks[block];
      if (loopDepth !== NONE) depths[block] = loopDepth;
      else {
        cycles ??= cycleForest(graph);
        depths[block] = cycles.depth(cycles.cycleOf(id));
      }
    }
  }
  return depths;
}
