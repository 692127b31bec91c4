import { compile } from '@lanewise/compiler';
import { configure } from '@lanewise/pass-manager';
import { verify } from '@lanewise/verify';
import { expect, test } from 'vitest';
import plugin, { divergentCost } from '../src/index.js';

const shader = (bound: string, body: string) => `
@group(0) @binding(0) var<storage, read_write> data: array<f32, 64>;
@group(0) @binding(1) var<uniform> count: u32;
fn curve(x: f32) -> f32 { return pow(abs(x) + 1.0, 0.4); }
@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) lane: u32) {
  var x = atan(data[lane]);
  for (var i = 0u; i < ${bound}; i++) {
    ${body}
  }
  data[lane] = x;
}`;

const lint = (source: string, level: 0 | 2 | 3 = 2) =>
  compile(source, { level, plugins: [plugin] }).diagnostics;

test.each([0, 2, 3] as const)('reports the operation and the source of divergence at -O%s', (level) => {
  expect(lint(shader('lane', 'x = atan2(x, 2.0);'), level)).toMatchObject([
    {
      severity: 'warning',
      line: 8,
      column: 9,
      message: expect.stringMatching(/^atan2 .*local_invocation_index/),
    },
  ]);
});

test('follows calls, inner loops and divergent breaks', () => {
  expect(lint(shader('lane', 'x = curve(x);'))[0].message).toContain("pow runs, through 'curve',");
  expect(lint(shader('lane', 'for (var j = 0; j < 2; j++) { x = atan(x); }'))).toHaveLength(1);
  expect(lint(shader('count', 'x = atan(x); if x < 0.5 { break; }'))).toHaveLength(1);
});

test('is quiet about a uniform loop, and about a cheap one', () => {
  expect(lint(shader('count', 'x = curve(x);'))).toEqual([]);
  expect(lint(shader('lane', 'x = x * 0.5;'))).toEqual([]);
});

test('takes options, and changes no result', () => {
  const passes = [configure(divergentCost, { costly: ['multiply'], severity: 'error' })];
  expect(() => compile(shader('lane', 'x = x * 0.5;'), { passes })).toThrow(/^8:\d+: multiply runs/);
  const options = { plugins: [plugin], runs: 2 };
  expect(verify(shader('lane % 4', 'x = curve(x);'), undefined, options).verdict).toBe('same');
});
