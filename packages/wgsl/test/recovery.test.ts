import { readFileSync } from 'node:fs';
import { LineMap, type TextEdit } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { analyzeWgsl, CODES, checkWgsl } from '../src/index.js';

const found = (source: string, fragment = false) =>
  checkWgsl(source, { fragment }).diagnostics.map(({ line, code }) => `${line} ${code}`);

test.each([
  ['fn f(v: vec2f) {\n  let a = v.\n}\nfn g() { _ = nope; }', ['3 syntax', '4 unknown-name']],
  ['fn f(v: vec2f) {\n  v.\n  let a: i32 = 1.5;\n}', ['3 syntax', '3 type-mismatch']],
  ['fn f() {\n  $\n  let a: i32 = 1.5;\n}', ['2 invalid-character', '3 type-mismatch']],
  ['fn f() {\n  let b = 1 $ 2;\n  let a: i32 = 1.5;\n}', ['2 invalid-character', '3 type-mismatch']],
  ['$\nconst a: i32 = 1.5;', ['1 invalid-character', '2 type-mismatch']],
  ['fn f() {\n  lte x = 1;\n  let a: bool = x;\n}', ['2 syntax', '3 type-mismatch']],
  ['fn f() {\n  let c = oops();\n  let d = nromal * c;\n}', ['2 unknown-name', '3 unknown-name']],
  ['fn f() {\n  let c = oops();\n  c = max(c,\n nromal);\n}', ['2 unknown-name', '4 unknown-name']],
  ['fn f() {\n  let a = 1\n  let b = 2\n  _ = a + b;\n}', ['3 syntax', '4 syntax']],
  [
    'fn f() -> i32 {\n  if true {\n  return 1;\n}\n@fragment fn g() { _ = f() + nope; }',
    ['5 syntax', '5 unknown-name'],
  ],
  ['fn f() {\n  _ = nope;\n  _ = nope;\n}', ['2 unknown-name']],
  ['fn f(a: i32) -> nope {\n  let b: bool = a;\n  return 1;\n}', ['1 unknown-name', '2 type-mismatch']],
])('%j gives %j', (source, faults) => {
  expect(found(source)).toEqual(faults);
});

function applied(source: string, { line, column, length, text }: TextEdit): string {
  const start = new LineMap(source).lineStart(line) + column - 1;
  return source.slice(0, start) + text + source.slice(start + length);
}

test.each([
  'fn f() { lte x = 1; _ = x; }',
  'fn f() -> i32 { retrun 1; }',
  'fn f(count: u32) { _ = coutn; }',
  'fn f(a: float) {}',
  'fn f() {\n  let a = 1\n  let b = a;\n}',
  'struct S { color: f32 } fn f(s: S) { _ = s.colour; }',
  'struct S { a: f32; }',
  '// A comment.\nconst a = 1h;',
  'let a = 1;',
  '@fragmnt fn f() {}',
])('the edit mends %j', (source) => {
  const [{ edit }] = checkWgsl(source).diagnostics;
  expect(edit && found(applied(source, edit))).toEqual([]);
});

test('there is no edit where two names are equally close', () => {
  expect(checkWgsl('fn f(size1: u32, size2: u32) { _ = size3; }').diagnostics[0].edit).toBeUndefined();
});

test('one deleted or repeated token almost always gives one error', () => {
  const text = readFileSync(new URL('../../../examples/blur.wgsl', import.meta.url), 'utf8');
  const { tree } = analyzeWgsl(text);
  const counts = [...tree.leaves(tree.modules[0])]
    .filter(({ kind }) => kind === 'token')
    .flatMap(({ start, end }) =>
      [' ', `${text.slice(start, end)} `.repeat(2)].map(
        (put) => text.slice(0, start) + put + text.slice(end),
      ),
    )
    .map((damaged) => checkWgsl(damaged).diagnostics.filter(({ severity }) => severity === 'error').length)
    .filter((count) => count > 0);
  expect(counts.filter((count) => count === 1).length / counts.length).toBeGreaterThan(0.95);
});

test.each([
  'fn f(a: $) -> $ { return a * $ + elsewhere; }',
  '$\nfn main(@builtin(position) p: vec4f) { $ }',
  '@compute @workgroup_size($) fn main() { let a$ = 1h; if a$ > 0 { $ } $ else { } }',
  'let a = 1; return a;',
  'struct S { a: f32, $ }\nfn f(s: S) -> f32 { return s.b; }',
  'fn f() -> f32 {\n  $\n}',
  'fn f() { for (var i = 0; i < 4; i++) {',
])('the fragment %j has no false error', (source) => {
  expect(found(source, true)).toEqual([]);
});

test('a fragment still has its own errors', () => {
  expect(found('$\nfn f() {\n  let a = $;\n  let b: i32 = 1.5;\n  let = 2;\n}', true)).toEqual([
    '5 syntax',
    '4 type-mismatch',
  ]);
});

test('the manual lists every code', () => {
  const page = readFileSync(new URL('../../../docs/check.md', import.meta.url), 'utf8');
  expect(CODES.filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});
