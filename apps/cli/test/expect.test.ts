import { compile } from '@lanewise/compiler';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();

const kernel = `@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@group(0) @binding(1) var<uniform> columns: u32;
@compute @workgroup_size(8, 8)
fn main(@builtin(local_invocation_index) i: u32) { data[i] = i / columns; }
`;
const job = (columns: number, binding = 1) =>
  JSON.stringify({ buffers: [{ binding, usage: 'uniform', type: 'u32', fill: [columns] }] });
const files = {
  'a.wgsl': kernel,
  '6.json': job(6),
  '7.json': job(7),
  'other.json': job(6, 4),
  'cut.json': '{',
};

test('each job of --expect is one case', () => {
  const { code } = compile(kernel, { level: 3, expect: [{ columns: 6 }, { columns: 7 }] });
  expect(code).toContain('columns ^ 7u');
  expect(inFolder(files).run('opt -O3 a.wgsl --expect 6.json --expect 7.json')).toMatchObject({
    status: 0,
    stdout: code,
    stderr: '',
  });
});

test('--coarsen reports the new size', () => {
  const { status, stdout, stderr } = inFolder(files).run('opt a.wgsl --coarsen 2,4');
  expect({ status, stdout }).toEqual({ status: 0, stdout: compile(kernel, { coarsen: [2, 4] }).code });
  expect(stderr).toContain('@workgroup_size(4, 2, 1)');
});

test.for([
  ['--expect other.json', 'other.json: the shader has no uniform buffer at'],
  ['--expect cut.json', 'cut.json: the job is not JSON'],
  ['--expect none.json', 'none.json'],
  ['--expect 6.json -o 6.json', 'would be written over the input 6.json'],
  ['--coarsen 0', 'whole number'],
])('%s is a wrong call', ([flags, message]) => {
  const { run, read } = inFolder(files);
  expect(run(`opt a.wgsl ${flags}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(read('6.json')).toBe(job(6));
});
