import type { CycleForest, DominatorTree } from '@lanewise/cfg';
import { type Block, type IrFunction, NONE, Op, Trait, traits } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';

/** A tail may have this many blocks, or half of those that its loop's header dominates. So loops nest only a little deeper. */
const SMALL_TAIL = 24;
const NOWHERE = 2 ** 30;

/**
 * Chooses the code after each cycle's exits that is to be written inside its loop, so that as far as possible
 * all `break`s go to one place. Gives the loop for the first block of each such tail.
 *
 * Invocations run a tail in the iteration in which they leave, not all together afterwards, so a tail
 * never holds a convergent operation.
 */
export function chooseTails(
  fn: IrFunction,
  cycles: CycleForest,
  dominators: DominatorTree,
): Map<Block, number> {
  return new TailChooser(fn, cycles, dominators).choose();
}

class TailChooser {
  readonly #fn: IrFunction;
  readonly #cycles: CycleForest;
  readonly #dominators: DominatorTree;
  readonly #treeOrder: Block[];
  /** By block: the least `#rank` of an edge from the blocks that it dominates. */
  readonly #reach: number[];
  /** By block: the header of the outermost loop so far that has it in a tail. */
  readonly #takenBy: Block[];
  readonly #convergent = new Map<IrFunction, boolean>();
  readonly #tails = new Map<Block, number>();

  constructor(fn: IrFunction, cycles: CycleForest, dominators: DominatorTree) {
    this.#fn = fn;
    this.#cycles = cycles;
    this.#dominators = dominators;
    this.#treeOrder = dominators.preOrder();
    this.#takenBy = intTable(fn.blockCount, NONE);
    const reach = intTable(fn.blockCount, NOWHERE);
    for (const block of dominators.order.toReversed()) {
      for (const target of fn.successors(block))
        reach[block] = Math.min(reach[block], this.#rank(block, target));
      const above = dominators.idom(block);
      if (above !== NONE) reach[above] = Math.min(reach[above], reach[block]);
    }
    this.#reach = reach;
  }

  choose(): Map<Block, number> {
    const cycles = this.#cycles;
    // A loop's candidates are the blocks outside its cycle whose immediate dominator is inside.
    const candidates = Array.from({ length: cycles.count }, (): Block[] => []);
    for (const block of cycles.order.slice(1)) {
      const above = cycles.cycleOf(this.#dominators.idom(block));
      for (let loop = above; loop >= 0 && !cycles.contains(loop, block); loop = cycles.parent(loop))
        candidates[loop].push(block);
    }
    const tangled: boolean[] = [];
    for (let loop = 0; loop < cycles.count; loop++)
      tangled.push(!cycles.isReducible(loop) || tangled[cycles.parent(loop)] === true);
    for (let loop = cycles.count - 1; loop >= 0; loop--) {
      if (tangled[loop]) continue;
      const open = candidates[loop].filter((block) => this.#takenBy[block] === NONE);
      const movable = open.filter(
        (block) => tangled[cycles.cycleOf(block)] !== true && this.#isMovable(block, loop, open.length),
      );
      const merge = movable.length < open.length ? NONE : this.#chooseMerge(loop, open);
      for (const block of movable) if (block !== merge) this.#take(block, loop);
    }
    return this.#tails;
  }

  /** How far up the dominator tree an edge leads. It leaves the blocks that `b` dominates if this is below twice the depth of `b`. */
  #rank(from: Block, to: Block): number {
    return 2 * this.#dominators.depth(to) - (this.#dominators.dominates(to, from) ? 0 : 1);
  }

  #dominatedBy(block: Block): Block[] {
    const start = this.#dominators.preIndex(block);
    return this.#treeOrder.slice(start, start + this.#dominators.subtreeSize(block));
  }

  #isMovable(block: Block, loop: number, candidateCount: number): boolean {
    const size = this.#dominators.subtreeSize(block);
    if (size > SMALL_TAIL && 2 * size > this.#dominators.subtreeSize(this.#cycles.header(loop))) return false;
    if (candidateCount === 1 && this.#cycles.exits(loop).length === 1) return false;
    return !this.#holdsConvergent(this.#dominatedBy(block));
  }

  /** The candidate that stays outside, or `NONE` if the exits meet further on. */
  #chooseMerge(loop: number, candidates: readonly Block[]): Block {
    const cycles = this.#cycles;
    const dominators = this.#dominators;
    const header = cycles.header(loop);
    const isLoopTest = (block: Block): boolean =>
      block === header || this.#fn.successors(block).includes(header);
    const score = (block: Block): number => {
      const from = this.#fn.predecessors(block).filter((other) => !dominators.dominates(block, other));
      const likeness =
        (from.every((other) => cycles.contains(loop, other)) ? 0 : 2) + (from.some(isLoopTest) ? 1 : 0);
      return likeness * this.#fn.blockCount + dominators.subtreeSize(block);
    };
    const best = (blocks: readonly Block[]): Block =>
      blocks.length === 0 ? NONE : blocks.reduce((a, b) => (score(b) > score(a) ? b : a));

    const direct = cycles.exits(loop).filter((exit) => !dominators.dominates(header, exit));
    const onward = candidates.filter((block) => this.#reach[block] < 2 * dominators.depth(header));
    if (direct.length + onward.length === 0)
      return best(candidates.filter((block) => this.#reach[block] >= 2 * dominators.depth(block)));
    const merge = best(onward);
    const meetsMerge = (rank: number): boolean => rank === this.#reach[merge];
    const meets =
      direct.some((exit) => meetsMerge(this.#rank(header, exit))) ||
      onward.some((block) => block !== merge && meetsMerge(this.#reach[block]));
    return meets ? NONE : merge;
  }

  /** Makes a tail of all that a block dominates, unless code outside the loop leads there too. */
  #take(first: Block, loop: number): void {
    const isInside = (block: Block): boolean =>
      this.#cycles.contains(loop, block) ||
      (this.#takenBy[block] !== NONE && this.#cycles.contains(loop, this.#takenBy[block]));
    if (
      !this.#fn.predecessors(first).every((from) => isInside(from) || this.#dominators.dominates(first, from))
    )
      return;
    this.#tails.set(first, loop);
    for (const block of this.#dominatedBy(first)) this.#takenBy[block] = this.#cycles.header(loop);
  }

  #holdsConvergent(blocks: readonly Block[]): boolean {
    const callees = new Set<IrFunction>();
    const scan = (fn: IrFunction, insts: readonly number[]): boolean =>
      insts.some((inst) => {
        if (fn.op(inst) === Op.Call) callees.add(fn.callee(inst));
        return fn.op(inst) !== Op.Call && (traits(fn.op(inst)) & Trait.Convergent) !== 0;
      });
    if (blocks.some((block) => scan(this.#fn, this.#fn.insts(block)))) return true;
    for (const callee of callees) {
      if (this.#convergent.get(callee) ?? scan(callee, callee.insts())) {
        this.#convergent.set(callee, true);
        return true;
      }
    }
    for (const callee of callees) this.#convergent.set(callee, false);
    return false;
  }
}
