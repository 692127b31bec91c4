import { expect, test } from 'vitest';
import { applyEdits, editor } from './editor.js';

function renamed(marked: Parameters<typeof editor>[0], newName = 'fresh', settings = {}) {
  const { service, files, at } = editor(marked, settings);
  const result = applyEdits(files, service.rename(...at, newName));
  return typeof marked === 'string' ? result['main.wgsl'] : result;
}

test.each([
  [
    'fn f(|a: u32) { { let a = a; _ = a; } _ = a; }',
    'fn f(fresh: u32) { { let a = fresh; _ = a; } _ = fresh; }',
  ],
  [
    'struct S { |x: u32 } struct T { x: u32 } fn f(s: S, t: T, v: vec2u) { _ = s.x + t.x + v.x; }',
    'struct S { fresh: u32 } struct T { x: u32 } fn f(s: S, t: T, v: vec2u) { _ = s.fresh + t.x + v.x; }',
  ],
  [
    'fn f(|a: u32) { let b = 1 1 + a; /* a */ _ = a }',
    'fn f(fresh: u32) { let b = 1 1 + fresh; /* a */ _ = fresh }',
  ],
  [
    '@if(A) const |k = 1; @else const k = 2; @if(B && !A) const j = k; const l = k;',
    '@if(A) const fresh = 1; @else const fresh = 2; @if(B && !A) const j = fresh; const l = fresh;',
  ],
  ['const |k = 1;\n#ifdef A\nconst j = k;\n#endif', 'const fresh = 1;\n#ifdef A\nconst j = fresh;\n#endif'],
  [
    'struct S { |x: u32 } fn f(s: S) { let b = 1 1 + s.x; }',
    'struct S { fresh: u32 } fn f(s: S) { let b = 1 1 + s.fresh; }',
  ],
  ['const |größe = 1; /* 😀 */ const b = größe;', 'const fresh = 1; /* 😀 */ const b = fresh;'],
])('%s', (text, expected) => expect(renamed(text)).toBe(expected));

test('across imports, whether they are used, unused or renamed', () => {
  const project = (name: string) => ({
    'util.wesl': `fn ${name}() {} fn unreached() { ${name.replace('|', '')}(); }`,
    ...Object.fromEntries(
      Object.entries({
        'a.wesl': 'import package::util::$; fn f() { $(); package::util::$(); }',
        'b.wesl': 'import package::util::{$};',
        'c.wesl': 'import package::util::$ as uno; fn f() { uno(); }',
        'd.wesl': 'fn one() {}',
      }).map(([file, text]) => [file, text.replaceAll('$', name.replace('|', ''))]),
    ),
  });
  expect(renamed(project('|one'))).toEqual(project('fresh'));
});

test('the name that an import gives is its own', () => {
  const util = 'fn one() {}';
  expect(
    renamed({ 'a.wesl': 'import package::util::one as uno; fn f() { |uno(); }', 'util.wesl': util }),
  ).toEqual({
    'a.wesl': 'import package::util::one as fresh; fn f() { fresh(); }',
    'util.wesl': util,
  });
});

test('across includes, in each file that includes the declaration', () => {
  const project = (name: string, cursor = '') => ({
    'common.wgsl': `const ${name} = 1;`,
    'part.wgsl': `const b = ${name};`,
    'one.wgsl': `#include "common.wgsl"\nconst a = ${cursor}${name};`,
    'two.wgsl': '#include "common.wgsl"\n#include "part.wgsl"\n',
    'other.wgsl': 'const k = 3;',
  });
  expect(renamed(project('k', '|'))).toEqual(project('fresh'));
});

test.each([
  ['const |a = 1;', '2b', 'not a name'],
  ['const |a = 1;', 'filter', 'reserved'],
  ['const |a = 1; const b = 2;', 'b', 'already means'],
  ['struct S { |a: u32, b: u32 }', 'b', 'already means'],
  ['const b = 1; fn f() { let |a = 2; _ = b; }', 'b', 'already means'],
  ['const |a = 1; fn f() { let b = 2; _ = a; }', 'b', 'already means'],
  ['fn f() { let |a = 2; _ = max(1, 2); }', 'max', 'already means'],
  ['fn f() { _ = |max(1, 2); }', 'b', 'no declared name'],
  ['#define TWICE a * 2\nconst |a = 1; const c = TWICE;', 'b', 'macro'],
  ['const |a = 1;\n#if LEVEL == 7\nconst c = a;\n#endif', 'b', 'main.wgsl:3'],
  ['struct S { |x: u32 } fn f() { let s = nothing(); _ = s.x; }', 'b', 'an error hides'],
  ['const c = |N;', 'b', 'is a define'],
])('%s cannot become %s', (text, name, why) =>
  expect(() => renamed(text, name, { defines: { N: 1 } })).toThrow(why),
);
