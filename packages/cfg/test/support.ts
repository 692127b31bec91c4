import fc from 'fast-check';
import { type Graph, graphFromSuccessors } from '../src/index.js';

/** Any graph at all: unreachable blocks, repeated edges, self-loops, edges to the entry. */
export const anyGraph = fc
  .integer({ min: 1, max: 14 })
  .chain((count) =>
    fc.array(fc.array(fc.nat(count - 1), { maxLength: 3 }), { minLength: count, maxLength: count }),
  )
  .map((successors) => graphFromSuccessors(successors));

export const seeded = { seed: 1, numRuns: 600 };

export const blocksOf = (graph: Graph) => Array.from({ length: graph.blockCount }, (_, block) => block);

export const sorted = (blocks: Iterable<number>) => [...blocks].sort((a, b) => a - b);

export function reach(graph: Graph, starts: readonly number[], allowed = (_block: number) => true) {
  const seen = new Set(starts.filter(allowed));
  for (const block of seen) for (const next of graph.successors(block)) if (allowed(next)) seen.add(next);
  return seen;
}
