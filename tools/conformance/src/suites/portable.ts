import { type CompileResult, compile } from '@lanewise/compiler';
import { dawnError, nagaError, readApps, readCts, readTint, type Shader } from '@lanewise/oracles';
import { formatReport, verify } from '@lanewise/verify';
import { inBatches, select } from '../cases.js';
import { type Configuration, configurationsOf, flagsOf } from '../configurations.js';
import { messageOf } from '../failures.js';
import type { Findings } from '../output-checks.js';
import type { Suite, SuiteRun } from './suite.js';

const FEATURE = /^not portable: naga lacks '([^']+)'/;
const VERIFY_RUNS = 6;

/** What the suite learns beside passes and failures. */
interface Notes {
  named(feature: string): void;
  verdict(isSame: boolean): void;
}

async function judge(
  source: string,
  output: CompileResult,
  options: Configuration,
  notes: Notes,
): Promise<Findings> {
  const { code, diagnostics } = output;
  const named = new Set(diagnostics.flatMap(({ message }) => FEATURE.exec(message)?.[1] ?? []));
  for (const feature of named) notes.named(feature);
  const findings: Findings = { 'Dawn accepts': await dawnError(code) };
  if (named.size === 0) findings['naga accepts'] = nagaError(code);
  else
    findings['Named, and naga refuses'] = nagaError(code) ? undefined : `naga has ${[...named].join(', ')}`;
  if (named.size === 1 && named.has('subgroups'))
    findings['naga accepts without the directive'] = nagaError(code.replace(/\benable subgroups;/, ''));
  if (
    findings['Dawn accepts'] !== undefined ||
    code === compile(source, { ...options, portable: false }).code
  )
    return findings;
  const report = verify(source, code, {
    ...options,
    runs: VERIFY_RUNS,
    ignoreNames: options.minify === 'all',
  });
  notes.verdict(report.verdict === 'same');
  return {
    ...findings,
    'Rewritten, and no difference': report.verdict === 'different' ? formatReport(report) : undefined,
  };
}

async function check(
  suite: string,
  shaders: readonly Shader[],
  { configurations, board }: SuiteRun,
): Promise<void> {
  for (const configuration of configurations ?? configurationsOf(['2'])) {
    const options = { ...configuration, portable: true };
    const flags = flagsOf(options);
    const notes: Notes = {
      named: (feature) => board.tally(`${suite} ${flags}: ${feature}`, 'Named as beyond rewriting', true),
      verdict: (isSame) =>
        board.tally(`${suite} ${flags}, rewritten`, 'Verified the same (the rest are inconclusive)', isSame),
    };
    await inBatches(shaders, 64, async ({ name, source }) => {
      const subject = { name, flags, input: source };
      try {
        const output = compile(source, { ...options, verifyIr: true });
        const findings = await judge(source, output, options, notes);
        board.record(suite, { ...subject, output: output.code }, { Compiles: undefined, ...findings });
      } catch (error) {
        board.record(suite, subject, { Compiles: messageOf(error) });
      }
    });
  }
}

/** naga accepts the portable output, or a warning names what it lacks. Dawn always accepts it. */
export const portable: Suite = async (run) => {
  await check('tint', select(readTint(run.corpus), run), run);
  await check('apps', select(readApps(run.corpus), run), run);
  const valid = readCts(run.corpus).filter((shader) => shader.valid);
  await check(
    'cts that naga refuses',
    select(valid, run).filter(({ source }) => nagaError(source)),
    run,
  );
};
