import { callGraph, type LiveRanges, type Program } from '@lanewise/liveness';
import { DirectedGraph, UndirectedGraph } from 'graphology';

/**
 * The interference graph. It has a node for each range, keyed by the range's first value and carrying its
 * name, values, category, size, alignment and fixed register. An edge joins two ranges of one category
 * that interfere.
 */
export function interferenceGraph(ranges: LiveRanges): UndirectedGraph {
  const graph = new UndirectedGraph();
  const spans: { start: number; end: number; value: number; category: number }[] = [];
  for (const value of ranges.leaders()) {
    const { segments, ...needs } = ranges.range(value);
    graph.addNode(value, { name: ranges.values[value].name, ...needs });
    for (const { start, end } of segments) spans.push({ start, end, value, category: needs.category });
  }
  let open: typeof spans = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    open = open.filter(({ end }) => end > span.start);
    for (const { value, category } of open) {
      if (category !== span.category || graph.hasEdge(value, span.value)) continue;
      if (ranges.interfere(value, span.value)) graph.addEdge(value, span.value);
    }
    open.push(span);
  }
  return graph;
}

/** The call graph. Nodes are keyed by routine, and each edge lists the `positions` of its calls. */
export function callGraphology(program: Program): DirectedGraph {
  const graph = new DirectedGraph();
  for (const [routine, { name }] of program.routines.entries()) graph.addNode(routine, { name });
  for (const { caller, instruction } of callGraph(program).sites) {
    if (!graph.hasEdge(caller, instruction.callee))
      graph.addEdge(caller, instruction.callee, { positions: [] });
    graph.getEdgeAttribute(caller, instruction.callee, 'positions').push(instruction.number);
  }
  return graph;
}
