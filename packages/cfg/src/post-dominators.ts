import { intTable } from '@lanewise/tables';
import { stronglyConnectedComponents } from './components.js';
import { type DominatorTree, dominatorTree } from './dominators.js';
import type { Graph } from './graph.js';
import { depthFirstSearch } from './order.js';

/**
 * The post-dominator tree of the reachable blocks: `dominates(a, b)` means that `a` post-dominates `b`.
 *
 * Its root is a virtual exit with the id `graph.blockCount`, which follows every block without successors.
 * Each loop that cannot be left is treated as if its last block could also go to that exit.
 */
export function postDominatorTree(graph: Graph): DominatorTree {
  const { postOrder, preIndex } = depthFirstSearch(graph);
  const reversed = new ReversedGraph(graph, preIndex, postOrder.length);
  for (const block of postOrder) {
    if (graph.successors(block).length === 0) reversed.addExit(block);
  }
  const tree = dominatorTree(reversed);
  if (tree.order.length > postOrder.length) return tree;

  const components = stronglyConnectedComponents(graph);
  const componentOf = intTable(graph.blockCount, 0);
  components.forEach((component, index) => {
    for (const block of component) componentOf[block] = index;
  });
  const needsExit = components.map((component, index) =>
    component.every((block) => graph.successors(block).every((next) => componentOf[next] === index)),
  );
  for (const block of postOrder) {
    if (tree.isReachable(block) || !needsExit[componentOf[block]]) continue;
    needsExit[componentOf[block]] = false;
    reversed.addExit(block);
  }
  return dominatorTree(reversed);
}

/** The reachable part of a graph with its edges turned round, entered at a virtual exit. */
class ReversedGraph implements Graph {
  readonly blockCount: number;
  readonly entry: number;
  readonly #graph: Graph;
  readonly #exits: number[] = [];
  readonly #isExit: number[];
  /** Only when some block is unreachable: the predecessors that are not. */
  readonly #reachablePredecessors: (readonly number[])[] | undefined;

  constructor(graph: Graph, preIndex: readonly number[], reachableCount: number) {
    this.blockCount = graph.blockCount + 1;
    this.entry = graph.blockCount;
    this.#graph = graph;
    this.#isExit = intTable(graph.blockCount, 0);
    if (reachableCount === graph.blockCount) return;
    const isReachable = (block: number): boolean => preIndex[block] >= 0;
    this.#reachablePredecessors = preIndex.map((_, block) => graph.predecessors(block).filter(isReachable));
  }

  addExit(block: number): void {
    this.#exits.push(block);
    this.#isExit[block] = 1;
  }

  successors(block: number): readonly number[] {
    if (block === this.entry) return this.#exits;
    return this.#reachablePredecessors?.[block] ?? this.#graph.predecessors(block);
  }

  predecessors(block: number): readonly number[] {
    if (block === this.entry) return [];
    const successors = this.#graph.successors(block);
    return this.#isExit[block] ? successors.concat(this.entry) : successors;
  }
}
