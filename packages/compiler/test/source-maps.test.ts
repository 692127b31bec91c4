import { LineMap } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { compile, originalPosition } from '../src/index.js';

const SOURCE = `enable f16;
struct Params {
  gain: f16,
  count: u32,
}
@compute @workgroup_size(size)
fn main() {
  result = f32(params.gain) + f32(params.count);
}
override size = 64;
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> result: f32;`;

test.each([false, true])('with minify %s, each declaration maps to its own line', (minify) => {
  const { code, map } = compile(SOURCE, { minify, sourceMap: true });
  const lineOf = (text: string) => {
    expect(code).toContain(text);
    const { line, column } = new LineMap(code).locate(code.indexOf(text));
    return map && originalPosition(map, { lineNum: line, linePos: column })?.line;
  };
  const texts = [
    'enable',
    'struct',
    'gain',
    'count',
    '@compute',
    'main',
    'override',
    '<uniform',
    '<storage',
    'f32(',
  ];
  expect(texts.map(lineOf)).toEqual([undefined, 2, 3, 4, 7, 7, 10, 11, 12, 8]);
});
