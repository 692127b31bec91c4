import { Random } from '@lanewise/oracles';
import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import { compareSpeed, tune } from '../src/index.js';
import { gainOver, isBeyondNoise } from '../src/statistics.js';

const SOURCE = `override size = 8u;
override scale = 3u;
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> width: u32;
@compute @workgroup_size(size) fn main(@builtin(global_invocation_id) id: vec3u) {
  var row = id.x / width;
  out[id.x] = row * scale + 1;
}`;
const FIXED_SIZE = SOURCE.replace('workgroup_size(size)', 'workgroup_size(8)');

const JOB = {
  dispatch: [8],
  buffers: [
    { binding: 0, type: 'u32', length: 64 },
    { binding: 1, type: 'u32', usage: 'uniform', fill: [5] },
  ],
};

/** A clock on which a text takes what `cost` says, give or take `noise`, so that no test depends on real time. */
function clock(cost, noise = 0.02) {
  const random = new Random(1);
  return async ({ job }) => 100 * cost(job.code, job) * (1 + noise * (random.fraction() - 0.5));
}

test('the fastest variant wins, and later heats build on it', async (context) => {
  const time = clock(
    (code) => (code.includes('5u') ? 0.5 : 1) * (code.includes('workgroup_size(2') ? 0.5 : 1),
  );
  const { best, code, variants } = await tune(await needDevice(context), FIXED_SIZE, JOB, { time });
  expect(best).toMatchObject({ workgroupSize: [2, 1, 1], dispatch: [8], code });
  expect(best.name).toContain('-O3 expect coarsen=4');
  expect(best.timing.speedUp).toBeCloseTo(4, 0);
  expect(variants.filter(({ timing }) => !timing)).toEqual([]);
});

test('the original is kept, byte for byte, when gains are within noise', async (context) => {
  const time = clock((code) => (code === SOURCE ? 1 : 0.995), 0.2);
  const { code, best } = await tune(await needDevice(context), SOURCE, JSON.stringify(JOB), { time });
  expect([best.name, code]).toEqual(['original', SOURCE]);
});

test('a sweep derives the dispatch, and values that change results or are refused cannot win', async (context) => {
  const time = clock((_, { dispatch }) => dispatch[0]);
  const sweep = { size: [0, 32, 4096], scale: [3, 4] };
  const job = { ...JOB, constants: { size: 8 } };
  const { best, variants } = await tune(await needDevice(context), SOURCE, job, { time, sweep });
  expect(best).toMatchObject({ dispatch: [2], options: { constants: { size: 32, scale: 3 } } });
  const fateOf = (name) => variants.find((variant) => variant.name === `-O3 ${name}`).rejection;
  expect(fateOf('size=32 scale=4')).toEqual({ kind: 'different', message: 'out[5] is 5, not 4' });
  expect(fateOf('size=0 scale=3').kind).toBe('refused');
  expect(fateOf('size=4096 scale=3').kind).toBe('refused');
});

test('a job that could not show a wrong variant is refused or remarked on', async (context) => {
  const device = await needDevice(context);
  const time = clock(() => 1);
  const blind = { ...JOB, buffers: JOB.buffers.map((buffer) => ({ ...buffer, compare: 'none' })) };
  await expect(tune(device, SOURCE, blind, { time })).rejects.toThrow(/compares no buffer/);
  await expect(tune(device, SOURCE, JOB, { sweep: { other: [1] } })).rejects.toThrow(/no override 'other'/);
  const { notes } = await compareSpeed(device, SOURCE, FIXED_SIZE, { ...JOB, dispatch: [0] }, { time });
  expect(notes).toEqual([expect.stringContaining('prove little')]);
});

test.for([
  [0.8, 'faster'],
  [1.25, 'slower'],
  [1, 'within noise'],
])('a second shader that takes %d of the time is %s', async ([share, verdict], context) => {
  const time = clock((code) => (code === SOURCE ? 1 : share));
  expect(await compareSpeed(await needDevice(context), SOURCE, FIXED_SIZE, JOB, { time })).toMatchObject({
    verdict,
  });
});

test('equal speeds are called different in under 1% of noisy trials', () => {
  const random = new Random(2);
  const samples = (length) => Array.from({ length }, () => 1 + random.fraction() ** 4);
  const alarms = Array.from({ length: 2000 }, (_, i) =>
    isBeyondNoise(gainOver(samples(8 + (i % 40)), samples(8 + (i % 40)))),
  );
  expect(alarms.filter(Boolean).length).toBeLessThan(20);
});
