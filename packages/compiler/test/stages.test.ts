import { printModule } from '@lanewise/ir';
import { describe, expect, test } from 'vitest';
import { builtinPasses, compile, optimize, pipelineOf, readSource, write } from '../src/index.js';
import { brokenOrderRules, PASS_ORDER } from '../src/pass-order.js';
import { kernel } from './shaders.js';

const LEVELS = [0, 1, 2, 3, 's'];
const LOOP = kernel('for (var i = 0u; i < 4u; i++) { io[i] += io[i + 4u]; }');

test('writing leaves a shader as it was', () => {
  // The writer passes the constant divisor through a `let`, which it adds to the IR.
  const shader = optimize(readSource(kernel('var zero = 0u; io[0] = io[1] / zero;')));
  const before = printModule(shader.module);
  const { code } = write(shader);
  write(shader, { target: 'spirv' });
  expect(printModule(shader.module)).toBe(before);
  expect(write(shader).code).toBe(code);
});

test('budgets change what -O3 does', () => {
  expect(compile(LOOP, { level: 3 }).code).not.toContain('for');
  expect(compile(LOOP, { level: 3, budgets: { unrollSize: 0, partialUnrollFactor: 1 } }).code).toContain(
    'for',
  );
  expect(() => compile(LOOP, { budgets: { unroll: 1 } })).toThrow(/no budget is named 'unroll'/);
  expect(() => compile(LOOP, { budgets: { registers: -1 } })).toThrow(/0 or more/);
});

describe('the order of passes', () => {
  test.for(LEVELS)('-O%s keeps every rule', (level) => {
    expect(brokenOrderRules(pipelineOf(level))).toEqual([]);
  });

  test('each rule names real passes, and -O3 backwards breaks some', () => {
    const names = builtinPasses.map(({ name }) => name);
    expect(PASS_ORDER.flatMap((rule) => rule.slice(0, 2)).filter((name) => !names.includes(name))).toEqual(
      [],
    );
    expect(brokenOrderRules(pipelineOf(3).toReversed()).length).toBeGreaterThan(10);
  });
});
