import { graphFromSuccessors } from '@lanewise/cfg';
import { seededRandom } from '@lanewise/cfg/testing';
import { liveRanges, NONE, type Program, ProgramBuilder, registerPressure } from '@lanewise/liveness';
import { randomProgram } from '@lanewise/liveness/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callGraphology, interferenceGraph } from '../src/graphology.js';
import {
  type Allocation,
  AllocationError,
  allocate,
  checkAllocation,
  isStack,
  stackLocation,
} from '../src/index.js';
import { FAULTS, plantFault, runsCorrectly } from '../src/testing.js';

const fileOf = (count: number) => ({ categories: [{ count }, { count }] });
const forSeeds = (numRuns: number, check: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 11, numRuns });
const runs = (program: Program, allocation: Allocation, seed: number) =>
  program.routines.every((_, routine) => runsCorrectly(program, allocation, routine, seededRandom(seed)));
const ONE_BLOCK = graphFromSuccessors([[]]);

/** Allocates, and has the checker confirm it. */
function checked(program: Program, count: number) {
  const result = allocate(program, fileOf(count));
  checkAllocation(program, fileOf(count), result.allocation);
  return result;
}

test.each([8, 32, 128])('random programs are allocated correctly with %i registers', (count) => {
  forSeeds(100, (seed) => {
    const program = randomProgram(seed);
    const { allocation } = allocate(program, fileOf(count), { coalesce: seed % 4 !== 0 });
    checkAllocation(program, fileOf(count), allocation);
    expect(runs(program, allocation, seed)).toBe(true);
  });
});

test.each([0, 1, 2])('even %i registers are enough', (count) => {
  forSeeds(40, (seed) => {
    const program = randomProgram(seed, { wide: false });
    expect(runs(program, checked(program, count).allocation, seed)).toBe(true);
  });
});

test.each(FAULTS)('the checker refuses every wrong %s that a run exposes', (fault) => {
  let planted = 0;
  forSeeds(120, (seed) => {
    const program = randomProgram(seed, { routines: 2, blocks: 6 });
    const wrong = plantFault(program, allocate(program, fileOf(8)).allocation, fault, seededRandom(seed));
    if (wrong === undefined || runs(program, wrong, seed)) return;
    planted++;
    expect(() => checkAllocation(program, fileOf(8), wrong)).toThrow(AllocationError);
  });
  expect(planted).toBeGreaterThan(0);
});

test('with no calls and no coalescing, single registers number exactly the peak pressure', () => {
  forSeeds(300, (seed) => {
    const program = randomProgram(seed, { routines: 1, wide: false, blocks: 20 });
    const [peak] = registerPressure(liveRanges(program, { phiCopies: 'on-edge' })).peak.registers;
    for (const count of [peak, 1000]) {
      const { stats } = allocate(program, { categories: [{ count }] }, { coalesce: false });
      expect(stats).toMatchObject({ registersUsed: [peak], spilledRegisters: 0 });
    }
  });
});

test('the checker enforces the file, alignment, fixed registers and operands in registers', () => {
  const builder = new ProgramBuilder();
  const pair = builder.value(0, { name: 'pair', size: 2, alignment: 2 });
  const pinned = builder.value(0, { name: 'pinned', fixed: 5 });
  builder.routine(ONE_BLOCK);
  builder.block(0);
  builder.instruction([pair, pinned], []);
  const program = builder.finish();
  const { allocation } = checked(program, 8);
  const check = (...locations: number[]) => {
    const changed: Allocation = Object.create(allocation);
    changed.defLocation = (_, index) => locations[index];
    checkAllocation(program, fileOf(8), changed);
  };
  check(2, 5);
  expect(() => check(1, 5)).toThrow('pair in r1 is not aligned to 2');
  expect(() => check(8, 5)).toThrow('past the end');
  expect(() => check(0, 6)).toThrow('fixed at register 5');
  expect(() => check(4, 5)).toThrow('overlaps');
  expect(() => check(1 << 16, 5)).toThrow('not in its category');
  expect(() => check(stackLocation(0), 5)).toThrow('would fit in r0');
});

test('a value that lives across a call avoids the callee, and the checker sees when it does not', () => {
  const builder = new ProgramBuilder();
  const [inner, kept] = [builder.value(), builder.value(0, { name: 'kept' })];
  const callee = builder.routine(ONE_BLOCK);
  builder.block(0);
  builder.instruction(inner, []);
  builder.routine(ONE_BLOCK);
  builder.block(0);
  builder.instruction(kept, []);
  builder.call(callee, [], []);
  builder.instruction(NONE, [kept]);
  const program = builder.finish();
  const { allocation, stats } = checked(program, 4);
  expect(stats).toMatchObject({ registersUsed: [2, 0], moves: 0, stores: 0 });
  expect(checked(program, 1).stats).toMatchObject({ stores: 1, loads: 1 });
  const wrong: Allocation = Object.create(allocation);
  wrong.defLocation = wrong.useLocation = () => 0;
  expect(() => checkAllocation(program, fileOf(4), wrong)).toThrow(
    /kept must be in r0 .* the call at 6 overwrites it/,
  );
  expect(callGraphology(program).getEdgeAttribute(1, 0, 'positions')).toEqual([6]);
});

test('spills go to values that a loop does not use, and stay outside it', () => {
  const builder = new ProgramBuilder();
  const [hot, cold] = [0, 1].map(() => [builder.value(), builder.value(), builder.value()]);
  const temporary = builder.value();
  builder.routine(graphFromSuccessors([[1], [1, 2], []]));
  builder.block(0);
  for (const value of [...hot, ...cold]) builder.instruction(value, []);
  builder.block(1);
  for (const value of hot) builder.instruction(NONE, [value]);
  builder.instruction(temporary, []);
  builder.branch([temporary]);
  builder.block(2);
  for (const value of cold) builder.instruction(NONE, [value]);
  const { stats } = checked(builder.finish(), 4);
  expect(stats.stores).toBeGreaterThanOrEqual(3);
  expect(stats.spillCost).toBe(stats.stores + stats.loads);
});

test('an operand larger than the file stays spilled, and is updated in place', () => {
  const builder = new ProgramBuilder();
  const table = builder.value(0, { size: 64 });
  const address = builder.value(0, { base: table });
  builder.routine(ONE_BLOCK);
  builder.block(0);
  builder.instruction([table, address], []);
  builder.twoAddress(table, table, [address]);
  builder.instruction(NONE, [address]);
  const program = builder.finish();
  const { allocation, stats } = checked(program, 8);
  expect(isStack(allocation.defLocation(program.blocks[0].instructions[1], 0))).toBe(true);
  expect(stats).toMatchObject({ registersUsed: [1, 0], spilledRegisters: 64, stores: 0, loads: 0 });
});

test('an impossible request is refused', () => {
  const builder = new ProgramBuilder();
  const both = [builder.value(1, { fixed: 3 }), builder.value(1, { fixed: 3 })];
  builder.routine(ONE_BLOCK);
  builder.block(0);
  builder.instruction(both, []);
  const program = builder.finish();
  expect(() => allocate(program, fileOf(8))).toThrow('both fixed to register 3');
  expect(() => allocate(program, fileOf(2))).toThrow('beyond the end');
  expect(() => allocate(program, { categories: [{ count: 8 }] })).toThrow('lacks');
  expect(() => allocate(program, fileOf(1.5))).toThrow('not 1.5');
});

test('the interference graph joins exactly the ranges of one category that interfere', () => {
  forSeeds(15, (seed) => {
    const ranges = liveRanges(randomProgram(seed, { blocks: 5 }));
    const graph = interferenceGraph(ranges);
    const all = ranges.leaders();
    for (const a of all) {
      const expected = all.filter(
        (b) => ranges.values[a].category === ranges.values[b].category && ranges.interfere(a, b),
      );
      expect(
        graph
          .neighbors(a)
          .map(Number)
          .sort((x, y) => x - y),
      ).toEqual(expected);
    }
  });
});

test('ranges that are bridged over early exits are still allocated correctly', () => {
  let bridged = 0;
  forSeeds(12, (seed) => {
    const random = seededRandom(seed);
    // A loop of 100 tests, each with a side block that rejoins, returns or continues.
    const latch = 201;
    const side = (block: number) => [[block + 1], [], [latch]][random(3)];
    const body = Array.from({ length: 200 }, (_, i) => (i % 2 === 0 ? [i + 2, i + 3] : side(i + 1)));
    const successors = [[1], ...body, [1, latch + 1], []];
    const builder = new ProgramBuilder();
    const variables = Array.from({ length: 6 }, () => builder.value());
    builder.routine(graphFromSuccessors(successors));
    for (const block of successors.keys()) {
      builder.block(block);
      const [a, b] = [variables[random(6)], variables[random(6)]];
      if (block === 0) builder.instruction(variables, []);
      else if (random(15) === 0) [() => builder.copy(a, b), () => builder.instruction(a, [b])][random(2)]();
    }
    const program = builder.finish();
    const { allocation, coalescing } = checked(program, 3);
    expect(runs(program, allocation, seed)).toBe(true);
    const exact = liveRanges(program);
    bridged += variables.filter(
      (v) => coalescing.ranges.segments(v).length < exact.segments(v).length,
    ).length;
  });
  expect(bridged).toBeGreaterThan(10);
});
