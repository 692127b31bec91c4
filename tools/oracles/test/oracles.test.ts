import { expect, test } from 'vitest';
import {
  dawnCheck,
  dawnError,
  glslToSpirv,
  nagaError,
  nagaToSpirv,
  nagaToWgsl,
  runOnWords,
  spirvOpt,
  spirvValError,
} from '../src/index.js';
import { needDevice, needProgram } from '../src/testing.js';

const doubling = `@group(0) @binding(0) var<storage, read_write> io: array<u32>;
@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { io[i] *= 2u; }`;

test('Dawn gives each of a batch of modules its own verdict', async () => {
  const [good, bad] = await Promise.all([dawnCheck(doubling), dawnCheck('\nconst a: u32 = -1;')]);
  expect(good.valid).toBe(true);
  expect(bad).toMatchObject({ valid: false, error: { line: 2 } });
  expect(
    await dawnError('enable f16, subgroups, clip_distances, dual_source_blending, primitive_index;'),
  ).toBeUndefined();
});

test.for([
  ['lavapipe', /llvmpipe/i],
  ['swiftshader', /swiftshader/i],
] as const)('%s runs a module', async ([kind, name], context) => {
  const device = await needDevice(context, kind);
  expect(device.adapterInfo.device).toMatch(name);
  expect((await runOnWords(device, doubling)).slice(0, 5)).toEqual([0, 2, 4, 6, 4]);
  await expect(runOnWords(device, 'fn')).rejects.toThrow(/expected/);
});

test('naga and SPIRV-Tools take a module there and back', (context) => {
  needProgram(context, 'spirv-opt');
  const optimised = spirvOpt(nagaToSpirv(doubling));
  expect(spirvValError(optimised)).toBeUndefined();
  expect(spirvValError(optimised.slice(0, -1))).toBeDefined();
  expect(nagaToWgsl(optimised)).toContain('@compute');
  expect(nagaError('fn')).toBeDefined();
});

test('glslang writes SPIR-V', (context) => {
  needProgram(context, 'glslang');
  expect(glslToSpirv('#version 450\nvoid main() {}', 'comp')[0]).toBe(0x07230203);
});
