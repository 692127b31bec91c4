import { findProgram, MissingOracle } from '@lanewise/oracles';
import { build } from 'esbuild';
import { type Browser as Chromium, chromium } from 'playwright-core';
import type { Source } from './features.js';
import type * as Workloads from './workloads.js';
import { inWorkspace } from './workspace.js';

export interface Browser {
  /** The warm milliseconds of a feature in a new page. */
  time(feature: string, source: Source): Promise<number>;
  close(): Promise<void>;
}

export function launchChromium(): Promise<Chromium> {
  const executablePath = findProgram('chromium');
  if (executablePath === undefined) throw new MissingOracle('chromium');
  return chromium.launch({ executablePath });
}

export async function openBrowser(): Promise<Browser> {
  const { outputFiles } = await build({
    entryPoints: [inWorkspace('tools/bench/dist/workloads.js')],
    bundle: true,
    minify: true,
    write: false,
    globalName: 'bench',
  });
  const browser = await launchChromium();
  return {
    async time(feature, source) {
      const page = await browser.newPage();
      try {
        await page.addScriptTag({ content: outputFiles[0].text });
        return await page.evaluate(
          async ({ feature, source }) => {
            const { loadWork, warmTime, WARM_UP_MILLISECONDS } = (
              globalThis as unknown as { bench: typeof Workloads }
            ).bench;
            const work = await loadWork(feature);
            const input = typeof source === 'string' ? source : new Uint32Array(source);
            // A page's clock moves in steps of 0.1 ms, so a small input is timed many calls at once.
            const calls = source.length < 20_000 ? 10 : 1;
            const batch = (): void => {
              for (let call = 0; call < calls; call++) work(input);
            };
            return warmTime(batch, WARM_UP_MILLISECONDS) / calls;
          },
          { feature, source: typeof source === 'string' ? source : [...source] },
        );
      } finally {
        await page.close();
      }
    },
    close: () => browser.close(),
  };
}
