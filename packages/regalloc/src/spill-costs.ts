import { blockAt, loopDepths, NONE, type Program } from '@lanewise/liveness';
import { countBelow, intTable } from '@lanewise/tables';
import { frequency } from './affinities.js';
import type { ClassTable } from './class-table.js';

/**
 * Judges what is cheapest to spill. A loop is taken to be the blocks laid out from its header to its last
 * latch. Where the layout is otherwise, spills get worse, but never wrong.
 */
export class SpillCosts {
  readonly depths: readonly number[];
  /** For a loop's header, the block after its last latch; otherwise `NONE`. */
  readonly loopEnd: number[];
  /** For each block, the header of the innermost loop around it, or `NONE`. */
  private readonly header: number[];

  constructor(
    private readonly program: Program,
    private readonly classes: ClassTable,
  ) {
    const { blocks } = program;
    this.depths = loopDepths(program);
    this.loopEnd = intTable(blocks.length, NONE);
    this.header = intTable(blocks.length, NONE);
    const open: number[] = [];
    for (let block = 0; block < blocks.length; block++) {
      while (open.length > 0 && this.loopEnd[open[open.length - 1]] <= block) open.pop();
      for (const source of blocks[block].predecessors) {
        if (source >= block && this.depths[block] > 0)
          this.loopEnd[block] = Math.max(this.loopEnd[block], source + 1);
      }
      if (this.loopEnd[block] !== NONE) open.push(block);
      if (open.length > 0) this.header[block] = open[open.length - 1];
    }
  }

  /** How often the reload of a class would run, over how long the registers would stay free for it. */
  evictionCost(id: number, block: number, position: number): number {
    const { blocks, positionCount } = this.program;
    const uses = this.classes.usesOf(id);
    const index = countBelow(uses, position + 1);
    const next = index < uses.length ? uses[index] : position + positionCount;
    const depth = this.depths[block];
    const header = this.header[block];
    if (header === NONE) return frequency(depth) / (next - position);
    const { start } = blocks[header];
    const { end } = blocks[this.loopEnd[header] - 1];
    if (next < end) return frequency(depth) / (next - position);
    const first = countBelow(uses, start, 0, index);
    if (first < index && this.classes.isLive(id, start))
      return frequency(depth) / (end - position + uses[first] - start);
    const outside = index < uses.length ? Math.min(this.depths[blockAt(this.program, next)], depth - 1) : 0;
    return frequency(Math.max(outside, 0)) / (next - position);
  }
}
