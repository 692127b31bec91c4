import { basename } from 'node:path';
import type { Shader } from '@lanewise/oracles';
import { build } from 'esbuild';
import { launchChromium } from './chromium.js';
import type * as FirstCallsModule from './first-calls.js';
import type { Contender, FirstCalls } from './first-calls.js';
import { nagaBinary } from './peers.js';
import { fileOf, runNode } from './processes.js';
import type { Settings } from './section.js';
import { median } from './timing.js';
import { inWorkspace } from './workspace.js';

const FRAME_SHADERS = 15;
const FRAME_BYTES = 330_000;

/** What an engine compiles before its first frame: the shaders closest to an equal share of 330 KB. */
export function firstFrame(shaders: readonly Shader[]): Shader[] {
  const distance = ({ source }: Shader): number => Math.abs(source.length - FRAME_BYTES / FRAME_SHADERS);
  return shaders
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, FRAME_SHADERS)
    .sort((a, b) => a.source.length - b.source.length);
}

type TimeCold = (
  settings: Pick<Settings, 'rounds'>,
  contenders: readonly Contender[],
  sources: readonly string[],
) => Promise<FirstCalls[]>;

/** Each contender's medians. Cold figures scatter more than warm ones, so they get more turns. */
async function inTurns(
  rounds: number,
  contenders: readonly Contender[],
  time: (contender: Contender) => FirstCalls | Promise<FirstCalls>,
): Promise<FirstCalls[]> {
  const samples = contenders.map((): FirstCalls[] => []);
  for (let turn = 0; turn <= 2 * rounds; turn++)
    for (const [index, contender] of contenders.entries()) samples[index].push(await time(contender));
  return samples.map((turns) => ({
    loaded: median(turns.map(({ loaded }) => loaded)),
    done: median(turns.map(({ done }) => done)),
  }));
}

export const coldInNode: TimeCold = ({ rounds }, contenders, sources) => {
  const files = sources.map(fileOf);
  const script = inWorkspace('tools/bench/dist/first-calls-process.js');
  return inTurns(rounds, contenders, (contender) => JSON.parse(runNode([script, contender, ...files])));
};

const ORIGIN = 'http://localhost';

/** Every turn has a new browser context, and so a new process with no cached code. Files come from memory. */
export const coldInChromium: TimeCold = async ({ rounds }, contenders, sources) => {
  const { outputFiles } = await build({
    entryPoints: [inWorkspace('tools/bench/dist/first-calls.js')],
    outdir: 'site',
    bundle: true,
    splitting: true,
    format: 'esm',
    minify: true,
    write: false,
  });
  const site = new Map([
    ['', { contentType: 'text/html', body: Buffer.from('<!doctype html>') }],
    ['naga_bg.wasm', { contentType: 'application/wasm', body: Buffer.from(nagaBinary()) }],
  ]);
  for (const { path, contents } of outputFiles)
    site.set(basename(path), { contentType: 'text/javascript', body: Buffer.from(contents) });

  const browser = await launchChromium();
  try {
    return await inTurns(rounds, contenders, async (contender) => {
      const page = await browser.newPage();
      await page.route('**', (route) =>
        route.fulfill(site.get(basename(new URL(route.request().url()).pathname)) ?? { status: 404 }),
      );
      await page.goto(ORIGIN);
      const times = await page.evaluate(
        async ({ url, contender, sources }) => {
          const { timeFirstCalls }: typeof FirstCallsModule = await import(url);
          return timeFirstCalls(contender, sources);
        },
        { url: `${ORIGIN}/first-calls.js`, contender, sources },
      );
      await page.close();
      return times;
    });
  } finally {
    await browser.close();
  }
};
