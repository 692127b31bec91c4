import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromiumFlags, findDriver } from '@lanewise/oracles';
import { needDevice, needProgram } from '@lanewise/oracles/testing';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useCli } from '../../../apps/cli/test/cli.js';
import { codeBlocks, linksOf } from '../src/markdown.js';
import { entriesOf, findFiles, members, ROOT, readText } from '../src/members.js';

const pages = findFiles(['*.md', 'docs/*.md', '{apps,examples,packages,tools}/*/README.md']);
// The blocks of the tutorial are the files of one project, which apps/cli/test/tutorial.test.ts runs.
const runnable = pages.filter((page) => page !== 'docs/plugins.md');
const examples = runnable.flatMap((page) => codeBlocks(readText(page), 'ts').map((code) => ({ page, code })));
const workspace = members();

/** Finds the workspace's packages in source, whether or not they are built. */
const fromSource: Plugin = {
  name: 'from-source',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:@lanewise\/|lanewise$)/ }, ({ path }) => {
      const owner = workspace.find(({ manifest }) => entriesOf(manifest).includes(path));
      const target = owner?.manifest.exports?.[`.${path.slice(owner.manifest.name.length)}`] as Record<
        string,
        string
      >;
      return owner && { path: join(ROOT, owner.folder, target['@lanewise/source'] ?? target.types) };
    });
  },
};

/** Leaves other packages to Node, since some of them read their own files. */
const othersInPlace: Plugin = {
  name: 'others-in-place',
  setup(bundler) {
    bundler.onResolve({ filter: /^(?:esbuild|unplugin)$/ }, ({ path, resolveDir }) => ({
      path: pathToFileURL(createRequire(join(resolveDir, 'index.js')).resolve(path)).href,
      external: true,
    }));
  },
};

async function bundle(contents: string, options: BuildOptions): Promise<string> {
  const stdin = { contents, loader: 'ts' as const, resolveDir: import.meta.dirname };
  const { outputFiles = [] } = await build({
    stdin,
    bundle: true,
    write: false,
    logLevel: 'silent',
    ...options,
  });
  return outputFiles[0].text;
}

test.each(examples)('the example of $page runs', async ({ code }) => {
  const banner = { js: "const require = (await import('node:module')).createRequire(process.execPath);" };
  const input = await bundle(code, {
    platform: 'node',
    format: 'esm',
    banner,
    plugins: [fromSource, othersInPlace],
  });
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input,
    encoding: 'utf8',
  });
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

const COMMAND = /^(?:lanewise|npx lanewise|node apps\/cli\/dist\/lanewise\.js) (.*?)(?: +#.*)?$/gm;
const sessions = runnable
  .map((page) => ({
    page,
    commands: codeBlocks(readText(page), 'sh').flatMap((block) =>
      [...block.matchAll(COMMAND)].map(([, args]) => args),
    ),
  }))
  .filter(({ commands }) => commands.length > 0);

const inFolder = useCli();
const shader = `override gain = 1.0;
@group(0) @binding(0) var<storage, read_write> data: array<f32>;
@group(0) @binding(1) var<uniform> count: u32;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x < count && id.y + id.z == 0 { data[id.x] *= gain; }
}`;

test.for(sessions)('the commands of $page succeed, in order', async ({ commands }, context) => {
  if (commands.some((command) => /^tune|--device gpu/.test(command))) {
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
  for (const command of commands) {
    const args = [...command.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
    // Timings as short as these never settle.
    const { status, stderr } = run(args[0] === 'tune' ? [...args, '--seconds', '0'] : args);
    expect(status, `lanewise ${command}\n${stderr}`).toBe(0);
  }
});
