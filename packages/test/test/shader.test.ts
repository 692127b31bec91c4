import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadShader, ShaderFault, shaderFrom } from '../src/index.js';

const FUNCTIONS = `enable f16;
struct Hit { found: bool, at: vec2f, ids: array<i32, 2> }
override gain = 1.0;
var<private> calls: u32;
@group(0) @binding(0) var<storage, read_write> log: array<f32>;
@group(0) @binding(1) var image: texture_2d<u32>;
fn moved(hit: Hit, by: mat2x2f, half: f16) -> Hit { return Hit(!hit.found, by * hit.at * f32(half), array(hit.ids[1], hit.ids[0])); }
fn note(total: ptr<function, f32>, x: f32) { *total += x; log[calls] = x * gain; calls++; }
fn corner(t: texture_2d<u32>) -> vec4u { return textureLoad(t, textureDimensions(t) - 1, 0); }
fn ratio(a: f32, b: f32) -> f32 { return a / b; }
@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) { log[i] += gain; }`;

const FRAGMENT = `struct In { @builtin(position) position: vec4f, @location(0) uv: vec2f, @location(1) @interpolate(flat) id: i32 }
struct Out { @location(0) colour: vec4f, @location(2) id: i32 }
@group(0) @binding(0) var photo: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;
@group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
@fragment fn main(in: In, @builtin(front_facing) front: bool) -> Out {
  let colour = vec4(textureSample(photo, nearest, in.uv).r, dpdx(in.uv.x), in.position.y, f32(front));
  atomicAdd(&count, 1);
  if in.position.x > 3 { discard; }
  return Out(colour, in.id);
}`;

describe.each(['the interpreter', 'a device'])('on %s', (place) => {
  const load = async (context, text: string) =>
    shaderFrom(text, {
      config: false,
      device: place === 'a device' ? await needDevice(context, 'lavapipe') : undefined,
    });

  test('a function takes and gives plain values', async (context) => {
    const shader = await load(context, FUNCTIONS);
    const hit = { found: false, at: [1, 2], ids: [-3, 4] };
    expect(await shader.call('moved', hit, [0, 1, -1, 0], 0.5)).toEqual({
      found: true,
      at: [-1, 0.5],
      ids: [4, -3],
    });
    const options = { bindings: { log: [0, 0] }, constants: { gain: 2 }, variables: { calls: 1 } };
    expect(await shader.invoke('note', [1, 3], options)).toMatchObject({
      result: undefined,
      args: [4, 3],
      variables: { calls: 2 },
      values: { log: [0, 6] },
    });
    const image = { size: [2, 1], format: 'r8uint', values: [5, 7] };
    expect((await shader.invoke('corner', ['image'], { bindings: { image } })).result).toEqual([7, 0, 0, 1]);
  });

  test('a dispatch gives typed results, leaves its inputs alone and checks what it expects', async (context) => {
    const shader = await load(context, FUNCTIONS);
    const log = Float32Array.of(1, 2);
    expect((await shader.dispatch({ bindings: { log } })).arrays.log).toEqual(Float32Array.of(2, 3));
    await expect(shader.dispatch({ bindings: { log }, expect: { log: [2, 4] } })).rejects.toThrow(
      'log[1] is 3.0, but 4.0',
    );
  });

  test('a fragment shader gets interpolated inputs and a real image', async (context) => {
    const shader = await load(context, FRAGMENT);
    const photo = { width: 2, height: 1, data: Uint8ClampedArray.of(0, 0, 0, 0, 255, 0, 0, 0) };
    const options = {
      size: [4, 3] as const,
      inputs: { uv: (x: number, y: number) => [x / 4, y / 3], id: -7 },
      bindings: { photo },
    };
    const pixel = await shader.shade<{ colour: number[] }>({ ...options, at: [2, 1] });
    expect(pixel).toEqual({ colour: [1, expect.closeTo(0.25), 1.5, 1], id: -7 });
    const picture = await shader.render(options);
    expect(picture.at(2, 1)).toEqual(pixel);
    expect(picture.at(1, 2)).toMatchObject({ colour: [0, expect.closeTo(0.25), 2.5, 1] });
    expect(picture.at(3, 0)).toBeUndefined();
    expect(picture.values.count).toBe(12);
  });
});

test.each([
  ['ratio', [1], 'ratio(a: f32, b: f32) takes 2 arguments, not 1'],
  ['ratio', [1, '2'], 'in the call of ratio, b must be a number'],
  ['moved', [{ found: true, at: [1, 2], ids: [1] }, [0, 0, 0, 0], 1], 'hit.ids has 1 numbers'],
  ['moved', [{ found: true, at: [1, 2], ids: [1, 0.5] }, [0, 0, 0, 0], 1], 'hit.ids[1] must be an integer'],
  ['note', [1, 2], "no buffer for 'log'"],
  ['corner', ['log'], 'must be the name of a binding of type texture_2d<u32>'],
  ['ration', [], "no function 'ration'"],
  ['main', [0], 'run it with dispatch'],
])('a wrong call of %s is an error: %j', async (name, args, message) => {
  await expect((await shaderFrom(FUNCTIONS)).call(name, ...args)).rejects.toThrow(message);
});

test('a wrong input, option or shader is an error', async () => {
  await expect((await shaderFrom(FRAGMENT)).shade({ inputs: { id: 1 } })).rejects.toThrow(
    'inputs.uv is missing',
  );
  await expect(shaderFrom(FRAGMENT, { sanitise: false } as never)).rejects.toThrow('has no "sanitise"');
  await expect(shaderFrom('fn f() { retrun; }')).rejects.toThrow(/shader\.wgsl:1:\d+/);
});

test('the sanitiser is on unless it is turned off, and an endless loop fails', async () => {
  const fault = await (await shaderFrom(FUNCTIONS)).call('ratio', 1, 0).catch((error) => error);
  expect(fault).toBeInstanceOf(ShaderFault);
  expect(fault).toMatchObject({
    findings: [{ kind: 'non-finite', line: 10 }],
    message: expect.stringContaining('return a / b'),
  });
  expect(await (await shaderFrom(FUNCTIONS, { sanitize: false })).call('ratio', 1, 0)).toBe(Infinity);
  const endless = await shaderFrom('fn spin(x: u32) { while x > 0 {} }', { stepLimit: 1000 });
  await expect(endless.call('spin', 1)).rejects.toThrow('step limit');
});

test('a vertex shader is called as a function is', async () => {
  const shader = await shaderFrom(`struct In { @location(0) at: vec2f }
    @vertex fn main(in: In, @builtin(instance_index) i: u32) -> @builtin(position) vec4f { return vec4(in.at, f32(i), 1); }`);
  expect(await shader.call('main', { at: [1, 2] }, 3)).toEqual([1, 2, 3, 1]);
});

test('a project is linked, prints from its comments, and has coverage for each file', async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [main, util] = ['main.wesl', 'util.wesl'].map((name) => join(folder, name));
  writeFileSync(main, 'import package::util::clip;\nfn twice(x: i32) -> i32 { return clip(x) * 2; }');
  writeFileSync(
    util,
    'fn clip(x: i32) -> i32 {\n  // lanewise: print x\n  if x < 0 {\n    return 0;\n  }\n  @if(LOUD) { return 9; }\n  return x;\n}',
  );
  const printed: string[] = [];
  const coverage = join(folder, 'coverage');
  const shader = await loadShader(main, {
    coverage,
    onPrint: (line) => printed.push(line),
    defines: { LOUD: false },
  });
  expect([await shader.call('twice', 3), await shader.call('clip', 4)]).toEqual([6, 4]);
  expect(printed).toEqual(['util.wesl:2 (0): x = 3', 'util.wesl:2 (0): x = 4']);
  expect(shader.lcov()).toContain(
    `SF:${util}\nFN:1,clip\nFNDA:2,clip\nFNF:1\nFNH:1\nDA:3,2\nDA:4,0\nDA:7,2\nLF:3\nLH:2\nend_of_record\n`,
  );
  expect(shader.lcov()).toContain(`SF:${main}\nFN:2,twice\nFNDA:1,twice\n`);
  expect(readdirSync(coverage).map((name) => readFileSync(join(coverage, name), 'utf8'))).toEqual([
    shader.lcov(),
  ]);
  const loud = await loadShader(main, { device: await needDevice(context), defines: { LOUD: true } });
  expect(await loud.call('clip', 3)).toBe(9);
});
