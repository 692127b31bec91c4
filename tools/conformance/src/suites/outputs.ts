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
import {
  type Configuration,
  compileAs,
  configurationsOf,
  flagsOf,
  optionNames,
  standardConfigurations,
  withOption,
} from '../configurations.js';
import { difference, messageOf } from '../failures.js';
import { type Findings, irTextFault, OutputJudge } from '../output-checks.js';
import type { Suite, SuiteRun } from './suite.js';

type ExtraChecks<T> = (shader: T, output: string, options: Configuration) => Promise<Findings>;

const OPTION_LEVELS = [2, 3, 's'] as const;

/** Compiles valid shaders in each configuration and judges what comes out. */
export async function checkOutputs<T extends Shader>(
  suite: string,
  shaders: readonly T[],
  { configurations = standardConfigurations, option, peers, board }: SuiteRun,
  extraChecks?: ExtraChecks<T>,
): Promise<void> {
  const checkOne = async (
    shader: T,
    judge: OutputJudge,
    options: Configuration,
    row?: string,
  ): Promise<void> => {
    const { name, source } = shader;
    const subject = { name, flags: flagsOf(options), input: source };
    let output: string;
    try {
      output = compileAs(source, { ...options, verifyIr: true });
    } catch (error) {
      board.record(suite, subject, { Compiles: messageOf(error) }, row);
      return;
    }
    board.record(
      suite,
      subject,
      {
        Compiles: undefined,
        ...(!options.minify && !options.viaSpirv && { 'IR text': irTextFault(source, options) }),
      },
      row,
    );
    const findings = await judge.judge(output);
    const extra = findings['Dawn accepts'] === undefined ? await extraChecks?.(shader, output, options) : {};
    board.record(suite, { ...subject, output }, { ...findings, ...extra }, row);
  };

  await inBatches([...shaders.entries()], 32, async ([index, shader]) => {
    const judge = new OutputJudge(shader.source);
    const names = option ?? [optionNames[index % optionNames.length]];
    const base = { level: OPTION_LEVELS[index % OPTION_LEVELS.length] };
    await Promise.all([
      ...configurations.map((options) => checkOne(shader, judge, options)),
      ...names.map((name) => checkOne(shader, judge, withOption(base, name, shader.source), `with ${name}`)),
    ]);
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
    Deterministic: compileAs(source, options) === output ? undefined : 'a second compile gives other bytes',
  }));

export const tint: Suite = (run) => checkOutputs('tint', select(readTint(run.corpus), run), run);

export const traps: Suite = async (run) => {
  const device = await openDevice('lavapipe');
  const viaSpirv = configurationsOf(['0', '2']).map((options) => ({ ...options, viaSpirv: true }));
  const { configurations = [...standardConfigurations, ...viaSpirv], option = optionNames } = run;
  const shaders = select(readTraps(run.corpus), run);
  await checkOutputs(
    'traps',
    shaders,
    { ...run, configurations, option },
    async ({ expected }, output, { fastMath }) =>
      fastMath
        ? {}
        : {
            'Right words': await runOnWords(device, output).then(
              (words) => difference(expected, words),
              messageOf,
            ),
          },
  );
};
