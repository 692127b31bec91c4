import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();
const page = readFileSync(new URL('../../../docs/guide.md', import.meta.url), 'utf8');

/** `…` stands for any text. */
const patternOf = (shown: string) =>
  new RegExp(`^${shown.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/…\n?/g, '[^]*')}$`);

test('a reader who follows the guide sees what it shows', () => {
  const { path, read, executable } = inFolder({
    'node_modules/lanewise/package.json': '{ "type": "module", "exports": { "./test": "./test.js" } }',
  });
  const library = pathToFileURL(join(dirname(executable), 'exports/test.js'));
  writeFileSync(path('node_modules/lanewise/test.js'), `export * from '${library}';`);
  const statuses: (number | null)[] = [];
  for (const [, file, language, text] of page.matchAll(/(?:`([\w.]+)`:\n\n)?^```(\w+)\n(.*?)^```/gms)) {
    if (file) writeFileSync(path(file), text);
    else if (language === 'diff') {
      const side = (mark: string) =>
        text
          .split('\n')
          .flatMap((line) => (line[0] === mark ? [line.slice(1)] : []))
          .join('\n');
      writeFileSync(path('mean.wgsl'), read('mean.wgsl').replace(side('-'), side('+')));
    } else {
      const [, program, args, shown] = /^\$ (\w+) (.*?)\n(.*)/s.exec(text) ?? [];
      const command = [...(program === 'node' ? [] : [executable]), ...args.split(' ')];
      const { status, stdout, stderr } = spawnSync(process.execPath, command, {
        cwd: path('.'),
        encoding: 'utf8',
      });
      expect(
        program === 'lanewise' && args.startsWith('sanitize') ? stderr + stdout : stdout + stderr,
      ).toMatch(patternOf(shown));
      statuses.push(status);
    }
  }
  expect(statuses).toEqual([1, 0, 1, 1, 0]);
});

test('a print comment works with no flag, and a trace that cannot work exits 2', () => {
  const { run } = inFolder({
    'a.wgsl': `@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
      let x = 1 / f32(i); // lanewise: print x
    }`,
    'job.json': '{}',
  });
  expect(run('run a.wgsl --job job.json').stdout).toBe(
    'a.wgsl:2 (0,0,0): x = Infinity\na.wgsl:2 (1,0,0): x = 1.0\n',
  );
  expect(JSON.parse(run('run a.wgsl --job job.json --invocation 0 --json').stdout).trace).toMatchObject([
    { line: 2, invocation: [0, 0, 0], values: [{ name: 'x', type: 'f32', value: 'Infinity' }] },
  ]);
  for (const flags of ['--trace y', '--trace x --invocation 2', '--trace x -O2'])
    expect(run(`run a.wgsl --job job.json ${flags}`).status, flags).toBe(2);
});
