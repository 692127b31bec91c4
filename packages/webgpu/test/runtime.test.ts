import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { DeviceError, type DeviceJob, runOnDevice, timeOnDevice } from '../src/runtime/index.js';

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
