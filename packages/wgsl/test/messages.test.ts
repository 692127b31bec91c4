import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkWgsl, LIMITS } from '../src/index.js';

const said = (source: string) =>
  checkWgsl(source).diagnostics.map(({ message, notes }) =>
    [message, ...notes.map((note) => note.message)].join('\n'),
  );
const lines = (source: string) => checkWgsl(source).diagnostics.map(({ line }) => line);

test.each([
  ['fn f(count: u32) { _ = coutn; }', "did you mean 'count'?"],
  ['fn f() { for (var index = 0; index < 1;) { _ = indx; } }', "did you mean 'index'?"],
  ['fn f() { _ = nrmalize(vec2f(1)); }', "did you mean 'normalize'?"],
  ['struct S { color: f32 } fn f(s: S) { _ = s.colour; }', "did you mean 'color'?"],
  ['@fragmnt fn f() {}', "did you mean 'fragment'?"],
  ['var<privat> a: i32;', "did you mean 'private'?"],
  ['fn f(a: float) {}', "WGSL calls this 'f32'"],
  ['fn f() { _ = dot(1.0, 2.0); }', 'it takes:\ndot('],
  ['fn f(a: u32) { _ = a * 1.5f; }', 'convert one operand'],
  ['fn f() { let a = 1; a = 2; }', "declare it with 'var'"],
  ['fn g(p: ptr<function, i32>) {} fn f() { var a = 1; g(a); }', "take the address of 'a'"],
  ['const a = 1h;', "add 'enable f16;'"],
  ['fn f(a: i32) { const b = 1 + a; }', "'a' is not known until the shader runs"],
  ['const n = 3; const_assert n > 4;', "'n' is 3"],
  ['fn a() { b(); } fn b() { a(); }', "'b' uses 'a' here"],
  ['fn g() { discard; } @compute @workgroup_size(1) fn f() { g(); }', "'f' calls 'g' here"],
  ['fn a() {}\n#ifdef FAST\n#endif', "'#ifdef' is a preprocessor directive"],
  ['#include "common.wgsl"', "'#include' is a preprocessor directive"],
  ['var<private> a: array<##TYPE##, 2>;', 'a placeholder must be replaced'],
  ['#version 450\nvoid main() {}', 'GLSL'],
  ['float4 main() : SV_Target { return 0; }', 'HLSL'],
  [Buffer.from('\ufeffconst a = 1;', 'utf16le').toString(), 'UTF-16'],
  [Buffer.from('const a = 1;', 'utf16le').swap16().toString(), 'UTF-16'],
  ['\x7fELF\x02\x01\x01\0\0\0\0\0\0', 'binary data'],
  ['\ufeffconst a = 1;', 'byte order mark'],
])('%j is explained', (source, text) => {
  expect(said(source)).toEqual([expect.stringContaining(text)]);
});

test('a name that is out of scope is not suggested', () => {
  expect(said('fn f() { { let total = 1; } _ = totol; }')[0]).not.toContain('did you mean');
});

test('columns count UTF-16 units, and CRLF is one line break', () => {
  const [error] = checkWgsl('const a = 1;\r\nconst 𐰓 = b;').diagnostics;
  expect(error).toMatchObject({ severity: 'error', line: 2, column: 12, length: 1 });
});

test('independent errors are all reported, and their consequences are not', () => {
  expect(
    lines('fn f() {\nlet a = b;\nlet c = a + 1;\nlet d: f32 = true;\nd = c;\n}\nconst e = 1 / 0;'),
  ).toEqual([2, 4, 5, 7]);
  expect(lines('fn f() {\nlet = 1;\nlet a = 1;\nif a { a + ; }\n}\nstruct S { a: f32; }\nfn g() {}')).toEqual(
    [2, 4, 6, 4],
  );
});

test('unreachable code and unknown rules warn', () => {
  const { ok, diagnostics } = checkWgsl('diagnostic(off, derivative_uniformty); fn f() { return; _ = 1; }');
  expect(ok).toBe(true);
  expect(diagnostics.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
});

test.each([
  ['text', () => ' '.repeat(LIMITS.sourceLength + 1), 'too large'],
  ['tokens', () => `const a = 1${'+1'.repeat(LIMITS.tokens / 2)};`, 'too large'],
  ['parentheses', () => `const a = ${'('.repeat(1e5)}`, 'nests more than'],
  ['else if', () => `fn f() { if true {} ${'else if true {}'.repeat(2e4)} }`, 'nest more than'],
  ['operators', () => `const a = 1${'+1'.repeat(5e4)};`, 'nests more than'],
  ['dereferences', () => `fn f() { var a = 1; ${'*&'.repeat(5e4)}a = 1; }`, 'nests more than'],
  ['a constant', () => 'const a = array<array<f32, 60000>, 10000>();', 'too large'],
])('past the limit on %s there is one clear error', (_, make, text) => {
  expect(said(make())).toEqual([expect.stringContaining(text)]);
});

test('reporting stops at the limit', () => {
  expect(said(`fn f() { ${'_ = 1 + true;'.repeat(500)} }`)).toHaveLength(LIMITS.diagnostics);
});

test('long chains of declarations take no stack', () => {
  const chain = (make: (i: number) => string) => Array.from({ length: 20000 }, (_, i) => make(i)).join('');
  expect(
    said(`${chain((i) => `const c${i} = c${i + 1} + 1;`)} const c20000 = 0; const_assert c0 == 20000;`),
  ).toEqual([]);
  const calls = `${chain((i) => `fn f${i}() { f${i + 1}(); }`)} fn f20000() { workgroupBarrier(); }`;
  expect(said(`var<private> p: bool; fn g() { if p { f0(); } } ${calls}`)).toEqual([
    expect.stringContaining('more steps'),
  ]);
});

test('any text gets a verdict, and a refusal has an error', () => {
  const words =
    'fn f a ( ) { } [ ] < > ; , . : = @ -- && * let var if else loop continuing switch case struct 1 0x 1e /* é'.split(
      ' ',
    );
  const soup = fc
    .array(fc.constantFrom(...words), { maxLength: 40, size: 'max' })
    .map((picked) => picked.join(' '));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    soup,
    soup.map((body) => `fn f() { ${body} }`),
  );
  fc.assert(
    fc.property(text, (source) => {
      const { ok, diagnostics } = checkWgsl(source);
      return ok !== diagnostics.some(({ severity }) => severity === 'error');
    }),
    { seed: 1, numRuns: 3000 },
  );
});
