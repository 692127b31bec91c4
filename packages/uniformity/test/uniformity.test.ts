import { type Graph, graphFromSuccessors } from '@lanewise/cfg';
import { randomGraph, seededRandom } from '@lanewise/cfg/testing';
import { expect, test } from 'vitest';
import {
  analyzeUniformity,
  Behaviour,
  describeReason,
  ProgramBuilder,
  printUniformity,
  SyncDependence,
} from '../src/index.js';

function programOf(successors: number[][]) {
  const program = new ProgramBuilder(graphFromSuccessors(successors));
  return {
    program,
    lane: program.add(-1, [], Behaviour.Divergent),
    zero: program.add(-1),
    one: program.add(-1),
  };
}

test('a phi at a join diverges unless it has one value, and an override stops the spread', () => {
  const { program, lane, zero, one } = programOf([[1, 2], [2], []]);
  program.setCondition(0, lane);
  const chosen = program.addPhi(2, [zero, one]);
  const same = program.addPhi(2, [one, one]);
  const reduced = program.add(2, [chosen], Behaviour.Uniform);
  const result = analyzeUniformity(program);
  expect([chosen, same, reduced].map((value) => result.isDivergent(value))).toEqual([true, false, false]);
  expect(result.explain(same)).toEqual([]);
  expect(analyzeUniformity(program, { sources: [], reuse: result }).hasDivergence).toBe(false);
});

test('a counter is uniform in its loop and divergent after a divergent exit', () => {
  const { program, lane, zero, one } = programOf([[1], [1, 2], []]);
  const counter = program.addPhi(1);
  const next = program.add(1, [counter, one]);
  program.setOperands(counter, [zero, next]);
  program.setCondition(1, program.add(1, [next, lane]));
  const after = program.add(2, [counter]);
  const result = analyzeUniformity(program);
  expect([result.isDivergentUse(counter, 1), result.isDivergentUse(counter, 2)]).toEqual([false, true]);
  expect(result.explain(after).map((reason) => describeReason(result, reason))).toEqual([
    '%6 uses %3',
    '%3 comes from the cycle at b1, which b1 makes lanes leave at different times',
    'b1 branches on %5',
    '%5 uses %0',
    '%0 is a source of divergence',
  ]);
  expect(result.explainUse(counter, 2)).toEqual(result.explain(after).slice(1));
  expect(printUniformity(result)).toBe(`inputs:
  divergent %0
b0:
b1: heads a loop with a divergent exit
  uniform   %3
  uniform   %4
  divergent %5
  divergent branch on %5
b2:
  divergent %6
`);
});

test.each([
  ['from outside', [[1, 2], [2], [1, 3], []], 0, true],
  ['from inside', [[1, 4], [2, 3], [4], [1], [1, 5], []], 1, true],
  ['not by a branch that rejoins at once', [[1, 4], [2, 3], [3], [4], [1, 5], []], 1, false],
])('an irreducible cycle is made divergent %s', (_name, successors, branch, expected) => {
  const { program, lane, one } = programOf(successors);
  program.setCondition(branch, lane);
  const value = program.add(1, [one]);
  const result = analyzeUniformity(program);
  expect([result.isDivergentCycle(0), result.isDivergent(value)]).toEqual([expected, expected]);
  expect(result.explain(value).map(({ kind }) => kind)).toEqual(
    expected ? ['cycle', 'branch', 'source'] : [],
  );
});

test('the chain of reasons is the shortest', () => {
  const { program, lane } = programOf([[]]);
  const far = program.add(0, [program.add(0, [program.add(0, [lane])])]);
  const value = program.add(0, [far, program.add(0, [lane])]);
  expect(analyzeUniformity(program).explain(value)).toHaveLength(3);
});

/** Labels every block of an acyclic graph whose edges lead to higher numbers. */
function joinsByLabelling(graph: Graph, branch: number) {
  const labels = new Map<number, number>();
  const joins: number[] = [];
  for (let block = branch + 1; block < graph.blockCount; block++) {
    const arriving = new Set(
      graph.predecessors(block).flatMap((from) => (from === branch ? block : (labels.get(from) ?? []))),
    );
    if (arriving.size > 1) joins.push(block);
    if (arriving.size > 0) labels.set(block, arriving.size > 1 ? block : [...arriving][0]);
  }
  return joins;
}

test('long walks find the same joins, and are cached', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const graph = randomGraph(random, 400, 'acyclic');
    for (let count = 0; count < 20; count++) graph.addEdge(random(100), 200 + random(200));
    const sync = new SyncDependence(graph);
    const branches = Array.from({ length: 100 }, (_, block) => block).filter(
      (block) => graph.successors(block).length > 1,
    );
    expect(branches.map((b) => sync.effectsOf(b).joins.toSorted((x, y) => x - y))).toEqual(
      branches.map((b) => joinsByLabelling(graph, b)),
    );
    expect(sync.effectsOf(branches[0])).toBe(sync.effectsOf(branches[0]));
  }
});

test('a loop with 20,000 divergent breaks', () => {
  const last = 20_001;
  const { program, lane } = programOf(
    Array.from({ length: last + 1 }, (_, b) =>
      b === 0 ? [1] : b === last ? [] : [b + 1 === last ? 1 : b + 1, last],
    ),
  );
  for (let block = 1; block < last; block++) program.setCondition(block, lane);
  const inside = program.add(1);
  expect(analyzeUniformity(program).isDivergentUse(inside, last)).toBe(true);
});
