import { compile } from '@lanewise/compiler';
import { needDevice } from '@lanewise/oracles/testing';
import { describe, expect, test } from 'vitest';
import {
  expectationOfJob,
  JobError,
  parseJob,
  performJobOnDevice,
  profile,
  runJob,
  Shader,
  sanitize,
  starterJob,
  verify,
  withConstants,
} from '../src/index.js';

const SOURCE = `enable f16;
  struct Params { n: u32, gain: f32, bias: i32, half: f16, turn: mat2x3f }
  struct Particle { position: vec3f, id: u32 }
  struct Cloud { length: u32, items: array<Particle> }
  @group(0) @binding(0) var<uniform> params: Params;
  @group(0) @binding(1) var<storage> points: array<vec3f>;
  @group(0) @binding(2) var<storage, read_write> cloud: Cloud;
  @group(0) @binding(3) var<storage, read_write> total: atomic<i32>;
  @compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= params.n { return; }
    cloud.items[id.x].position = points[id.x] * params.gain + params.turn[1] * f32(params.half);
    atomicAdd(&total, params.bias);
  }`;
const { module } = new Shader(SOURCE);
const params = { n: 2, gain: 1.5, bias: -3, half: 0.5, turn: [0, 0, 0, 2, 4, 6] };
const BINDINGS = {
  params,
  points: [
    [1, 2, 3],
    [4, 5, 6],
  ],
  cloud: { length: 9, items: { length: 2, fill: { position: { fill: 0 }, id: { fill: 'index', min: 7 } } } },
};

function npy(descr: string, shape: string, data: ArrayBufferView, order = 'False') {
  const header = `{'descr': '${descr}', 'fortran_order': ${order}, 'shape': (${shape}), }`.padEnd(118);
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}`, 'latin1'),
    Buffer.from(data.buffer),
  ]);
}
const FILES: Record<string, Uint8Array> = {
  'rows.npy': npy('<f8', '2, 3', Float64Array.of(1, 2, 3, 4, 5, 6)),
  'columns.npy': npy('<i8', '2, 3', BigInt64Array.of(1n, 4n, 2n, 5n, 3n, 6n), 'True'),
  'big.npy': npy('>i2', '6,', Uint8Array.of(0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6)),
  'short.npy': npy('<f4', '6,', Float32Array.of(1)),
  'padded.bin': new Uint8Array(Float32Array.of(1, 2, 3, 0, 4, 5, 6, 0).buffer),
};
const readFile = (name: string) => {
  if (!FILES[name]) throw new Error('no such file');
  return FILES[name];
};
const jobOf = (bindings = {}, fields = {}) =>
  parseJob({ bindings: { ...BINDINGS, ...bindings }, ...fields }, { readFile });
const valuesOf = ({ outputs }) => Object.fromEntries(outputs.map((output) => [output.name, output.value()]));

const CLOUD = {
  length: 9,
  items: [
    { position: [2.5, 5, 7.5], id: 7 },
    { position: [7, 9.5, 12], id: 8 },
  ],
};

test('values go in and come out by member name, as a device lays them out', async (context) => {
  const expected = { ...BINDINGS, cloud: CLOUD, total: -6 };
  expect(valuesOf(runJob(module, jobOf()))).toEqual(expected);
  expect(valuesOf(await performJobOnDevice(await needDevice(context), module, SOURCE, jobOf()))).toEqual(
    expected,
  );
});

test.each([
  [[1, 2, 3, 4, 5, 6]],
  [Float32Array.of(1, 2, 3, 4, 5, 6)],
  [{ length: 2, fill: 'index', min: 1 }],
  [{ length: 2, fill: [4, 5, 6], values: [[1, 2, 3]] }],
  ...['rows.npy', 'columns.npy', 'big.npy', 'padded.bin'].map((file) => [{ file }]),
])('an array may be %j', (points) => {
  expect(valuesOf(runJob(module, jobOf({ points }))).points).toEqual(BINDINGS.points);
});

test('a range may be negative, and keeps to the type of each member', () => {
  const cloud = { length: 0, items: { length: 200, fill: 'random', min: -2, max: 3 } };
  const itemsFor = (seed: number) =>
    valuesOf(runJob(module, jobOf({ cloud }, { dispatch: [0] }), { seed })).cloud.items;
  const numbers = itemsFor(1).flatMap(({ position }) => position);
  expect([...new Set(numbers.map(Math.floor))].sort()).toEqual([-1, -2, 0, 1, 2]);
  expect([...new Set(itemsFor(1).map(({ id }) => id))].sort()).toEqual([0, 1, 2]);
  expect(itemsFor(1)).toEqual(itemsFor(1));
  expect(itemsFor(1)).not.toEqual(itemsFor(2));
});

test.each([
  [{ parms: 1 }, 'no binding "parms"; it has params, points, cloud, total'],
  [{ params: { ...params, gian: 1 } }, 'bindings.params has no member "gian"'],
  [{ params: { ...params, gain: undefined } }, 'bindings.params.gain is missing'],
  [
    { params: { ...params, n: -1 } },
    'bindings.params.n must be an integer within the range of u32, but is -1',
  ],
  [{ params: { ...params, half: 1e6 } }, 'bindings.params.half must be within the range of f16'],
  [
    { params: { ...params, turn: [1, 2] } },
    'bindings.params.turn has 2 numbers, but its mat2x3<f32> holds 6',
  ],
  [{ points: [1, 2, 3, 4] }, 'has 4 numbers, but each element of array<vec3<f32>> takes 3'],
  [{ points: [[1, 2, 'x']] }, 'bindings.points[0][2] must be a number'],
  [{ points: { fill: 'random' } }, 'bindings.points.length is missing'],
  [{ points: { length: 1e9 } }, 'bindings.points.length must be an integer'],
  [{ points: { length: 2, fill: 'random', min: 3 } }, 'has no f32 from 3 up to 1'],
  [{ points: { length: 1, values: [1, 2, 3, 4, 5, 6] } }, 'has 6 numbers'],
  [{ points: { file: 'none.bin' } }, 'cannot read none.bin'],
  [{ points: { file: 'short.npy' } }, 'short.npy is cut short'],
])('a bad value is refused: %j', (bindings, message) => {
  const attempt = () => runJob(module, jobOf(bindings));
  expect(attempt).toThrow(JobError);
  expect(attempt).toThrow(message);
});

test('expected values check what they give and nothing else', () => {
  const messages = (values: object, fields = {}) =>
    runJob(module, jobOf({}, { expect: values, ...fields })).mismatches.map(({ message }) => message);
  expect(messages({ cloud: CLOUD, total: -6 })).toEqual([]);
  expect(messages({ cloud: { items: [null, { position: [7.0001] }] } })).toEqual([]);
  expect(
    messages({ cloud: { items: [null, { position: [7.0001] }] } }, { compare: { cloud: 'exact' } }),
  ).toHaveLength(1);
  expect(messages({ cloud: { items: [{ id: 8 }, { id: 9 }] }, total: -5 }, { tolerance: 0.5 })).toEqual([
    'cloud.items[0].id is 7, but 8 is expected, and 1 more value differs',
    'total is -6, but -5 is expected',
  ]);
  expect(() => messages({ points: { length: 3 } })).toThrow('expect.points.length');
});

test('a job names the first shader, so it also verifies one whose names are gone', () => {
  expect(verify(SOURCE, undefined, { job: jobOf(), minify: 'all' }).verdict).toBe('same');
  const { entryPoints } = verify(SOURCE, SOURCE.replace('turn[1]', 'turn[0]'), { job: jobOf() });
  expect(entryPoints[0].difference?.where).toBe('cloud.items[0].position[0]');
});

test('the expectation of a job leaves open what is random, left out or changed', () => {
  const job = parseJob({
    bindings: { params: { n: 2, gain: { fill: 'random' }, bias: 1 } },
    steps: [{}, { bindings: { params: { n: 2, bias: 5 } } }],
  });
  const expected = expectationOfJob(module, job);
  expect(expected).toEqual({
    params: { n: 2, gain: null, bias: null, half: null, turn: null },
  });
  expect(() => compile(SOURCE, { expect: expected })).not.toThrow();
});

describe('steps', () => {
  const source = `override scale = 1u;
    @group(0) @binding(0) var<storage> before: array<u32>;
    @group(0) @binding(1) var<storage, read_write> after: array<u32>;
    @group(0) @binding(2) var<uniform> add: u32;
    @compute @workgroup_size(2) fn start(@builtin(local_invocation_index) i: u32) { after[i] = i + 1; }
    @compute @workgroup_size(2) fn advance(@builtin(local_invocation_index) i: u32) { after[i] = before[i] * scale + add; }`;
  const { module } = new Shader(source);
  const swap = ['before', 'after'];
  const job = parseJob({
    entry: 'advance',
    bindings: { before: { length: 2 }, after: { length: 2 }, add: 0 },
    steps: [
      { entry: 'start', swap, expect: { before: [1, 3] } },
      { constants: { scale: 2 }, repeat: 3, swap },
      { bindings: { add: 100 } },
    ],
  });

  test('run in a row, in the interpreter and on a device', async (context) => {
    for (const run of [
      runJob(module, job),
      await performJobOnDevice(await needDevice(context), module, source, job),
    ]) {
      expect(valuesOf(run)).toEqual({ before: [8, 16], after: [108, 116], add: 100 });
      expect(run.mismatches.map(({ message }) => message)).toEqual([
        'after steps[0], before[1] is 2, but 3 is expected',
      ]);
    }
  });

  test('are all sanitised and profiled', () => {
    const { findings, entryPoints } = sanitize(source.replace('before[i]', 'before[i + 1]'), { job });
    expect(findings.map(({ kind, entryPoint }) => [kind, entryPoint])).toEqual([
      ['out-of-bounds', 'advance'],
    ]);
    expect(entryPoints.map(({ blocks }) => blocks)).toEqual([
      { reached: 1, total: 1 },
      { reached: 1, total: 1 },
    ]);
    expect(profile(source, { job }).entryPoints.map(({ name }) => name)).toEqual(['start', 'advance']);
  });

  test('survive being parsed again', () => {
    expect(parseJob(job)).toEqual(job);
  });
});

test('a starting job names each member, and its arrays are long enough', () => {
  const source = `struct Size { width: u32, scale: f32 }
    @group(0) @binding(0) var<uniform> size: Size;
    @group(0) @binding(1) var<storage> input: array<f32>;
    @group(0) @binding(2) var<storage, read_write> sums: array<f32>;
    @compute @workgroup_size(8) fn main(@builtin(global_invocation_id) id: vec3u) {
      for (var x = 0u; x < size.width; x++) { sums[id.x] += input[id.x * size.width + x] * size.scale; }
    }`;
  const { module } = new Shader(source);
  const text = starterJob(module);
  expect(text).toContain('\n    "size": { "width": 8, "scale": 1 },\n');
  const { faults, outputs } = runJob(module, parseJob(text));
  expect(faults).toEqual([]);
  expect(outputs[2].values.every((sum) => sum !== 0)).toBe(true);
});

test('an override that is fixed has that value in every step of a job', () => {
  const source = `override gain = 1u;
    @group(0) @binding(0) var<storage, read_write> total: u32;
    @compute @workgroup_size(1) fn main() { total += gain; }`;
  const job = parseJob({ steps: [{}, { constants: { gain: 2 } }] });
  expect(verify(source, undefined, { job, constants: { gain: 5 } }).verdict).toBe('same');
  const { module } = new Shader(source);
  expect(runJob(module, withConstants(module, job, { gain: 5 })).outputs[0].value()).toBe(10);
});

test.for([
  ['gain', '0'],
  ['0', 'gain'],
])('a value given as %s gives way to a later one given as %s', ([first, second]) => {
  const { module } = new Shader(`@id(0) override gain = 1u;
    @group(0) @binding(0) var<storage, read_write> total: u32;
    @compute @workgroup_size(1) fn main() { total += gain; }`);
  const totalOf = (job) => runJob(module, job).outputs[0].value();
  expect(totalOf(parseJob({ constants: { [first]: 5 }, steps: [{}, { constants: { [second]: 2 } }] }))).toBe(
    7,
  );
  const job = parseJob({ constants: { [first]: 5 }, steps: [{}, { constants: { [first]: 2 } }] });
  expect(totalOf(withConstants(module, job, { [second]: 10 }))).toBe(20);
});

test('a starter job is sized for the overrides that it is given', () => {
  const { module } = new Shader(`@id(3) override size: u32;
    @group(0) @binding(0) var<storage, read_write> out: array<u32>;
    @compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32) { out[i] = i + 1; }`);
  const { constants, bindings } = JSON.parse(starterJob(module, undefined, { 3: 96 }));
  expect([constants, bindings.out.length]).toEqual([{ size: 96 }, 96]);
});
