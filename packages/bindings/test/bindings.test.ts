import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile, reflect } from '@lanewise/compiler';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';
import { generateBindings } from '../src/index.js';
import { load } from './load.js';

const shader = `
const COUNT = 4u; const TURN = mat2x2f(0, 1, -1, 0); const ON = true; const HUGE = array<f32, 9000>();
@id(7) override gain = 2.0;
override flip: bool;
struct Light { position: vec3f, power: f32, basis: mat3x3f }
struct Scene { count: atomic<u32>, lights: array<Light> }
struct Flags { on: bool }
struct Math { structs: f32 }
@group(0) @binding(0) var<storage, read_write> scene: Scene;
@group(0) @binding(3) var<storage> weights: array<f32>;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var unused: sampler;
@compute @workgroup_size(8, 4) fn step_lights() {
  if flip { scene.lights[0].power = weights[0] * gain; }
}
@fragment fn shade() -> @location(0) vec4f { return textureLoad(picture, vec2(0), 0) * weights[1]; }`;

const light = { position: [1, 2, 3], power: 4, basis: [5, 6, 7, 8, 9, 10, 11, 12, 13] };
const lightWords = [1, 2, 3, 4, 5, 6, 7, 0, 8, 9, 10, 0, 11, 12, 13, 0];

test.for([false, 'all'])("the interface has the author's names (minify: %s)", (minify) => {
  const module = load(shader, { minify });
  expect(module.default).toBe(compile(shader, { minify }).code);
  expect(module.entryPoints.step_lights).toMatchObject({ stage: 'compute', workgroupSize: [8, 4, 1] });
  expect(module.constants).toEqual({ COUNT: 4, TURN: [0, 1, -1, 0], ON: true });
  expect(module.overrides).toEqual({
    gain: { key: '7', type: 'f32', default: 2 },
    flip: { key: 'flip', type: 'bool' },
  });
  expect(module.pipelineConstants({ gain: 3, flip: true })).toEqual({ 7: 3, flip: 1 });
  expect(module.bindings.weights).toEqual({ group: 0, binding: 3 });
  expect(module.bindGroupLayouts).toEqual(reflect(shader).bindGroupLayouts);
  expect(Object.keys(module.structs)).toEqual(['Light', 'Scene', 'Math']);
  expect([module.Light, module.buffers.scene]).toEqual([module.structs.Light, module.structs.Scene]);

  const device = { createBindGroup: vi.fn() };
  const [scene, part] = [{}, { buffer: {}, offset: 256 }];
  module.bindGroups[0].create(device, 'layout', { scene, weights: part });
  expect(device.createBindGroup).toHaveBeenCalledWith({
    layout: 'layout',
    entries: [
      { binding: 0, resource: { buffer: scene } },
      { binding: 3, resource: part },
    ],
  });
  expect(module.entryPoints.shade.bindGroups[0].entries({ weights: part })).toHaveLength(1);
  expect(() => module.bindGroups[1].entries({})).toThrow('picture is missing');
});

test('SPIR-V has bindings too', () => {
  const { structs } = load(compile(shader, { level: 0, target: 'spirv' }).code);
  expect([...new Float32Array(structs.Light.pack(light))]).toEqual(lightWords);
});

test('a shader with precise arithmetic has bindings if it may be converted', () => {
  const precise = `${compile(shader, { level: 0, target: 'ir' }).code}guarantee no_contraction`;
  expect(() => load(precise, { format: 'ir' })).toThrow('NoContraction');
  expect(load(precise, { format: 'ir', allowContraction: true }).Light.size).toBe(64);
});

test('a value is packed into a new buffer or into part of one that exists', () => {
  const { Light, Scene, buffers } = load(shader);
  expect([Light.size, Light.offsets.basis, Scene.size, Scene.sizeFor(3)]).toEqual([64, 16, 80, 208]);
  expect([...new Float32Array(Light.pack(light))]).toEqual(lightWords);
  const padded = { ...light, basis: new Float32Array(lightWords.slice(4)) };
  const whole = new Float32Array(40);
  Light.pack(padded, whole.subarray(4), 64);
  expect([...whole]).toEqual([...Array(20).fill(0), ...lightWords, 0, 0, 0, 0]);
  expect(Light.unpack(whole.buffer, 80)).toEqual(light);
  const scene = { count: 2 ** 32 - 1, lights: [light, light] };
  expect(Scene.unpack(Scene.pack(scene))).toEqual(scene);
  const many = Array.from({ length: 100 }, (_, i) => i);
  for (const offset of [0, 1]) {
    const bytes = buffers.weights.pack(many, new Uint8Array(400 + offset), offset);
    expect(buffers.weights.unpack(bytes, offset)).toEqual(many);
  }
});

test('a value that does not fit is refused by name', () => {
  const { Light, Scene } = load(shader);
  expect(() => Light.pack({ ...light, power: undefined })).toThrow('Light.power is missing');
  expect(() => Light.pack({ ...light, position: [1, 2] })).toThrow(
    'Light.position takes 3 elements, and has 2',
  );
  expect(() => Scene.pack({ count: 0 })).toThrow('Scene.lights takes');
  expect(() => Light.pack(light, new ArrayBuffer(64), 4)).toThrow('Light needs 64 bytes at offset 4 of 64');
  expect(() => Light.unpack(new ArrayBuffer(8))).toThrow('needs 64 bytes');
});

test('every f16 comes back as it went, and a number between two goes to the even one', () => {
  const { halves } = load('enable f16; @group(0) @binding(0) var<storage> halves: array<f16>;').buffers;
  const bits = Uint16Array.from({ length: 65536 }, (_, i) => ((i & 0x7fff) > 0x7c00 ? 0x7e00 : i));
  const numbers = halves.unpack(bits);
  expect([1, 0x3c00, 0x7bff, 0x8000, 0xfc00].map((i) => numbers[i])).toEqual([
    2 ** -24,
    1,
    65504,
    -0,
    -Infinity,
  ]);
  expect(Buffer.from(halves.pack(numbers)).equals(Buffer.from(bits.buffer))).toBe(true);
  const between = Array.from(
    { length: 0x7c00 },
    (_, i) => (numbers[i] + Math.min(numbers[i + 1], 65536)) / 2,
  );
  expect(new Uint16Array(halves.pack(between)).findIndex((half, i) => half !== i + (i & 1))).toBe(-1);
});

function inFolder(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-bindings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('a bundle holds only the exports that it uses', () => {
  const resolveDir = inFolder({ 'a.js': generateBindings(shader, { minify: true }).javascript });
  const bundle = (name: string) =>
    buildSync({
      stdin: { contents: `export { ${name} } from './a.js';`, resolveDir },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    }).outputFiles[0].text;
  expect(bundle('default').length).toBeLessThan(compile(shader, { minify: true }).code.length + 50);
  expect(bundle('Light')).not.toMatch(/Scene|@compute|createBindGroup/);
});

test('a wrong name, type or length fails tsc, from TypeScript and from declarations', () => {
  const { typescript, declarations } = generateBindings(shader);
  const uses = (
    from: string,
  ) => `import code, { Light, structs, bindGroups, entryPoints, pipelineConstants } from '${from}';
    declare const device: GPUDevice, buffer: GPUBuffer, numbers: number[];
    const light: Light = { position: [1, 2, 3], power: 1, basis: new Float32Array(12) };
    device.queue.writeBuffer(buffer, 0, structs.Scene.pack({ count: 1, lights: [light, Light.unpack(new ArrayBuffer(64))] }));
    export const packed: Float32Array = Light.pack({ ...light, position: numbers }, new Float32Array(16));
    const layout = device.createBindGroupLayout(bindGroups[0].layout);
    bindGroups[0].create(device, layout, { scene: buffer, weights: { buffer } });
    export const size: [8, string] = [entryPoints.step_lights.workgroupSize[0], code];
    ${[
      'Light.pack({ ...light, powr: 1 })',
      "Light.pack({ ...light, power: '1' })",
      'Light.pack({ ...light, position: [1, 2] })',
      "Light.pack({ ...light, position: ['1', '2', '3'] })",
      'Light.pack({ power: 1 })',
      'Light.unpack(new ArrayBuffer(64)).powr',
      'structs.Flags',
      'bindGroups[0].entries({ scene: buffer })',
      'bindGroups[0].entries({ scene: buffer, weights: device.createSampler() })',
      'bindGroups[2]',
      'pipelineConstants({ flip: 1 })',
    ]
      .map((wrong) => `// @ts-expect-error\n${wrong};`)
      .join('\n')}`;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'preserve',
    lib: ['es2023', 'dom'],
    types: [],
  };
  const cwd = inFolder({
    'a.ts': typescript,
    'b.wgsl.d.ts': declarations,
    'use-a.ts': uses('./a.js'),
    'use-b.ts': uses('./b.wgsl'),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const tsc = join(createRequire(import.meta.url).resolve('typescript/package.json'), '../bin/tsc');
  expect(spawnSync(process.execPath, [tsc], { cwd, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
