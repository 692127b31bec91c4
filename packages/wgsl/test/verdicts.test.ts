import { readFileSync } from 'node:fs';
import { verifyModule } from '@lanewise/ir';
import { dawnCheck } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { checkWgsl, readWgsl } from '../src/index.js';

// Each line of verdicts.txt is Dawn's verdict, `accept` or `refuse`, and a shader.
const listed = readFileSync(new URL('verdicts.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => ({ ok: line.startsWith('accept'), source: line.slice(7) }));

const repeat = (count: number, make: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => make(i)).join('');
const nest = (open: string, inner: string, close: string, n: number) =>
  open.repeat(n) + inner + close.repeat(n);

/** Each shape with the largest size at which it is valid. */
const boundaries: [(n: number) => string, number][] = [
  [(n) => `fn f() { ${nest('{', '', '}', n)} }`, 126],
  [(n) => `fn f() { ${nest('if true {', '', '}', n)} }`, 63],
  [(n) => `fn f() { ${nest('{', 'loop { break; }', '}', n)} }`, 123],
  [(n) => `fn f() { ${nest('{', 'switch 1 { default {} }', '}', n)} }`, 123],
  [(n) => `fn f() { if true {} ${'else if true {}'.repeat(n)} }`, 124],
  [(n) => `fn f() { let a = ${nest('(', '1', ')', n)}; }`, 126],
  [(n) => `const a = ${'- '.repeat(n)}1;`, 127],
  [(n) => `alias a = ${nest('array<', 'f32', ', 1>', n)};`, 127],
  [(n) => `const a = 1${' + 1'.repeat(n)};`, 512],
  [(n) => `alias a0 = vec2f; ${repeat(n, (i) => `alias a${i + 1} = array<a${i}, 1>;`)}`, 254],
  [(n) => `fn f(${repeat(n, (i) => `a${i}: i32,`)}) {}`, 255],
  [(n) => `struct S { ${repeat(n, (i) => `a${i}: i32,`)} }`, 16383],
  [(n) => `fn f() { switch 1 { ${repeat(n, (i) => `case ${i} {}`)} default {} } }`, 16382],
  [(n) => `var<private> a: array<f32, ${n}>;`, 65535],
  [(n) => `const a = 0x1p${n};`, 1023],
  [(n) => `const a = 0x1.8p-${n}f;`, 148],
];

const cases = [
  ...listed,
  ...boundaries.flatMap(([make, most]) => [
    { ok: true, source: make(most) },
    { ok: false, source: make(most + 1) },
  ]),
  { ok: true, source: 'const réflexion = 1; const 𐰓𐰏 = réflexion;\u2028const_assert 𐰓𐰏 == 1;\u200e' },
  // U+1C89 became a letter after Unicode 14.
  { ok: false, source: 'const \u1c89 = 1;' },
  { ok: false, source: '\ufeffconst a = 1;' },
  { ok: true, source: '/* a /* nested */ comment */ // ends here\vconst a = 1; const b = a;' },
];

test('each verdict is the listed one, and each accepted shader lowers to sound IR', () => {
  expect(cases.filter(({ ok, source }) => checkWgsl(source).ok !== ok)).toEqual([]);
  for (const { ok, source } of cases) {
    const { module } = readWgsl(source);
    expect(module !== undefined).toBe(ok);
    if (module) verifyModule(module);
  }
});

test("the listed verdicts are Dawn's", async (context) => {
  await needDevice(context, 'null');
  const verdicts = await Promise.all(cases.map(({ source }) => dawnCheck(source)));
  expect(cases.filter(({ ok }, i) => verdicts[i].valid !== ok)).toEqual([]);
});
