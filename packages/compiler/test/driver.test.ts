import { runFunction } from '@lanewise/interpreter';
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

describe('roots', () => {
  const source = kernel(
    'io[0] = scaled(io[1], 0u);',
    `var<private> calls: u32;
    fn scaled(x: u32, unused: u32) -> u32 { calls++; return x * 3u; }
    fn helper(x: u32) -> u32 { return x + 1u; }
    fn tested(x: u32) -> u32 { return helper(x) + calls; }
    fn unwanted() {}`,
  );
  const functionsOf = (code) => [...code.matchAll(/fn (\w+)/g)].map(([, name]) => name);

  test.for(LEVELS)('keep their names, signatures and private state at -O%s', (level) => {
    const { code } = compile(source, {
      level,
      roots: ['tested', 'scaled'],
      minify: level === 's',
      verifyIr: true,
    });
    expect(functionsOf(code)).toEqual(expect.arrayContaining(['main', 'scaled', 'tested']));
    expect(functionsOf(code)).not.toContain('unwanted');
    const { module } = readSource(code, { roots: 'all' });
    const call = (name, ...args) =>
      runFunction(
        module,
        module.functions.find((fn) => fn.name === name),
        args,
      );
    expect(call('scaled', 2, 0).result).toBe(6);
    expect(call('tested', 2).result).toBe(3);
    expect(code).toMatch(/var<private> ?calls/);
  });

  test("'all' keeps every function, IR text keeps roots, and a wrong name is refused", () => {
    expect(functionsOf(compile(source).code)).toEqual(['main']);
    expect(functionsOf(compile(source, { roots: 'all' }).code)).toContain('unwanted');
    const text = compile(source, { roots: ['tested'], target: 'ir' }).code;
    expect(functionsOf(compile(text, { format: 'ir' }).code)).toContain('tested');
    expect(() => compile(source, { roots: ['missing'] })).toThrow("the shader has no function 'missing'");
  });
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
