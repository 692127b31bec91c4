import type { Program } from './program.js';

/** How many loops surround each block. */
export function loopDepths({ blocks }: Program): number[] {
  return blocks.map((block) => Math.max(block.loopDepth, 0));
}
