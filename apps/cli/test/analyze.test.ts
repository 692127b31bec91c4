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
  const { status, stdout } = folderWith().run('analyze - --registers 4 --source', SHADER);
  expect(status).toBe(0);
  expect(stdout).toMatch(/ 6 +0 +8 {2}\| {3}if a.x > 0 \{\n +\| {6}\^ divergent branch\n/);
  expect(stdout).toContain('Estimated peak: 8 divergent registers and 0 uniform, at line 5.');
  expect(stdout).toContain('4 divergent b (line 5)');
  expect(stdout).toMatch(/Estimated spills with 4 registers of each kind: [1-9]/);
  expect(stdout).not.toContain('\u001b');
});

test('the report is a short ranked list, without the source', () => {
  const { stdout } = folderWith({ 'a.wgsl': SHADER }).run('analyze a.wgsl');
  expect(stdout).toContain('Estimated occupancy: 32 of 32 waves.');
  expect(stdout).toMatch(/\n1\. a.wgsl:6: divergent branch, about \d+% of the time\n.*\n {3}Remedy: /);
  expect(stdout).not.toContain('let a =');
});

test('a folder has its costliest entry points first, and one bad file stops no other', () => {
  const calm = '@compute @workgroup_size(1) fn calm() {}';
  const { run } = folderWith({ 'src/a.wgsl': calm, 'src/b.wgsl': SHADER, 'src/bad.wgsl': 'fn f( {' });
  const { status, stdout, stderr } = run('analyze src');
  expect(status).toBe(1);
  expect(stderr).toContain('bad.wgsl:1:');
  expect(stdout.match(/fn \w+/g)).toEqual(['fn main', 'fn calm']);
  const { files } = JSON.parse(run('analyze src --json').stdout);
  expect(files.map(({ entryPoints }) => entryPoints.length)).toEqual([1, 1, 0]);
  expect(files[1].file).toContain('b.wgsl');
});

test('--json and --dot are for machines', () => {
  const { run, read } = folderWith({ 'a.wgsl': SHADER });
  expect(JSON.parse(run('analyze a.wgsl --json').stdout).entryPoints).toMatchObject([
    { name: 'main', divergentBranches: [{ line: 6 }], peakPressure: { uniform: 0, divergent: 8, line: 5 } },
  ]);
  expect(run('analyze a.wgsl --dot -o a.dot').stdout).toBe('');
  expect(read('a.dot')).toMatch(/^digraph [\s\S]*0 -> 1/);
});

test('--max-registers fails only above the budget', () => {
  const { run } = folderWith({ 'a.wgsl': SHADER });
  expect(run('analyze a.wgsl --max-registers 8')).toMatchObject({ status: 0, stderr: '' });
  const over = run('analyze a.wgsl --max-registers 7 --json');
  expect(over.status).toBe(1);
  expect(over.stderr).toContain("a.wgsl:5: error: 'main' needs 8 registers");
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
