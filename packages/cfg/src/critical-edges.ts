import type { Graph } from './graph.js';

/** The edge from a block to its successor at `successorIndex`. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly successorIndex: number;
}

/** A graph that can put a new block on an edge, keeping the positions of the other successors. */
export interface SplittableGraph extends Graph {
  /** Returns the new block. */
  splitEdge(from: number, successorIndex: number): number;
}

/** The edges from a block with several ways out to a block with several ways in. */
export function criticalEdges(graph: Graph): Edge[] {
  const edges: Edge[] = [];
  for (let from = 0; from < graph.blockCount; from++) {
    const successors = graph.successors(from);
    if (successors.length < 2) continue;
    for (let successorIndex = 0; successorIndex < successors.length; successorIndex++) {
      const to = successors[successorIndex];
      const waysIn = graph.predecessors(to).length + (to === graph.entry ? 1 : 0);
      if (waysIn > 1) edges.push({ from, to, successorIndex });
    }
  }
  return edges;
}

/** Gives each critical edge a block of its own, and returns the new blocks. */
export function splitCriticalEdges(graph: SplittableGraph): number[] {
  return criticalEdges(graph).map((edge) => graph.splitEdge(edge.from, edge.successorIndex));
}
