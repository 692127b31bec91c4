import { compile } from '@lanewise/compiler';
import {
  dawnError,
  nagaToWgsl,
  openDevice,
  readApps,
  readTint,
  readTraps,
  runOnWords,
  type Shader,
  stripForNaga,
} from '@lanewise/oracles';
import { inBatches, select } from '../cases.js';
import { type Configuration, flagsOf, standardConfigurations } from '../configurations.js';
import { messageOf } from '../failures.js';
import { type Findings, irTextFault, OutputJudge } from '../output-checks.js';
import type { Suite, SuiteRun } from './suite.js';

type ExtraChecks<T> = (shader: T, output: string, options: Configuration) => Promise<Findings>;

/** Compiles valid shaders in each configuration and judges what comes out. */
export async function checkOutputs<T extends Shader>(
  suite: string,
  shaders: readonly T[],
  { configurations = standardConfigurations, peers, board }: SuiteRun,
  extraChecks?: ExtraChecks<T>,
): Promise<void> {
  const checkOne = async (shader: T, judge: OutputJudge, options: Configuration): Promise<void> => {
    const { name, source } = shader;
    const subject = { name, flags: flagsOf(options), input: source };
    let output: string;
    try {
      output = compile(source, { ...options, verifyIr: true }).code;
    } catch (error) {
      board.record(suite, subject, { Compiles: messageOf(error) });
      return;
    }
    board.record(suite, subject, {
      Compiles: undefined,
      ...(!options.minify && { 'IR text': irTextFault(source, options) }),
    });
    const findings = await judge.judge(output);
    const extra = findings['Dawn accepts'] === undefined ? await extraChecks?.(shader, output, options) : {};
    board.record(suite, { ...subject, output }, { ...findings, ...extra });
  };

  await inBatches(shaders, 32, async (shader) => {
    const judge = new OutputJudge(shader.source);
    await Promise.all(configurations.map((options) => checkOne(shader, judge, options)));
    if (peers) board.tally(`${suite}, naga's round trip`, 'Dawn accepts', await survivesNaga(shader.source));
  });
}

async function survivesNaga(source: string): Promise<boolean> {
  let output: string;
  try {
    output = nagaToWgsl(stripForNaga(source));
  } catch {
    return false;
  }
  return (await dawnError(output)) === undefined;
}

export const apps: Suite = (run) =>
  checkOutputs('apps', select(readApps(run.corpus), run), run, async ({ source }, output, options) => ({
    Deterministic:
      compile(source, options).code === output ? undefined : 'a second compile gives other bytes',
  }));

export const tint: Suite = (run) => checkOutputs('tint', select(readTint(run.corpus), run), run);

export const traps: Suite = async (run) => {
  const device = await openDevice('lavapipe');
  await checkOutputs('traps', select(readTraps(run.corpus), run), run, async ({ expected }, output) => ({
    'Right words': await runOnWords(device, output).then((words) => {
      const at = expected.findIndex((word, index) => word !== words[index]);
      return at < 0 ? undefined : `word ${at} is ${words[at]}, not ${expected[at]}`;
    }, messageOf),
  }));
};
