import { type Block, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { type ValueRanges, valueRanges } from '../loops/index.js';
import { type Loop, type Outline, outline } from '../outline.js';
import { rootOf } from '../pointers.js';

export interface StackDepth {
  /** A `stackCreate`. */
  readonly stack: Value;
  /** The most entries that it can hold, or `Infinity` if it grows in a loop with no known bound or in a callee. */
  readonly depth: number;
}

/**
 * The longest path through a function, where a push counts 1 and a pop -1. Without its back edges the graph has
 * no cycles, so one walk finds the growth of each loop, and trip counts say how often that adds up.
 */
class LongestPath {
  /** The depth at the top of each block in the first iteration of the loops around it, and at its peak. */
  readonly #top: number[];
  readonly #peak: number[];
  /** What one iteration adds, for each loop that the stack is made outside of. */
  readonly #growth = new Map<Loop, number>();

  constructor(
    readonly fn: IrFunction,
    readonly shape: Outline,
    readonly ranges: ValueRanges,
    readonly stack: Value,
  ) {
    this.#top = intTable(fn.blockCount, -Infinity);
    this.#peak = intTable(fn.blockCount, -Infinity);
  }

  depth(): number {
    const { fn, shape } = this;
    const blocks = shape.order.slice(shape.position(fn.blockOf(this.stack)));
    for (const block of blocks) if (!this.#walk(block)) return Infinity;
    const lastExits = new Map([...this.#growth.keys()].map((loop) => [loop, this.#lastExit(loop)]));
    let depth = 0;
    for (const block of blocks) {
      let peak = this.#peak[block];
      for (let loop = shape.loopOf(block); loop; loop = loop.parent) {
        const growth = this.#growth.get(loop) ?? 0;
        if (growth <= 0) continue;
        // The last iteration ends at an exit, so it runs no block after the last of those.
        const runsLast = shape.position(block) <= (lastExits.get(loop) as number);
        peak += growth * (this.ranges.trips(loop).repeats - (runsLast ? 0 : 1));
      }
      depth = Math.max(depth, peak);
    }
    return depth;
  }

  /** Returns false if the stack can grow without bound. */
  #walk(block: Block): boolean {
    const { fn, shape, stack } = this;
    let depth = this.#top[block] + this.#addedBy(shape.markedBy(block), block);
    let peak = depth;
    this.#top[block] = depth;
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      const op = fn.op(inst);
      if (inst === stack) depth = 0;
      else if (op === Op.Call && fn.args(inst).some((arg) => rootOf(fn, arg) === stack)) return false;
      else if ((op === Op.StackPush || op === Op.StackPop) && rootOf(fn, fn.arg(inst, 0)) === stack)
        depth += op === Op.StackPush ? 1 : -1;
      peak = Math.max(peak, depth);
    }
    this.#peak[block] = peak;
    for (const successor of fn.successors(block)) {
      if (shape.position(successor) > shape.position(block)) {
        this.#top[successor] = Math.max(this.#top[successor], depth);
      } else if (
        shape.position(successor) > shape.position(fn.blockOf(stack)) &&
        this.#top[successor] > -Infinity
      ) {
        const loop = shape.loopOf(successor) as Loop;
        const growth = depth - this.#top[successor];
        if (growth > 0 && this.ranges.trips(loop).repeats === Infinity) return false;
        this.#growth.set(loop, growth);
      }
    }
    return true;
  }

  /** What the earlier iterations of the loop at `header` have added, if `block` is where it is left. */
  #addedBy(header: Block, block: Block): number {
    const loop = header === NONE ? undefined : this.shape.loopOf(header);
    const growth = loop?.merge === block ? (this.#growth.get(loop) ?? 0) : 0;
    if (!loop || growth === 0) return 0;
    const { repeats, isExact, hasOneExit } = this.ranges.trips(loop);
    return growth > 0 || (isExact && hasOneExit) ? growth * repeats : 0;
  }

  #lastExit(loop: Loop): number {
    const leaves = (block: Block): boolean =>
      this.fn.successors(block).length === 0 || this.fn.successors(block).includes(loop.merge);
    const block = this.shape.blocksOf(loop).findLast(leaves) ?? loop.header;
    // A `return` in an inner loop can follow any block of that loop.
    let position = this.shape.position(block);
    for (let inner = this.shape.loopOf(block); inner && inner !== loop; inner = inner.parent)
      position = inner.end - 1;
    return position;
  }
}

function findStackDepths(fn: IrFunction, analyses: AnalysisCache): StackDepth[] {
  return fn
    .insts()
    .filter((inst) => fn.op(inst) === Op.StackCreate)
    .map((stack) => ({
      stack,
      depth: new LongestPath(fn, analyses.get(outline, fn), analyses.get(valueRanges, fn), stack).depth(),
    }));
}

/** The greatest depth of each stack that a function creates. Loop counters must be in SSA form to bound anything. */
export const stackDepths: Analysis<readonly StackDepth[]> = defineAnalysis({
  name: 'stack-depths',
  dependsOn: 'module',
  compute: findStackDepths,
});
