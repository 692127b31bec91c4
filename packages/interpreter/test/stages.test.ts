import type { Datum, IrFunction } from '@lanewise/ir';
import { expect, test } from 'vitest';
import { runCompute, runFunction, runStage } from '../src/index.js';
import { IO, moduleOf } from './support.js';

/** One quad whose input `x` is 1, 2, 5 and 9. */
function shade(body: string, result = 'vec4f', declarations = '') {
  const data = new Uint32Array(4);
  const source = `diagnostic(off, derivative_uniformity); ${IO} ${declarations} @fragment fn main(@location(0) x: f32) -> @location(0) ${result} { ${body} }`;
  const run = runStage(moduleOf(source), {
    invocations: 4,
    input: (i) => [1, 2, 5, 9][i],
    buffers: [{ group: 0, binding: 0, data }],
  });
  return { ...run, words: [...data] };
}

test('derivatives are differences within a quad', () => {
  expect(shade('return vec4(dpdxFine(x), dpdyFine(x), dpdxCoarse(x), fwidthFine(x));').outputs).toEqual([
    [1, 4, 1, 5],
    [1, 7, 1, 8],
    [4, 4, 1, 8],
    [4, 7, 1, 11],
  ]);
});

test('a discarded invocation helps its quad but writes nothing', () => {
  const { outputs, words, faults } = shade(
    'if x == 2 { discard; } io[u32(sqrt(x * 2)) - 1] = 7; return dpdxFine(x);',
    'f32',
  );
  expect(outputs).toEqual([1, undefined, 4, 4]);
  expect(words).toEqual([7, 0, 7, 7]);
  expect(faults).toEqual([]);
});

test('a quad stops once all of it has discarded', () => {
  expect(shade('while x > 0 { discard; } return x;', 'f32')).toMatchObject({
    finished: true,
    outputs: [undefined, undefined, undefined, undefined],
  });
});

test('a derivative in part of a quad is reported', () => {
  expect(shade('if x > 1 { return dpdx(x); } return 0;', 'f32').faults.map(({ kind }) => kind)).toEqual([
    'inactive-invocation',
  ]);
});

test('every argument of a texture call changes its result', () => {
  const bindings = ['a: texture_2d_array<f32>', 'b: texture_2d_array<f32>', 's: sampler', 't: sampler']
    .map((name, i) => `@group(1) @binding(${i}) var ${name};`)
    .join('');
  const args = ['a', 's', 'vec2(x, 1)', '0', '0.5', 'vec2(0, 0)'];
  const others = ['b', 't', 'vec2(1, x)', '1', '0.6', 'vec2(0, 1)'];
  const results = [args, ...others.map((other, i) => args.with(i, other))].map((list) =>
    String(shade(`return textureSampleBias(${list});`, 'vec4f', bindings).outputs),
  );
  expect(new Set(results).size).toBe(7);
});

test('a storage texture keeps what is written to it', () => {
  const data = new Uint32Array(4);
  const source = `@group(0) @binding(0) var<storage, read_write> io: vec4u; @group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;
    @compute @workgroup_size(1) fn main() { textureStore(image, vec2(3, 4), vec4(5u)); io = textureLoad(image, vec2(3, 4)); }`;
  const { textures } = runCompute(moduleOf(source), { buffers: [{ group: 0, binding: 0, data }] });
  expect([...data]).toEqual([5, 0, 0, 1]);
  expect(textures).toMatchObject([{ group: 0, binding: 1 }]);
});

test('vertices come in batches, each with fresh private variables', () => {
  const source = `var<private> n = 1.0; struct In { @builtin(vertex_index) i: u32 }
    @vertex fn main(v: In) -> @builtin(position) vec4f { n += f32(v.i); return vec4(n); }`;
  const { outputs } = runStage(moduleOf(source), { invocations: 200, input: (i) => i });
  expect(outputs.map((position) => (position as Datum[])[0])).toEqual(
    Array.from({ length: 200 }, (_, i) => i + 1),
  );
});

test('any function can be called, with pointers too', () => {
  const module = moduleOf(
    'fn last(p: ptr<storage, array<f32>, read_write>, by: f32) -> u32 { let n = arrayLength(p); p[n - 1] *= by; return n; }',
  );
  expect(runFunction(module, module.functions[0] as IrFunction, [[1, 2, 3], 0.5])).toMatchObject({
    result: 3,
    args: [[1, 2, 1.5], 0.5],
  });
});

test('a gather depends on its component, and a load outside a texture is clamped only on request', () => {
  const source = `@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
    fn gathered() -> bool { return all(textureGather(0, t, s, vec2f()) == textureGather(1, t, s, vec2f())); }
    fn loaded() -> bool { return all(textureLoad(t, vec2(-1, 99), 1) == textureLoad(t, vec2(15, 11), 1)); }`;
  const module = moduleOf(source);
  const results = (clampTexels: boolean) =>
    module.functions.map((fn) => runFunction(module, fn, [], { clampTexels }).result);
  expect([results(false), results(true)]).toEqual([
    [0, 0],
    [0, 1],
  ]);
});

test.each([
  [[1, 2], 'v must be a list of 3, for vec3<f32>, but is a list of 2'],
  [7, 'v must be a list of 3, for vec3<f32>, but is 7'],
  [{ x: 1, y: 2, z: 3 }, 'but is an object'],
  [[1, '2', 3], 'v[1] must be a number, for f32, but is "2"'],
  [[1, 2, 1e60], 'v[2] must be within the range of f32'],
  [undefined, 'but is undefined'],
])('a call refuses %j for a vector', (value, message) => {
  const module = moduleOf('fn sum(v: vec3f) -> f32 { return v.x + v.y + v.z; }');
  expect(runFunction(module, module.functions[0], [[1, 2, 3]]).result).toBe(6);
  expect(() => runFunction(module, module.functions[0], [value as never])).toThrow(message);
});

test.each([-1, 0.5, 2 ** 32, Number.NaN, [1]])('a call refuses %j for a u32 behind a pointer', (value) => {
  const module = moduleOf('struct S { n: u32 } fn count(p: ptr<function, S>) -> u32 { return p.n; }');
  expect(() => runFunction(module, module.functions[0], [[value]])).toThrow('p.n must be an integer');
});

test("a call sets and reads the module's variables, and takes derivatives across its neighbours", () => {
  const module = moduleOf(`var<private> total: f32;
    fn slope(x: f32) -> f32 { total += x; if x > 5 { discard; } return dpdx(x) + 10 * dpdy(x); }`);
  const options = { variables: { total: 4 }, neighbours: [[3], [4], [0]] };
  expect(runFunction(module, module.functions[0], [1], options)).toMatchObject({
    result: 32,
    variables: { total: 5 },
    discarded: false,
    faults: [],
  });
  expect(runFunction(module, module.functions[0], [6], options).discarded).toBe(true);
});
