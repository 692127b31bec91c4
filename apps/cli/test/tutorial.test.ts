import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { useCli } from './cli.js';

const inFolder = useCli();

const page = readFileSync(new URL('../../../docs/plugins.md', import.meta.url), 'utf8');
/** The blocks that start with a file's name. */
const files = Object.fromEntries(
  [...page.matchAll(/^```\w+\n\/\/ (\S+)\n(.*?)^```/gms)].map(([, name, text]) => [name, text]),
);

test("the plugin tutorial's commands do what it says", () => {
  const { 'lanewise.config.ts': _, ...withoutConfig } = files;
  const { run } = inFolder(withoutConfig);
  const results = [...page.matchAll(/^lanewise (.*)/gm)].map(([, args]) => run(args.replaceAll("'", '')));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0]);
  const [plain, configured, , checked] = results;
  expect(plain.stdout.match(/pow/g)).toHaveLength(1);
  expect(configured.stdout).not.toContain('pow');
  expect(checked.stderr).toContain('pow(x, 5)');
  expect(inFolder(files).run('opt shade.wgsl').stdout.match(/pow/g)).toHaveLength(1);
});

test("the plugin tutorial's test passes", () => {
  const { path } = inFolder(files);
  buildSync({
    entryPoints: [path('expand-pow.test.ts')],
    outfile: path('test.cjs'),
    bundle: true,
    platform: 'node',
    conditions: ['@lanewise/source'],
    alias: { lanewise: '@lanewise' },
    absWorkingDir: join(import.meta.dirname, '..'),
    nodePaths: [join(import.meta.dirname, '../node_modules')],
  });
  const { status, stderr } = spawnSync(process.execPath, ['test.cjs'], { cwd: path('.'), encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
