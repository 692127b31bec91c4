import { runCompute } from '@lanewise/interpreter';
import { dawnError, nagaError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { compile, readSource } from '../src/index.js';
import { chain, kernel } from './shaders.js';

const smallest = (source: string) => compile(source, { level: 's', minify: 'all', verifyIr: true }).code;

function resultsOf(source: string) {
  const data = Uint32Array.from({ length: 64 }, (_, i) => i * 2_654_435_761);
  runCompute(readSource(source).module, { buffers: [{ group: 0, binding: 0, data }] });
  return data;
}

test.for(
  Object.entries({
    'other operands': (i) => `countOneBits(reverseBits(io[${i}]) ^ io[${i + 1}])`,
    'operands that are equal only at the first place': (i) =>
      `countOneBits(reverseBits(x) - ${i ? `io[${i}]` : 'x'})`,
    'a constant that is equal to a fixed one only at the first place': (i) =>
      `countOneBits(reverseBits(x * 7) - ${7 + i})`,
    'an operand that is used twice': (i) => `countOneBits(io[${i}] / reverseBits(io[${i}]))`,
    'places that overlap': (i) =>
      `${chain(4, () => 'countOneBits(reverseBits(')}io[${i}]${chain(4, () => ') * 77777)')}`,
  } satisfies Record<string, (i: number) => string>),
)('-Os makes a function of an expression if it is repeated with %s', async ([, expression], context) => {
  await needDevice(context, 'null');
  const source = kernel(`var x = io[63]; ${chain(8, (i) => `x += ${expression(i)}; io[${i + 20}] = x;`)}`);
  const code = smallest(source);
  expect(code.slice(code.indexOf('@compute')), code).not.toContain('countOneBits');
  expect(code.length).toBeLessThan(compile(source, { minify: 'all' }).code.length);
  expect(resultsOf(code)).toEqual(resultsOf(source));
  expect((await dawnError(code)) ?? nagaError(code)).toBeUndefined();
});

test("a constant gets no name that is no shorter than its type's alias makes it", () => {
  const source = kernel(
    `var v = vec4u(io[0]); ${chain(5, (i) => `v = clamp(vec4u(v.yzw, io[${i}]), vec4u(), v);`)} io[0] = v.x;`,
  );
  expect(compile(source, { minify: 'all' }).code).toMatch(/^alias (\w)=vec4u;(?!const).*,\1\(\),/);
});

test('a variable is not assigned again while a value that is written out twice still reads it', () => {
  const source = kernel(`
    let first = vec4u(io[1], io[2], io[3], io[4]) * 3;
    io[5] = first.x + first.y;
    let twice = reverseBits(first.w);
    io[6] = twice;
    let second = vec4u(io[7], io[8], io[9], io[10]) * 5;
    io[11] = dot(second, second.wzyx) + second.x;
    io[12] = twice;`);
  for (const level of [2, 's'] as const)
    expect(resultsOf(compile(source, { level, minify: true }).code)).toEqual(resultsOf(source));
});
