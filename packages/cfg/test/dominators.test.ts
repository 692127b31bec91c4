import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  controlDependence,
  dominanceFrontiers,
  dominatorTree,
  type Graph,
  graphFromSuccessors,
  iteratedFrontier,
  postDominatorTree,
  postOrder,
  reversePostOrder,
} from '../src/index.js';
import { randomGraph, seededRandom } from '../src/testing.js';
import { anyGraph, blocksOf, reach, seeded, sorted } from './support.js';

/** By the definition: what becomes unreachable without the block. */
function dominatedBy(graph: Graph, block: number) {
  const without = reach(graph, [graph.entry], (other) => other !== block);
  return sorted(reach(graph, [graph.entry])).filter((other) => !without.has(other));
}

function checkDominators(graph: Graph) {
  const tree = dominatorTree(graph);
  const blocks = blocksOf(graph);
  const dominated = blocks.map((block) => dominatedBy(graph, block));
  expect(blocks.map((a) => blocks.filter((b) => tree.dominates(a, b)))).toEqual(dominated);
  const nearest = (candidates: number[]) =>
    candidates.sort((a, b) => dominated[a].length - dominated[b].length)[0] ?? -1;
  const over = (block: number) => blocks.filter((a) => dominated[a].includes(block));
  expect(blocks.map((b) => tree.idom(b))).toEqual(blocks.map((b) => nearest(over(b).filter((a) => a !== b))));
  expect(blocks.map((b) => tree.depth(b))).toEqual(blocks.map((b) => over(b).length - 1));
  expect(blocks.map((b) => tree.children(b))).toEqual(
    blocks.map((a) => tree.order.filter((b) => tree.idom(b) === a)),
  );
  const other = (block: number) => (block * 7 + 3) % blocks.length;
  expect(blocks.map((a) => tree.commonDominator(a, other(a)))).toEqual(
    blocks.map((a) => nearest(over(a).filter((b) => dominated[b].includes(other(a))))),
  );
  expect(dominanceFrontiers(graph, tree).map(sorted)).toEqual(
    blocks.map((a) =>
      blocks.filter(
        (b) =>
          graph.predecessors(b).some((p) => dominated[a].includes(p)) &&
          (a === b || !dominated[a].includes(b)),
      ),
    ),
  );
  const walk = (block: number): number[] => [block, ...tree.children(block).flatMap(walk)];
  expect(tree.preOrder()).toEqual(walk(graph.entry));
}

test('dominators and frontiers match their definitions', () => {
  fc.assert(fc.property(anyGraph, checkDominators), seeded);
  for (let seed = 0; seed < 40; seed++) checkDominators(randomGraph(seededRandom(seed), 90, 'irreducible'));
});

test('post-dominators and control dependence match their definitions', () => {
  for (let seed = 0; seed < 200; seed++) {
    const graph = randomGraph(seededRandom(seed), 4 + (seed % 12), seed % 2 ? 'reducible' : 'irreducible');
    const blocks = blocksOf(graph);
    const follows = (a: number, b: number) =>
      ![...reach(graph, [b], (other) => other !== a)].some((end) => graph.successors(end).length === 0);
    const tree = postDominatorTree(graph);
    expect(blocks.map((a) => blocks.filter((b) => tree.dominates(a, b)))).toEqual(
      blocks.map((a) => blocks.filter((b) => follows(a, b))),
    );
    expect(controlDependence(graph, tree).map(sorted)).toEqual(
      blocks.map((a) =>
        blocks.filter((b) => graph.successors(b).some((s) => follows(a, s)) && (a === b || !follows(a, b))),
      ),
    );
  }
});

test('the post-dominator tree holds exactly the reachable blocks, endless loops included', () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      expect(sorted(postDominatorTree(graph).order)).toEqual([
        ...sorted(reach(graph, [0])),
        graph.blockCount,
      ]);
    }),
    seeded,
  );
  // The first loop can be left, so only the second gets a way to the exit.
  const tree = postDominatorTree(graphFromSuccessors([[1], [2, 3], [1], [4], [3]]));
  expect([0, 1, 2, 3, 4].map((block) => tree.idom(block))).toEqual([1, 3, 1, 4, 5]);
});

test('orders and iterated frontiers', () => {
  const graph = graphFromSuccessors([[1], [2, 3], [4], [4], [1, 5], [], [5]]);
  expect(postOrder(graph)).toEqual([5, 4, 2, 3, 1, 0]);
  expect(reversePostOrder(graph)).toEqual([0, 1, 3, 2, 4, 5]);
  expect(iteratedFrontier(dominanceFrontiers(graph), [2])).toEqual([4, 1]);
});

test('a ladder of 100,000 blocks needs no deep stack', () => {
  const count = 100_000;
  const graph = graphFromSuccessors(
    Array.from({ length: count }, (_, b) => (b === count - 1 ? [] : [b + 1, count - 1])),
  );
  const tree = dominatorTree(graph);
  expect(tree.idom(count - 1)).toBe(0);
  expect(tree.commonDominator(count - 2, 5)).toBe(5);
  expect(postDominatorTree(graph).idom(7)).toBe(count - 1);
});
