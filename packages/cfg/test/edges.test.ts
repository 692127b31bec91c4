import fc from 'fast-check';
import { MultiGraph } from 'graphology';
import { expect, test } from 'vitest';
import { fromGraphology, toGraphology } from '../src/graphology.js';
import {
  criticalEdges,
  dominatorTree,
  graphFromSuccessors,
  splitCriticalEdges,
  toDot,
} from '../src/index.js';
import { anyGraph, blocksOf, seeded } from './support.js';

test('splitting leaves no critical edge, and keeps the positions at both ends', () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const blocks = blocksOf(graph);
      const before = structuredClone(blocks.map((b) => [graph.successors(b), graph.predecessors(b)]));
      const added = splitCriticalEdges(graph);
      expect(criticalEdges(graph)).toEqual([]);
      const after = blocks.map((b) => [
        graph.successors(b).map((s) => (added.includes(s) ? graph.successors(s)[0] : s)),
        graph.predecessors(b).map((p) => (added.includes(p) ? graph.predecessors(p)[0] : p)),
      ]);
      expect(after).toEqual(before);
    }),
    seeded,
  );
  expect(criticalEdges(graphFromSuccessors([[1, 2], [2], []]))).toEqual([
    { from: 0, to: 2, successorIndex: 1 },
  ]);
});

test('a graph survives the trip through graphology', () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const copy = fromGraphology(toGraphology(graph));
      expect(blocksOf(copy).map((b) => copy.successors(b))).toEqual(
        blocksOf(graph).map((b) => graph.successors(b)),
      );
    }),
    seeded,
  );
});

test('any graphology graph will do', () => {
  const source = new MultiGraph();
  source.mergeUndirectedEdge('far', 'near');
  source.mergeDirectedEdge('start', 'near');
  const graph = fromGraphology(source, 'start');
  expect(graph.key(dominatorTree(graph).idom(graph.block('far')))).toBe('near');
  expect(() => fromGraphology(source, 'nowhere')).toThrow('no node "nowhere"');
});

test('an edge must stay inside its graph', () => {
  expect(() => graphFromSuccessors([[1]])).toThrow('0 -> 1');
  expect(() => graphFromSuccessors([])).toThrow('entry');
});

test('text in DOT stays text', () => {
  const dot = toDot(graphFromSuccessors([[1], []]), {
    name: 'a"b',
    blockAttributes: (block) => ({ label: block ? 'x\\N"];\ny' : '&lt;' }),
  });
  expect(dot).toContain('digraph "a\\"b" {');
  expect(dot).toContain('0 [label="&amp;lt;"];\n  1 [label="x\\\\N\\"];\\ly\\l"];\n  0 -> 1;');
});
