import { dawnError, nagaError, runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, reflect } from '../src/index.js';
import { CONFIGURATIONS, kernel } from './shaders.js';
import { BIT_PATTERNS, HIDDEN, OVERRIDES, VIEWS } from './traps.js';

const throughSpirv = (source, level) => compile(compile(source, { level, target: 'spirv' }).code, { level });

describe.for(Object.entries({ OVERRIDES, VIEWS, HIDDEN, BIT_PATTERNS }))('%s', ([, traps]) => {
  test.for(Object.entries(traps))('%s', async ([, [source, word]], context) => {
    const device = await needDevice(context);
    const results = [...CONFIGURATIONS, { portable: true }].map((options) =>
      compile(source, { ...options, verifyIr: true }),
    );
    expect(results.slice(0, -1).flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
    const suitsNaga = nagaError(source) === undefined;
    const outputs = [...results, throughSpirv(source, 0), throughSpirv(source, 2)].map(({ code }) => code);
    for (const code of new Set([source, ...outputs])) {
      expect((await runOnWords(device, code))[0], code).toBe(word);
      if (suitsNaga) expect(nagaError(code), code).toBeUndefined();
    }
  });
});

test('a view that a barrier of many invocations relies on is not made into words', async (context) => {
  await needDevice(context, 'null');
  const [source] = VIEWS['a view that has a name'];
  const { code, diagnostics } = compile(source.replace('size(1)', 'size(2)'), { portable: true });
  expect(await dawnError(code)).toBeUndefined();
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('buffer_view') }]);
});

test('a barrier behind a named view is not repaired, since it may truly diverge', () => {
  const [source] = VIEWS['a view that has a name'];
  const divergent = source.replace('size(1)', 'size(2)').replace(/if \(.*?\)\)\[3\]/, 'if words[3]');
  expect(() => compile(divergent, { fixUniformity: true })).toThrow(/uniform/);
});

describe('a binding of SPIR-V whose name hides a word of WGSL', () => {
  const named = (name) => kernel('io[0] = io[6] / io[2];').replaceAll('io', name);

  test('keeps its name if the word can be spelled out', () => {
    const { code, diagnostics } = throughSpirv(named('select'), 2);
    expect(diagnostics).toEqual([]);
    expect(reflect(code).bindings[0].name).toBe('select');
  });

  test('is otherwise renamed, with a warning', async (context) => {
    const { code, diagnostics } = throughSpirv(named('arrayLength'), 2);
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'renamed-binding' }]);
    expect((await runOnWords(await needDevice(context), code))[0]).toBe(3);
  });
});

test('portable warns of a rewrite whose builtin is hidden', async (context) => {
  await needDevice(context, 'null');
  const source = `enable f16; ${kernel('io[0] = bitcast<u32>(vec2(f16(io[1])));', 'override pack2x16float = 1;')}`;
  const { code, diagnostics } = compile(source, { portable: true });
  expect(await dawnError(code)).toBeUndefined();
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('bitcast of f16') }]);
});
