import { needDevice } from '@lanewise/oracles/testing';
import { expect, test } from 'vitest';
import {
  compareJobOutputs,
  fillBuffer,
  JobError,
  parseJob,
  runJob,
  runJobOnDevice,
  Shader,
  verify,
} from '../src/index.js';

const SOURCE = `enable f16;
  @id(4) override bias = 0u;
  @group(0) @binding(0) var<storage> weights: array<f16>;
  @group(0) @binding(1) var<storage, read_write> kept: array<u32>;
  @group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
  @compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) {
    if weights[id.x] > 0.5 { kept[atomicAdd(&count, 1)] = id.x + bias; }
  }`;

const BUFFERS = [
  { binding: 0, type: 'f16', fill: [1, 0, 0.75, 0, 0, 2, 0, 0] },
  { binding: 1, type: 'u32', length: 4, compare: 'sorted' },
  { binding: 2, type: 'u32', length: 1 },
  { binding: 9, type: 'i32', length: 2, fill: 'index' },
];

const jobOf = (fields = {}) =>
  parseJob(JSON.stringify({ dispatch: [2], constants: { bias: 10 }, buffers: BUFFERS, ...fields }));
const { module } = new Shader(SOURCE);

test('a job gives the same buffers in the interpreter and on a device', async (context) => {
  const { outputs } = runJob(module, jobOf());
  expect(outputs.map(({ values }) => [...values])).toEqual([
    [1, 0, 0.75, 0, 0, 2, 0, 0],
    [10, 12, 15, 0],
    [3],
    [0, 1],
  ]);
  expect(
    compareJobOutputs(outputs, await runJobOnDevice(await needDevice(context), module, SOURCE, jobOf())),
  ).toBeUndefined();
});

test('each buffer is compared as the job says', () => {
  const backwards = SOURCE.replace('kept[atomicAdd', 'kept[3 - atomicAdd');
  expect(verify(SOURCE, backwards, { job: jobOf() }).verdict).toBe('same');
  const exact = jobOf({ buffers: BUFFERS.with(1, { binding: 1, type: 'u32', length: 4 }) });
  expect(verify(SOURCE, backwards, { job: exact }).entryPoints[0].difference).toEqual({
    seed: 0,
    values: {},
    where: 'kept[0]',
    a: '10',
    b: '0',
  });
  expect(verify(SOURCE, SOURCE, { job: exact, stepLimit: 5 }).verdict).toBe('inconclusive');
});

test('random contents follow the seed and stay below the maximum', () => {
  const [buffer] = jobOf({
    buffers: [{ binding: 0, type: 'u32', length: 500, fill: 'random', max: 5 }],
  }).buffers;
  const words = (seed: number) => [...new Uint32Array(fillBuffer(buffer, seed))];
  expect(words(1)).toEqual(words(1));
  expect(words(1)).not.toEqual(words(2));
  expect([...new Set(words(1))].sort()).toEqual([0, 1, 2, 3, 4]);
});

const one = (fields: object) => ({ buffers: [{ binding: 0, type: 'u32', length: 2, ...fields }] });

test.each([
  [{ dispach: [1] }, 'the job has no field "dispach"'],
  [{ dispatch: [1, -1] }, 'dispatch[1] must be an integer from 0 to 65535, but is -1'],
  [{ constants: { bias: 'a' } }, 'constants.bias must be a number'],
  [one({ type: 'float' }), 'buffers[0].type must be one of "f32", "f16", "i32", "u32", but is "float"'],
  [one({ binding: undefined }), 'buffers[0].binding is missing'],
  [one({ length: 1e12 }), 'buffers[0].length must be an integer'],
  [one({ fill: [1, 0.5] }), 'buffers[0].fill[1] must be an integer'],
  [one({ fill: [1, 2, 3] }), 'has 3 numbers, but the length is 2'],
  [{ buffers: [BUFFERS[0], BUFFERS[0]] }, 'two buffers are at @group(0) @binding(0)'],
  [{ entry: 'start' }, "no compute entry point is named 'start'"],
  [{ constants: { bais: 1 } }, "no override 'bais'"],
  [{ buffers: BUFFERS.slice(1) }, "the job has no buffer for 'weights'"],
  [{ buffers: BUFFERS.with(2, { ...BUFFERS[2], usage: 'uniform' } as never) }, 'is a storage buffer'],
  [
    { buffers: BUFFERS.with(2, { ...BUFFERS[2], type: 'f16' }) },
    'needs at least 4 bytes, but the job gives 2',
  ],
])('a bad job is refused: %j', (fields, message) => {
  const attempt = () => runJob(module, jobOf(fields));
  expect(attempt).toThrow(JobError);
  expect(attempt).toThrow(message);
});

test('a job must be a JSON object', () => {
  expect(() => parseJob('{')).toThrow('the job is not JSON');
  expect(() => parseJob('[]')).toThrow('the job must be an object');
});

test('a job that changes nothing is no evidence', () => {
  const idle = jobOf({ buffers: BUFFERS.with(0, { binding: 0, type: 'f16', length: 8 } as never) });
  expect(verify(SOURCE, SOURCE.replace('+ bias', '- bias'), { job: idle }).verdict).toBe('inconclusive');
});
