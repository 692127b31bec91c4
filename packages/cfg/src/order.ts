import { type Column, column, intTable } from '@lanewise/tables';
import type { Graph } from './graph.js';

/** One depth-first search from the entry, taking successors in the order given. */
export interface DepthFirstSearch {
  readonly preOrder: number[];
  readonly postOrder: number[];
  /** By block: its position in `preOrder`, or -1 if it is unreachable. */
  readonly preIndex: number[];
  /** By position in `preOrder`: the position of the block from which the search arrived, or -1. */
  readonly parent: Column;
}

/** Searches the blocks that the entry reaches. */
export function depthFirstSearch(graph: Graph): DepthFirstSearch {
  const preIndex = intTable(graph.blockCount, -1);
  const preOrder = intTable(graph.blockCount, graph.entry);
  const postOrder = intTable(graph.blockCount, 0);
  const parent = column(graph.blockCount, -1);
  const resumeAt = column(graph.blockCount, 0);
  let started = 1;
  let finished = 0;
  preIndex[graph.entry] = 0;
  for (let current = 0, next = 0; ; ) {
    const successors = graph.successors(preOrder[current]);
    while (next < successors.length && preIndex[successors[next]] >= 0) next++;
    if (next < successors.length) {
      resumeAt[current] = next + 1;
      parent[started] = current;
      current = started++;
      preOrder[current] = successors[next];
      preIndex[successors[next]] = current;
      next = 0;
    } else {
      postOrder[finished++] = preOrder[current];
      if (current === 0) break;
      current = parent[current];
      next = resumeAt[current];
    }
  }
  if (started < graph.blockCount) preOrder.length = postOrder.length = started;
  return { preOrder, postOrder, preIndex, parent };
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
