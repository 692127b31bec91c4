import { imageLayer, type LayerShape } from '@lanewise/oracles';
import { expect, test } from 'vitest';
import { analyze, type CompileOptions, compile } from '../src/index.js';

/** What a driver would make of the text that is written. */
function compiled(source: string, options: CompileOptions) {
  const { code } = compile(source, { ...options, target: 'wgsl', verifyIr: true });
  const [{ occupancy, peakPressure }] = analyze(code, {
    level: 3,
    fastMath: true,
    passes: ['split', 'promote'],
  }).entryPoints;
  return { code, waves: occupancy.waves, peak: peakPressure.divergent };
}

const kernel = (body: string, rest = '') => `@group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(1) var<storage> data: array<vec4f>;
@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) lane: u32) {
${body}
}
${rest}`;
const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

test.each<LayerShape>([
  { planes: 3 },
  { planes: 2, outputs: 3, style: 'dots' },
  { planes: 2, outputs: 2, style: 'uniforms', input: 'buffer' },
])('with fast math, a layer runs at full occupancy: %o', (shape) => {
  const source = imageLayer(shape);
  expect(compiled(source, { level: 0 }).waves).toBeLessThanOrEqual(8);
  const { code, waves } = compiled(source, { level: 3, fastMath: true });
  expect(waves).toBe(32);
  expect(code).toContain('fma(');
});

test('sums over the same texels advance together without fast math, and nothing is fused', () => {
  const { code, waves } = compiled(imageLayer({ planes: 2, outputs: 3, mirrored: false }), { level: 3 });
  expect(waves).toBe(32);
  expect(code).not.toContain('fma(');
});

test('analyze offers the flags that work as the remedy', () => {
  const [{ findings }] = analyze(imageLayer({ planes: 3 })).entryPoints;
  expect(findings[0].remedy).toMatch(/^Compile with -O3 --fast-math, .* 32 waves/);
});

test.each([1, 2, 3, 's'] as const)(
  '-O%s does not move short values past what would keep their operands alive',
  (level) => {
    const lengths = lines(
      12,
      (i) => `let v${i} = data[lane + ${i}u]; let a${i} = dot(v${i}, v${i}); out[lane + ${i}u] = v${i};`,
    );
    const source = kernel(`${lengths}\nout[0] = vec4f(${lines(12, (i) => `a${i} *`)} 2);`);
    expect(compiled(source, { level }).peak).toBeLessThanOrEqual(compiled(source, { level: 0 }).peak + 4);
  },
);

test('-O3 hoists out of a loop only as far as the next step in occupancy', () => {
  const terms = lines(12, (i) => `sum = sum * sin(x + ${i + 1}) + data[i];`);
  const source = kernel(
    `let x = data[lane]; var sum = x;\nfor (var i = 0u; i < arrayLength(&data); i++) {\n${terms}\n}\nout[lane] = sum;`,
  );
  const { code, waves } = compiled(source, { level: 3 });
  expect(waves).toBe(32);
  expect(code.indexOf('sin(')).toBeLessThan(code.indexOf('for ('));
});

test("-O3 leaves a loop whose copies would hold each other's loads, unless the author insists", () => {
  const source = (comment: string) =>
    kernel(
      `var sum = vec4f();\n${comment}\nfor (var i = 0u; i < 48u; i++) { sum = sum * data[lane + i] + data[lane + (47u - i)]; }\nout[lane] = sum;`,
    );
  const options = { level: 3, budgets: { unrollTrips: 48 } } as const;
  expect(compiled(source(''), options)).toMatchObject({ waves: 32, code: expect.stringContaining('for (') });
  expect(compiled(source('// lanewise: unroll'), options).waves).toBeLessThan(16);
});

test('-O3 joins only the stages of a reduction whose values fit in registers', () => {
  const stages = lines(
    6,
    (i) => `if lane < ${32 >> i}u { tile[lane] += tile[lane + ${32 >> i}u]; } workgroupBarrier();`,
  );
  const source = kernel(
    `tile[lane] = data[lane]; workgroupBarrier();\n${stages}\nout[lane] = tile[0];`,
    'var<workgroup> tile: array<vec4f, 64>;',
  );
  const { code, waves } = compiled(source, { level: 3 });
  expect(waves).toBe(32);
  expect(code.match(/workgroupBarrier/g)?.length).toBeLessThan(7);
});
