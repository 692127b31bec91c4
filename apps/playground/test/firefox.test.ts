// Puppeteer drives this one, since Playwright needs commands that only its own build of Firefox has.
import { compile } from '@lanewise/compiler';
import { needProgram } from '@lanewise/oracles/testing';
import { launch } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../src/state/link.js';
import { BLANK } from '../src/state/state.js';
import { kernel, startSite } from './site.js';

test('Firefox opens a link, compiles, draws the graph, and runs in the interpreter', async (context) => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: needProgram(context, 'firefox'),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { 'dom.webgpu.enabled': false },
  });
  context.onTestFinished(() => browser.close());
  const site = await startSite();
  context.onTestFinished(site.stop);
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  const textIn = async (selector) =>
    (await page.waitForSelector(`.panel:not([hidden]) [data-current="true"] ${selector}`)).evaluate(
      (element) => element.textContent,
    );

  const source = kernel('if i > 1 { out[i] = i * i + 50; }');
  await page.goto(`${site.url}#${await encodeLink({ ...BLANK, source })}`);
  await textIn('.cm-line');
  const lines = await page.$$eval('.output .cm-line', (all) => all.map((line) => line.textContent));
  expect(lines.join('\n')).toBe(compile(source).code);
  await page.click('#tab-graph');
  expect(await textIn('.node.branch')).toContain('diverges');
  await page.click('#tab-run');
  await page.locator('.primary:enabled').click();
  expect(await textIn('.outcome')).toContain('Same results on the interpreter');
  expect(await textIn('tbody tr:last-child')).toMatch(/^out\[3\]\d+5959$/);

  await page.click('.source .cm-line');
  await page.keyboard.type('!');
  await page.waitForSelector('.problems b.error');
  expect(faults).toEqual([]);
});
