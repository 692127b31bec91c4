import { findDriver } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useCli } from './cli.js';

const project = useCli();

const SHADER = `override size = 4u;
override each = 1u;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@compute @workgroup_size(size) fn main(@builtin(global_invocation_id) id: vec3u) {
  for (var i = id.x * each; i < (id.x + 1) * each; i++) { out[i] = i * 3; }
}`;
const FILES = {
  'a.wgsl': SHADER,
  'wrong.wgsl': SHADER.replace('* 3', '* 4'),
  'job.json': JSON.stringify({ dispatch: [16], buffers: [{ binding: 0, type: 'u32', length: 64 }] }),
};

async function useLavapipe(context) {
  await needDevice(context);
  vi.stubEnv('VK_ICD_FILENAMES', findDriver('lavapipe'));
  onTestFinished(() => vi.unstubAllEnvs());
}

test('tune sweeps overrides with the dispatch that a formula gives, and writes the fastest', async (context) => {
  await useLavapipe(context);
  const { run, read } = project(FILES);
  const flags = 'tune a.wgsl --job job.json --sweep size=8 --sweep each=2,4 --seconds 0 -o fast.wgsl --json';
  const { status, stdout } = run([...flags.split(' '), '--dispatch', '64 / (size * each)']);
  expect(status).toBe(0);
  const { variants } = JSON.parse(stdout);
  expect(variants.filter(({ rejection }) => rejection)).toEqual([]);
  expect(variants.find(({ name }) => name === '-O3 size=8 each=4')).toMatchObject({
    dispatch: [2],
    workgroupSize: [8, 1, 1],
  });
  expect(run('check fast.wgsl').status).toBe(0);
  expect(read('a.wgsl')).toBe(SHADER);
});

test('--compare times a shader with the same results, and fails one with others', async (context) => {
  await useLavapipe(context);
  const { run } = project(FILES);
  expect(run('tune a.wgsl --job job.json --compare a.wgsl --seconds 0')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/median, ms[\s\S]*Same results/),
  });
  expect(run('tune a.wgsl --job job.json --compare wrong.wgsl')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('wrong.wgsl was not timed: out[1] is 4, not 3'),
  });
});

test.for([
  ['-o a.wgsl', '--in-place'],
  ['-o job.json', 'replace the job'],
  ['-o a.spv', 'writes WGSL'],
  ['--sweep size', 'name=values'],
  ['--sweep size=8 --dispatch 64/other', "'other'"],
  ['--dispatch 4', '--sweep'],
])('tune %s is a wrong call', ([flags, reason]) => {
  expect(project(FILES).run(`tune a.wgsl --job job.json ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
