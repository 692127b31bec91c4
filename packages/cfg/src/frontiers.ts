import { type DominatorTree, dominatorTree } from './dominators.js';
import type { Graph } from './graph.js';
import { postDominatorTree } from './post-dominators.js';

/** A list of blocks for each block. */
export type BlockLists = readonly (readonly number[])[];

const NO_BLOCKS: readonly number[] = [];

/** For each block, where its dominance ends: the blocks that it does not strictly dominate, though it dominates a predecessor. */
export function dominanceFrontiers(
  graph: Graph,
  dominators: DominatorTree = dominatorTree(graph),
): BlockLists {
  return frontiers(graph, dominators, true);
}

/**
 * For each block, the blocks whose branches decide whether it runs: its post-dominance frontier
 * (Ferrante, Ottenstein and Warren, 1987).
 */
export function controlDependence(
  graph: Graph,
  postDominators: DominatorTree = postDominatorTree(graph),
): BlockLists {
  return frontiers(graph, postDominators, false);
}

/** The closure of `blocks` under a frontier relation. For dominance frontiers: where their definitions meet. */
export function iteratedFrontier(frontierOf: BlockLists, blocks: Iterable<number>): number[] {
  const found = new Set<number>();
  for (const block of blocks) for (const next of frontierOf[block]) found.add(next);
  for (const block of found) for (const next of frontierOf[block]) found.add(next);
  return [...found];
}

function frontiers(graph: Graph, tree: DominatorTree, forward: boolean): BlockLists {
  const lists = new Array<readonly number[]>(graph.blockCount).fill(NO_BLOCKS);
  for (const block of tree.order) {
    if (block === graph.blockCount) continue;
    const stop = tree.idom(block);
    for (const source of forward ? graph.predecessors(block) : graph.successors(block)) {
      if (!tree.isReachable(source)) continue;
      for (let runner = source; runner !== stop; runner = tree.idom(runner)) {
        const list = lists[runner];
        if (list === NO_BLOCKS) lists[runner] = [block];
        else if (list[list.length - 1] !== block) (list as number[]).push(block);
        else break; // An earlier edge has been this way.
      }
    }
  }
  return lists;
}
