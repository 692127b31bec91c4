import { dawnError, nagaError, runOnWords } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { CompileError, check, compile, InternalError, OptionError } from '../src/index.js';
import { CONFIGURATIONS, chain, IO, kernel, outputsOf } from './shaders.js';

describe('valid in, valid out', () => {
  const shaders = {
    'a propagated zero divisor': kernel('var d = vec2(0u, 1u); io[0] = (vec2(io[1], io[2]) / d).x;'),
    'a divisor with one zero component': kernel(
      'io[0] = (vec2(9u) % pair(0u)).y;',
      'fn pair(a: u32) -> vec2u { return vec2(io[3], a); }',
    ),
    'a propagated index out of range': kernel(
      'var t = array(1u, 2u); var i = 5; if io[0] > 9u { io[1] = t[i]; }',
    ),
    'a float that overflows': kernel('var big = 1e30; if io[0] > 9u { io[1] = u32(big * big); }'),
    'the largest f32': kernel('io[0] = u32(min(f32(io[1]), 0x1.fffffep127f));'),
    'a loop whose exit folds away': `fn f() -> u32 { var stop = false; loop { if stop { break; } } return 1u; }`,
    'an endless loop in a continuing block': kernel(
      'loop { if io[0] > 1u { break; } continuing { loop { if false { break; } } } }',
    ),
    'a final loop that only returns leave':
      'fn f(n: u32) -> u32 { var stop = false; loop { if n > 1u { return n; } if stop { break; } } return 0u; }',
    'a builtin result that is used whole': kernel(
      'var r = frexp(f32(io[1])); if io[2] > 1u { r = frexp(f32(io[3])); } io[0] = u32(r.exp);',
    ),
    'a builtin result that outlives its loop': kernel(
      'var r = modf(0.5f); loop { r = modf(f32(io[1])); io[1]++; if io[1] > 4u { break; } } io[0] = u32(r.whole);',
    ),
    'nested constant arrays': kernel(
      'var t = array(array(1, 2), array<i32, 2>()); io[0] = u32(t[io[1]][io[0]]);',
    ),
    'bindings named like builtins and types': `
      @group(0) @binding(0) var<storage, read_write> select: vec4<f32>;
      @group(0) @binding(1) var<uniform> vec4f: f32;
      @group(0) @binding(2) var<uniform> saturate: f32;
      @compute @workgroup_size(1) fn main() {
        var x = vec4f;
        if x < 0.0 { x = saturate; }
        select = vec4(clamp(x, 0.0, 1.0), 1.0, 2.0, x);
      }`,
    'a long else-if chain with shared terms': kernel(
      `let x = io[0]; if x == 0u {} ${chain(110, (i) => `else if x * ${i + 2}u == 7u { io[${i}] = x * ${i + 2}u; }`)}`,
    ),
    'a long else-if chain of deep conditions and calls': kernel(
      `let x = io[0]; if x == 0u {} ${chain(110, (i) => `else if abs(countOneBits(reverseBits(~x + ${i}u))) == g(x) { io[${i}] = x; }`)}`,
      'fn g(a: u32) -> u32 { let b = a * a; return b ^ (b >> 3u); }',
    ),
    'deep short circuits whose results would nest, inside deep blocks': kernel(
      `${chain(60, (i) => `if io[${i}] > 0u {`)}
      ${chain(
        2,
        (
          n,
        ) => `let c${n} = io[0] > 1u && ${'reverseBits('.repeat(38 + 20 * n)}io[io[1]]${')'.repeat(38 + 20 * n)} > 2u;
        let x${n} = u32(c${n}); io[2] = ${'reverseBits('.repeat(36)}x${n}${')'.repeat(36)};`,
      )} ${'}'.repeat(60)}`,
    ),
    'a long chain of single uses': kernel(
      `var x = io[0]; ${chain(700, (i) => `x = reverseBits(x + ${i}u);`)} io[0] = x;`,
    ),
    'calls that would nest too deeply if inlined': kernel(
      'f80();',
      `fn f0() { io[0]++; } ${chain(80, (i) => `fn f${i + 1}() { if io[${i}] > 1u { f${i}(); } }`)}`,
    ),
    'a filter on an inlined function': `
      @diagnostic(off, derivative_uniformity) fn slope(x: f32) -> f32 { if x > 0.0 { return dpdx(x); } return 0.0; }
      @fragment fn main(@location(0) x: f32) -> @location(0) f32 { return slope(x) + dpdy(x); }`,
    'an assignment ahead of a varying break': `${IO} @group(0) @binding(1) var<uniform> mode: u32;
      @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
        var x = 0u;
        switch mode { case 1u: { x = 1u; if lane == 0u { break; } io[lane] = 1u; } default: {} }
        if x == 1u { workgroupBarrier(); }
      }`,
    'a barrier in the else of a uniform branch': `${IO} @group(0) @binding(1) var<uniform> mode: u32;
      @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
        if mode == 1u { if lane == 0u { return; } io[lane] = 1u; return; } else { workgroupBarrier(); }
        io[lane] = 2u;
      }`,
  };

  test.for(Object.keys(shaders))('%s', async (name, context) => {
    await needDevice(context, 'null');
    expect(await dawnError(shaders[name])).toBeUndefined();
    const suitsNaga = nagaError(shaders[name]) === undefined;
    for (const output of outputsOf(shaders[name])) {
      expect(await dawnError(output), output).toBeUndefined();
      if (suitsNaga) expect(nagaError(output), output).toBeUndefined();
    }
  });

  test('only the extensions that are still used are enabled', () => {
    const source = kernel('let unused = 1.0h; io[0] = subgroupAdd(1u);', 'enable f16, subgroups;');
    expect(compile(source).code.match(/^enable .*/gm)).toEqual(['enable subgroups;']);
  });
});

describe('same results', () => {
  const TICK = 'var<private> n = 1u; fn tick() -> u32 { n++; return n; }';
  const cases = [
    [
      'a compound assignment whose right side ran first',
      kernel('let t = tick(); n += t; io[0] = n;', TICK),
      [4],
    ],
    [
      'a read that the right side of && would overwrite',
      kernel('let old = n; io[0] = u32(io[1] == 1u && (tick() == 0u || old == 1u));', TICK),
      [1],
    ],
    [
      'an operand of select that has an effect',
      kernel('_ = io[1] == 1u && select(tick() > 0u, true, io[2] == 2u); io[0] = n;', TICK),
      [2],
    ],
    [
      'a value that is needed after the loop has moved on',
      kernel(
        'var i = 0u; var last = 0u; loop { last = i; continuing { i++; break if i == io[5]; } } io[0] = last; io[1] = i;',
      ),
      [4, 5],
    ],
    [
      'a swap on the back edge of break if',
      kernel(`var a = 1u; var b = 2u; var k = 0u;
        loop { io[0] = a; io[1] = b; continuing { let t = a; a = b; b = t; k++; break if k == io[4]; } }`),
      [2, 1],
    ],
    [
      'a search that returns its counter',
      kernel(
        'var found = 99u; for (var i = 9u; i < 20u; i++) { if io[i] == 12u { found = i; break; } } io[0] = found;',
      ),
      [12],
    ],
    [
      'a component written from the old vector',
      kernel(
        'let v = vec3(io[3], io[4], io[5]); var w = v; w.x = v.z; w.z = v.x; io[0] = w.x; io[1] = w.z; io[2] = v.x;',
      ),
      [5, 3, 3],
    ],
    [
      'NaN, which equals nothing and which zero does not absorb',
      kernel(`let x = bitcast<f32>(0x7fc00000u | io[0]); var y = 1u;
        if x < 1.0 {} else { y = 2u; } io[0] = y; io[1] = u32(!(x >= 1.0));`),
      [2, 1],
    ],
  ];

  test.for(cases)('%s', async ([, source, expected], context) => {
    const device = await needDevice(context);
    for (const code of [source, ...outputsOf(source)]) {
      expect([...(await runOnWords(device, code))].slice(0, expected.length), code).toEqual(expected);
    }
  });
});

describe('same interface', () => {
  const source = `
    struct Light { @align(32) colour: vec3f, @size(16) power: f32 }
    struct Varying { @builtin(position) @invariant at: vec4f, @location(3) @interpolate(flat, either) id: u32 }
    @id(7) override gain: f32 = 2.0;
    override unused: bool;
    @group(1) @binding(2) var<uniform> light: Light;
    @group(0) @binding(0) var image: texture_2d<f32>;
    @group(0) @binding(1) var never: sampler;
    fn dead() -> f32 { return light.power + textureLoad(image, vec2(0), 0).x; }
    @fragment fn shade(input: Varying) -> @location(0) vec4f { if false { return vec4(dead()); } return vec4(gain); }
    @vertex fn place() -> Varying { return Varying(); }`;

  test('declarations keep their names and attributes', () => {
    const { code } = compile(source);
    for (const text of [
      '@align(32) colour: vec3f',
      '@size(16) power: f32',
      '@builtin(position) @invariant at: vec4f',
      '@location(3) @interpolate(flat, either) id: u32',
      '@id(7) override gain: f32 = 2.0;',
      'override unused: bool;',
      '@group(1) @binding(2) var<uniform> light: Light;',
      '@group(0) @binding(1) var never: sampler;',
    ]) {
      expect(code).toContain(text);
    }
  });

  test('each entry point statically uses the bindings that it did, and no others', () => {
    const [, shade, place] = compile(source).code.split(/@(?:fragment|vertex)/);
    expect(shade.match(/_ = .*/g)?.sort()).toEqual(['_ = &light;', '_ = image;']);
    expect(place).not.toContain('_ =');
  });

  test('a module with no entry point keeps every declaration, and its constants stay abstract', () => {
    const library = `enable f16; const SCALE = 2; const AXIS = vec2(1, 0); alias Id = u32; struct Unused { a: Id }
      var<private> state: f32; @must_use fn twice(x: f32, spare: i32) -> f32 { return x * SCALE; }`;
    const user =
      'fn user() -> vec2h { let u: Id = SCALE; _ = Unused(u); state = twice(1, 2); return AXIS * SCALE; }';
    for (const output of outputsOf(library)) {
      expect(check(output + user).diagnostics, output).toEqual([]);
      expect(check(`${output} fn careless() { twice(1, 2); }`).ok).toBe(false);
    }
  });
});

test('a module with no entry point gains no name at module scope', () => {
  const library =
    'fn pick(i: u32) -> u32 { const odd = array(1u, 3u, 5u, 7u, 9u); return odd[i] + odd[i + 1u]; }';
  for (const output of outputsOf(library)) expect(output).toMatch(/^fn pick\([^)]*\) ?-> ?u32 ?\{\s*const /);
});

test('deterministic: the same bytes whatever was compiled before', () => {
  const source = kernel(
    'var v = vec2(io[0], 3u); for (var i = 0u; i < io[1]; i++) { v = v.yx + i; } io[2] = v.x;',
  );
  const first = outputsOf(source);
  outputsOf(kernel('var t: array<vec2u, 3>; t[io[0]].x = 1u; io[1] = t[1].x;'));
  expect(outputsOf(source)).toEqual(first);
  expect(outputsOf(source.replaceAll('\n', '\r\n'))).toEqual(first);
});

describe('no silent fallback', () => {
  const failure = (run) => {
    try {
      run();
    } catch (error) {
      return error;
    }
    throw new Error('it did not fail');
  };

  test.for(CONFIGURATIONS)('a bad shader throws, with its place: %o', (options) => {
    const error = failure(() => compile('fn f() {\n  let x: u32 = 1.5;\n}', options));
    expect(error).toBeInstanceOf(CompileError);
    expect(error.diagnostics).toMatchObject([{ severity: 'error', line: 2 }]);
  });

  test('an internal fault says so, and names the pass', () => {
    const sabotage = ({ name, module }) => {
      if (name === 'promote') module.functions[0].structured = false;
      if (name === 'promote') module.functions[0].graphVersion++;
    };
    const error = failure(() =>
      compile(kernel('io[0] = 1u;'), { passes: ['promote', 'gvn'], onPass: sabotage }),
    );
    expect(error).toBeInstanceOf(InternalError);
    expect(error.stage).toBe('gvn');
    expect(error.message).toMatch(/internal error: pass 'gvn' failed/);
  });

  test.for([
    [{ level: 4 }, /level must be one of/],
    [{ passes: ['gnv'] }, /no pass is named 'gnv'/],
    [{ constants: { size: 1 } }, /no override 'size'; it has width/],
    [{ constants: { width: Number.NaN } }, /finite/],
    [{ scratch: ['out'] }, /no binding 'out'; it has io/],
  ])('a bad option is refused: %o', ([options, message]) => {
    const error = failure(() => compile(kernel('io[0] = width;', 'override width = 1u;'), options));
    expect(error).toBeInstanceOf(OptionError);
    expect(error.message).toMatch(message);
  });

  test.for([
    [{ width: -1 }, /cannot be -1/],
    [{ width: 0 }, /must be at least 1/],
    [{ 3: 1 }, /no pipeline could be created/],
  ])('constants that no pipeline would take are refused: %o', ([constants, message]) => {
    const source = `${IO} @id(3) override width = 2u; override share = 8u / (width - 1u);
      @compute @workgroup_size(width) fn main() { io[0] = share; }`;
    expect(() => compile(source, { constants })).toThrow(message);
  });
});
