import { dawnError, nagaError, runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { CompileError, compile } from '../src/index.js';
import { CONFIGURATIONS, chain, kernel } from './shaders.js';

const DECLARATIONS = '@group(0) @binding(1) var<uniform> u: vec4u; override on = true; const ON = true;';

describe('an else-if chain stays a chain', () => {
  test.for(
    Object.entries({
      'with tests that read one vector twice': (i) => `u.x + u.y == ${i} { io[${i}] = 1; }`,
      'with short circuits, and arms that assign constants': (i) =>
        `io[1] == ${i} || io[2] > 1 { x = ${i}; }`,
      'with an override ahead of `&&`': (i) => `on && io[1] == ${i} { io[${i}] = 1; }`,
      'with a constant ahead of `&&`': (i) => `ON && io[1] == ${i} { io[${i}] = 1; }`,
    }),
  )('%s', async ([, arm], context) => {
    await needDevice(context, 'null');
    const arms = chain(70, (i) => `else if ${arm(i)}`);
    const source = kernel(`var x = 0u; if io[0] == 9 { io[1] = 2; } ${arms} io[0] = x;`, DECLARATIONS);
    for (const options of CONFIGURATIONS) {
      const { code, diagnostics } = compile(source, options);
      expect(diagnostics).toEqual([]);
      expect(await dawnError(code), code).toBeUndefined();
    }
  });
});

describe('with `portable`, a chain whose tests are rewritten into statements', () => {
  const bump = (pointer) => `fn f(p: ptr<${pointer}>) -> u32 { *p += 2; return *p; }`;
  const LOCALS = 'var a = array(1u, 2u, 3u); let k = io[1]; let second = &a[k]; let parts = frexp(f32(k));';
  const chained = (condition, declarations) =>
    kernel(
      `${LOCALS} if io[0] == 9 {} ${chain(100, (i) => `else if ${condition(i)} { io[0] = ${i}; }`)} io[1] = a[1];`,
      declarations,
    );
  const outputsOf = (source) =>
    [0, 2, 3].map((level) => {
      const { code, diagnostics } = compile(source, { level, portable: true, verifyIr: level === 0 });
      expect(diagnostics).toEqual([]);
      return code;
    });

  test.for(
    Object.entries({
      'a pointer to a part of a local': chained(
        (i) => `f(&a[io[1]]) < ${i * 4} && ${i} > 40`,
        bump('function, u32'),
      ),
      'such a pointer from a `let`, negated and behind `||`': chained(
        (i) => `!(i32(k) + parts.exp > ${i} || f(second) < 150)`,
        bump('function, u32'),
      ),
      'a pointer to a part that is only read': chained(
        (i) => `f(&a[k]) + 70 == ${i}`,
        'fn f(p: ptr<function, u32>) -> u32 { return *p; }',
      ),
      'a pointer into a buffer': chained(() => 'f(&io[io[2]]) > 150', bump('storage, u32, read_write')),
    }),
  )('keeps its results: %s', { timeout: 60_000 }, async ([, source], context) => {
    const device = await needDevice(context, 'lavapipe');
    const expected = await runOnWords(device, source);
    expect(expected[0]).toBeGreaterThan(40);
    const outputs = outputsOf(source);
    for (const code of outputs) expect((await dawnError(code)) ?? nagaError(code), code).toBeUndefined();
    expect(await runOnWords(device, outputs[0])).toEqual(expected);
  });

  test('stays flat in a library, which still joins its host', { timeout: 60_000 }, async (context) => {
    const device = await needDevice(context, 'lavapipe');
    const source = chained((i) => `f(&a[io[1]]) < ${i * 4} && ${i} > 40`, bump('function, u32'));
    const library = source.replace(/@compute.*?fn main\(.*?\)\s*\{/s, 'fn choose() {');
    const host = '@compute @workgroup_size(1) fn main() { choose(); }';
    const expected = await runOnWords(device, source);
    for (const code of outputsOf(library)) {
      expect(nagaError(code + host), code).toBeUndefined();
      expect(await runOnWords(device, code + host)).toEqual(expected);
    }
  });

  test.for(
    Object.entries({
      'a tight uniform array': chained(
        (i) => `t[io[1]] == ${i}`,
        '@group(0) @binding(1) var<uniform> t: array<u32, 8>;',
      ),
      'a bitcast of halves': chained((i) => `bitcast<vec4h>(vec2(io[${i}], k)).x > 1`, 'enable f16;'),
      'a local that is read under a varying test and must stay uniform': chained(
        (i) => `t[a[0]] == io[${i}]`,
        '@group(0) @binding(1) var<uniform> t: array<u32, 8>;',
      ).replace('io[1] = a[1];', 'if a[1] > 0 { workgroupBarrier(); }'),
    }),
  )('stays valid: %s', { timeout: 60_000 }, async ([, source], context) => {
    await needDevice(context, 'null');
    expect(await dawnError(source)).toBeUndefined();
    for (const code of outputsOf(source))
      expect((await dawnError(code)) ?? nagaError(code), code).toBeUndefined();
  });
});

describe('what the passes make unwritable is compiled at a lower level, with a warning', () => {
  const nested = kernel(
    `${chain(50, (i) => `loop { if io[${i}] > 99 { break; }`)} io[0]++; ${'break; }'.repeat(50)}`,
  );
  const hidden = kernel(
    'var v = vec2u(io[1], vec2) > vec2u(1, 0); v.x = io[2] > 1; io[0] = u32(all(v));',
    'override vec2 = 1u;',
  );

  test.for([
    [nested, /^compiled at a lower level, since after -O1 function 'main' nests/],
    [hidden, /^compiled at a lower level, since after -O1 the output needs 'vec2'/],
  ])('case %#', async ([source, message], context) => {
    await needDevice(context, 'null');
    const { code, diagnostics } = compile(source, { level: 1 });
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
    expect(await dawnError(code), code).toBeUndefined();
    expect(await dawnError(compile(source, { level: 3 }).code)).toBeUndefined();
  });

  test('but passes that were asked for by name are not left out', () => {
    expect(() => compile(nested, { passes: ['simplify-cfg'] })).toThrow(CompileError);
  });
});

test.for([
  '@group(4294967295u) @binding(2147483648u) var<uniform> u: f32;',
  '@compute @workgroup_size(3000000000u, 1) fn main() {}',
  '@fragment fn main(@location(4294967295u) a: f32) {}',
  'struct S { @align(2147483648u) a: u32 }',
  'struct S { @size(3000000000u) a: u32 }',
  '@group(0) @binding(0) var<storage> b: buffer<3000000000u>;',
])('a number past the range of i32 stays a u32: %s', async (source, context) => {
  await needDevice(context, 'null');
  expect(await dawnError(source)).toBeUndefined();
  for (const options of CONFIGURATIONS)
    expect(await dawnError(compile(source, options).code)).toBeUndefined();
});
