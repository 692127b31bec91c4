import { describe, expect, test } from 'vitest';
import { check, compile } from '../src/index.js';
import { CONFIGURATIONS, chain, kernel } from './shaders.js';

const errorsOf = (source) => check(source).diagnostics.map(({ message }) => message);

describe('a library joins what it joined', () => {
  const sized = (x) => `override n${x} = 4u; var<workgroup> w${x}: array<u32, n${x} * 2>;
    alias T${x} = array<u32, n${x} + 1>; alias U${x} = T${x}; var<workgroup> v${x}: U${x};
    fn first${x}(p: ptr<workgroup, T${x}>) -> u32 { return (*p)[0]; } fn use${x}() -> u32 { return first${x}(&v${x}); }`;
  const splitting = (name) =>
    `fn ${name}(x: f32) -> f32 { var r = frexp(x); for (; r.exp > 2; r = frexp(r.fract * 3)) {} return r.fract; }`;
  const own = (name) => `fn ${name}() {}`;

  test.for([
    ['types that overrides size', sized('a'), sized('b')],
    ["variables that hold a builtin's result", splitting('f'), splitting('g')],
    ['a clamp', 'fn tone(c: vec3f) -> vec3f { return clamp(c, vec3f(0), vec3f(1)); }', own('saturate')],
    ['a selection', 'fn f(a: f32, c: bool) -> f32 { var r = a; if c { r = 2; } return r; }', own('select')],
    [
      'an exchange',
      'var<workgroup> n: atomic<u32>; fn f() { _ = atomicExchange(&n, 1); }',
      own('atomicStore'),
    ],
  ])('with %s', ([, library, host]) => {
    expect(errorsOf(library + host)).toEqual([]);
    for (const options of CONFIGURATIONS)
      expect(errorsOf(compile(library, options).code + compile(host, options).code)).toEqual([]);
  });
});

describe('a short constant stays short', () => {
  const doubled = (first) =>
    `const A0 = ${first}; ${chain(14, (i) => `const A${i + 1} = array(A${i}, A${i});`)}`;

  test.for([
    ['a zero in a library', 'const Z = array<array<vec4f, 1024>, 1000>();'],
    ['abstract parts that repeat, in a library', doubled('vec4(1, 2, 3, 4)')],
    ['concrete parts that repeat, in a library', doubled('vec4u(1, 2, 3, 4)')],
    [
      'parts that repeat, in a shader',
      kernel(`io[0] = A12${'[io[1]]'.repeat(13)};`, doubled('vec4(1u, 2, 3, 4)')),
    ],
  ])('%s', ([, source]) => {
    for (const options of CONFIGURATIONS) {
      const { code } = compile(source, options);
      expect(code.length).toBeLessThan(2500);
      expect(errorsOf(code)).toEqual([]);
    }
  });
});

describe('minified text', () => {
  const helper = (name) => `fn ${name}(x: f32) -> f32 { var s = x; for (; s < 9; s *= s + 2) {} return s; }`;
  const VERTEX = `struct Varyings { @builtin(position) clip: vec4f, @location(0) uv: vec2f } ${helper('bend')}
    @vertex fn vs(@location(0) corner: vec2f) -> Varyings {
      return Varyings(vec4f(bend(corner.x), bend(corner.y), bend(corner.x + 1), 1), corner);
    }`;
  const minified = (source, options) => compile(source, { minify: true, ...options }).code;

  test('of a vertex stage joins a fragment stage that uses its struct', () => {
    expect(
      errorsOf(
        `${minified(VERTEX)} @fragment fn fs(v: Varyings) -> @location(0) vec4f { return v.uv.xyxy; }`,
      ),
    ).toEqual([]);
  });

  test('of a vertex stage joins that of a fragment stage', () => {
    const fragment = `${helper('tint')} @fragment fn fs(@location(0) uv: vec2f) -> @location(0) vec4f {
      return vec4f(tint(uv.x), tint(uv.y), tint(uv.x + 1), 1);
    }`;
    expect(errorsOf(minified(VERTEX) + minified(fragment))).toEqual([]);
  });

  test.for([
    [
      'a private variable',
      'var<private> p: array<f32, 900>; fn f(i: f32) -> f32 { p[u32(i)] = i; return p[2]; }',
      'p',
    ],
    ['a builtin that a helper calls', 'fn f(x: f32) -> f32 { return distance(x, 2); }', 'distance'],
    [
      "another stage's binding",
      '@group(0) @binding(0) var<uniform> tint: f32; fn f(x: f32) -> f32 { return x; } @fragment fn fs() { _ = tint; }',
      'tint',
    ],
  ])('keeps a stage input that is named like %s', ([, declarations, name]) => {
    const source = `${declarations} @vertex fn vs(@location(0) ${name}: f32) -> @builtin(position) vec4f { return vec4f(f(${name})); }`;
    for (const minify of [false, true]) {
      const { code } = compile(source, { minify });
      expect(code).toContain(`fn vs(@location(0) ${name}: f32)`);
      expect(errorsOf(code)).toEqual([]);
    }
  });

  test.for([true, 'all'])('keeps what keepNames lists, with minify: %s', (minify) => {
    const source = kernel(
      'count = twice(io[1]); io[0] = count + other(io[2]) + LIMIT;',
      `struct Unused { weight: f32 } alias Index = u32; const LIMIT = 4; var<private> count: u32;
      fn twice(x: u32) -> u32 { return x * 2; } fn other(x: u32) -> u32 { return x * 3; }`,
    );
    const code = minified(source, {
      minify,
      keepNames: ['Unused', 'Index', 'LIMIT', 'count', 'twice', 'io', 'absent'],
    });
    const user = 'fn user(u: Unused, i: Index) { count = twice(i) + u32(u.weight * LIMIT) + io[0]; }';
    expect(errorsOf(code + user)).toEqual([]);
    expect(code).not.toContain('other');
  });
});
