import { graphFromSuccessors } from '@lanewise/cfg';
import { seededRandom } from '@lanewise/cfg/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { liveRanges, registerPressure, type Segment, valueLiveness, variableLiveness } from '../src/index.js';
import { randomProgram } from '../src/testing.js';
import { referenceLiveness } from './reference.js';

const forSeeds = (numRuns: number, check: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 7, numRuns });
const sorted = (set: Iterable<number>) => [...set].sort((a, b) => a - b);

test.each(['before-branch', 'on-edge'] as const)(
  'ranges match a per-instruction reference, %s',
  (phiCopies) => {
    const seen = new Set<string>();
    forSeeds(120, (seed) => {
      const program = randomProgram(seed, { routines: 3 });
      const ranges = liveRanges(program, { phiCopies });
      const { kinds } = referenceLiveness(program, phiCopies === 'on-edge');
      const expected = program.values.map((): Segment[] => []);
      kinds.forEach((live, position) => {
        for (const [value, kind] of live) {
          const last = expected[value].at(-1);
          const start =
            last?.end === position && last.kind === kind ? expected[value].pop()?.start : position;
          expected[value].push({ start: start ?? position, end: position + 1, kind });
          seen.add(kind);
        }
      });
      expect(program.values.map((_, value) => ranges.segments(value))).toEqual(expected);
    });
    expect(seen.size).toBe(phiCopies === 'on-edge' ? 2 : 3);
  },
);

test('block liveness of values matches the reference', () => {
  forSeeds(100, (seed) => {
    const program = randomProgram(seed, { routines: 2 });
    const live = valueLiveness(program);
    const { liveIn, liveOut } = referenceLiveness(program, true);
    expect(program.blocks.map((_, block) => live.liveIn(block))).toEqual(liveIn.map(sorted));
    expect(program.blocks.map((_, block) => live.liveOut(block))).toEqual(liveOut.map(sorted));
  });
});

test('a variable is live in exactly where some path reads it before writing it', () => {
  forSeeds(100, (seed) => {
    const random = seededRandom(seed);
    const [blockCount, variableCount] = [1 + random(40), 1 + random(70)];
    const listsOf = <T>(limit: number, make: () => T) =>
      Array.from({ length: blockCount }, () => Array.from({ length: random(limit) }, make));
    const graph = graphFromSuccessors(listsOf(4, () => random(blockCount)));
    const code = listsOf(9, () => ({ variable: random(variableCount), writes: random(2) === 0 }));
    const live = variableLiveness(graph, variableCount, (block, recorder) => {
      for (const { variable, writes } of code[block]) recorder[writes ? 'write' : 'read'](variable);
    });
    const isRead = (starts: readonly number[], variable: number) => {
      const reached = new Set(starts);
      for (const block of reached) {
        const first = code[block].find((access) => access.variable === variable);
        if (first && !first.writes) return true;
        if (!first) for (const next of graph.successors(block)) reached.add(next);
      }
      return false;
    };
    const variables = [...Array(variableCount).keys()];
    for (let block = 0; block < blockCount; block++) {
      expect(live.liveIn(block)).toEqual(variables.filter((v) => isRead([block], v)));
      expect(live.liveOut(block)).toEqual(variables.filter((v) => isRead(graph.successors(block), v)));
    }
  });
});

test('long stretches are crossed exactly, whatever jumps in or out of them', () => {
  forSeeds(60, (seed) => {
    const random = seededRandom(seed);
    const successors: number[][] = [];
    const add = (...offsets: number[]) =>
      successors.push(offsets.map((offset) => successors.length + offset));
    const nest = (depth: number) => {
      for (let count = 1 + random(depth === 0 ? 60 : 3); count > 0; count--) {
        const head = add(1) - 1;
        const shape = depth > 2 ? 0 : random(4);
        if (shape > 0) nest(depth + 1);
        if (shape === 1) add(head - successors.length);
        if (shape === 2) add(1, head - successors.length);
        else if (shape > 0) successors[head].push(successors.length);
      }
    };
    while (successors.length < 300) nest(0);
    const blockCount = add();
    for (let oddities = random(4); oddities > 0; oddities--) {
      const from = random(blockCount);
      successors[from] = [[], [random(blockCount)], [...successors[from], random(blockCount)]][random(3)];
    }
    const graph = graphFromSuccessors(successors);
    const code = successors.map(() =>
      random(40) === 0 ? { variable: random(3), writes: random(3) === 0 } : null,
    );
    const live = variableLiveness(graph, 3, (block, recorder) => {
      if (code[block]) recorder[code[block].writes ? 'write' : 'read'](code[block].variable);
    });
    for (let variable = 0; variable < 3; variable++) {
      const blocks = [...successors.keys()];
      const expected = new Set(blocks.filter((b) => code[b]?.variable === variable && !code[b].writes));
      for (const block of expected) {
        for (const source of graph.predecessors(block))
          if (code[source]?.variable !== variable) expected.add(source);
      }
      expect(blocks.filter((b) => live.isLiveIn(b, variable))).toEqual(sorted(expected));
      expect(blocks.filter((b) => live.isLiveOut(b, variable))).toEqual(
        blocks.filter((b) => successors[b].some((next) => expected.has(next))),
      );
    }
  });
});

test('two ranges interfere when they share a position at which one is strong', () => {
  forSeeds(40, (seed) => {
    const program = randomProgram(seed, { routines: 3, blocks: 5 });
    const ranges = liveRanges(program, { phiCopies: 'on-edge' });
    const { kinds } = referenceLiveness(program, true);
    const pairs = new Set<number>();
    const count = program.values.length;
    for (const live of kinds) {
      for (const [a, first] of live) {
        for (const [b, second] of live)
          if (a !== b && (first !== 'weak' || second !== 'weak')) pairs.add(a * count + b);
      }
    }
    const found = [...Array(count * count).keys()].filter((i) =>
      ranges.interfere(Math.floor(i / count), i % count),
    );
    expect(found).toEqual(sorted(pairs));
  });
});

test('pressure is the size of the values listed as live, and the peak is its maximum', () => {
  forSeeds(30, (seed) => {
    const program = randomProgram(seed, { routines: 3, blocks: 5 });
    const pressure = registerPressure(liveRanges(program));
    const total = (registers: readonly number[]) => registers.reduce((a, b) => a + b, 0);
    let most = 0;
    for (let position = 0; position < program.positionCount; position++) {
      const expected = pressure.own.map(() => 0);
      for (const value of pressure.liveAt(position))
        expected[program.values[value].category] += program.values[value].size;
      expect(pressure.at(position)).toEqual(expected);
      most = Math.max(most, total(expected));
    }
    expect(total(pressure.peak.registers)).toBe(most);
  });
});
