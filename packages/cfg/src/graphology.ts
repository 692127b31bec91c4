import { MultiDirectedGraph } from 'graphology';
import type { AbstractGraph, Attributes } from 'graphology-types';
import { type Graph, ListGraph } from './graph.js';

/** A graph whose blocks stand for the nodes of a graphology graph. */
export interface KeyedGraph extends Graph {
  /** The node that a block stands for. */
  key(block: number): string;
  /** The block that stands for a node. */
  block(key: string): number;
}

/**
 * A copy of any graphology graph, with nodes numbered in their order. `entry` is the first node by
 * default. Parallel edges repeat, and an undirected edge leads both ways.
 */
export function fromGraphology(source: AbstractGraph, entry?: string): KeyedGraph {
  const keys = source.nodes();
  if (keys.length === 0) throw new RangeError('A graph needs at least one node, its entry');
  const blocks = new Map(keys.map((key, index) => [key, index]));
  const block = (key: string): number => {
    const found = blocks.get(String(key));
    if (found === undefined) throw new RangeError(`The graph has no node "${key}"`);
    return found;
  };
  const graph = new ListGraph(keys.length, block(entry ?? keys[0]));
  source.forEachEdge((_edge, _attributes, from, to, _fromAttributes, _toAttributes, undirected) => {
    graph.addEdge(block(from), block(to));
    if (undirected && from !== to) graph.addEdge(block(to), block(from));
  });
  return Object.assign(graph, { key: (index: number): string => keys[index], block });
}

export interface GraphologyOptions {
  /** The node's key; the block's number by default. */
  key?(block: number): string;
  blockAttributes?(block: number): Attributes;
}

/** A graphology copy. Its `entry` attribute is the entry's key, and each edge has its `successorIndex`. */
export function toGraphology(graph: Graph, options: GraphologyOptions = {}): MultiDirectedGraph {
  const keys = Array.from({ length: graph.blockCount }, (_, block) => options.key?.(block) ?? String(block));
  const result = new MultiDirectedGraph();
  result.setAttribute('entry', keys[graph.entry]);
  for (let block = 0; block < keys.length; block++)
    result.addNode(keys[block], options.blockAttributes?.(block));
  for (let block = 0; block < keys.length; block++) {
    for (const [successorIndex, to] of graph.successors(block).entries())
      result.addEdge(keys[block], keys[to], { successorIndex });
  }
  return result;
}
