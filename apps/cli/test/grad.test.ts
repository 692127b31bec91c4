import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const cli = useCli();
const shader = `@group(0) @binding(0) var<storage> x: array<f32>;
@group(0) @binding(1) var<storage, read_write> y: array<f32>;
fn cube(v: f32) -> f32 { return v * v * v; }
fn bits(v: f32) -> f32 { return bitcast<f32>(bitcast<u32>(v) + 1); }
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) { y[id.x] = cube(x[id.x]); }`;

test("prints the module, and says where a kernel's gradients go", () => {
  const { run } = cli({ 'a.wgsl': shader });
  expect(run('grad a.wgsl -f cube --forward').stdout).toContain('fn cube_forward(v: f32, d_v: f32)');
  expect(run('grad a.wgsl -f main')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('fn main_backward('),
    stderr:
      '@group(1) @binding(0) d_x: gains the gradient of x\n@group(1) @binding(1) d_y: must hold the gradient of y\n',
  });
  expect(JSON.parse(run('grad a.wgsl -f main --json').stdout).gradients[0]).toMatchObject({
    of: 'x',
    atomic: false,
  });
});

test('exits 1 for what cannot be differentiated, and 2 for a wrong call', () => {
  const { run } = cli({ 'a.wgsl': shader });
  expect(run('grad a.wgsl -f bits')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.wgsl:4:'),
  });
  expect(run('grad a.wgsl -f square').status).toBe(2);
  expect(run('grad a.wgsl -f cube -o a.wgsl').status).toBe(2);
});
