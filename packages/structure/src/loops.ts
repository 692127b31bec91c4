import { type CycleForest, cycleForest, type DominatorTree, dominatorTree } from '@lanewise/cfg';
import { type Block, type IrFunction, NONE, Op } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { chooseTails } from './tails.js';
import { stepOf } from './tidy.js';

/**
 * The loops that will be written, numbered as the graph's cycles are. A loop holds its cycle and also its
 * tails: code such as `found = true; break;`, which cannot reach the header again.
 */
export class Loops {
  readonly cycles: CycleForest;
  readonly dominators: DominatorTree;
  /** By block: the innermost loop, or -1. */
  readonly loopOf: number[];
  /** By loop: the one around it, or -1; and how many are around it, itself included. */
  readonly parent: number[];
  readonly #depth: number[];
  readonly #fn: IrFunction;

  constructor(fn: IrFunction) {
    this.#fn = fn;
    this.cycles = cycleForest(fn);
    this.dominators = dominatorTree(fn);
    this.loopOf = intTable(fn.blockCount, -1);
    this.parent = intTable(this.cycles.count, -1);
    this.#depth = intTable(this.cycles.count, 0);
    if (this.cycles.count > 0 && !this.#followMarks())
      this.#addTails(chooseTails(fn, this.cycles, this.dominators));
  }

  depth(loop: number): number {
    return loop < 0 ? 0 : this.#depth[loop];
  }

  contains(loop: number, block: Block): boolean {
    let inner = this.loopOf[block];
    while (this.depth(inner) > this.depth(loop)) inner = this.parent[inner];
    return inner === loop;
  }

  /** The first block of the code that can serve as a loop's continuing region, or `NONE`. */
  continuing(loop: number): Block {
    const fn = this.#fn;
    const header = this.cycles.header(loop);
    const latches = fn.predecessors(header).filter((block) => this.cycles.contains(loop, block));
    const [latch] = latches;
    if (latches.length > 1 || latch === header || this.loopOf[latch] !== loop) return NONE;
    const leaves = (target: Block): boolean => target === header || !this.contains(loop, target);
    if (fn.op(fn.last(latch)) === Op.Switch || !fn.successors(latch).every(leaves)) return NONE;
    const marked = fn.loop(header)?.continuing ?? NONE;
    if (marked !== NONE && marked !== header && this.#leadsOnlyTo(marked, latch)) return marked;
    // With one way in, nothing needs `continue`, and any block but a step reads better as the end of the body.
    return fn.predecessors(latch).length > 1 || stepOf(fn, latch) === fn.first(latch) ? latch : NONE;
  }

  /** Whether the code from `start` has no loop, no other way in, and no way out but through `latch`. */
  #leadsOnlyTo(start: Block, latch: Block): boolean {
    const region = new Set([start]);
    for (const block of region) {
      const isPlain = this.loopOf[block] === this.loopOf[latch] && !this.cycles.isHeader(block);
      if (!isPlain || !this.dominators.dominates(start, block) || this.#fn.successors(block).length === 0)
        return false;
      if (block !== latch) for (const next of this.#fn.successors(block)) region.add(next);
    }
    return this.cycles.reducible;
  }

  #nest(loop: number, parent: number): number {
    this.parent[loop] = parent;
    this.#depth[loop] = this.depth(parent) + 1;
    return loop;
  }

  /**
   * If every loop has marks, as in SPIR-V, they say which code runs inside it, and so which invocations run
   * that code together. Returns whether they fit the graph.
   */
  #followMarks(): boolean {
    const { cycles, dominators, loopOf } = this;
    const endedBy = new Map<Block, number>();
    for (let loop = 0; loop < cycles.count; loop++) {
      const marks = this.#fn.loop(cycles.header(loop));
      if (marks === undefined || !cycles.isReducible(loop)) return false;
      if (marks.merge !== NONE && dominators.strictlyDominates(cycles.header(loop), marks.merge))
        endedBy.set(marks.merge, loop);
    }
    for (const block of dominators.order.slice(1)) {
      const ended = endedBy.get(block);
      const around = ended === undefined ? loopOf[dominators.idom(block)] : this.parent[ended];
      loopOf[block] = cycles.isHeader(block) ? this.#nest(cycles.cycleOf(block), around) : around;
    }
    const entersProperly = (from: Block, to: Block): boolean =>
      cycles.isHeader(to) && !cycles.contains(loopOf[to], from)
        ? this.contains(this.parent[loopOf[to]], from)
        : this.contains(loopOf[to], from);
    return dominators.order.every((from) =>
      this.#fn.successors(from).every((to) => entersProperly(from, to)),
    );
  }

  /** `tails` gives, for the first block of each tail, its loop. A tail is all that its first block dominates. */
  #addTails(tails: ReadonlyMap<Block, number>): void {
    const { cycles, dominators } = this;
    const tailOf = intTable(this.#fn.blockCount, NONE);
    for (const block of cycles.order.slice(1)) {
      const tail = tails.has(block) ? block : tailOf[dominators.idom(block)];
      tailOf[block] = tail;
      const own = cycles.cycleOf(block);
      const cycle = cycles.isHeader(block) ? cycles.parent(own) : own;
      const tailIsCloser = tail !== NONE && (cycle < 0 || !dominators.dominates(tail, cycles.header(cycle)));
      const around = tailIsCloser ? (tails.get(tail) as number) : cycle;
      this.loopOf[block] = cycles.isHeader(block) ? this.#nest(own, around) : around;
    }
  }
}
