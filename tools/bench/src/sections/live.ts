import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { select } from '@lanewise/conformance';
import type { Inference, Setting } from '../live/child.js';
import { NETWORKS, SIZES } from '../live/networks.js';
import { ms, printTable, type Section, times } from '../section.js';
import { median, sum } from '../timing.js';

/** By then each variant has been earned, built and dispatched once. */
const WARM_UP_RUNS = 13;

async function replyOf<Reply>(child: ChildProcess): Promise<Reply> {
  const controller = new AbortController();
  const { signal } = controller;
  const exit = once(child, 'exit', { signal }).then(() => Promise.reject(new Error('the runtime exited')));
  const [reply] = await Promise.race([once(child, 'message', { signal }), exit]).finally(() =>
    controller.abort(),
  );
  return reply;
}

/** Runs a plain and a wrapped device in turns, at each size of input. */
async function measure(setting: Omit<Setting, 'isWrapped'>, rounds: number): Promise<string[][]> {
  const children = [false, true].map((isWrapped) =>
    fork(new URL('../live/child.js', import.meta.url), [JSON.stringify({ ...setting, isWrapped })], {
      serialization: 'advanced',
    }),
  );
  try {
    await Promise.all(children.map(replyOf));
    const rows: string[][] = [];
    for (const size of SIZES[setting.network]) {
      const runs: Inference[][] = [];
      while (runs.length < WARM_UP_RUNS + 3 * rounds) {
        const pair: Inference[] = [];
        for (const child of children) {
          child.send(size);
          pair.push(await replyOf(child));
        }
        runs.push(pair);
      }
      rows.push([`${setting.runtime}, ${setting.network}`, `${size}`, ...figuresOf(runs)]);
    }
    return rows;
  } finally {
    for (const child of children) child.kill();
  }
}

function figuresOf(runs: readonly Inference[][]): string[] {
  const steady = runs.slice(WARM_UP_RUNS);
  const [before, after] = [0, 1].map((side) => median(steady.map((pair) => pair[side].milliseconds)));
  const speedUp = median(steady.map(([plain, wrapped]) => plain.milliseconds / wrapped.milliseconds));
  const warmUp = [0, 1].map((side) =>
    sum(runs.slice(0, WARM_UP_RUNS).map((pair) => pair[side].milliseconds)),
  );
  const laterRuns = Math.ceil(Math.max(0, warmUp[1] - warmUp[0]) / (before - after));
  const paidAfter = `${WARM_UP_RUNS + laterRuns} runs, ${((warmUp[1] + laterRuns * after) / 1000).toFixed(1)} s`;
  const difference = Math.max(
    ...runs.map(([plain, wrapped]) =>
      Math.max(...plain.output.map((value, i) => Math.abs(value - wrapped.output[i]))),
    ),
  );
  const [plain, { variants, errors }] = runs[runs.length - 1];
  for (const error of [...plain.errors, ...errors]) console.error(error);
  if (!(difference < 1e-4) || errors.length > 0) process.exitCode = 1;
  return [
    ms(before),
    ms(after),
    times(speedUp),
    `${variants}`,
    after < before ? paidAfter : 'never',
    difference === 0 ? '0' : difference.toExponential(0),
  ];
}

export const live: Section = {
  summary: 'TensorFlow.js and ONNX Runtime Web, with and without live specialisation',
  async run(settings) {
    const cases = (['TensorFlow.js', 'ONNX Runtime Web'] as const).flatMap((runtime) =>
      NETWORKS.map((network) => ({ name: `${runtime}, ${network}`, runtime, network })),
    );
    for (const kind of settings.device) {
      const rows: string[][] = [];
      for (const each of select(cases, settings))
        rows.push(...(await measure({ ...each, kind }, settings.rounds)));
      const header = [
        'Network',
        'Size',
        'Plain, ms',
        'Wrapped, ms',
        'Speed-up',
        'Variants so far',
        'Paid for after',
        'Greatest difference',
      ];
      printTable(`Live specialisation on ${kind}`, header, rows);
    }
  },
};
