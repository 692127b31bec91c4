import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import {
  DeviceError,
  type DeviceJob,
  outputsOnDevice,
  runOnDevice,
  timeOnDevice,
} from '../src/runtime/index.js';

const job = (offset: number): DeviceJob => ({
  code: `override offset: u32;
    @group(0) @binding(3) var<storage, read_write> words: array<u32>;
    @group(2) @binding(0) var<uniform> scale: u32;
    @compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) { words[id.x] = words[id.x] * scale + offset; }`,
  dispatch: [2],
  constants: { offset },
  buffers: [
    { group: 0, binding: 3, usage: 'storage', data: Uint32Array.of(9, 1, 2, 3, 4, 5).subarray(1) },
    { group: 2, binding: 0, usage: 'uniform', data: Uint32Array.of(10) },
  ],
});

test('jobs may overlap, and a refused one fails alone', async (context) => {
  const device = await needDevice(context);
  const jobs = [job(1), { ...job(1), code: 'fn broken(' }, job(2)];
  const [first, refused, second] = await Promise.all(
    jobs.map((each) =>
      runOnDevice(device, each).then(
        ([words]) => [...new Uint32Array(words)],
        (error) => error,
      ),
    ),
  );
  expect(first).toEqual([11, 21, 31, 41, 5]);
  expect(refused).toBeInstanceOf(DeviceError);
  expect(second).toEqual([12, 22, 32, 42, 5]);
});

test('a timing is the median of its samples', async (context) => {
  const { milliseconds, samples } = await timeOnDevice(await needDevice(context), job(1), 3);
  expect(samples).toHaveLength(3);
  expect(milliseconds).toBe(samples.toSorted((a, b) => a - b)[1]);
  expect(milliseconds).toBeGreaterThanOrEqual(0);
});

test('a dispatch reads and writes textures, whose rows need no padding', async (context) => {
  const texture = { group: 0, dimension: '2d', size: [3, 2, 1] };
  const { textures } = await outputsOnDevice(await needDevice(context), {
    code: `@group(0) @binding(0) var source: texture_2d<u32>;
      @group(0) @binding(1) var result: texture_storage_2d<r32uint, write>;
      @compute @workgroup_size(3, 2) fn main(@builtin(local_invocation_id) id: vec3u) {
        textureStore(result, id.xy, textureLoad(source, id.xy, 0) * 100);
      }`,
    buffers: [],
    textures: [
      { ...texture, binding: 0, usage: 'sampled', format: 'r8uint', data: Uint8Array.of(1, 2, 3, 4, 5, 6) },
      { ...texture, binding: 1, usage: 'storage', format: 'r32uint' },
    ],
  });
  expect(textures[0]).toBeUndefined();
  expect([...new Uint32Array(textures[1])]).toEqual([100, 200, 300, 400, 500, 600]);
});

test('a draw gives its targets and its depth', async (context) => {
  const vertex = `@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0.25, 1);
  }`;
  const { targets, depth } = await outputsOnDevice(await needDevice(context), {
    code: '@fragment fn main(@builtin(position) at: vec4f) -> @location(1) f32 { return at.x + 10 * at.y; }',
    buffers: [],
    draw: { vertex: { code: vertex }, size: [2, 2], targets: [undefined, 'r32float'], hasDepth: true },
  });
  expect([...new Float32Array(targets[1])]).toEqual([5.5, 6.5, 15.5, 16.5]);
  expect([...new Float32Array(depth)]).toEqual([0.25, 0.25, 0.25, 0.25]);
});
