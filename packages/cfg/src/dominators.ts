import { type Column, column, intTable } from '@lanewise/tables';
import type { Graph } from './graph.js';
import { type DepthFirstSearch, depthFirstSearch } from './order.js';

const NO_BLOCKS: readonly number[] = [];

/** Which blocks lie on every path from the root to which. Unreachable blocks are outside the tree. */
export class DominatorTree {
  /** The reachable blocks in reverse post-order, so each comes after its dominators. */
  readonly order: readonly number[];
  readonly #idom: Column;
  /** A block's subtree takes the positions `#start[b] .. #start[b] + #size[b] - 1` of the tree's pre-order. */
  readonly #start: Column;
  readonly #size: Column;
  #children: (readonly number[])[] | undefined;
  #depth: number[] | undefined;
  #jump: number[] | undefined;

  /** Prefer `dominatorTree`. `order` starts with the root and lists parents before children. */
  constructor(order: readonly number[], idom: Column) {
    const start = column(idom.length, -1);
    const size = column(idom.length, 0);
    // Going backwards, `start` first holds the room that later siblings take at the end of the parent's range.
    for (let index = order.length - 1; index > 0; index--) {
      const block = order[index];
      start[block] = size[idom[block]];
      size[idom[block]] += ++size[block];
    }
    size[order[0]]++;
    start[order[0]] = 0;
    for (let index = 1; index < order.length; index++) {
      const block = order[index];
      start[block] = start[idom[block]] + size[idom[block]] - start[block] - size[block];
    }
    this.order = order;
    this.#idom = idom;
    this.#start = start;
    this.#size = size;
  }

  get root(): number {
    return this.order[0];
  }

  /** The immediate dominator; -1 for the root and for unreachable blocks. */
  idom(block: number): number {
    return this.#idom[block];
  }

  isReachable(block: number): boolean {
    return this.#start[block] >= 0;
  }

  /** In constant time. A block dominates itself; false if either is unreachable. */
  dominates(a: number, b: number): boolean {
    const offset = this.#start[b] - this.#start[a];
    return offset >= 0 && offset < this.#size[a];
  }

  strictlyDominates(a: number, b: number): boolean {
    return a !== b && this.dominates(a, b);
  }

  /** The block's position in a pre-order walk of the tree that takes `children` in order; -1 if unreachable. */
  preIndex(block: number): number {
    return this.#start[block];
  }

  /** How many blocks this one dominates, itself included. They follow it in the tree's pre-order. */
  subtreeSize(block: number): number {
    return this.#size[block];
  }

  /** The reachable blocks in a pre-order walk of the tree. */
  preOrder(): number[] {
    const blocks = intTable(this.order.length, 0);
    for (const block of this.order) blocks[this.#start[block]] = block;
    return blocks;
  }

  /** The blocks that this one immediately dominates, in reverse post-order. */
  children(block: number): readonly number[] {
    this.#children ??= this.#findChildren();
    return this.#children[block];
  }

  /** The number of strict dominators; -1 if unreachable. */
  depth(block: number): number {
    this.#depth ??= this.#findDepths();
    return this.#depth[block];
  }

  /** The nearest block that dominates both, in logarithmic time; -1 if either is unreachable. */
  commonDominator(a: number, b: number): number {
    if (!this.isReachable(a) || !this.isReachable(b)) return -1;
    let block = a;
    for (let steps = 0; !this.dominates(block, b); steps++) {
      if (steps >= 8) {
        this.#jump ??= this.#findJumps();
        while (!this.dominates(this.#jump[block], b)) block = this.#jump[block];
      }
      block = this.#idom[block];
    }
    return block;
  }

  #findChildren(): (readonly number[])[] {
    const children = new Array<readonly number[]>(this.#idom.length).fill(NO_BLOCKS);
    for (let index = 1; index < this.order.length; index++) {
      const block = this.order[index];
      const parent = this.#idom[block];
      if (children[parent] === NO_BLOCKS) children[parent] = [block];
      else (children[parent] as number[]).push(block);
    }
    return children;
  }

  #findDepths(): number[] {
    const depth = intTable(this.#idom.length, -1);
    for (const block of this.order) depth[block] = block === this.root ? 0 : depth[this.#idom[block]] + 1;
    return depth;
  }

  /** Skew-binary ancestor links (Myers, 1983): one link a block reaches any ancestor in logarithmic steps. */
  #findJumps(): number[] {
    const jump = intTable(this.#idom.length, this.root);
    for (let index = 1; index < this.order.length; index++) {
      const block = this.order[index];
      const parent = this.#idom[block];
      const far = jump[parent];
      const equalHops = this.depth(parent) - this.depth(far) === this.depth(far) - this.depth(jump[far]);
      jump[block] = equalHops ? jump[far] : parent;
    }
    return jump;
  }
}

/** The dominator tree, in O(edges × log blocks) on any graph. */
export function dominatorTree(graph: Graph): DominatorTree {
  const search = depthFirstSearch(graph);
  return new DominatorTree(search.postOrder.reverse(), immediateDominators(graph, search));
}

/** Lengauer and Tarjan (1979), with path halving. Inside, a block goes by its depth-first number. */
function immediateDominators(graph: Graph, { preOrder, preIndex, parent }: DepthFirstSearch): Column {
  const count = preOrder.length;
  const semi = column(count, 0);
  const best = column(count, 0);
  const dominator = column(count, 0);
  // Those that wait on a semidominator form a list through `dominator`, which they do not need yet.
  const firstWaiting = column(count, 0);
  const ancestor = parent;

  for (let node = count - 1; node >= 0; node--) {
    for (let waiting = firstWaiting[node]; waiting !== 0; ) {
      const next = dominator[waiting];
      const least = leastOnPath(waiting, node, ancestor, best, semi);
      dominator[waiting] = semi[least] < node ? least : node;
      waiting = next;
    }
    if (node === 0) break;
    const predecessors = graph.predecessors(preOrder[node]);
    let lowest = parent[node];
    for (let index = 0; index < predecessors.length; index++) {
      let candidate = preIndex[predecessors[index]];
      if (candidate > node) candidate = semi[leastOnPath(candidate, node, ancestor, best, semi)];
      if (candidate >= 0 && candidate < lowest) lowest = candidate;
    }
    semi[node] = lowest;
    best[node] = node;
    if (lowest === parent[node]) {
      dominator[node] = lowest;
    } else {
      dominator[node] = firstWaiting[lowest];
      firstWaiting[lowest] = node;
    }
  }

  const idom = column(graph.blockCount, -1);
  for (let node = 1; node < count; node++) {
    if (dominator[node] !== semi[node]) dominator[node] = dominator[dominator[node]];
    idom[preOrder[node]] = preOrder[dominator[node]];
  }
  return idom;
}

/** Of `start` and its search ancestors numbered above `floor`, the one with the least semidominator. */
function leastOnPath(start: number, floor: number, ancestor: Column, best: Column, semi: Column): number {
  let least = best[start];
  for (let node = start; node > floor; node = ancestor[node]) {
    const above = ancestor[node];
    if (above > floor) {
      if (semi[best[above]] < semi[best[node]]) best[node] = best[above];
      ancestor[node] = ancestor[above];
    }
    if (semi[best[node]] < semi[least]) least = best[node];
  }
  return least;
}
