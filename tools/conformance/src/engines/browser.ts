import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { WrapOptions } from '@lanewise/compiler';
import { chromiumFlags } from '@lanewise/oracles';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import type * as Page from './page.js';

export interface EngineBrowser {
  /** Runs an engine in a new page, through `wrapDevice` if there are options. */
  run(engine: Page.Engine, options?: WrapOptions): Promise<Page.EngineRun>;
  close(): Promise<void>;
}

/** Bundles the page and opens Chromium for it. WebGPU needs a secure context, so it is served on loopback. */
export async function openEngines(executablePath: string): Promise<EngineBrowser> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '../../src/engines/page.ts')],
    conditions: ['@lanewise/source'],
    bundle: true,
    write: false,
    globalName: 'page',
    logLevel: 'error',
  });
  const browser = await chromium.launch({ executablePath, args: [...chromiumFlags] });
  const server = createServer(({ url }, response) => {
    const isScript = url === '/page.js';
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(isScript ? outputFiles[0].contents : '<!doctype html><script src="/page.js"></script>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    async run(engine, options) {
      const tab = await browser.newPage();
      const logged: string[] = [];
      tab.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
      try {
        await tab.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, { timeout: 0 });
        // Playwright is slow to carry a long array, and quick with text.
        const text = await tab.evaluate(
          async (call) => {
            const { page } = globalThis as unknown as { page: typeof Page };
            return JSON.stringify(await page.run(...(JSON.parse(call) as Parameters<typeof page.run>)));
          },
          JSON.stringify([engine, options]),
        );
        const run: Page.EngineRun = JSON.parse(text);
        return { ...run, errors: [...run.errors, ...logged] };
      } finally {
        await tab.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
