import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cycleForest,
  type Graph,
  graphFromSuccessors,
  preOrder,
  stronglyConnectedComponents,
} from '../src/index.js';
import { randomGraph, seededRandom } from '../src/testing.js';
import { anyGraph, blocksOf, reach, seeded, sorted } from './support.js';

/** By the definition: the components of `blocks`, and those that remain in each without its first block. */
function cyclesIn(graph: Graph, blocks: number[], depth: number): object[] {
  const reachable = reach(graph, [graph.entry]);
  const from = (block: number) => reach(graph, graph.successors(block), (other) => blocks.includes(other));
  return blocks.flatMap((header) => {
    const members = blocks.filter((block) => from(header).has(block) && from(block).has(header));
    if (members[0] !== header) return [];
    const isEntry = (block: number) =>
      graph.predecessors(block).some((p) => reachable.has(p) && !members.includes(p));
    const entries = sorted(members.filter((block) => block === header || isEntry(block)));
    const exits = new Set(
      members.flatMap((block) => graph.successors(block)).filter((block) => !members.includes(block)),
    );
    const children = cyclesIn(graph, members.slice(1), depth + 1);
    return [
      {
        header,
        depth,
        blocks: sorted(members),
        entries,
        reducible: entries.length === 1,
        exits: sorted(exits),
        children,
      },
    ];
  });
}

function checkForest(graph: Graph) {
  const forest = cycleForest(graph);
  const search = preOrder(graph);
  const describe = (parent: number): object[] =>
    forest
      .children(parent)
      .sort((a, b) => search.indexOf(forest.header(a)) - search.indexOf(forest.header(b)))
      .map((cycle) => ({
        children: describe(cycle),
        header: forest.header(cycle),
        depth: forest.depth(cycle),
        blocks: blocksOf(graph).filter((block) => forest.contains(cycle, block)),
        entries: sorted(forest.entries(cycle)),
        reducible: forest.isReducible(cycle),
        exits: sorted(forest.exits(cycle)),
      }));
  expect(describe(-1)).toEqual(cyclesIn(graph, search, 1));

  const post = forest.postOrder();
  expect(sorted(post)).toEqual(sorted(search));
  for (let cycle = 0; cycle < forest.count; cycle++) {
    const start = post.indexOf(forest.header(cycle));
    expect(sorted(post.slice(start, start + forest.size(cycle)))).toEqual(sorted(forest.blocks(cycle)));
  }
  for (const from of search) {
    for (const to of graph.successors(from)) {
      const isBackEdge = forest.isHeader(to) && forest.contains(forest.cycleOf(to), from);
      expect(forest.position(to) > forest.position(from)).toBe(!isBackEdge);
    }
  }
}

test('the cycle forest and its orders match their definitions', () => {
  fc.assert(fc.property(anyGraph, checkForest), seeded);
  for (let seed = 0; seed < 60; seed++) checkForest(randomGraph(seededRandom(seed), 25, 'irreducible'));
});

test('components are those of mutual reach, targets first', () => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const components = stronglyConnectedComponents(graph);
      const index = blocksOf(graph).map((block) =>
        components.findIndex((members) => members.includes(block)),
      );
      expect(sorted(components.flat())).toEqual(blocksOf(graph));
      for (const a of blocksOf(graph)) {
        const mutual = [...reach(graph, [a])].filter((b) => reach(graph, [b]).has(a));
        expect(sorted(components[index[a]])).toEqual(sorted(mutual));
        expect(graph.successors(a).every((b) => index[b] <= index[a])).toBe(true);
      }
    }),
    seeded,
  );
});

test('loops nested 50,000 deep', () => {
  const depth = 50_000;
  const last = 2 * depth + 1;
  const forest = cycleForest(
    graphFromSuccessors(
      Array.from({ length: last + 1 }, (_, b) =>
        b === last ? [] : b <= depth ? [b + 1] : [last - b, b + 1],
      ),
    ),
  );
  expect(forest.depth(forest.cycleOf(depth))).toBe(depth);
  expect(forest.exits(0)).toEqual([last]);
});
