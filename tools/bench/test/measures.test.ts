import { dawnError, readKernels } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { firstFrame } from '../src/cold.js';
import { copiesOf } from '../src/copies.js';
import { yardstick } from '../src/instructions.js';
import { sameResults } from '../src/kernels.js';
import { totalAndMedian } from '../src/section.js';
import { bulk, callTree, floatShapes, shapes } from '../src/shapes.js';
import { tokensOf, withoutBlanks } from '../src/tokens.js';

test('Dawn accepts every shape and kernel', async () => {
  const kernels = readKernels(`${import.meta.dirname}/../kernels`).map(({ source }) => source);
  const made = [...shapes, ...floatShapes].map(({ make }) => make(200));
  for (const source of [...made, ...kernels, bulk(5000), callTree(40)])
    expect(await dawnError(source)).toBeUndefined();
});

test('copies of a module rename what it declares, and no member or builtin value', async () => {
  const source = `enable f16;
    const n = 2; struct S { n: array<f32, n>, x: f32 }
    @id(1) override position = 1.0; var<private> x: S;
    @fragment fn main(@builtin(position) p: vec4f) -> @location(0) f32 { return x.n[0] * x.x * p.x * position; }`;
  const copies = copiesOf(source, 3);
  expect(await dawnError(copies)).toBeUndefined();
  expect(copies.match(/@fragment fn main_c\d/g)).toHaveLength(3);
});

test('tokens are counted past comments, and blanks go only where they part nothing', () => {
  const source = 'let größe /* a /* b */ */ = 1.5e-3f - -x.y / *p; // c\nn >>= 0x1p2;';
  expect(tokensOf(source).join(' ')).toBe('let größe = 1.5e-3f - - x . y / * p ; n >>= 0x1p2 ;');
  expect(withoutBlanks(source)).toBe('let größe=1.5e-3f- -x.y/ *p;n>>=0x1p2;');
});

test('no blank is left after a template list', async () => {
  const squeezed = withoutBlanks(
    'const a: array<vec2<f32>, 1> = array(vec2f()); var<private> b: array<vec2<f32>, 1 > = a;',
  );
  expect(squeezed).toBe('const a:array<vec2<f32>,1>=array(vec2f());var<private>b:array<vec2<f32>,1>=a;');
  expect(await dawnError(squeezed)).toBeUndefined();
});

test('the yardstick counts work, not how values are held', (context) => {
  needProgram(context, 'spirv-opt');
  const measure = (body) =>
    yardstick(`@fragment fn main(@location(0) x: f32) -> @location(0) f32 { ${body} }`);
  expect(measure('var y = x * x; return y;')).toBe(measure('return x * x;'));
  expect(measure('return x * x + x;')).toBe(measure('return x * x;') + 1);
});

test('the median module is the one with the median speed-up, whatever the total', () => {
  expect(totalAndMedian([1, 10, 2], [1, 90, 6])).toEqual([
    ['In total', '13.0', '97.0', '7.46×'],
    ['The median module', '2.00', '6.00', '3.00×'],
  ]);
});

test('a first frame is fifteen shaders of about 330 KB in all', () => {
  const shaders = Array.from({ length: 40 }, (_, i) => ({
    name: `${i}`,
    source: ' '.repeat(1000 * (40 - i)),
  }));
  const sizes = firstFrame(shaders).map(({ source }) => source.length);
  expect([sizes.length, sizes[0], sizes.at(-1)]).toEqual([15, 15_000, 29_000]);
});

test.for([
  ['exact', [1, 2], [2, 1], false],
  ['sorted', [1, 2], [2, 1], true],
  ['close', [0x3f800000], [0x3f800001], true],
  ['close', [0x3f800000], [0x3f810000], false],
])('results compared as %s: %j and %j', ([compare, before, after, same]) => {
  expect(sameResults({ compare }, new Uint32Array(before), new Uint32Array(after))).toBe(same);
});
