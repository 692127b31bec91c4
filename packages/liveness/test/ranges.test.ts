import { graphFromSuccessors } from '@lanewise/cfg';
import { expect, test } from 'vitest';
import {
  callGraph,
  flattenIndex,
  liveRanges,
  loopDepths,
  NONE,
  ProgramBuilder,
  printRange,
  printRanges,
  registerPressure,
  unflattenIndex,
} from '../src/index.js';

const ONE_BLOCK = graphFromSuccessors([[]]);

/** A builder with named values, inside the only block of a routine. */
function straightLine(...names: string[]) {
  const builder = new ProgramBuilder();
  const values = names.map((name) => builder.value(0, { name }));
  builder.routine(ONE_BLOCK);
  builder.block(0);
  return { builder, values };
}

test('a range prints its names, segments and needs', () => {
  const builder = new ProgramBuilder();
  const sum = builder.value(1, { name: 'sum', alignment: 4 });
  const table = builder.value(0, { name: 'table', size: 8, fixed: 16 });
  const address = builder.value(1, { base: table });
  builder.routine(ONE_BLOCK, { parameters: [table] });
  builder.block(0);
  builder.instruction(address, []);
  builder.instruction(NONE, []);
  builder.instruction(sum, [address]);
  builder.branch([sum]);
  expect(printRanges(liveRanges(builder.finish()), ['uniform', 'divergent']).split('\n')).toEqual([
    'sum:[3,5){divergent,align4}',
    'table:[0,3){uniform,size8,offset16}',
    'v2:[1,3){divergent,base table}',
  ]);
});

test('values live across different calls are weak in the callees, and interfere only with what is there', () => {
  const builder = new ProgramBuilder();
  const [a, b, inner, result, got] = ['a', 'b', 'inner', 'result', 'got'].map((name) =>
    builder.value(0, { name }),
  );
  const leaf = builder.routine(ONE_BLOCK, { results: [result] });
  builder.block(0);
  builder.instruction(inner, []);
  builder.return([inner]);
  const middle = builder.routine(ONE_BLOCK);
  builder.block(0);
  builder.call(leaf, [got], []);
  const kernel = builder.routine(ONE_BLOCK);
  builder.block(0);
  for (const value of [a, b]) {
    builder.instruction(value, []);
    builder.call(middle, [], []);
    builder.instruction(NONE, [value]);
  }
  const program = builder.finish();
  const ranges = liveRanges(program);
  expect(printRange(ranges, a, ['r'])).toBe('a:[w0,8)[9,11){r}');
  expect(printRange(ranges, result, ['r'])).toBe('result:[3,4){r}');
  expect([ranges.interfere(a, b), ranges.interfere(a, inner), ranges.interfere(got, inner)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(callGraph(program)).toMatchObject({
    callees: [[], [leaf], [middle]],
    calleesFirst: [leaf, middle, kernel],
  });
  const pressure = registerPressure(ranges);
  expect(pressure.peak).toEqual({ position: 1, registers: [2] });
  expect(pressure.liveAt(1)).toEqual([a, inner]);
});

test('a phi copy before a branch interferes with all but its own incoming value', () => {
  const builder = new ProgramBuilder();
  const [incoming, other, phi] = ['incoming', 'other', 'phi'].map((name) => builder.value(0, { name }));
  builder.routine(graphFromSuccessors([[1, 2], [], []]));
  builder.block(0);
  builder.instruction([incoming, other], []);
  builder.block(1);
  builder.instruction(NONE, [incoming, other]);
  builder.block(2);
  builder.phi(phi, [incoming]);
  const program = builder.finish();
  const ranges = liveRanges(program);
  expect(printRange(ranges, phi, ['r'])).toBe('phi:[ph2,4)[8,9){r}');
  expect([ranges.interfere(phi, incoming), ranges.interfere(phi, other)]).toEqual([false, true]);
  expect(liveRanges(program, { phiCopies: 'on-edge' }).interfere(phi, other)).toBe(false);
});

test('a two-address result meets its tied operand at a single position', () => {
  const { builder, values } = straightLine('tied', 'other', 'result', 'again');
  const [tied, other, result, again] = values;
  builder.instruction([tied, other], []);
  builder.twoAddress(result, tied, [other]);
  builder.twoAddress(again, result, []);
  builder.instruction(NONE, [again, result]);
  const ranges = liveRanges(builder.finish());
  expect(ranges.interfere(result, tied)).toBe(true);
  expect(ranges.twoAddressInterfere(result, tied)).toBe(false);
  expect(ranges.twoAddressInterfere(result, other)).toBe(true);
  expect(ranges.twoAddressInterfere(again, result)).toBe(true);
});

test('a copy does not copy-interfere with its source, unless the source is written again', () => {
  const { builder, values } = straightLine('a', 'copy', 'variable', 'snapshot');
  const [a, copy, variable, snapshot] = values;
  builder.instruction([a, variable], []);
  builder.copy(copy, a);
  builder.copy(snapshot, variable);
  builder.instruction(variable, []);
  builder.instruction(NONE, values);
  const ranges = liveRanges(builder.finish());
  expect([ranges.interfere(a, copy), ranges.copyInterfere(a, copy)]).toEqual([true, false]);
  expect(ranges.copyInterfere(variable, snapshot)).toBe(true);
});

test('ranges are merged, replaced, removed and copied in place', () => {
  const { builder, values } = straightLine('a', 'b', 'c', 'spare');
  const [a, b, c, spare] = values;
  builder.instruction(a, []);
  builder.instruction(c, []);
  builder.instruction(b, [a]);
  builder.instruction(NONE, []);
  builder.instruction(NONE, [b, c]);
  const ranges = liveRanges(builder.finish());
  const print = () => printRanges(ranges, ['r']).replaceAll('{r}', '').split('\n');
  ranges.merge(a, b);
  expect(print()).toEqual(['a,b:[1,5)', 'c:[2,5)', 'spare:']);
  ranges.replace(a, spare);
  expect(print()).toEqual(['c:[2,5)', 'spare,b:[1,5)']);
  ranges.remove(spare);
  expect(() => ranges.range(spare)).toThrow('no live range');
  const copy = ranges.insertCopy(c, 3, 5);
  expect([ranges.interfere(c, copy), ranges.copyInterfere(c, copy)]).toEqual([true, false]);
  ranges.insertCopy(b, 4, 5, true);
  expect(print()).toEqual(['b:[1,4)', 'c:[2,5)', 'c.copy:[3,5)', 'b.copy:[4,5)']);
  expect(registerPressure(ranges).peak).toEqual({ position: 3, registers: [3] });
  expect(() => ranges.insertCopy(c, 1, 2)).toThrow('not live');
});

test('each leaf of a struct has its own range', () => {
  const shape = [{ size: 3 }, [{ category: 1 }, {}], {}];
  expect([[0], [1], [1, 1], [2]].map((path) => flattenIndex(shape, path))).toEqual([0, 1, 2, 3]);
  expect([0, 1, 2, 3].map((index) => unflattenIndex(shape, index))).toEqual([[0], [1, 0], [1, 1], [2]]);
  const { builder } = straightLine();
  const light = builder.struct('light', shape);
  builder.instruction([light, light + 1], []);
  builder.instruction(NONE, [light + 1]);
  builder.instruction(NONE, [light]);
  expect(printRanges(liveRanges(builder.finish()), ['u', 'd']).split('\n').slice(0, 2)).toEqual([
    'light#0:[1,3){u,size3}',
    'light#1:[1,2){d}',
  ]);
});

test('early returns cut a long range to pieces, unless idle blocks are bridged', () => {
  const count = 200;
  const successors = Array.from({ length: 2 * count + 1 }, (_, b) =>
    b % 2 === 0 && b < 2 * count ? [b + 1, b + 2] : [],
  );
  const builder = new ProgramBuilder();
  const [long, local] = [builder.value(), builder.value()];
  builder.routine(graphFromSuccessors(successors));
  for (const block of successors.keys()) {
    builder.block(block);
    if (block === 0) builder.instruction(long, []);
    if (block === count + 1) builder.instruction(local, []);
  }
  builder.instruction(NONE, [long]);
  const program = builder.finish();
  expect(liveRanges(program).segments(long)).toHaveLength(count + 1);
  const bridged = liveRanges(program, { bridgeIdleBlocks: true });
  expect(bridged.segments(long).length).toBeLessThan(5);
  expect(bridged.interfere(long, local)).toBe(false);
});

test('loop depths come from the graph unless they are given', () => {
  const builder = new ProgramBuilder();
  builder.routine(graphFromSuccessors([[1], [2], [2, 1, 3], []]));
  for (const block of [0, 1, 2]) builder.block(block);
  builder.block(3, 5);
  expect(loopDepths(builder.finish())).toEqual([0, 1, 2, 5]);
});

test('a malformed program is refused', () => {
  expect(() => new ProgramBuilder().value(0, { alignment: 3 })).toThrow('power of two');
  expect(() => new ProgramBuilder().value(0, { size: 0 })).toThrow('size 0');
  expect(() => straightLine().builder.instruction(4, [])).toThrow('no value 4');
  const recursive = straightLine().builder;
  recursive.call(0, [], []);
  expect(() => liveRanges(recursive.finish())).toThrow('recursive');
  const { builder, values } = straightLine('phi');
  builder.routine(graphFromSuccessors([[1], []]));
  builder.block(0);
  builder.block(1);
  builder.phi(values[0], [NONE, NONE]);
  expect(() => builder.finish()).toThrow('has 2 inputs');
});

test("a block's successors keep the order of the graph's edges, whatever the layout", () => {
  const builder = new ProgramBuilder();
  builder.routine(graphFromSuccessors([[1, 2, 1, 3], [3, 2], [3], []]));
  for (const id of [0, 3, 2, 1]) builder.block(id);
  const { blocks } = builder.finish();
  const targets = blocks.map(({ successors }) => successors.map((index) => blocks[index].id));
  expect(targets).toEqual([[1, 2, 1, 3], [], [3], [3, 2]]);
  expect(blocks.map(({ successorSlots }) => successorSlots)).toEqual([[0, 0, 1, 0], [], [2], [1, 1]]);
});
