import assert from 'node:assert';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromiumFlags, findDriver } from '@lanewise/oracles';
import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useCli } from '../../../apps/cli/test/cli.js';
import { codeBlocks, linksOf } from '../src/markdown.js';
import { entriesOf, findFiles, members, ROOT, readText } from '../src/members.js';
import { bundle, commandsOf, fromSource, runExample } from './examples.js';

const pages = findFiles(['*.md', 'docs/*.md', '{apps,examples,packages,tools}/*/README.md']);
// The blocks of the tutorial are the files of one project, which apps/cli/test/tutorial.test.ts runs.
const runnable = pages.filter((page) => page !== 'docs/plugins.md');
const examples = runnable.flatMap((page) => codeBlocks(readText(page), 'ts').map((code) => ({ page, code })));
const workspace = members();

test.each(examples)('the example of $page runs', async ({ code }) => {
  const { status, stderr } = await runExample(code);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('every package but unplugin loads in a page, and its example gives the same answers there', async (context) => {
  const browser = await chromium.launch({
    executablePath: needProgram(context, 'chromium'),
    args: [...chromiumFlags],
  });
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  const libraries = workspace.filter(
    ({ folder }) =>
      folder.startsWith('packages/') &&
      !['packages/project', 'packages/test', 'packages/unplugin'].includes(folder),
  );
  for (const { folder, manifest } of libraries) {
    // The page records each assertion, and Node judges it.
    const script = [
      ...entriesOf(manifest).map((entry, i) => `export * as entry${i} from '${entry}';`),
      'export const calls = [];',
      'const record = (method) => (...args) => calls.push([method, args]);',
      "const assert = new Proxy(record('ok'), { get: (_, method) => record(method) });",
      codeBlocks(readText(`${folder}/README.md`), 'ts')[0].replace(/^import assert .*/m, ''),
    ];
    const text = await bundle(script.join('\n'), {
      platform: 'browser',
      globalName: 'example',
      plugins: [fromSource],
    });
    const calls: ['equal', [unknown, unknown]][] = await tab.evaluate(`${text}; example.calls`);
    expect(calls.length, folder).toBeGreaterThan(0);
    for (const [method, args] of calls) assert[method](...args);
  }
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const broken = linksOf(readText(page)).filter(({ path }) => !existsSync(join(ROOT, dirname(page), path)));
  expect(broken).toEqual([]);
});

const sessions = runnable
  .map((page) => ({ page, commands: commandsOf(readText(page)) }))
  .filter(({ commands }) => commands.length > 0);

const inFolder = useCli();
const shader = `override gain = 1.0;
@group(0) @binding(0) var<storage, read_write> data: array<f32>;
@group(0) @binding(1) var<uniform> count: u32;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x < count && id.y + id.z == 0 { data[id.x] *= gain; }
}`;

test.for(sessions)('the commands of $page succeed, in order', async ({ commands }, context) => {
  if (commands.some((args) => /^tune|--device gpu/.test(args.join(' ')))) {
    await needDevice(context, 'lavapipe');
    vi.stubEnv('VK_ICD_FILENAMES', findDriver('lavapipe'));
  }
  // These stand for the reader's own files.
  const [job] = codeBlocks(readText('docs/jobs.md'), 'json');
  const plugins = findFiles('examples/*/src/index.ts').flatMap((path) => [
    [path, readText(path)],
    [
      path.replace('src/index.ts', 'package.json'),
      '{ "name": "example", "type": "module", "exports": "./src/index.ts" }',
    ],
  ]);
  const { run } = inFolder({
    ...Object.fromEntries(['shader', 'scale', 'old', 'new'].map((name) => [`${name}.wgsl`, shader])),
    ...Object.fromEntries([
      ...findFiles('examples/{*,*/*}.wgsl').map((path) => [path, readText(path)]),
      ...plugins,
    ]),
    'scale.json': job,
    'job.json': job,
  });
  expect(run('opt shader.wgsl -o shader.spv').status).toBe(0);
  for (const args of commands) {
    // Timings as short as these never settle.
    const { status, stderr } = run(args[0] === 'tune' ? [...args, '--seconds', '0'] : args);
    expect(status, `lanewise ${args.join(' ')}\n${stderr}`).toBe(0);
  }
});
