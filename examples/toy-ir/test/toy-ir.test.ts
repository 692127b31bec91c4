import { expect, test, vi } from 'vitest';
import { divergentValues } from '../src/divergent.js';
import { describeBlocks } from '../src/loops.js';
import { allocateRegisters, peakPressure } from '../src/registers.js';
import { printNode, toSsa } from '../src/to-ssa.js';
import { parse, SAMPLE } from '../src/toy.js';
import { maybeUnassigned } from '../src/unassigned.js';

const toy = parse(SAMPLE);
const nodes = toSsa(toy);

test('cfg finds the dominators and the loop', () => {
  expect(describeBlocks(toy)).toEqual([
    'start',
    'test after start, in the loop at test',
    'body after test, in the loop at test',
    'done after test',
  ]);
});

test('dataflow finds the variable that a loop of no iterations leaves unassigned', () => {
  expect(maybeUnassigned(toy)).toEqual(['last']);
});

test('ssa adds a phi for each variable that the loop changes', () => {
  expect(nodes.filter(({ op }) => op === 'phi').map((node) => printNode(node, nodes))).toEqual([
    'i.5 = phi i.3 i.11',
    'sum.6 = phi sum.4 sum.10',
    'last.7 = phi last.0 last.12',
  ]);
});

test('liveness counts five variables and the condition, and regalloc spills only below that', () => {
  expect(peakPressure(toy, nodes)).toBe(6);
  expect(allocateRegisters(toy, nodes, 6).spilledRegisters).toBe(0);
  expect(allocateRegisters(toy, nodes, 4).spilledRegisters).toBeGreaterThanOrEqual(2);
});

test('uniformity finds that lanes leave the loop with different sums', () => {
  expect(divergentValues(toy, nodes)).toEqual([
    'limit.1: source',
    'more.8: operand, source',
    'total.13: operand, temporal, branch, operand, source',
  ]);
});

test('the program prints what it finds', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import('../src/main.js');
  expect(log).toHaveBeenCalledWith(expect.objectContaining({ maybeUnassigned: ['last'], peakPressure: 6 }));
});
