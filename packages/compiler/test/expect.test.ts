import { runCompute } from '@lanewise/interpreter';
import { dawnError, nagaError } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import { compile, expectationOf, readSource, reflect, worthExpecting } from '../src/index.js';
import { compile as compileWgslOnly } from '../src/wgsl-only.js';

const POOL = `
struct Window { size: i32, pad: i32, scale: f32 }
struct Params { shape: vec3i, seed: u32, window: Window, @align(16) steps: array<vec4u, 2> }
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage> input: array<u32>;
@group(0) @binding(2) var<uniform> params: Params;
@compute @workgroup_size(16)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let i = i32(id.x);
  if i >= params.shape.x * params.shape.y { return; }
  let at = vec2(i / params.shape.y, i % params.shape.y);
  var sum = params.seed;
  for (var k = 0; k < params.window.size; k++) {
    let column = at.y + k - params.window.pad;
    if column < 0 || column >= params.shape.y { continue; }
    sum += input[at.x * params.shape.y + column] / params.steps[k % 2].y;
  }
  out[i] = sum + u32(params.window.scale);
}`;

const WORDS = Uint32Array.of(5, 12, 0, 77, 3, 1, 0x40000000, 0, 0, 3, 0, 0, 0, 7, 0, 0);

function wordsAfter(code: string, uniforms: Uint32Array) {
  const out = new Uint32Array(256);
  const input = Uint32Array.from({ length: 256 }, (_, i) => i * i * 101);
  const buffers = [out, input, uniforms].map((data, binding) => ({ group: 0, binding, data }));
  expect(runCompute(readSource(code).module, { buffers, dispatch: [5] })).toMatchObject({
    finished: true,
    faults: [],
  });
  return out;
}

const testsIn = (code: string) => code.split('\n').filter((line) => /\bif .* == 0u\)? \{/.test(line));

test('divisors, bounds and trip counts are worth expecting, and seeds and floats are not', () => {
  expect(worthExpecting(POOL).map(({ path, offset, use }) => `${path.join('.')} ${offset} ${use}`)).toEqual([
    'shape.0 0 bound',
    'shape.1 4 divisor',
    'window.size 16 condition',
    'window.pad 20 bound',
    'steps.0.1 36 divisor',
    'steps.1.1 52 divisor',
  ]);
});

test.for([0, 1, 2, 3, 's'])('at -O%s, results are right whichever word differs', async (level, context) => {
  const { code } = compile(POOL, { level, expect: { params: WORDS }, verifyIr: true });
  expect(testsIn(code)).toHaveLength(1);
  expect(wordsAfter(code, WORDS)).toEqual(wordsAfter(POOL, WORDS));
  for (const [index, word] of WORDS.entries()) {
    const other = WORDS.with(index, word + 1);
    expect(wordsAfter(code, other), `word ${index}`).toEqual(wordsAfter(POOL, other));
  }
  expect(reflect(code)).toEqual(reflect(POOL));
  await needDevice(context, 'null');
  expect((await dawnError(code)) ?? nagaError(code), code).toBeUndefined();
});

test('at -O3 the copy has no loop, and its coordinates cancel', () => {
  const { code } = compile(POOL, { level: 3, expect: { params: WORDS } });
  const copy = code.slice(code.indexOf('== 0u'), code.indexOf('params.shape', code.indexOf('== 0u')));
  expect(copy).not.toMatch(/\bfor\b|\bloop\b|params\.(window\.(size|pad)|steps)/);
  expect(copy.match(/input\[.*?\]/g)).toEqual(['input[i - 1]', 'input[i]', 'input[i + 1]']);
  expect(copy).toContain('params.seed');
  expect(compileWgslOnly(POOL, { level: 3, expect: { params: WORDS } }).code).toBe(code);
});

test('bytes, members and the result of expectationOf are the same expectation', () => {
  const members = { shape: [5, 12], window: { size: 3, pad: 1 }, steps: [[null, 3], Uint32Array.of(0, 7)] };
  const rebuilt = JSON.parse(
    JSON.stringify(expectationOf(worthExpecting(POOL), ({ offset }) => WORDS[offset / 4])),
  );
  const offset = new Uint8Array(Uint32Array.of(9, ...WORDS).buffer, 4);
  const codes = [
    { params: WORDS },
    { params: WORDS.buffer },
    { params: offset },
    { params: members },
    rebuilt,
  ].map((expectation) => compile(POOL, { level: 3, expect: expectation }).code);
  expect(new Set(codes).size).toBe(1);
});

test('a member that is left out is not tested', () => {
  const { code } = compile(POOL, { expect: { params: { shape: [null, 12] } } });
  expect(testsIn(code)[0].match(/params\.[\w.]+/g)).toEqual(['params.shape.y']);
});

test('each distinct case has its own test', () => {
  const cases = [WORDS, WORDS.with(1, 8), WORDS.with(3, 1)];
  const { code } = compile(POOL, { level: 3, expect: cases.map((params) => ({ params })) });
  expect(testsIn(code)).toHaveLength(2);
  for (const words of [...cases, WORDS.with(1, 9)])
    expect(wordsAfter(code, words)).toEqual(wordsAfter(POOL, words));
});

test('with nothing worth fixing, a note says so', () => {
  const { code, diagnostics } = compile(POOL, {
    expect: { params: { seed: 1, shape: [5], window: { scale: 2 } } },
  });
  expect(testsIn(code)).toEqual([]);
  expect(diagnostics).toMatchObject([{ severity: 'info', code: 'not-specialised' }]);
});

describe('Chrome accepts', () => {
  const compute = (body: string, inputs = '@builtin(local_invocation_index) i: u32') => `
    @group(0) @binding(0) var<storage, read_write> out: array<u32>;
    @group(0) @binding(1) var<uniform> u: vec4u;
    @compute @workgroup_size(4) fn main(${inputs}) { ${body} }`;

  test.for(
    Object.entries({
      'a barrier ahead of a varying return': compute(
        'workgroupBarrier(); if i / u.y > 0 { return; } out[i] = 1;',
      ),
      'a barrier with only the global id': compute(
        'out[id.x / u.y] = 1; storageBarrier();',
        '@builtin(global_invocation_id) id: vec3u',
      ),
      'a divisor of zero, a wide shift and an index out of range': compute(
        'out[i / u.x] = vec2(i, 1)[u.z] + out[i << u.z];',
      ),
      'variables that fit a function only once': compute(
        'var a: array<u32, 2000>; a[out[0]] = 1; out[i / u.y] = a[i];',
      ),
      'a fragment shader with flags, samples and a discard': `
        struct Light { kind: f32, colour: vec3f }
        @group(0) @binding(0) var<uniform> u: array<Light, 2>;
        @group(0) @binding(1) var t: texture_2d<f32>;
        @group(0) @binding(2) var s: sampler;
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
          if uv.x < 0 { discard; }
          if u[0].kind == 0 { return textureSample(t, s, uv); }
          return vec4(u[1].colour, 1);
        }`,
    }),
  )('%s', async ([, source], context) => {
    const { code } = compile(source, {
      level: 3,
      expect: { u: Uint32Array.of(0, 3, 40, 0) },
      verifyIr: true,
    });
    expect(testsIn(code)).toHaveLength(1);
    expect(reflect(code)).toEqual(reflect(source));
    await needDevice(context, 'null');
    expect((await dawnError(code)) ?? nagaError(code), code).toBeUndefined();
  });
});

test.for(['', ', @builtin(workgroup_id) group: vec3u'])(
  'a dispatch so large that its ids turn negative runs the original%s',
  (inputs) => {
    const source = `@group(0) @binding(0) var<storage, read_write> out: array<i32>;
    @group(0) @binding(1) var<uniform> columns: i32;
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u${inputs}) { out[id.x % 64] = i32(id.x) % columns; }`;
    const { module } = readSource(compile(source, { level: 3, expect: { columns: 7 } }).code);
    for (const first of [65_535, 65_536, 2 ** 25]) {
      const data = new Int32Array(64);
      const buffers = [data, Int32Array.of(7)].map((data, binding) => ({ group: 0, binding, data }));
      runCompute(module, { buffers, dispatch: [first + 1], workgroups: { first, end: first + 1 } });
      expect(data).toEqual(data.map((_, lane) => ((first * 64 + lane) | 0) % 7));
    }
  },
);

test('a float is fixed as a flag, but not as a weight', () => {
  const source = `@group(0) @binding(0) var<uniform> weight: f32;
    @fragment fn main(@location(0) x: f32) -> @location(0) f32 { if weight == 0 { return x; } return sin(x) * cos(x) * exp(x * weight); }`;
  const tests = [0, 2, 0.25, Infinity].map(
    (weight) => testsIn(compile(source, { expect: { weight } }).code).length,
  );
  expect(tests).toEqual([1, 1, 0, 0]);
});

test('a vertex shader is specialised unless its position is invariant', () => {
  const vertex = (attribute: string) => `@group(0) @binding(0) var<uniform> columns: u32;
    @vertex fn main(@builtin(vertex_index) i: u32) -> ${attribute} @builtin(position) vec4f { return vec4(f32(i % columns)); }`;
  expect(testsIn(compile(vertex(''), { expect: { columns: 6 } }).code)).toHaveLength(1);
  expect(testsIn(compile(vertex('@invariant'), { expect: { columns: 6 } }).code)).toEqual([]);
});

test('a function that two entry points share is right for both', () => {
  const source = `@group(0) @binding(0) var<storage, read_write> out: array<u32>;
    @group(0) @binding(2) var<uniform> u: u32;
    fn part(i: u32) -> u32 { return i / u; }
    @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) { out[i] = part(i * 9); }
    @compute @workgroup_size(8) fn other(@builtin(local_invocation_index) i: u32) { out[i] = part(i * 7); }`;
  const { module } = readSource(compile(source, { level: 1, expect: { u: 3 } }).code);
  for (const [entryPoint, scale] of [
    ['main', 9],
    ['other', 7],
  ]) {
    for (const divisor of [3, 4]) {
      const data = new Uint32Array(8);
      const buffers = [
        { group: 0, binding: 0, data },
        { group: 0, binding: 2, data: Uint32Array.of(divisor) },
      ];
      runCompute(module, { entryPoint, buffers });
      expect([...data]).toEqual([...data.keys()].map((i) => Math.floor((i * scale) / divisor)));
    }
  }
});

test.for([
  [{ input: WORDS }, "no uniform binding 'input'; it has params"],
  [{ params: { size: 1 } }, "'params' has no member 'size'"],
  [{ params: [1, 2] }, 'must be an object of members'],
  [{ params: { shape: 1 } }, "'params.shape' has the type vec3<i32>, so it must be a list"],
  [{ params: { shape: [1, 2, 3, 4] } }, 'a list of at most 3'],
  [{ params: { seed: -1 } }, 'an integer in its range'],
  [{ params: { window: { pad: '1' } } }, "'params.window.pad' has the type i32, so it must be a number"],
  [WORDS, 'expect must be an object'],
  [Array(9).fill({}), 'at most 8 cases'],
])('a wrong expectation is refused: %#', ([expectation, message]) => {
  expect(() => compile(POOL, { expect: expectation })).toThrow(message);
});
