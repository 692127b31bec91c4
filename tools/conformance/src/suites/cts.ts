import { check } from '@lanewise/compiler';
import { type CtsCase, nagaError, readCts } from '@lanewise/oracles';
import { select } from '../cases.js';
import { messageOf } from '../failures.js';
import type { Findings } from '../output-checks.js';
import { checkOutputs } from './outputs.js';
import type { Suite } from './suite.js';

/** Where several places are to blame, compilers may differ on which to name. */
const LEAST_SHARE_ON_DAWNS_LINE = 0.95;

function judgeVerdict({ source, valid, warns, line }: CtsCase): { findings: Findings; onLine?: boolean } {
  const { ok, diagnostics } = check(source);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (ok !== valid)
    return { findings: { Verdict: ok ? 'accepts an invalid module' : `refuses: ${error?.message}` } };
  if (!ok)
    return {
      findings: { Verdict: undefined },
      onLine: line === undefined ? undefined : error?.line === line,
    };
  if (warns === undefined) return { findings: { Verdict: undefined } };
  // Dawn holds a shader to the device's limits only when a pipeline is made.
  const warned = diagnostics.some(({ code }) => code !== 'device-limit');
  const fault = warned ? `warns: ${diagnostics[0].message}` : 'gives no warning';
  return { findings: { Verdict: undefined, Warnings: warned === warns ? undefined : fault } };
}

export const cts: Suite = async (run) => {
  const { board } = run;
  const cases = select(readCts(run.corpus), run);
  const placed: { name: string; input: string; onLine: boolean }[] = [];
  for (const testCase of cases) {
    const subject = { name: testCase.name, flags: 'check', input: testCase.source };
    try {
      const { findings, onLine } = judgeVerdict(testCase);
      board.record('cts', subject, findings);
      if (onLine !== undefined) placed.push({ ...subject, onLine });
    } catch (error) {
      board.record('cts', subject, { Verdict: messageOf(error) });
    }
    if (run.peers)
      board.tally('cts, naga', 'Verdict', (nagaError(testCase.source) === undefined) === testCase.valid);
  }

  const enough = placed.filter(({ onLine }) => onLine).length >= LEAST_SHARE_ON_DAWNS_LINE * placed.length;
  for (const { name, input, onLine } of placed) {
    if (onLine || enough) board.tally('cts check', "On Dawn's line", onLine);
    else
      board.record(
        'cts',
        { name, flags: 'check', input },
        { "On Dawn's line": 'the first error is elsewhere' },
      );
  }

  const valid = cases.filter((testCase) => testCase.valid);
  await checkOutputs('cts', valid, { ...run, configurations: run.configurations ?? [{ level: 2 }] });
};
