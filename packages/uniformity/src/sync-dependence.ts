import {
  type BlockLists,
  type CycleForest,
  cycleForest,
  type DominatorTree,
  dominanceFrontiers,
  dominatorTree,
  type Graph,
} from '@lanewise/cfg';
import { type Column, column, MinHeap } from '@lanewise/tables';

/** An exit that some lanes can take while others go round `cycle` again. */
export interface DivergentExit {
  readonly cycle: number;
  readonly block: number;
}

/** What follows if lanes part at one branch. */
export interface BranchEffects {
  /** The blocks that disjoint paths from the branch lead to: lanes can come in by different edges. */
  readonly joins: readonly number[];
  readonly exits: readonly DivergentExit[];
}

const NO_EFFECTS: BranchEffects = { joins: [], exits: [] };
const NO_LABEL = -1;
/** After this many blocks, a walk is long enough to pay for dominance frontiers. */
const LONG_WALK = 64;

const NOTHING: readonly never[] = [];

function drain<Item>(items: Item[]): readonly Item[] {
  if (items.length === 0) return NOTHING;
  return items.length === 1 ? [items.pop() as Item] : items.splice(0);
}

/**
 * Finds where the lanes that part at a branch meet again (Rosemann, Moll and Hack, "An Abstract
 * Interpretation for SPMD Divergence on Reducible Control Flow Graphs", 2021, with LLVM's rules for
 * irreducible cycles).
 *
 * Each successor labels the paths that start at it, and labels flow forward. A block that two labels reach
 * is a join, and labels the paths from there on. A cycle's header has its turn after the body, so its label
 * is that of the lanes that go round again: an exit with another label is a divergent one.
 */
export class SyncDependence {
  readonly cycles: CycleForest;
  readonly #graph: Graph;
  #dominators: DominatorTree | undefined;
  #frontiers: BlockLists | undefined;
  /** By block: the last position in the cycles' order of a block that it dominates. */
  #lastDominated: Column = [];
  readonly #cache: (BranchEffects | undefined)[];
  readonly #byTurn: number[];
  readonly #turn: Column;
  readonly #queue = new MinHeap();
  /** By block, each of these three holds the branch being walked to say yes. */
  readonly #isLabelled: Column;
  readonly #isQueued: Column;
  readonly #isJoin: Column;
  readonly #label: Column;
  #branch = -1;
  /** The effects of that branch so far. The cache keeps copies that are just large enough. */
  readonly #joins: number[] = [];
  readonly #exits: DivergentExit[] = [];

  constructor(graph: Graph, cycles: CycleForest = cycleForest(graph), dominators?: DominatorTree) {
    const count = graph.blockCount;
    this.cycles = cycles;
    this.#graph = graph;
    this.#dominators = dominators;
    this.#cache = new Array<undefined>(count).fill(undefined);
    this.#byTurn = cycles.postOrder().reverse();
    this.#turn = column(count, -1);
    for (let turn = 0; turn < this.#byTurn.length; turn++) this.#turn[this.#byTurn[turn]] = turn;
    this.#isLabelled = column(count, -1);
    this.#isQueued = column(count, -1);
    this.#isJoin = column(count, -1);
    this.#label = column(count, NO_LABEL);
  }

  get dominators(): DominatorTree {
    this.#dominators ??= dominatorTree(this.#graph);
    return this.#dominators;
  }

  /** The joins and divergent exits of the branch that ends a block. Cached. */
  effectsOf(branch: number): BranchEffects {
    if (this.#turn[branch] < 0 || this.#graph.successors(branch).length < 2) return NO_EFFECTS;
    this.#cache[branch] ??= this.#walk(branch);
    return this.#cache[branch];
  }

  #walk(branch: number): BranchEffects {
    const { cycles } = this;
    const queue = this.#queue;
    this.#branch = branch;
    queue.clear();
    for (const successor of this.#graph.successors(branch)) this.#flow(successor, successor);

    const tangle = this.#irreducibleAround(branch);
    for (let steps = 0; queue.size > 0; steps++) {
      const block = this.#byTurn[queue.pop()];
      // One label left can meet no other, unless it comes round an irreducible cycle to an old one.
      if (queue.size === 0 && (tangle < 0 || !cycles.contains(tangle, block))) break;
      this.#isQueued[block] = -1;
      const label = this.#label[block];
      const cycle = cycles.cycleOf(block);
      const isLoop = cycles.isHeader(block) && cycles.isReducible(cycle);
      if (isLoop && cycles.contains(cycle, branch)) {
        for (const exit of cycles.exits(cycle)) {
          if (this.#clashes(exit, label)) this.#exits.push({ cycle, block: exit });
        }
      } else if (block !== branch) {
        let targets = steps >= LONG_WALK && cycles.reducible ? this.#shortcut(block) : undefined;
        targets ??= isLoop ? cycles.exits(cycle) : this.#graph.successors(block);
        for (const target of targets) if (target !== block || !isLoop) this.#flow(target, label);
      }
    }
    if (!cycles.reducible) this.#findIrreducibleExits(branch);
    return { joins: drain(this.#joins), exits: drain(this.#exits) };
  }

  #flow(block: number, label: number): void {
    if (!this.#clashes(block, label) || this.#isJoin[block] === this.#branch) return;
    this.#isJoin[block] = this.#branch;
    this.#joins.push(block);
  }

  /** Brings a label to a block, and returns whether it met another there. */
  #clashes(block: number, label: number): boolean {
    const old = this.#labelOf(block);
    if (old === label) return false;
    this.#isLabelled[block] = this.#branch;
    this.#label[block] = old === NO_LABEL ? label : block;
    if (old !== block && this.#isQueued[block] !== this.#branch) {
      this.#isQueued[block] = this.#branch;
      this.#queue.push(this.#turn[block]);
    }
    return old !== NO_LABEL;
  }

  #labelOf(block: number): number {
    return this.#isLabelled[block] === this.#branch ? this.#label[block] : NO_LABEL;
  }

  /** The outermost cycle around a block that has no reducible one between them, or -1. */
  #irreducibleAround(block: number): number {
    const { cycles } = this;
    let found = -1;
    for (
      let cycle = cycles.cycleOf(block);
      cycle >= 0 && !cycles.isReducible(cycle);
      cycle = cycles.parent(cycle)
    ) {
      found = cycle;
    }
    return found;
  }

  #findIrreducibleExits(branch: number): void {
    const { cycles } = this;
    for (let cycle = cycles.cycleOf(branch); cycle >= 0; cycle = cycles.parent(cycle)) {
      if (cycles.isReducible(cycle)) continue;
      const label = this.#labelOf(cycles.header(cycle));
      for (const exit of cycles.exits(cycle)) {
        // An exit has no label if all lanes met before any could reach it.
        if (this.#labelOf(exit) !== label && this.#labelOf(exit) !== NO_LABEL)
          this.#exits.push({ cycle, block: exit });
      }
    }
  }

  /**
   * The blocks that one block dominates all get its label, so the label can go straight to its frontier.
   * That keeps a run of early exits linear. It does not hold if they include an exit of a cycle around the
   * branch, where the label may yet meet the header's.
   */
  #shortcut(block: number): readonly number[] | undefined {
    const { cycles, dominators } = this;
    if (this.#frontiers === undefined) {
      this.#frontiers = dominanceFrontiers(this.#graph, dominators);
      this.#lastDominated = column(this.#graph.blockCount, -1);
      for (const inner of dominators.order.toReversed()) {
        const last = Math.max(this.#lastDominated[inner], cycles.position(inner));
        const outer = dominators.idom(inner);
        this.#lastDominated[inner] = last;
        if (outer >= 0) this.#lastDominated[outer] = Math.max(this.#lastDominated[outer], last);
      }
    }
    let shared = cycles.cycleOf(block);
    while (shared >= 0 && !cycles.contains(shared, this.#branch)) shared = cycles.parent(shared);
    const staysInside = shared < 0 || cycles.contains(shared, cycles.order[this.#lastDominated[block]]);
    return staysInside ? this.#frontiers[block] : undefined;
  }
}
