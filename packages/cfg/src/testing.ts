import { cycleForest } from './cycles.js';
import { dominatorTree } from './dominators.js';
import { ListGraph } from './graph.js';

/** Gives an integer from 0 to `limit - 1`. */
export type Random = (limit: number) => number;

/** Scrambles 32 bits. */
export function hash32(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return (second ^ (second >>> 15)) >>> 0;
}

/** The same seed gives the same numbers everywhere. */
export function seededRandom(seed: number): Random {
  let state = hash32(seed);
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    return hash32(state) % limit;
  };
}

export type GraphKind = 'acyclic' | 'reducible' | 'irreducible';

const MAX_SUCCESSORS = 3;

/**
 * A random graph such as a compiler might meet: all blocks are reachable, the entry has no predecessors, a
 * block has up to three distinct successors, and each block can reach one that has none.
 */
export function randomGraph(random: Random, blockCount: number, kind: GraphKind): ListGraph {
  if (kind === 'irreducible' && blockCount < 4) throw new RangeError('An irreducible graph takes 4 blocks');
  for (;;) {
    const graph = randomAcyclicGraph(random, blockCount);
    if (kind === 'acyclic') return graph;
    const dominators = dominatorTree(graph);
    for (let left = 1 + random(1 + (blockCount >> 1)); left > 0; left--) {
      const from = random(blockCount);
      let to = from;
      if (kind === 'irreducible' && random(2) === 0) to = Math.max(from - random(8), 0);
      else for (let up = random(4); up > 0 && dominators.idom(to) > 0; up--) to = dominators.idom(to);
      if (to > 0 && graph.successors(from).length > 0) tryEdge(graph, from, to);
    }
    if (kind === 'reducible' || !cycleForest(graph).reducible) return graph;
  }
}

function randomAcyclicGraph(random: Random, blockCount: number): ListGraph {
  const graph = new ListGraph(blockCount);
  for (let block = 1; block < blockCount; block++) {
    if (!tryEdge(graph, Math.max(block - 1 - random(3), 0), block)) graph.addEdge(block - 1, block);
  }
  for (let block = 0; block < blockCount - 1; block++) {
    const wanted = graph.successors(block).length === 0 ? random(8) > 0 : random(4) === 0;
    if (wanted) tryEdge(graph, block, Math.min(block + 1 + random(random(4) === 0 ? 12 : 4), blockCount - 1));
  }
  return graph;
}

function tryEdge(graph: ListGraph, from: number, to: number): boolean {
  const successors = graph.successors(from);
  if (successors.length === MAX_SUCCESSORS || successors.includes(to)) return false;
  graph.addEdge(from, to);
  return true;
}
