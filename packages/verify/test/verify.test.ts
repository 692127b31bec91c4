import { compile } from '@lanewise/compiler';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { formatReport, Shader, verify, verifyModules, verifyOnDevice } from '../src/index.js';

const kernel = (body: string, declarations = '') => `
  struct Settings { count: u32, mode: i32, scale: f32 }
  @group(0) @binding(0) var<uniform> settings: Settings;
  @group(0) @binding(1) var<storage, read_write> data: array<f32>;
  ${declarations}
  @compute @workgroup_size(8) fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    let i = id.x + 16 * id.y + 32 * id.z;
    _ = settings.mode;
    ${body}
  }`;

/** The report on a shader against itself with one piece of text replaced. */
function changed(source: string, from: string, to: string, options = {}) {
  expect(source).toContain(from);
  return verify(source, source.replace(from, to), options);
}

const SCALE = kernel('if i < settings.count { data[i] = data[i] * settings.scale + 1.0; }');

test.each([0, 1, 2, 3, 's'] as const)('a shader is the same at level %s', (level) => {
  expect(verify(SCALE, undefined, { level })).toMatchObject({
    verdict: 'same',
    blocks: { reached: 3, total: 3 },
  });
});

test('a difference comes with a seed that shows it again', () => {
  const report = changed(SCALE, 'i < settings', 'i <= settings');
  const { difference } = report.entryPoints[0];
  expect(difference?.where).toMatch(/^data\[\d+\]$/);
  expect(formatReport(report)).toContain(
    `main (compute): different\n  seed ${difference?.seed}: ${difference?.where}\n    a: ${difference?.a}\n    b: ${difference?.b}`,
  );
  expect(
    changed(SCALE, 'i < settings', 'i <= settings', { seed: difference?.seed, runs: 1 }).entryPoints[0]
      .difference,
  ).toEqual(difference);
});

test('inputs reach a mode that the shader tests for, and shapes agree with strides', () => {
  expect(changed(kernel('if settings.mode == 77 { data[i] = 1.5; }'), '1.5', '2.5').verdict).toBe(
    'different',
  );
  const tensor = kernel(
    'if t.aShape.y * t.aShape.z == t.aStrides.x && t.size == t.aShape.x * t.aStrides.x && t.size > 8 { data[i] = 1.5; }',
    'struct T { aShape: vec3i, aStrides: vec2i, size: i32 } @group(1) @binding(0) var<uniform> t: T;',
  );
  expect(changed(tensor, '1.5', '2.5').verdict).toBe('different');
});

describe('every stage is compared', () => {
  const draw = `@group(0) @binding(0) var image: texture_2d<f32>; @group(0) @binding(1) var smoothly: sampler;
    struct Out { @builtin(position) position: vec4f, @location(0) uv: vec2f }
    @vertex fn vs(@location(0) corner: vec2f, @builtin(instance_index) n: u32) -> Out { return Out(vec4(corner, f32(n), 1), corner.yx); }
    @fragment fn fs(in: Out) -> @location(0) vec4f { if in.uv.x < 0.25 { discard; } return textureSample(image, smoothly, in.uv * 2) + dpdx(in.uv.y); }`;

  test.each([
    ['corner.yx', 'corner.xy', 'vs', /^@location\(0\)\[0\]\[0\]/],
    ['< 0.25', '< 0.5', 'fs', /^discarded/],
    ['uv * 2', 'uv * 3', 'fs', /^@location\(0\)/],
    ['dpdx', 'dpdy', 'fs', /^@location\(0\)/],
  ])('%s to %s', (from, to, name, where) => {
    const different = changed(draw, from, to).entryPoints.filter(({ verdict }) => verdict !== 'same');
    expect(different).toMatchObject([{ name, difference: { where: expect.stringMatching(where) } }]);
  });

  test('and so are storage textures and the functions of a library', () => {
    const paint =
      '@group(0) @binding(0) var t: texture_storage_2d<rgba8unorm, write>; @compute @workgroup_size(1) fn main() { textureStore(t, vec2(1, 2), vec4(0.5)); }';
    expect(changed(paint, '1, 2', '2, 1').verdict).toBe('different');
    expect(
      changed('fn bump(p: ptr<function, f32>, by: f32) { *p += by; }', '+=', '-=').entryPoints[0].difference
        ?.where,
    ).toBe('*p');
  });
});

test.each([
  ['@binding(1)', '@binding(2)', "'data' at @group(0) @binding(1)"],
  ['mode: i32', '@align(16) mode: i32', 'byte 4 of'],
  ['count: u32, mode: i32', 'mode: i32, count: u32', 'settings.count: u32'],
  ['fn main', 'fn other', "entry point 'main'"],
  ['struct Settings', 'override n = 1; struct Settings', "override 'n'"],
  [
    'local_invocation_index) lane: u32',
    'workgroup_id) group: vec3u',
    'input @builtin(local_invocation_index)',
  ],
])('changing %s changes the interface', (from, to, subject) => {
  expect(changed(SCALE, from, to)).toMatchObject({
    verdict: 'different',
    interfaceChanges: expect.arrayContaining([expect.stringContaining(subject)]),
  });
});

test('a binding that goes out of use changes the automatic layout', () => {
  const idle = kernel('data[i] = 1;');
  expect(changed(idle, '_ = settings.mode;', '').interfaceChanges).toEqual([
    expect.stringContaining('the use of @group(0) @binding(0)'),
  ]);
  expect(changed(idle, '_ = settings.mode;', '', { ignoreNames: true }).verdict).toBe('same');
});

test('overrides vary, and workgroup sizes are compared under them', () => {
  const sized = kernel('data[i] = f32(n);', 'override n = 8u;').replace('size(8)', 'size(n)');
  expect(changed(sized, 'f32(n)', '8.0').verdict).toBe('different');
  expect(changed(sized, 'size(n)', 'size(8)').entryPoints[0].difference?.where).toBe('the workgroup size');
  expect(verify(sized, undefined, { constants: { n: 4 } }).verdict).toBe('same');
});

describe('the step limit is never agreement', () => {
  const endless = kernel('while data[i] == data[i] { }');
  const stepLimit = 5000;

  test('when both hit it', () => {
    expect(verify(endless, endless, { stepLimit })).toMatchObject({
      verdict: 'inconclusive',
      entryPoints: [{ runs: { agreed: 0 } }],
      blocks: { reached: 0 },
    });
  });

  test('when only the second does, on some seeds', () => {
    const idle = kernel('while settings.count == 2 && data[i] != data[i] { }');
    expect(changed(idle, '!=', '==', { stepLimit }).entryPoints[0]).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('the second hit the limit'),
    });
  });
});

describe('what WGSL leaves open', () => {
  const exchange = kernel(
    'tile[lane] = data[i]; workgroupBarrier(); data[i] = tile[7 - lane];',
    'var<workgroup> tile: array<f32, 8>;',
  );

  test('a lost barrier is a difference, though lockstep gives the same values', () => {
    expect(changed(exchange, 'workgroupBarrier();', '').entryPoints[0].difference?.where).toBe('data race');
  });

  test('results that differ only under a race prove nothing', () => {
    expect(changed(kernel('data[0] = f32(lane);'), 'f32(lane)', 'f32(7 - lane)').verdict).toBe(
      'inconclusive',
    );
  });

  test('racing writes excuse only the memory that they race for', () => {
    expect(
      changed(kernel('data[0] = f32(lane); data[1 + i] = 3.0;'), '3.0', '4.0').entryPoints[0].difference
        ?.where,
    ).toBe('data[1]');
  });

  test('a read out of bounds excuses only what depends on it', () => {
    const reads = kernel(
      'var a = array(5.0, 6.0); data[2 * i] = a[settings.count]; data[2 * i + 1] = 3.0 + a[1 + lane] * 0;',
    );
    expect(
      changed(reads, 'a[settings.count]', 'select(0.0, a[settings.count], settings.count < 2)').verdict,
    ).toBe('same');
    expect(changed(reads, '3.0', '4.0').verdict).toBe('different');
  });
});

test('floats get a tolerance only on request, and scratch bindings are not compared', () => {
  expect(changed(SCALE, '+ 1.0', '+ 1.0001').verdict).toBe('different');
  expect(changed(SCALE, '+ 1.0', '+ 1.0001', { tolerance: 1e-3 }).verdict).toBe('same');
  expect(changed(SCALE, '+ 1.0', '+ 9.0', { scratch: ['data'] }).verdict).toBe('same');
});

test('a device repeats the runs, and sees what the interpreter cannot', async (context) => {
  const device = await needDevice(context);
  const { verdict, entryPoints } = await verifyOnDevice(device, SCALE, undefined, { runs: 3 });
  expect([verdict, entryPoints[0].runs.onDevice]).toEqual(['same', 3]);

  const hungry = SCALE.replace('_ = settings.mode;', 'huge[lane].x = 1;').replace(
    'struct Settings',
    'var<workgroup> huge: array<vec4u, 60000>; struct Settings',
  );
  expect(verify(SCALE, hungry, { runs: 1 }).verdict).toBe('same');
  expect((await verifyOnDevice(device, SCALE, hungry, { runs: 1 })).entryPoints[0].difference?.where).toBe(
    'the pipeline on the device',
  );
});

describe('WGSL beside SPIR-V', () => {
  const source = `struct U { m: mat3x2f } @group(0) @binding(0) var<uniform> u: U;
    @group(0) @binding(1) var<storage, read_write> out: vec3f;
    @group(0) @binding(2) var image: texture_2d_array<f32>;
    @group(0) @binding(3) var canvas: texture_storage_2d<r32float, read_write>;
    override n: i32; override twice = n * 2; var<workgroup> zero: f32;
    @compute @workgroup_size(1) fn main() {
      let texel = textureLoad(image, vec2(twice * 9, -1), n, n) + textureLoad(canvas, vec2(1));
      out = vec3(u.m[2], zero + f32(twice)) + texel.xyz;
    }`;
  const { code } = compile(source, { target: 'spirv' });

  test('is the same as what it compiles to, in either order', () => {
    expect([
      verify(source, code).verdict,
      verify(code, source, { constants: { n: 2, twice: 4 } }).verdict,
    ]).toEqual(['same', 'same']);
  });

  test.each([
    ['m[2]', 'm[1]'],
    ['n * 2', 'n * 3'],
    ['r32float', 'rg32float'],
    ['m: mat3x2f', 'm: mat3x2f, more: mat2x2f'],
  ])('still differs when %s becomes %s', (from, to) => {
    expect(verify(source.replace(from, to), code).verdict).toBe('different');
  });
});

describe('the options that change how a shader is read apply to the original too', () => {
  const derivatives = [{ function: 'square' }];
  const square = 'fn square(x: f32) -> f32 { return x * x; }';

  test('derivatives', () => {
    expect(verify(square, undefined, { derivatives }).verdict).toBe('same');
    expect(new Shader(square, { derivatives }).wgsl).toContain('fn square_backward');
  });

  test('fixUniformity', () => {
    const packed = kernel(
      'let p = vec2(settings.count, i); if p.x > 1 { workgroupBarrier(); } data[i] = f32(p.y);',
    );
    expect(verify(packed, undefined, { fixUniformity: true }).verdict).toBe('same');
  });

  test.each(['wgsl', 'spirv'] as const)('the conversion of SPIR-V, on its way to %s', (target) => {
    const { code } = compile(
      `@group(0) @binding(0) var t: texture_storage_2d<bgra8unorm, write>;
      @compute @workgroup_size(1) fn main() { textureStore(t, vec2(1, 2), vec4(0.5)); }`,
      { target: 'spirv' },
    );
    const options = { target, imageFormats: { t: 'rgba8unorm' }, bindings: { t: { group: 1, binding: 3 } } };
    expect(verify(code, undefined, options).verdict).toBe('same');
  });
});

test('an override with an id may change its name when names are ignored', () => {
  const named = kernel('data[i] = gain;', '@id(3) override gain = 2.0;');
  const renamed = named.replaceAll('gain', 'gain_');
  expect(verify(named, renamed).verdict).toBe('different');
  expect(verify(named, renamed, { ignoreNames: true }).verdict).toBe('same');
  expect(verify(named, renamed, { ignoreNames: true, constants: { gain: 5 } }).verdict).toBe('same');
  expect(verify(named, renamed.replace('= gain_', '= 2.0'), { ignoreNames: true }).verdict).toBe('different');
});

test('a helper with the name of an entry point is not run in its place', () => {
  const [a, b] = ['1.0', '2.0'].map((value) => {
    const { module } = new Shader(
      kernel(`data[i] = helper() + ${value};`, 'fn helper() -> f32 { return 1; }'),
    );
    module.functions[0].name = 'main';
    return module;
  });
  expect(verifyModules(a, b).verdict).toBe('different');
});

test.each([{ seed: -1 }, { seed: 0.5 }, { runs: 0 }])('refuses %o', (options) => {
  expect(() => verify(SCALE, SCALE, options)).toThrow(RangeError);
});
