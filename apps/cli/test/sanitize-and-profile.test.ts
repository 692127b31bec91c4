import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const project = useCli();

const kernel = (body: string) => `@group(0) @binding(0) var<storage, read_write> data: array<f32>;
var<workgroup> tile: array<f32, 1024>;
@compute @workgroup_size(32) fn main(@builtin(local_invocation_index) i: u32) {
  tile[32 * i] = data[i];
  ${body}
  data[i] = tile[32 * (31 - i)];
}`;

const FILES = { 'shaders/racy.wgsl': kernel(''), 'shaders/sound.wgsl': kernel('workgroupBarrier();') };

test('sanitize gives the findings of a folder as JSON', () => {
  const { status, stdout } = project({ ...FILES, 'shaders/broken.wgsl': 'fn' }).run(
    'sanitize shaders --json',
  );
  const { findings, files } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(findings).toMatchObject([
    { file: 'shaders/racy.wgsl', line: 6, kind: 'data-race', message: expect.stringContaining('line 4') },
  ]);
  expect(files.map(({ ok }) => ok)).toEqual([false, false, true]);
});

test('sanitize shows both lines, and saves a job that repeats the finding', () => {
  const { run } = project(FILES);
  const { stderr } = run('sanitize shaders/racy.wgsl --save-jobs jobs');
  expect(stderr).toMatch(
    /error: data-race: .*racy\.wgsl:6.*--job jobs\/racy-6\.job\.json repeats it.*racy\.wgsl:4/s,
  );
  expect(run('sanitize shaders/racy.wgsl --job jobs/racy-6.job.json').status).toBe(1);
  expect(run('sanitize shaders/sound.wgsl --job jobs/racy-6.job.json')).toMatchObject({
    status: 0,
    stdout: 'shaders/sound.wgsl: nothing found in 1 run\n',
  });
  expect(run('sanitize shaders/sound.wgsl --set nothing=1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no input is named 'nothing'"),
  });
});

test('profile states its model, and gives the worst line with a remedy', () => {
  const { run } = project(FILES);
  const { status, stdout } = run('profile shaders/sound.wgsl');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /32 banks of 4 bytes.*\n +4 +1 +100% +4 +32 +- +tile\[32 \* i\].*32-way bank conflict.*Pad each row/s,
  );
  expect(JSON.parse(run('profile shaders/sound.wgsl --json').stdout).entryPoints[0].lines[0]).toMatchObject({
    line: 6,
    bankConflicts: 32,
  });
});
