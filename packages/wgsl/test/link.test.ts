import { printModule } from '@lanewise/ir';
import { describe, expect, test } from 'vitest';
import { checkWgsl, type ProjectSource, readWgsl } from '../src/index.js';

type Files = Record<string, string>;

/** The first file is the root. */
function project(files: Files, rest: Partial<ProjectSource> = {}): ProjectSource {
  const [[fileName, text]] = Object.entries(files);
  return { text, fileName, readFile: (path) => files[path], ...rest };
}

const faults = (files: Files, rest?: Partial<ProjectSource>) =>
  checkWgsl(project(files, rest)).diagnostics.map(
    ({ file, line, column, code }) => `${file}:${line}:${column} ${code}`,
  );

/** The value that the constant `answer` has in the root. */
function answer(files: Files, rest?: Partial<ProjectSource>) {
  const { module, diagnostics } = readWgsl(project(files, rest));
  expect(diagnostics).toEqual([]);
  return Number(module?.declared.constants.find(({ name }) => name === 'answer')?.value);
}

describe('WESL', () => {
  test.each([
    ['import package::math::deep::n; const answer = n;', 1],
    ['import package::math::{deep::n as m, two}; const answer = m + two;', 3],
    ['import super::math; const answer = math::deep::n + math::two;', 3],
    ['const answer = package::top + package::lib::top;', 8],
    ['const answer = other::util::k;', 5],
    ['const own = 6; const answer = package::cycle::back;', 7],
    ['const two = 10; const answer = package::math::four + two;', 14],
    ['import constants::N; const answer = N + constants::N;', 16],
    ['const N = constants::N + 1; const answer = N;', 9],
    ['const answer = T(N);', 8],
    ['@if(OFF) const answer = 1; @elif(ON && !OFF) const answer = 2; @else const answer = 3;', 2],
    ['@if(OFF) import package::gone::n; @else import package::math::deep::n; const answer = n;', 1],
    ['@if(OFF) { const answer = 1lu; } @else { @if(ON) { const k = 2; } const answer = k; }', 2],
    ['@group(package::gone::n) @if(OFF) @odd var<private> a: u32; const answer = 1;', 1],
    ['struct S { @if(OFF) a: f32, b: u32 } const answer = S(3).b;', 3],
  ])('%s', (main, value) => {
    const files = {
      'src/main.wesl': main,
      'src/math.wesl': 'const two = 2; const four = two * two; const broken = nothing;',
      'src/math/deep.wgsl': '\ufeffconst n = 1;',
      'src/lib.wesl': 'const top = 4;',
      'src/cycle.wesl': 'import package::main::own; const back = own + 1;',
      'libs/other/util.wesl': 'const k = package::base::k + super::base::k + 1;',
      'libs/other/base.wesl': 'const k = 2;',
    };
    const defines = { ON: true, OFF: false, N: 8, T: 'u32' };
    expect(answer(files, { defines, packages: { other: './libs/other' } })).toBe(value);
  });

  test('it is the IR of the text that a linker would write, with the names that a host sees', () => {
    const linked = project({
      'main.wesl': `import package::a::{data as buffer, size as n, helper};
        fn data() -> u32 { return 1; }
        @compute @workgroup_size(n) fn main() { @if(true) { let v = data(); } buffer = helper() + v; }`,
      'a.wesl': `enable f16; const_assert true;
        @group(0) @binding(0) var<storage, read_write> data: u32; override size: u32;
        fn main() -> u32 { return u32(2h); } fn helper() -> u32 { return main(); }`,
    });
    const flat = `enable f16; fn data0() -> u32 { return 1; }
      @compute @workgroup_size(size) fn main() { let v = data0(); data = helper() + v; }
      @group(0) @binding(0) var<storage, read_write> data: u32; override size: u32;
      fn main0() -> u32 { return u32(2h); } fn helper() -> u32 { return main0(); }`;
    const [first, second] = [linked, flat].map((source) => printModule(readWgsl(source).module));
    expect(first).toBe(second);
  });

  test("a module's diagnostic filter holds for its own functions only", () => {
    const body = '(x: f32) { if x > 0 { _ = dpdx(x); } }';
    const files = {
      'main.wesl': `fn own${body}\n@fragment fn main(@location(0) x: f32) { own(x); package::a::theirs(x); }`,
      'a.wesl': `diagnostic(off, derivative_uniformity); fn theirs${body}`,
    };
    expect(faults(files)).toEqual(['main.wesl:1:33 non-uniform-call']);
  });

  test.each([
    ['const a = package::a::wrong;', 'a.wesl:3:18 type-mismatch'],
    ['import package::gone::x;\nconst a = x + x;', 'main.wesl:1:23 file-not-found'],
    ['const a = package::a::nope;', 'main.wesl:1:11 unknown-import'],
    ['const a = package::a;', 'main.wesl:1:11 unknown-import'],
    ['const a = nowhere::a::b;', 'main.wesl:1:11 unknown-import'],
    ['const a = super::super::a::b;', 'main.wesl:1:11 unknown-import'],
    ['const a = constants::N;', 'main.wesl:1:11 unknown-import'],
    ['const a = package::a::loop_;', 'main.wesl:1:7 cyclic-declaration'],
    ['override o = 1; override p = package::a::o;', 'a.wesl:2:10 redeclaration'],
    ['import package::a::o; const o = 1;', 'main.wesl:1:20 redeclaration'],
    ['@else const a = 1;', 'main.wesl:1:2 syntax'],
    ['@if(A) {', 'main.wesl:1:9 syntax'],
    ['fn f() { if true { @if(true) { let a = 1; } } _ = a; }', 'main.wesl:1:51 unknown-name'],
  ])('%s is refused', (main, fault) => {
    const module = 'const loop_ = package::main::a;\r\noverride o = 2;\r\n/* é 𐰓 */ const wrong: u32 = 1.5;';
    expect(faults({ 'main.wesl': main, 'a.wesl': module })).toEqual([fault]);
  });

  test('a declaration that a condition leaves out is pointed at', () => {
    const files = {
      'main.wesl': '@if(A) const a = 1;\nconst b = a + package::m::c;',
      'm.wesl': '\n@if(A) { const c = 1; }',
    };
    expect(checkWgsl(project(files)).diagnostics.map(({ notes }) => notes)).toMatchObject([
      [{ file: 'm.wesl', line: 2, column: 16 }],
      [{ file: 'main.wesl', line: 1, column: 14 }],
    ]);
  });

  test('a long chain of imports takes no stack', () => {
    const readFile = (path: string) => {
      const next = Number(/\d+/.exec(path)?.[0]) + 1;
      return next > 5000 ? 'const c = 0;' : `const c = package::m${next}::c + 1;`;
    };
    expect(answer({ 'main.wesl': 'const answer = package::m0::c;' }, { readFile })).toBe(5000);
  });

  test('a plain string is still judged as Chrome would', () => {
    for (const text of ['@if(true) const a = 1;', 'import a::b;', '#define A'])
      expect(checkWgsl(text).ok).toBe(false);
  });
});

describe('line directives', () => {
  test.each([
    ['#include "near.wgsl"\n#import far\n#include <near.wgsl>\nconst answer = near + far;', 4],
    ['#import main\nconst answer = namesake;', 9],
    ['#define A 2 // two\n#define B (A * \\\n A)\nconst answer = B + vec2(A).x; /* A */', 6],
    ['#define x 2\nconst answer = vec2(5, x).x;', 5],
    ['#ifndef N\n#define N 1\n#endif\nconst answer = N;', 8],
    ['#if N > 4 && defined(ON) && !defined OFF\nconst answer = 1;\n#else\nconst answer = 2;\n#endif', 1],
    ['#if OFF\n#if 1\n$\n#else\n$\n#endif\n#elif N % 5 == 3u\nconst answer = #{N};\n#elif 1\n$\n#endif', 8],
    ['#define A\n#undef A\n#ifdef A\n#error no\n#endif /* ends\nhere */ const answer = 1;', 1],
    ['/*\n#include "gone"\n*/\r\n  #ifdef ON\r\nconst answer = {SIZE};\r\n  #endif\r\n', 7],
    ['#include "near.wgsl"\nenable f16;\nconst answer = u32(2h);', 2],
  ])('%j', (main, value) => {
    const files = {
      'src/main.wgsl': main,
      'src/near.wgsl': '#pragma once\nconst near = 1; // with no line end',
      'inc/far.wgsl': '#include "../src/near.wgsl"\nconst far = near + 2;',
      'inc/main.wgsl': 'const namesake = 9;',
    };
    const rest = {
      includePaths: ['inc'],
      defines: { ON: true, OFF: false, N: 8 },
      replace: { '{SIZE}': '7' },
    };
    expect(answer(files, rest)).toBe(value);
  });

  test('a prelude comes first, once, and not before itself', () => {
    const files = { 'a.wgsl': '#include "p.wgsl"\nconst answer = p;', 'p.wgsl': 'const p = 3;' };
    expect(answer(files, { prelude: ['./p.wgsl'] })).toBe(3);
    expect(faults({ 'p.wgsl': files['p.wgsl'] }, { prelude: ['p.wgsl'] })).toEqual([]);
  });

  const doubling = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} M${i} M${i}\n`).join('');
  test.each([
    ['#include "wrong.wgsl"', 'wrong.wgsl:2:18 type-mismatch'],
    ['#include "fine.wgsl"\n#define LONG_NAME 1\nconst a = LONG_NAME + nope;', 'main.wgsl:3:23 unknown-name'],
    ['#define BAD nope\nconst a = 1 + BAD;', 'main.wgsl:2:15 unknown-name'],
    ['\n #include "gone.wgsl"\nconst a = missing;', 'main.wgsl:2:2 file-not-found'],
    ['#include "cycle.wgsl"', 'cycle.wgsl:1:1 include-cycle'],
    ['#ifdef A', 'main.wgsl:1:1 invalid-directive'],
    ['#endif', 'main.wgsl:1:1 invalid-directive'],
    ['#if 1 +\n#endif', 'main.wgsl:1:1 invalid-directive'],
    ['#define F(x) x', 'main.wgsl:1:1 invalid-directive'],
    ['#inculde "fine.wgsl"', 'main.wgsl:1:1 invalid-directive'],
    [`${doubling}M40`, 'main.wgsl:41:1 limit-exceeded'],
  ])('case %# is refused', (main, fault) => {
    const files = {
      'main.wgsl': main,
      'fine.wgsl': 'const b = 1;\nconst c = 2;\n',
      'wrong.wgsl': '// é\r\n/* é 𐰓 */ const wrong: u32 = 1.5;',
      'cycle.wgsl': '#include "main.wgsl"',
    };
    expect(faults(files)).toEqual([fault]);
  });

  test('includes with no end are refused', () => {
    const [{ code }] = checkWgsl({ text: '#include "d/a"', readFile: () => '#include "d/a"' }).diagnostics;
    expect(code).toBe('limit-exceeded');
  });
});
