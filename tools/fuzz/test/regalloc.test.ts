import { needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { benchmark, timeLlvm } from '../src/regalloc/benchmark.js';
import { generateKernel } from '../src/regalloc/kernel.js';
import { checkRandomPrograms } from '../src/regalloc/random-programs.js';

test('random programs pass, and their planted faults do not', () => {
  const report = checkRandomPrograms(15, 1);
  expect(report.failures).toEqual([]);
  expect(report.caught).toBeGreaterThan(5);
  expect(report.withCalls * report.irreducible).toBeGreaterThan(0);
});

test('the benchmark kernel keeps about 64 values live', () => {
  const [{ registers }] = benchmark([1000], false);
  expect(registers).toBeGreaterThanOrEqual(64);
  expect(registers).toBeLessThan(72);
});

test('llc takes the kernel and reports the three passes', (context) => {
  needProgram(context, 'llc');
  expect(timeLlvm(generateKernel(1000)).size).toBe(3);
});
