import { dawnCheck } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, originalPosition } from '../src/index.js';
import { bodyOf, kernel } from './shaders.js';

describe('code that is already tidy comes back as it was', () => {
  test.for([
    'var sum = 0u; for (var i = 0u; i < 8u; i++) { sum += io[i]; } io[0] = sum;',
    'for (var i = 9; i >= 0; i--) { if io[0] == 0u { continue; } io[i] *= 2u; }',
    'var x = io[0]; while x > 9u && io[x] != 0u { x /= 2u; } io[1] = x;',
    'if io[0] == 1u { io[1] = 2u; } else if io[2] == 3u || io[io[3]] == 4u { io[1] = 5u; } else { io[1]++; }',
    'var found = 99u; for (var i = 0u; i < 8u; i++) { if io[i] == 3u { found = i; break; } } io[0] = found;',
    'switch io[0] { case 1, 2 { io[1] = 1u; } case 3 { return; } default {} } io[2] = 2u;',
    'loop { io[0]++; continuing { break if io[0] > 9u; } }',
    'io[0] = ((io[1] & io[2]) | (io[3] << 2u)) - (io[4] - io[5] * io[6]);',
  ])('%s', (body) => {
    expect(bodyOf(kernel(body), { level: 0 })).toBe(body);
    expect(bodyOf(kernel(body), { level: 2 })).toBe(body);
  });
});

test("-O0 keeps the author's lets, and -O2 nests the short ones", () => {
  const source = kernel('let first = io[0]; let twice = first * 2u; io[1] = twice;');
  expect(bodyOf(source, { level: 0 })).toBe('let first = io[0]; let twice = first * 2u; io[1] = twice;');
  expect(bodyOf(source, { level: 2 })).toBe('io[1] = io[0] * 2u;');
});

test('a zero inside a loop is written out', () => {
  const source = kernel(
    'for (var i = 0u; i < io[3]; i++) { var t: array<u32, 4>; t[i]++; io[i] = t[io[1]]; }',
  );
  expect(bodyOf(source)).toContain('var t = array<u32, 4>();');
});

test('a local may keep the name of a builtin that the function does not call', () => {
  const body = (call) => `let length = io[0] + 1u; io[1] = length * length; ${call}`;
  expect(bodyOf(kernel(body('')))).toContain('let length =');
  expect(bodyOf(kernel(body('f();'), 'fn f() { io[2] = u32(length(vec2f(f32(io[3])))); }'))).toContain(
    'let length_1 =',
  );
});

test.for([
  ['0.1', '0.1', '.1'],
  ['16777217.0', '16777216.0', '16777216'],
  ['1e-30', '1e-30', '1e-30'],
  ['250000.0', '250000.0', '25e4'],
  ['0x1p-149f', '1.4013e-45', '14013e-49'],
])('the literal %s is written %s, or minified %s', ([literal, readable, short]) => {
  const source = `fn f(x: f32) -> f32 { return x * ${literal}; }`;
  expect(bodyOf(source)).toBe(`return x * ${readable};`);
  expect(compile(source, { minify: true }).code).toBe(`fn f(a:f32)->f32{return a*${short};}`);
});

describe('minifying', () => {
  const source = `
    struct Material { tint: vec4f, gloss: f32 }
    struct Varying { @location(0) colour: vec4f }
    override exposure = 1.0;
    @group(0) @binding(0) var<uniform> material: Material;
    @group(0) @binding(1) var<uniform> leftover: f32;
    @fragment fn shade(varying_in: Varying) -> @location(0) vec4f {
      let lit = varying_in.colour * material.tint;
      let bright = lit * lit - -material.gloss;
      return bright * bright * exposure;
    }`;

  test('keeps what a host may look up, and reuses a dead variable', () => {
    expect(compile(source, { level: 's', minify: true }).code).toBe(
      'struct Material { tint: vec4f, gloss: f32 } struct Varying { @location(0) colour: vec4f } ' +
        'override exposure: f32 = 1.; @group(0) @binding(0) var<uniform> material: Material; ' +
        '@group(0) @binding(1) var<uniform> leftover: f32; @fragment fn shade(varying_in: Varying) -> @location(0) vec4f ' +
        '{var a=varying_in.colour*material.tint;a=a*a+material.gloss;return a*a*exposure;}',
    );
  });

  test("'all' keeps only entry points and overrides, drops unused bindings and says what it renamed", () => {
    const { code, names } = compile(source, { level: 's', minify: 'all' });
    expect(code).not.toMatch(/material|tint|leftover|binding\(1\)/);
    expect(code).toMatch(/override exposure.*fn shade/);
    expect(Object.keys(names)).toEqual(['material', 'Material.tint', 'Material.gloss']);
    expect(code).toContain(`var<uniform>${names.material}:`);
    expect(code).toContain(`${names.material}.${names['Material.gloss']}`);
  });

  test('keeps the blank space that holds tokens apart', () => {
    const { code } = compile('fn f(a: i32, p: ptr<function, i32>) -> i32 { return a / *p - -a; }', {
      level: 0,
      minify: true,
    });
    expect(code).toContain('return a/ *b- -a;');
  });
});

describe('source maps', () => {
  const source = `diagnostic(warning, derivative_uniformity);
fn slope(x: f32) -> f32 {
  return 2.0 *
    dpdx(x);
}
@fragment fn main(@location(0) größe: f32) -> @location(0) f32 {
  var result = größe;
  if größe > 0.0 { result += slope(größe); }
  return result;
}`;

  test.for([{ level: 0 }, { level: 2 }, { level: 3 }, { level: 's', minify: 'all' }])(
    "lead Dawn's warning back to its line: %o",
    async (options, context) => {
      await needDevice(context, 'null');
      const { code, map } = compile(source, { ...options, sourceMap: true, fileName: 'slope.wgsl' });
      expect(map).toMatchObject({ version: 3, sources: ['slope.wgsl'], sourcesContent: [source] });
      const [{ line, column }] = (await dawnCheck(code)).messages;
      expect(originalPosition(map, { lineNum: line, linePos: column })).toEqual({
        file: 'slope.wgsl',
        line: 4,
        column: 5,
      });
    },
  );
});
