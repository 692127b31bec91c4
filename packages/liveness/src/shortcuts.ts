import { intTable } from '@lanewise/tables';
import { NONE } from './program.js';

export interface HasPredecessors {
  readonly predecessors: readonly number[];
}

/** Building stops after this many steps for each block, so no graph can make it slow. */
const STEPS_PER_BLOCK = 32;

/**
 * Lets backward liveness cross a long stretch of blocks in one step. Block `b` links to `d` when the
 * blocks `[d, b]` can only be entered at `d`, and all of them reach `b` without leaving. Whatever is live
 * into `b`, and is not touched in `[d, b)`, is then live throughout. Links chain, and skew-binary jump
 * pointers (Myers, 1983) climb a chain in logarithmic time.
 */
export class Shortcuts {
  private readonly link: number[];
  private readonly jump: number[];
  private readonly reachedFrom: number[];
  #steps: number;

  /** A block for which `mayBridge` holds need not reach `b`, and is taken to be live all the same. */
  constructor(
    private readonly blocks: readonly HasPredecessors[],
    private readonly mayBridge: (block: number) => boolean,
  ) {
    const count = blocks.length;
    const link = intTable(count, NONE);
    const jump = intTable(count, NONE);
    const depth = intTable(count, 0);
    this.link = link;
    this.jump = jump;
    this.reachedFrom = intTable(count, NONE);
    this.#steps = STEPS_PER_BLOCK * count;
    // The least and greatest predecessor of the blocks in `(lowest[b], b]`.
    const lowest = intTable(count, 0);
    const highest = intTable(count, 0);
    for (let block = 0; block < count; block++) {
      const { predecessors } = blocks[block];
      let low = block - 1;
      let high = predecessors.length === 0 ? count : 0;
      for (let i = 0; i < predecessors.length; i++) {
        low = Math.min(low, predecessors[i]);
        high = Math.max(high, predecessors[i]);
      }
      for (let inner = block - 1; inner > low; inner = lowest[inner]) {
        low = Math.min(low, lowest[inner]);
        high = Math.max(high, highest[inner]);
      }
      lowest[block] = low;
      highest[block] = high;
      jump[block] = block;
      if (low < 0 || high >= block || this.#steps < 0 || !this.#allReach(low, block)) continue;
      link[block] = low;
      depth[block] = depth[low] + 1;
      const far = jump[low];
      jump[block] = depth[low] - depth[far] === depth[far] - depth[jump[far]] ? jump[far] : low;
    }
  }

  /** The earliest block after `limit` to which a chain of links leads from `block`, or `block` itself. */
  farthest(block: number, limit: number): number {
    const { link, jump } = this;
    let reached = block;
    while (link[reached] > limit) reached = jump[reached] > limit ? jump[reached] : link[reached];
    return reached;
  }

  #allReach(first: number, target: number): boolean {
    const { link, reachedFrom } = this;
    const pending = [target];
    for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
      for (const source of link[block] >= first ? [link[block]] : this.blocks[block].predecessors) {
        this.#steps--;
        if (source < first || source >= target || reachedFrom[source] === target) continue;
        reachedFrom[source] = target;
        pending.push(source);
      }
    }
    for (let block = target - 1; block > first; this.#steps--) {
      const reaches = reachedFrom[block] === target;
      if (!reaches && !this.mayBridge(block)) return false;
      block = reaches && link[block] !== NONE ? link[block] : block - 1;
    }
    return reachedFrom[first] === target;
  }
}
