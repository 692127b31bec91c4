import { findExcess } from '@lanewise/analysis';
import { dawnError, runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, readSource } from '../src/index.js';
import { CONFIGURATIONS, chain, kernel } from './shaders.js';

const excessOf = (source) => findExcess(readSource(source).module)?.message;

/** For each limit of the specification's table, its value and a shader that has `n` of what it counts. */
const LIMITS = {
  'members in a struct': [
    1023,
    (n) => kernel('var s: S; s.m0 = io[1]; io[0] = s.m0;', `struct S { ${chain(n, (i) => `m${i}: u32,`)} }`),
  ],
  'levels of nesting': [
    15,
    (n) =>
      kernel(
        `var a: ${'array<'.repeat(n - 1)}vec2u${', 1>'.repeat(n - 1)}; io[0] = a${'[io[0]]'.repeat(n)};`,
      ),
  ],
  'selectors in a switch': [
    1023,
    (n) => kernel(`switch io[1] { case ${chain(n - 1, (i) => `${i},`)} { io[0] = 1; } default {} }`),
  ],
  'bytes of variables': [
    2048,
    (n) => kernel('var a: array<u32, N>; a[io[1]] = 1; io[0] = a[io[2]];', `const N = ${n};`),
  ],
  'bytes of private': [
    2048,
    (n) =>
      kernel(
        'a[io[1]] = 1; io[0] = a[io[2]];',
        `var<private> a: array<u32, ${n}>; var<private> unused: u32;`,
      ),
  ],
  'bytes of workgroup': [
    4096,
    (n) => kernel('a[io[1]] = 1; io[0] = a[io[2]];', `var<workgroup> a: array<u32, ${n}>;`),
  ],
  'bytes of immediate': [
    16,
    (n) => kernel('io[0] = s.m0;', `struct S { ${chain(n, (i) => `m${i}: u32,`)} } var<immediate> s: S;`),
  ],
  'elements in an array': [2047, (n) => kernel(`io[0] = array(${chain(n, (i) => `${i}u,`)})[io[1]];`)],
};

test.for(Object.entries(LIMITS))('a shader at the limit on %s stays there', ([unit, [limit, shader]]) => {
  expect(excessOf(shader(limit + 1))).toContain(unit);
  expect(compile(shader(limit + 1)).diagnostics).toEqual([]);
  for (const options of [...CONFIGURATIONS, { portable: true }]) {
    const { code, diagnostics } = compile(shader(limit), options);
    expect([excessOf(code), ...diagnostics]).toEqual([undefined]);
  }
});

/** An array of so many words. Its elements are padded, since a device takes long to compile a long one. */
const PADDED = 'struct Padded { @size(80) v: u32 }';
const words = (count) => `array<Padded, ${count / 20}>`;
const use = (name) => `${name}[io[1]].v += io[2]; io[0] += ${name}[io[1]].v;`;
const table = (name, count) => `var ${name} = ${words(count)}(); ${use(name)}`;

describe('a function keeps within its 8,192 bytes of variables', () => {
  test.for(
    Object.entries({
      'when calls are inlined': kernel(
        'f(); g();',
        `fn f() { ${table('a', 1500)} } fn g() { ${table('b', 1500)} }`,
      ),
      'when a chain of calls is inlined': kernel(
        `${table('a', 900)} f();`,
        `fn f() { ${table('b', 900)} g(); } fn g() { ${table('c', 900)} }`,
      ),
      'when a loop is unrolled': kernel(`for (var i = 0; i < 4; i++) { ${table('a', 1000)} }`),
      'when a long loop is unrolled partly': kernel(`for (var i = 0; i < 256; i++) { ${table('a', 1000)} }`),
      'when private variables become local': kernel(
        table('a', 1500) + chain(4, (i) => use(`p${i}`)),
        chain(4, (i) => `var<private> p${i}: ${words(500)};`),
      ),
      "when they become a helper's": kernel(
        'f();',
        `${chain(4, (i) => `var<private> p${i}: ${words(500)};`)} fn f() { ${table('a', 1500)} ${chain(4, (i) => use(`p${i}`))} }`,
      ),
      'when a minifier assigns a `let` again': kernel(
        `${table('a', 2040)} ${chain(3, (i) => `let m${i} = array(${chain(16, (k) => `io[${k + i}],`)}); io[0] += m${i}[io[1]] + m${i}[io[2]];`)}`,
      ),
      'when each unrolled copy has its own phi': kernel(
        `${table('a', 2000)} for (var i = 0u; i < 8; i++) {
          var m = mat4x4f(); for (var k = 0u; k < io[3]; k++) { m[1] += f32(k + i); m *= m; } io[0] += u32(m[1].y);
        }`,
      ),
      'when portable copies arguments': kernel(
        `var a: array<${words(200)}, 2>; ${'f(&a[io[1]]); '.repeat(10)} io[0] = a[1][1].v;`,
        `fn f(p: ptr<function, ${words(200)}>) { (*p)[io[1]].v += 3; }`,
      ),
    }),
  )('%s', async ([, shader], context) => {
    const source = PADDED + shader;
    const device = await needDevice(context);
    const expected = await runOnWords(device, source);
    const results = [...CONFIGURATIONS, { level: 0, portable: true }].map((options) =>
      compile(source, options),
    );
    expect(results.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
    for (const code of new Set(results.map((result) => result.code))) expect(excessOf(code)).toBeUndefined();
    for (const at of [3, results.length - 1])
      expect(await runOnWords(device, results[at].code)).toEqual(expected);
  });
});

describe("the writer's own variables", () => {
  // The argument of `exp` becomes a constant, which needs a `var` so that its overflow is no error.
  const source = kernel(
    `var a: array<u32, 2048>; a[io[1]] = 1; io[0] = a[io[2]]; io[1] = f(0);`,
    'fn f(d: f32) -> u32 { return u32(exp(d + 100)); }',
  );

  test('make it compile at a lower level if they do not fit', () => {
    const { code, diagnostics } = compile(source);
    expect(excessOf(code)).toBeUndefined();
    expect(diagnostics).toMatchObject([
      { message: expect.stringMatching(/lower level.*8196 bytes of variables/) },
    ]);
  });

  test('get a warning if the passes were chosen by name', () => {
    const { diagnostics } = compile(source, { passes: ['inline', 'simplify'] });
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'beyond-limits' }]);
  });
});

test('a private variable does not become the 256th parameter', async (context) => {
  await needDevice(context, 'null');
  const call = (first) => `f(${chain(255, (i) => `io[${(first + i) % 64}],`)});`;
  const source = kernel(
    `g = io[1]; ${call(0)} ${call(1)} ${call(2)}`,
    `var<private> g: u32; fn f(${chain(255, (i) => `p${i}: u32,`)}) { ${chain(255, (i) => `io[p${i}] += g * p${i};`)} }`,
  );
  const { code, diagnostics } = compile(source, { passes: ['promote-privates'] });
  expect([await dawnError(code), ...diagnostics]).toEqual([undefined]);
});

test.for([...CONFIGURATIONS, { target: 'spirv' }, { portable: true }])(
  'structs that double at each level cost no more: %o',
  (options) => {
    const structs = chain(26, (i) => `struct S${i + 1} { a: S${i}, ${i % 2 ? 'gap: f32, ' : ''}b: S${i} }`);
    const source = kernel(
      `var v: S26; v${'.a'.repeat(27)} = io[1]; if io[2] > 1 { v.b = v.a; } io[0] = v${'.b'.repeat(27)};`,
      `struct S0 { a: u32, b: u32 } ${structs}`,
    );
    expect(compile(source, options).code.length).toBeLessThan(2000);
  },
);

test('a copy of such a struct within a buffer is refused for SPIR-V, which would take it a part at a time', () => {
  const source = kernel(
    'whole.a = whole.b;',
    `struct S0 { a: u32, b: u32 } ${chain(26, (i) => `struct S${i + 1} { a: S${i}, b: S${i} }`)}
    @group(0) @binding(1) var<storage, read_write> whole: S26;`,
  );
  expect(() => compile(source, { target: 'spirv' })).toThrow('a copy of all of a S25 to or from a buffer');
  expect(compile(source).code).toContain('whole.a = whole.b;');
});
