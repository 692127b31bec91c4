import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const folderWith = useCli();

const SHADER = `@group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  let a = out[lane];
  let b = out[lane + 1u]; // \u001b[31m
  if a.x > 0 {
    out[0] = a * b;
  }
}
`;

test('the source is shown with registers in the margin and divergent branches marked', () => {
  const { status, stdout } = folderWith().run('analyze - --registers 4', SHADER);
  expect(status).toBe(0);
  expect(stdout).toMatch(/ 6 +0 +9 >\| {3}if a.x > 0 \{\n +\| {6}\^ divergent branch\n/);
  expect(stdout).toContain('Estimated peak: 9 registers at line 6 (0 uniform, 9 divergent).');
  expect(stdout).toContain('4 divergent b (line 5)');
  expect(stdout).toMatch(/Estimated spills with 4 registers of each kind: [1-9]/);
  expect(stdout).not.toContain('\u001b');
});

test('--json and --dot are for machines', () => {
  const { run, read } = folderWith({ 'a.wgsl': SHADER });
  expect(JSON.parse(run('analyze a.wgsl --json').stdout).entryPoints).toMatchObject([
    { name: 'main', divergentBranches: [{ line: 6 }], peakPressure: { uniform: 0, divergent: 9, line: 6 } },
  ]);
  expect(run('analyze a.wgsl --dot -o a.dot').stdout).toBe('');
  expect(read('a.dot')).toMatch(/^digraph [\s\S]*0 -> 1/);
});

test('--max-registers fails only above the budget', () => {
  const { run } = folderWith({ 'a.wgsl': SHADER });
  expect(run('analyze a.wgsl --max-registers 9')).toMatchObject({ status: 0, stderr: '' });
  const over = run('analyze a.wgsl --max-registers 8 --json');
  expect(over.status).toBe(1);
  expect(over.stderr).toContain("a.wgsl:6: error: 'main' needs 9 registers");
  expect(JSON.parse(over.stdout).entryPoints).toHaveLength(1);
});

test('a bad shader exits 1, and a wrong call 2', () => {
  const { run } = folderWith({ 'a.wgsl': SHADER, 'bad.wgsl': 'fn f( {' });
  expect(run('analyze bad.wgsl')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('bad.wgsl:1:'),
  });
  expect(JSON.parse(run('analyze bad.wgsl --json').stdout).diagnostics).toMatchObject([
    { severity: 'error', line: 1 },
  ]);
  for (const args of ['missing.wgsl', 'a.wgsl --registers 0', 'a.wgsl --entry nope', 'a.wgsl --dot --json']) {
    expect(run(`analyze ${args}`).status, args).toBe(2);
  }
});
