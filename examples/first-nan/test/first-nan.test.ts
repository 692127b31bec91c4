import { compile } from '@lanewise/compiler';
import { dawnError, runCompute } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import firstNan, { RECORD_BYTES, readRecord } from '../src/index.js';

const source = `enable f16;
@group(0) @binding(0) var<storage, read_write> data: array<f32, 4>;
fn root(x: f32) -> f32 { return sqrt(x + 1.0); }
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) lane: u32) {
  let x = data[lane];
  var sum = root(x);
  for (var i = 0; i < 3; i++) { sum += f32(sqrt(vec2h(1.0, f16(9.5 - x) - f16(i))).y); }
  data[lane] = sum + (mat2x2f(x, 1, 1, x) * sum)[1].y;
}`;

const textAt = ({ line, column, length }) =>
  source.split('\n')[line - 1].slice(column - 1, column - 1 + length);

test.for([0, 2, 3] as const)('finds where a NaN starts on a device, at -O%s', async (level, context) => {
  const device = await needDevice(context);
  const { code } = compile(source, { level, plugins: [firstNan({ binding: 1 })] });
  const run = async (...values: number[]) => {
    const input = { data: new Float32Array(values) };
    const [data, record] = await runCompute(device, {
      code,
      buffers: [input, { data: new Uint8Array(RECORD_BYTES) }],
    });
    const place = readRecord(record, source);
    if (!place) expect([data]).toEqual(await runCompute(device, { code: source, buffers: [input] }));
    return place && textAt(place);
  };
  expect(await run(0, 1, 2, 3)).toBeUndefined();
  expect(await run(0, 1, -2, 3)).toBe('sqrt(x + 1.0)');
  expect(await run(0, 8, 2, 3)).toMatch(/^sqrt\(vec2h/);
  expect(await run(0, 1, 2, Number.NaN)).toBe('data[lane]');
});

test('leaves alone what a vertex shader runs', async (context) => {
  await needDevice(context, 'null');
  const stages = `fn both(x: f32) -> f32 { return sqrt(x); }
    @vertex fn vs(@location(0) x: f32) -> @builtin(position) vec4f { return vec4f(both(x)); }
    @fragment fn fs(@builtin(position) p: vec4f) -> @location(0) f32 { return dpdx(both(p.x)); }`;
  const { code } = compile(stages, { level: 0, plugins: [firstNan()] });
  expect(code).toContain('@binding(999)');
  expect(await dawnError(code)).toBeUndefined();
});

test('refuses a binding that is taken', () => {
  expect(() => compile(source, { plugins: [firstNan({ binding: 0 })] })).toThrow("of 'data'");
});
