import type { Graph } from './graph.js';
import { intTable } from './table.js';

/** One depth-first search from the entry, taking successors in the order given. */
export interface DepthFirstSearch {
  readonly preOrder: number[];
  readonly postOrder: number[];
  /** By block: its position in `preOrder`, or -1 if it is unreachable. */
  readonly preIndex: number[];
  /** By position in `preOrder`: the position of the block from which the search arrived, or -1. */
  readonly parent: number[];
}

/** Searches the blocks that the entry reaches. */
export function depthFirstSearch(graph: Graph): DepthFirstSearch {
  const preIndex = intTable(graph.blockCount, -1);
  const preOrder = [graph.entry];
  const postOrder: number[] = [];
  const parent = [-1];
  const resumeAt: number[] = [];
  preIndex[graph.entry] = 0;
  for (let current = 0, next = 0; ; ) {
    const successors = graph.successors(preOrder[current]);
    while (next < successors.length && preIndex[successors[next]] >= 0) next++;
    if (next < successors.length) {
      resumeAt.push(next + 1);
      parent.push(current);
      current = preOrder.push(successors[next]) - 1;
      preIndex[successors[next]] = current;
      next = 0;
    } else {
      postOrder.push(preOrder[current]);
      if (current === 0) return { preOrder, postOrder, preIndex, parent };
      current = parent[current];
      next = resumeAt.pop() as number;
    }
  }
}

/** The reachable blocks, in the order that a depth-first search meets them. */
export function preOrder(graph: Graph): number[] {
  return depthFirstSearch(graph).preOrder;
}

/** The reachable blocks, each after its successors except along back edges. */
export function postOrder(graph: Graph): number[] {
  return depthFirstSearch(graph).postOrder;
}

/** The reachable blocks, each before its successors except along back edges. */
export function reversePostOrder(graph: Graph): number[] {
  return postOrder(graph).reverse();
}
