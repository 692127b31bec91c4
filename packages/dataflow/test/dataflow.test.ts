import { graphFromSuccessors } from '@lanewise/cfg';
import { randomGraph, seededRandom } from '@lanewise/cfg/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitSet, GenKill, solve } from '../src/index.js';

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

test('a bit set behaves as a set', () => {
  const members = fc.array(fc.nat(69));
  fc.assert(
    fc.property(members, members, (a, b) => {
      const where = (keep: (member: number) => boolean) => range(70).filter(keep);
      const own = where((member) => a.includes(member));
      const other = BitSet.from(70, b);
      for (const [method, expected] of [
        ['unionWith', where((member) => a.includes(member) || b.includes(member))],
        ['intersectWith', own.filter((member) => b.includes(member))],
        ['subtract', own.filter((member) => !b.includes(member))],
      ] as const) {
        const set = BitSet.from(70, a).clone();
        expect(set[method](other)).toBe(expected.length !== own.length);
        expect([[...set], set.count(), set.isEmpty()]).toEqual([
          expected,
          expected.length,
          expected.length === 0,
        ]);
        expect(set.equals(BitSet.from(70, a))).toBe(expected.length === own.length);
      }
      expect(BitSet.from(70, a).intersects(other)).toBe(a.some((member) => b.includes(member)));
    }),
    { seed: 1 },
  );
});

test.each([0, 1, 31, 32, 33, 64])('a full set of size %i stays within its size', (size) => {
  const set = new BitSet(size);
  set.fill();
  expect(set.toArray()).toEqual(range(size));
  expect([set.has(-1), set.has(size), set.delete(0), set.delete(0)]).toEqual([false, false, size > 0, false]);
  expect(() => set.add(size)).toThrow(RangeError);
  expect(() => set.unionWith(new BitSet(size + 1))).toThrow(RangeError);
});

test.each([
  ['forward', 'union'],
  ['forward', 'intersection'],
  ['backward', 'union'],
  ['backward', 'intersection'],
] as const)('both solvers give the meet over all paths: %s, %s', (direction, meet) => {
  const size = 37;
  const forward = direction === 'forward';
  for (let seed = 0; seed < 60; seed++) {
    const random = seededRandom(seed);
    const graph = randomGraph(random, 4 + random(20), 'irreducible');
    const blocks = range(graph.blockCount);
    const some = () => range(size).filter(() => random(5) === 0);
    const [gen, kill, boundary] = [blocks.map(some), blocks.map(some), some()];

    // A fact flows in under a union if some path carries it, and under an intersection unless some path lacks it.
    const sought = meet === 'union';
    const targets = (block: number) => (forward ? graph.successors(block) : graph.predecessors(block));
    const reached = range(size).map((fact) => {
      const starts = forward ? [0] : blocks.filter((block) => graph.successors(block).length === 0);
      const makers = blocks.filter((b) =>
        sought ? gen[b].includes(fact) : kill[b].includes(fact) && !gen[b].includes(fact),
      );
      const seen = new Set([
        ...(boundary.includes(fact) === sought ? starts : []),
        ...makers.flatMap(targets),
      ]);
      for (const b of seen)
        if (!gen[b].includes(fact) && !kill[b].includes(fact)) for (const next of targets(b)) seen.add(next);
      return seen;
    });
    const expected = blocks.map((block) => range(size).filter((fact) => reached[fact].has(block) === sought));

    const fast = new GenKill(graph, { direction, meet, size });
    fast.boundary().copyFrom(BitSet.from(size, boundary));
    for (const block of blocks) {
      fast.gen(block).copyFrom(BitSet.from(size, gen[block]));
      fast.kill(block).copyFrom(BitSet.from(size, kill[block]));
    }
    fast.solve();
    const general = solve(graph, {
      direction,
      boundary,
      lattice: {
        bottom: sought ? [] : range(size),
        join: (a, b) =>
          range(size).filter((f) =>
            sought ? a.includes(f) || b.includes(f) : a.includes(f) && b.includes(f),
          ),
        equals: (a, b) => a.length === b.length,
      },
      transfer: (b, facts) =>
        range(size).filter((f) => gen[b].includes(f) || (facts.includes(f) && !kill[b].includes(f))),
    });
    expect(forward ? general.before : general.after).toEqual(expected);
    expect(blocks.map((block) => fast.before(block).toArray())).toEqual(general.before);
    expect(blocks.map((block) => fast.after(block).toArray())).toEqual(general.after);
  }
});

test('edges narrow facts, widening ends an ascent, and unreachable blocks say nothing', () => {
  // The largest value of `i` in `for (i = 0; i < 1e9; i++)`.
  const { before } = solve(graphFromSuccessors([[1], [2, 3], [1], [], [1]]), {
    direction: 'forward',
    lattice: { bottom: -Infinity, join: Math.max, equals: Object.is },
    transfer: (block, most) => (block === 0 ? 0 : block === 4 ? 1e12 : block === 2 ? most + 1 : most),
    transferEdge: (_from, to, most) => (to === 2 ? Math.min(most, 1e9 - 1) : most),
    widen: (block, previous, next) => (block === 1 && next > previous ? Infinity : Math.max(previous, next)),
  });
  expect(before).toEqual([-Infinity, Infinity, 1e9 - 1, Infinity, -Infinity]);
});
