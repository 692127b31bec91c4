import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumFlags } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import lanewise from '../../../packages/unplugin/src/vite.js';

test('the app type-checks and runs in Chromium, and a renamed member fails tsc', async (context) => {
  const executablePath = needProgram(context, 'chromium');
  const root = mkdtempSync(join(tmpdir(), 'lanewise-typed-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['index.html', 'tsconfig.json', 'src/main.ts', 'src/balls.wgsl'])
    cpSync(join(import.meta.dirname, '..', name), join(root, name));
  const config = { root, logLevel: 'silent', plugins: [lanewise({ minify: 'all', types: true })] };
  const tsc = join(createRequire(import.meta.url).resolve('typescript/package.json'), '../bin/tsc');
  const typeErrors = () => spawnSync(process.execPath, [tsc], { cwd: root, encoding: 'utf8' }).stdout;

  const { output } = await build(config);
  expect(typeErrors()).toBe('');
  expect(output[0].code.length).toBeLessThan(6000);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath, args: [...chromiumFlags] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  expect(await page.locator('#heights:not(:empty)').textContent()).toBe('Heights after 4 steps: 1, 0, 10');

  const shader = join(root, 'src/balls.wgsl');
  writeFileSync(shader, readFileSync(shader, 'utf8').replaceAll('gravity', 'pull'));
  await build(config);
  expect(typeErrors()).toContain("'gravity' does not exist");
});
