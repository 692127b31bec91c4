import { graphFromSuccessors } from '@lanewise/cfg';
import { seededRandom } from '@lanewise/cfg/testing';
import { InstructionKind, liveRanges, NONE, type Program, ProgramBuilder } from '@lanewise/liveness';
import { randomProgram } from '@lanewise/liveness/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coalesce, sequentializeMoves, TEMPORARY } from '../src/index.js';

/** Follows a random path with each value in the variable `home(value)`, and lists all that it reads. */
function run(program: Program, seed: number, home: (value: number) => number) {
  const random = seededRandom(seed);
  const memory = new Map<number, number>();
  const trace: unknown[] = [];
  let fresh = 0;
  let fuel = 150;
  const read = (value: number) => (value === NONE ? NONE : memory.get(home(value)));
  const assign = (targets: readonly number[], sources: readonly number[]) => {
    const moves = targets.flatMap((to, i) =>
      to === NONE ? [] : [{ to: home(to), from: sources[i] === NONE ? NONE : home(sources[i]) }],
    );
    for (const { to, from } of sequentializeMoves(moves)) memory.set(to, memory.get(from) ?? NONE);
  };
  const enter = (routine: number) => {
    for (let block = program.blocks[program.routines[routine].entry]; fuel-- > 0; ) {
      for (const { kind, defs, uses, callee } of block.instructions) {
        if (kind === InstructionKind.TwoAddress) assign(defs, uses);
        trace.push(...(kind === InstructionKind.TwoAddress ? [defs[0], ...uses.slice(1)] : uses).map(read));
        if (kind === InstructionKind.Call) {
          assign(program.routines[callee].parameters, uses);
          enter(callee);
          if (fuel <= 0) return;
          assign(defs, program.routines[callee].results);
        } else if (kind === InstructionKind.Copy || kind === InstructionKind.Return) assign(defs, uses);
        else for (const def of defs) memory.set(home(def), fresh++);
      }
      if (block.successors.length === 0) return;
      const edge = random(block.successors.length);
      const slot = block.successorSlots[edge];
      block = program.blocks[block.successors[edge]];
      assign(
        block.phis.map(({ result }) => result),
        block.phis.map(({ incoming }) => incoming[slot]),
      );
    }
  };
  const kernel = program.routines.length - 1;
  for (const parameter of program.routines[kernel].parameters) memory.set(home(parameter), fresh++);
  enter(kernel);
  return trace;
}

test.each(['before-branch', 'on-edge'] as const)('a class behaves as one variable, %s', (phiCopies) => {
  let merged = 0;
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const program = randomProgram(seed, { blocks: seed % 10 === 0 ? 80 : 10, wide: seed % 3 === 0 });
      const { classOf, classCount } = coalesce(liveRanges(program, { phiCopies }));
      merged += classOf.length - classCount;
      expect(run(program, seed, (value) => classOf[value])).toEqual(run(program, seed, (value) => value));
    }),
    { seed: 3, numRuns: 400 },
  );
  expect(merged).toBeGreaterThan(4000);
});

/** An entry, a block that loops to itself, and an exit. */
function selfLoop(
  valueCount: number,
  entry: number[],
  body: (builder: ProgramBuilder) => void,
  exit: number[],
) {
  const builder = new ProgramBuilder();
  for (let i = 0; i < valueCount; i++) builder.value();
  builder.routine(graphFromSuccessors([[1], [1, 2], []]));
  builder.block(0);
  builder.instruction(entry, []);
  builder.block(1);
  body(builder);
  builder.block(2);
  builder.instruction(NONE, exit);
  return liveRanges(builder.finish(), { phiCopies: 'on-edge' });
}

const counter = (builder: ProgramBuilder) => {
  builder.phi(1, [0, 2]);
  builder.instruction(2, [1]);
};

test('a counter is one class, unless coalescing is off', () => {
  expect(coalesce(selfLoop(3, [0], counter, [2])).classOf).toEqual([0, 0, 0]);
  expect(coalesce(selfLoop(3, [0], counter, [2]), { enabled: false }).classOf).toEqual([0, 1, 2]);
});

test('a phi that outlives its next value keeps its copy, which may not run before the branch', () => {
  const coalescing = coalesce(selfLoop(3, [0], counter, [1]));
  expect(coalescing.classOf).toEqual([0, 0, 1]);
  expect([0, 1].map((variable) => coalescing.isLiveOnEdge(variable, 1, 2))).toEqual([true, false]);
  expect([0, 1].map((variable) => coalescing.isLiveOnEdge(variable, 1, 1))).toEqual([false, true]);
});

test('phis that swap stay apart', () => {
  const swap = (builder: ProgramBuilder) => {
    builder.phi(2, [0, 3]);
    builder.phi(3, [1, 2]);
  };
  expect(coalesce(selfLoop(4, [0, 1], swap, [2])).classOf).toEqual([0, 1, 0, 1]);
});

test('of two copies that exclude each other, the one inside a loop goes', () => {
  const builder = new ProgramBuilder();
  const [cold, hot, joined] = [builder.value(), builder.value(), builder.value()];
  builder.routine(graphFromSuccessors([[1, 2], [2], [1]]));
  builder.block(0, 0);
  builder.instruction([cold, hot], []);
  builder.block(1, 1);
  builder.instruction(hot, []);
  builder.block(2, 1);
  builder.phi(joined, [cold, hot]);
  builder.instruction(NONE, [joined]);
  const { classOf } = coalesce(liveRanges(builder.finish(), { phiCopies: 'on-edge' }));
  expect([classOf[cold], classOf[hot], classOf[joined]]).toEqual([0, 1, 1]);
});

test('parallel moves give every location its old source', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(9)), { maxLength: 10 }), (sources) => {
      const moves = sources.flatMap((from, to) => (from === null ? [] : [{ to, from }]));
      const memory = new Map([...Array(10).keys()].map((location) => [location, location]));
      for (const { to, from } of sequentializeMoves(moves)) memory.set(to, memory.get(from) ?? NONE);
      expect(sources.map((_, to) => memory.get(to))).toEqual(sources.map((from, to) => from ?? to));
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test('a cycle needs the temporary only when no other move saves one of its values', () => {
  const swap = [
    { to: 0, from: 1 },
    { to: 1, from: 0 },
  ];
  expect(sequentializeMoves(swap).filter(({ to }) => to === TEMPORARY)).toHaveLength(1);
  expect(sequentializeMoves([...swap, { to: 2, from: 0 }])).toHaveLength(3);
  expect(() => sequentializeMoves([...swap, { to: 0, from: 2 }])).toThrow('same location');
});
