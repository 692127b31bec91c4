import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const cli = useCli();
const shader = `struct Params { scale: f32, shift: vec2f }
override size = 64u;
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> data: array<f32>;
@compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32) { data[i] *= params.scale; }`;

test('prints a summary', () => {
  expect(
    cli({ 'a.wgsl': shader }).run('reflect a.wgsl').stdout,
  ).toBe(`compute main, workgroup of 64 × 1 × 1 with 0 bytes
  in    i       @builtin(local_invocation_index) u32
  uses  params  reads
  uses  data    reads and writes

bindings
  @group(0) @binding(0)  params  Params in uniform
  @group(0) @binding(1)  data    array<f32> in storage, read_write

overrides
  size  u32 = 64

struct Params, 16 bytes, aligned to 8
  +0  scale  f32
  +8  shift  vec2<f32>
`);
});

test('prints JSON, and tells a bad shader from a bad call', () => {
  const { run } = cli({ 'a.wgsl': shader, 'bad.wgsl': 'fn f( {' });
  const { entryPoints, bindGroupLayouts } = JSON.parse(run('reflect a.wgsl --json --constant size=8').stdout);
  expect(entryPoints[0].workgroupSize).toEqual([8, 1, 1]);
  expect(bindGroupLayouts[0].entries[0]).toEqual({
    binding: 0,
    visibility: 4,
    buffer: { type: 'uniform', minBindingSize: 16 },
  });
  expect(run('reflect bad.wgsl')).toMatchObject({ status: 1, stdout: '' });
  expect(run('reflect a.wgsl --entry other')).toMatchObject({ status: 2, stdout: '' });
});
