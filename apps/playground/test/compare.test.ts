import { F32, TypeTable, U32 } from '@lanewise/ir';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compareBuffer, comparePicture, lackOfEvidence } from '../src/run/compare.js';
import { csvOf } from '../src/run/rows.js';
import { run } from '../src/run/run.js';

const compare = (Values, how, before, after) =>
  compareBuffer(
    {
      name: 'out',
      type: new TypeTable().array(Values === Float32Array ? F32 : U32, 0),
      data: new Values(before.length),
      compare: how,
    },
    Values.from(before).buffer,
    Values.from(after).buffer,
  );

test('a difference is found, with its place', () => {
  const report = compare(Uint32Array, 'close', [5, 0, 100_000], [5, 0, 100_001]);
  expect(report).toMatchObject({ written: 2, finite: 2, differing: 1, differences: Uint32Array.of(2) });
  expect(csvOf(report)).toBe(
    'Place,At first,Original,Optimised\nout[0],0,5,5\nout[1],0,0,0\nout[2],0,100000,100001\n',
  );
});

test('each way to compare forgives only what it says', () => {
  const [before, after] = [
    [1, 2, Number.NaN],
    [1.00001, 2.1, Number.NaN],
  ];
  expect(compare(Float32Array, 'close', before, after).differing).toBe(1);
  expect(compare(Float32Array, 'exact', before, after).differing).toBe(2);
  expect(compare(Float32Array, 'none', before, after).differing).toBeUndefined();
  expect(compare(Uint32Array, 'sorted', [1, 2, 3], [3, 1, 2]).differing).toBe(0);
  expect(compare(Uint32Array, 'sorted', [1, 2, 3], [4, 1, 2]).differing).toBe(1);
});

test('small results are not all close to zero', () => {
  expect(compare(Float32Array, 'close', [0.00009], [0]).differing).toBe(1);
});

function stubImageData() {
  vi.stubGlobal(
    'ImageData',
    class {
      data = new Uint8ClampedArray(4);
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
}

test('a fragment of zeros is not the same as a discarded one', () => {
  stubImageData();
  const [drawn, discarded] = [0.5, 0].map((depth) => ({
    name: 'colour',
    size: 1,
    channels: 4,
    values: new Float32Array(4),
    depth: Float32Array.of(depth),
  }));
  expect(comparePicture(drawn, drawn).differing).toBe(0);
  expect(comparePicture(drawn, discarded).differing).toBe(1);
  expect(comparePicture(discarded, drawn).differing).toBe(1);
});

test('a picture of NaNs is no evidence, though its alpha is a number', () => {
  stubImageData();
  const lackFor = (...pixel: number[]) => {
    const picture = { name: 'colour', size: 1, channels: 4, values: Float32Array.from(pixel) };
    return lackOfEvidence({ buffers: [], pictures: [comparePicture(picture, picture)], problems: [] });
  };
  expect(lackFor(Number.NaN, Number.NaN, Number.NaN, 1)).toContain('NaN');
  expect(lackFor(0, 0, 0, 0)).toContain('Neither version wrote');
  expect(lackFor(0.5, 0, 0, 1)).toBeUndefined();
});

test.each([
  ['textureStore(image, vec2(i, 0), vec4(2));', 'same'],
  ['if i > 100 { textureStore(image, vec2(i, 0), vec4(2)); }', 'inconclusive'],
  ['textureStore(image, vec2(0), vec4(f32(i)));', 'inconclusive'],
])('in the interpreter, %s is %s', async (body, verdict) => {
  const source = `@group(0) @binding(0) var image: texture_storage_2d<rgba32float, write>;
    @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { ${body} }`;
  const report = await run(
    source,
    { level: 2, minify: false, off: [] },
    { entry: 'main', job: '', seed: 0, useGpu: false },
  );
  expect(report.verdict).toBe(verdict);
});
