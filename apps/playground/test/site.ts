import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromiumFlags } from '@lanewise/oracles';
import { needProgram } from '@lanewise/oracles/testing';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, expect } from 'vitest';
import { EXAMPLES } from '../src/examples/index.js';
import { encodeLink } from '../src/state/link.js';
import { BLANK } from '../src/state/state.js';

export async function startSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'lanewise-playground-'));
  const config = {
    root: fileURLToPath(new URL('..', import.meta.url)),
    logLevel: 'silent',
    build: { outDir },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const stop = async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
  return { url: server.resolvedUrls.local[0], stop };
}

/** Runs in the page: lists the calls to workers in `calls`, and keeps them back while `held` is a list. */
function watchWorkers() {
  const { postMessage } = Worker.prototype;
  globalThis.calls = [];
  Worker.prototype.postMessage = function (call) {
    globalThis.calls.push(call.method);
    if (globalThis.held) globalThis.held.push(() => postMessage.call(this, call));
    else postMessage.call(this, call);
  };
}

/** Builds and serves the site once. Each visit has its own storage, and fails on any error or outside request. */
export function useSite() {
  let site: ReturnType<typeof startSite> | undefined;
  let launched: ReturnType<typeof chromium.launch> | undefined;
  afterAll(async () => {
    await (await launched)?.close();
    await (await site)?.stop();
  });
  return async (context, { state, fragment, hasGpu = true, ...options } = {}) => {
    launched ??= chromium.launch({
      executablePath: needProgram(context, 'chromium'),
      args: [...chromiumFlags],
    });
    site ??= startSite();
    const [browser, { url }] = await Promise.all([launched, site]);
    const profile = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const faults = [];
    profile.on('weberror', (error) => faults.push(error.error().stack));
    profile.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    profile.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    context.onTestFinished(async () => {
      await profile.close();
      expect(faults).toEqual([]);
    });
    await profile.addInitScript(watchWorkers);
    if (!hasGpu) await profile.addInitScript(() => delete Navigator.prototype.gpu);
    const page = await profile.newPage();
    const link = state ? await encodeLink({ ...BLANK, ...state }) : fragment;
    await page.goto(link ? `${url}#${link}` : url);
    return page;
  };
}

/** Waits until nothing on the page is out of date. */
export async function settled(page) {
  await page.locator('.source:not(.stale-marks)').waitFor();
  await page.waitForFunction(() => !document.querySelector('.panel:not([hidden]) [data-current="false"]'));
}

export const panel = (page) => page.getByRole('tabpanel');
export const fileName = (page) => page.getByLabel('File name').inputValue();
export const editor = (page, name = 'Source') => page.getByRole('textbox', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name });
export const show = (page, name) => page.getByRole('tab', { name }).click();
export const example = (page, label) => page.getByLabel('Examples').selectOption({ label });
export const shows = (locator, text) => locator.filter({ hasText: text }).first().waitFor();
export const textOf = async (locator) => (await locator.locator('.cm-line').allTextContents()).join('\n');
export const callsOf = async (page) => [...new Set(await page.evaluate(() => globalThis.calls))].sort();

export const sourceOf = (name) => EXAMPLES.find(({ state }) => state.name === `${name}.wgsl`).state.source;
export const kernel = (body, size = 4) => `@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@compute @workgroup_size(${size}) fn main(@builtin(local_invocation_index) i: u32) {
${body}
}`;

/** Presses a button that runs the shader, and gives the text of the report. */
export async function launch(page, label = 'Run both') {
  await button(page, label).click();
  await panel(page).locator('[data-current="true"] .report').waitFor();
  return panel(page).locator('.report').innerText();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export async function replaceSource(page, text) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
