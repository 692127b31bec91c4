import { findInsights } from '@lanewise/language';
import { describe, expect, test } from 'vitest';
import { applyEdits, editor } from './editor.js';

type Files = Parameters<typeof editor>[0];

const hover = (files: Files) => {
  const { service, at } = editor(files);
  const found = service.hover(...at);
  return found && [found.code, ...found.notes].join('\n');
};
const labels = (files: Files, settings = {}) => {
  const { service, at } = editor(files, settings);
  return service.completions(...at)?.items.map(({ label }) => label) ?? [];
};
const signature = (files: Files) => {
  const { service, at } = editor(files);
  const { signatures = [], argument = 0 } = service.signatureHelp(...at) ?? {};
  const { label, parameters } = signatures[0] ?? {};
  return label && [label, label.slice(parameters[argument].start, parameters[argument].end)];
};

const LIGHT = 'struct Light { power: f32, color: vec3f }\n';

describe('diagnostics', () => {
  test('a certain edit is a fix', () => {
    const { service, file, files } = editor('fn f(count: u32) -> u32 { return coutn; }');
    const [{ code, fix }] = service.diagnostics(file);
    expect([code, fix?.title]).toEqual(['unknown-name', "Change to 'count'"]);
    service.update(file, applyEdits(files, fix ? [fix.edit] : [])[file]);
    expect(service.diagnostics(file)).toEqual([]);
  });

  test('a uniformity chain has places', () => {
    const { service, file, show } = editor(`@compute @workgroup_size(8)
      fn main(@builtin(local_invocation_index) lane: u32) { if lane > 1 { workgroupBarrier(); } }`);
    const places = service.diagnostics(file)[0].notes.flatMap(({ place }) => (place ? show(place) : []));
    expect(places).toContain('main.wgsl: lane > 1');
  });

  test('an edit to an imported file reaches the files that use it', () => {
    const { service, file, show } = editor({
      'main.wesl': 'import package::util::one;\nfn f() { _ = one(); }',
      'util.wesl': 'fn one() -> i32 { return 1; }',
    });
    expect(service.diagnostics(file)).toEqual([]);
    expect(service.update('util.wesl', 'fn one() -> i32 { return true; }')).toEqual(['util.wesl', file]);
    const [problem] = service.diagnostics(file);
    expect(problem.message).toMatch(/^in util.wesl: /);
    expect([problem, problem.notes[0].place].map(show)).toEqual([
      'main.wesl: util',
      'util.wesl: return true',
    ]);
    expect(service.close('util.wesl')).toEqual([file]);
    expect(service.diagnostics(file)).toEqual([]);
  });

  test('an included file is checked as a part of what includes it, for as long as that does', () => {
    const main = 'const K = 2;\n#include "part.wgsl"\n';
    const { service, file, at, show } = editor({ 'main.wgsl': main, 'part.wgsl': 'const twice = 2 * |K;' });
    expect(service.diagnostics(file)).toEqual([]);
    expect(show(service.definition(...at))).toBe('main.wgsl: K');
    expect(service.update('main.wgsl', 'const K = 2;')).toContain(file);
    expect(service.diagnostics(file).map(({ code }) => code)).toEqual(['unknown-name']);
    expect(service.update('main.wgsl', main)).toContain(file);
    expect(service.diagnostics(file)).toEqual([]);
  });

  test('each variant is checked', () => {
    const { service, file } = editor('@if(B) const a: u32 = 1.5;', undefined, {
      variantsOf: () => ['A', 'B'],
      sourceOf: (fileName, text, variant = '') => ({ text, fileName, defines: { [variant]: true } }),
    });
    expect(service.diagnostics(file).map(({ notes }) => notes.at(-1)?.message)).toEqual([
      "this is in the variant 'B'",
    ]);
  });
});

describe('hover', () => {
  test.each([
    ['fn f() { let |a = vec2(1u) * 2; }', 'let a: vec2u = vec2u(2, 2)'],
    ['// The circle.\nconst TAU = 2 * 3.14f; const b = T|AU;', 'const TAU: f32 = 6.28\nThe circle.'],
    ['fn f(v: vec4f) { _ = v.x|y; }', 'vec2f'],
    ['const a = 6 |* 7u;', 'u32 = 42'],
    ['var<private> m: mat3|x3f;', 'mat3x3<f32>\nSize 48, alignment 16.'],
    [
      `${LIGHT}fn f(l: Light) { _ = l.po|wer; }`,
      'power: f32\nOffset 0 in Light. Size 4, alignment 4. 12 bytes of padding follow.',
    ],
    ['fn g(a: u32) -> f32 { return 1; } fn f() { let x = ; _ = |g(1) }', 'fn g(a: u32) -> f32'],
    ['fn f(a: u32) { let x = 1 1 + |a; }', 'a: u32'],
    ['fn f(a: u32) { /* |a */ }', undefined],
  ])('%s', (text, expected) => expect(hover(text)).toBe(expected));

  test("a struct's offsets and padding", () => {
    expect(hover(`${LIGHT}alias L = Li|ght;`)).toBe(`struct Light {
  power: f32,   // offset 0, size 4
  // 12 bytes of padding
  color: vec3f, // offset 16, size 12
  // 4 bytes of padding
}
Size 32, alignment 16.`);
  });

  test("a builtin's overloads, with the one in use first", () => {
    const lines = hover('fn f(v: vec2f) { _ = dp|dx(v); }')?.split('\n');
    expect(lines?.[0]).toMatch(/^fn dpdx\(e: vecN/);
    expect(lines?.slice(2)).toEqual([
      'Here it gives vec2f.',
      'Only in fragment shaders. It must be called in uniform control flow.',
    ]);
  });
});

describe('completion', () => {
  test.each([
    'fn f(l: Light) { let a = l.| }',
    'fn f(l: Light) { if (l.|) {} }',
    'fn f(l: Light) { max(1, l.p|',
    'fn f(p: ptr<function, Light>) { (*p).|\n let b = 1; }',
    'fn f(p: ptr<function, Light>) { p.| = 1; }',
    'fn f(a: array<Light, 2>) { _ = 1 + a[0].|; }',
    'fn f(l: Light) { _ = nothing(l.|); }',
    'fn f(l: Light) { for (var i = 0.0; i < l.|) }',
    'fn f() { let l = Light(); return l.|\n}\nfn g() {}',
    'const c = Light().|',
    'struct All { lights: array<Light, 2> } fn f(a: All) { let b = 1 1 + a.lights[0].|; }',
  ])('members in %s', (text) => expect(labels(LIGHT + text)).toEqual(['power', 'color']));

  test.each([
    ['for (var a = 0; ; ) { if true { let b = 1; } else { let c = 1; | } }', ['c', 'a']],
    ['for (var a = 0; ; ) {} switch 1 { default { let b = 1; | } }', ['b']],
    ['loop { let a = 1; continuing { let b = 1; | } }', ['b', 'a']],
    ['loop { let a = 1; } |', []],
  ])('locals in %s', (body, expected) => {
    const found = labels(`fn f() { ${body} }`);
    expect(found.slice(0, found.indexOf('f'))).toEqual(expected);
  });

  test('swizzles', () => {
    expect(labels('fn f(v: vec2f) { _ = (v * 2).| }')).toEqual(['x', 'y', 'xy', 'r', 'g', 'rg']);
    expect(labels('fn f(v: vec2f) { _ = v.yx|; }')).toEqual(expect.arrayContaining(['yx', 'yxx', 'yxy']));
  });

  test('names in scope, the nearest first', () => {
    const found = labels('const top = 1; fn f(a: u32) { { let gone = 1; } let b = 2; m| \n let later = 3; }');
    expect(found.slice(0, 4)).toEqual(['b', 'a', 'top', 'f']);
    expect(found).toEqual(expect.arrayContaining(['mix', 'vec3f', 'return']));
  });

  test.each([
    ['@|', 'workgroup_size', 'mix'],
    ['fn f(@builtin(|) a: u32) {}', 'position', 'mix'],
    ['struct S { @interpolate(flat, |) a: u32 }', 'either', 'flat'],
    ['enable |', 'subgroups', 'mix'],
    ['var<|', 'workgroup', 'position'],
    [`${LIGHT}fn f(a: |) {}`, 'Light', 'mix'],
  ])('%s offers %s, not %s', (text, wanted, unwanted) => {
    expect(labels(text)).toContain(wanted);
    expect(labels(text)).not.toContain(unwanted);
  });

  test.each(['// a|', 'const a = 1.|', 'fn f() { let |'])('nothing in %s', (text) =>
    expect(labels(text)).toEqual([]),
  );

  test.each([
    ['import |', ['package', 'super', 'constants']],
    ['import package::|', ['lights']],
    ['import package::lights::|', ['point']],
    ['import package::lights::point::{Light, |};', ['Light', 'shade']],
    ['import package::{other::{a, b}, lights::{point::sh|}};', ['Light', 'shade']],
    ['import package::lights; fn f() { lights::point::| }', ['Light', 'shade']],
    ['import constants::|', ['N']],
    ['#include "lights/|"', ['point.wesl']],
  ])('%s', (text, expected) => {
    const files = { 'main.wesl': text, 'lights/point.wesl': `${LIGHT}fn shade() {}` };
    expect(labels(files, { defines: { N: 4 } })).toEqual(expected);
  });
});

test.each([
  [
    'fn g(a: array<f32, 2>, b: u32) {} fn f() { g(array<f32, 2>(1, 2), | }',
    ['g(a: array<f32, 2>, b: u32)', 'b: u32'],
  ],
  [`${LIGHT}const l = Light(1, (|`, ['Light(power: f32, color: vec3f)', 'color: vec3f']],
  [
    '@group(0) @binding(0) var t: texture_depth_2d; fn f() { textureLoad(t, | }',
    [expect.stringMatching(/^textureLoad\(t: texture_depth_2d,/), 'coords: vec2<I>'],
  ],
  ['fn g(|) {}', undefined],
])('signature help in %s', (text, expected) => expect(signature(text)).toEqual(expected));

test.each([
  'import package::util::one; fn f() { _ = |one(); }',
  'import package::util::|one;',
  'import package::util::one as |uno;',
  'fn f() { _ = package::util::|one(); let broken = ; }',
])('definition in %s', (text) => {
  const { service, at, show } = editor({ 'main.wesl': text, 'util.wesl': 'fn one() -> i32 { return 1; }' });
  expect(show(service.definition(...at))).toBe('util.wesl: one');
});

test('symbols of a file with errors', () => {
  const { service, file } = editor(`${LIGHT}const a = ;\nfn f(x: u32) { let y = `);
  const symbols = service.symbols(file);
  expect(symbols.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'struct Light',
    'constant a',
    'function f',
  ]);
  expect(symbols[0].members.map(({ detail }) => detail)).toEqual(['f32', 'vec3f']);
  expect(service.searchSymbols('light').map(({ name }) => name)).toEqual(['Light']);
});

describe('the slow analyses', () => {
  const KERNEL = `@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let index = id.x * 2;
  let copy = index;
  let count = groups.x + 1;
  var sum = 0u;
  for (var i = 0u; i < count; i++) { sum += out[index + i]; }
  for (var i = index; i < count; i++) { sum += package::util::twice(i); }
  if sum > 3 { out[copy] = sum; }
}`;
  const open = () => {
    const opened = editor({ 'main.wesl': KERNEL, 'util.wesl': 'fn twice(a: u32) -> u32 { return a * 2; }' });
    const request = opened.service.insightRequest(opened.file);
    return { ...opened, request, insights: findInsights(structuredClone(request)) };
  };

  test('give hints, and say why a value diverges', () => {
    const { service, file, request, insights } = open();
    const before = ({ offset, label }) => `${KERNEL.slice(offset - 5, offset)}|${label}`;
    expect(service.hints(file).map(before).slice(0, 2)).toEqual(['index|: u32', ' copy|: u32']);
    expect(service.setInsights(request, insights)).toBe(true);
    const hints = service.hints(file);
    expect(hints.filter(({ kind }) => kind === 'divergence').map(before)).toEqual([
      'count|divergent',
      'm > 3|divergent',
    ]);
    expect(hints.find(({ kind }) => kind === 'registers')?.label).toMatch(/^peak: \d+ registers$/);

    const why = (text: string) => service.hover(file, KERNEL.indexOf(text))?.notes.at(-1) ?? '';
    for (const text of ['index =', 'copy]', 'sum >', 'id.x', 'id:', 'i = index', '* 2'])
      expect(why(text), text).toMatch(
        /differs between invocations.*line 3: .*global_invocation_id|differs between invocations.*line 8/s,
      );
    for (const text of ['count =', 'i = 0u', 'groups.x']) expect(why(text), text).not.toMatch(/differs/);
  });

  test('are dropped if they come after an edit', () => {
    const { service, file, request, insights } = open();
    service.update('util.wesl', 'fn twice(a: u32) -> u32 { return 2; }');
    expect(service.setInsights(request, insights)).toBe(false);
    expect(service.hints(file).every(({ kind }) => kind === 'type')).toBe(true);
  });
});
