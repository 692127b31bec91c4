import { existsSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { preview } from 'vite';
import { launchChromium } from '../chromium.js';
import { appsOf, ms, printTable, type Section, type Settings } from '../section.js';
import { median } from '../timing.js';
import { inWorkspace } from '../workspace.js';

const VIEWS = ['Output', 'Output, minified', 'Pipeline', 'Graph', 'Registers'];
/** Quick typing, and typing that pauses long enough for a result to arrive between two keys. */
const KEY_GAPS = [60, 250];
const DIGITS = '1234';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of wall time and of the thread's own time. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** The longest task on a page's main thread, in wall and processor milliseconds. Rendering counts as well as script. */
function longestTask(trace: Buffer): number[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread.');
  return (['dur', 'tdur'] as const).map(
    (clock) => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000,
  );
}

/** Waits for the gutter and the view to be current. */
async function settle(page: Page): Promise<void> {
  await page.locator('.source:not(.stale-marks)').waitFor();
  await page.waitForFunction(() => !document.querySelector('.panel:not([hidden]) [data-current="false"]'));
}

/** Puts the cursor after the point of a number past the middle, where any digit keeps the shader valid. */
async function goToNumber(page: Page, source: string): Promise<void> {
  const number = /^[^/\n]* = [^/\n]*\b\d\.(?=\d)/gm;
  number.lastIndex = source.length >> 1;
  if (!number.exec(source)) throw new Error('The second half of the shader has no number to edit.');
  const lines = source.slice(0, number.lastIndex).split('\n');
  await page.getByRole('textbox', { name: 'Source' }).press('Control+Alt+g');
  await page.getByLabel('Go to line').fill(`${lines.length}:${lines[lines.length - 1].length}`);
  await page.keyboard.press('Enter');
}

/** From now on, notes the time from the last key to each frame in which the view becomes current. */
function watchWaits(): void {
  const result = document.querySelector('.panel:not([hidden]) .result') as HTMLElement;
  let pressedAt = 0;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  new MutationObserver(() => {
    const start = pressedAt;
    if (result.dataset.current === 'true')
      requestAnimationFrame(() => performance.measure('wait', { start }));
  }).observe(result, { attributeFilter: ['data-current'] });
}

async function measure(
  browser: Browser,
  url: string,
  source: string,
  view: string,
  settings: Settings,
): Promise<string[]> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  const file = { name: 'measured.wgsl', mimeType: 'text/plain', buffer: Buffer.from(source) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.waitForFunction(
    (name) => document.querySelector<HTMLInputElement>('.file-name')?.value === name,
    file.name,
  );
  const [tab, minified] = view.split(', ');
  await page.getByRole('tab', { name: tab }).click();
  if (minified) await page.getByLabel('Minify').selectOption({ index: 1 });
  await goToNumber(page, source);
  await settle(page);
  await page.evaluate(watchWaits);

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  for (let round = 0; round < settings.rounds; round++) {
    for (const [at, gap] of KEY_GAPS.entries()) {
      for (const digit of DIGITS) {
        await page.waitForTimeout(gap);
        await page.keyboard.press(at === 0 ? digit : 'Backspace');
      }
      await settle(page);
    }
  }
  // The last edit is saved to the address a little later.
  await page.waitForTimeout(600);
  const block = longestTask(await browser.stopTracing());
  const waits = await page.evaluate(() =>
    performance.getEntriesByName('wait').map(({ duration }) => duration),
  );
  await page.close();
  return [view, ...block.map(ms), ms(median(waits)), ms(Math.max(...waits))];
}

export const playground: Section = {
  summary: 'how the playground responds to typing in the largest module, Unity’s fragment shader',
  async run(settings) {
    const root = inWorkspace('apps/playground');
    if (!existsSync(`${root}/dist/site`)) throw new Error('Build the playground first: npm run setup');

    const { name, source } = appsOf(settings).reduce((a, b) => (b.source.length > a.source.length ? b : a));

    const server = await preview({ root, logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
    const browser = await launchChromium();
    try {
      const rows: string[][] = [];
      for (const view of VIEWS)
        rows.push(await measure(browser, server.resolvedUrls?.local[0] ?? '', source, view, settings));
      printTable(
        `Typing in the playground: ${name}, ${Math.round(source.length / 1000)} KB, ${settings.rounds * KEY_GAPS.length * DIGITS.length} keys`,
        [
          'View shown',
          'Longest main-thread task (ms)',
          'In processor time (ms)',
          'Key to view, median (ms)',
          'Worst (ms)',
        ],
        rows,
      );
    } finally {
      await browser.close();
      await server.close();
    }
  },
};
