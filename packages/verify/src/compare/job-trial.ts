/** Compares two shaders on the one set of inputs that a job gives. */

import { Interpreter } from '@lanewise/interpreter';
import { type BlockCount, Coverage } from '../coverage.js';
import type { Job } from '../jobs/job.js';
import { withConstants } from '../jobs/job.js';
import { compareJobOutputs, type JobOutput } from '../jobs/outputs.js';
import { entriesOf } from '../jobs/progress.js';
import { performJobOnDevice, runJob } from '../jobs/run.js';
import type { Shader } from '../shader.js';
import { JUNK, OpenReads, Spoiler } from '../spoil.js';
import { faultText, gainedFault } from './faults.js';
import { compareInterfaces, fixedConstants } from './interface.js';
import type { EntryReport, Report } from './report.js';
import type { CompareOptions } from './trial.js';

const UNMEASURED: BlockCount = { reached: 0, total: 0 };

type Finding = Partial<Pick<EntryReport, 'difference' | 'reason' | 'fault' | 'blocks' | 'unreached'>>;

const titleOf = ({ module }: Shader, job: Job): string =>
  entriesOf(module, job)
    .map(({ name }) => name)
    .join(', ');

function differenceOf(
  a: readonly JobOutput[],
  b: readonly JobOutput[],
  { seed = 0, tolerance, scratch = [] }: CompareOptions,
): EntryReport['difference'] {
  const counts = (_: JobOutput, i: number): boolean => !scratch.includes(a[i].global?.name ?? '');
  const found = compareJobOutputs(a.filter(counts), b.filter(counts), tolerance);
  return found && { seed, values: {}, where: found.where, a: String(found.a), b: String(found.b) };
}

function lackOfResults(outputs: readonly JobOutput[], { scratch = [] }: CompareOptions): string | undefined {
  const hasResult = outputs.some(({ compare, global, values, initial }) => {
    if (compare === 'none' || scratch.includes(global?.name ?? '')) return false;
    const before = initial();
    return values.some((value, i) => Number.isFinite(value) && value !== before[i]);
  });
  return hasResult
    ? undefined
    : 'the job changed no value that it compares, other than to a NaN or an infinity';
}

function reportOf(
  name: string,
  { difference, reason, fault, blocks = UNMEASURED, unreached = [] }: Finding,
  onDevice: boolean,
): Report {
  const verdict = difference ? 'different' : reason ? 'inconclusive' : 'same';
  const agreed = Number(verdict === 'same');
  const runs = {
    agreed,
    onDevice: onDevice ? agreed : 0,
    unfinished: 0,
    undefined: Number(fault !== undefined),
    refused: 0,
  };
  return {
    verdict,
    interfaceChanges: [],
    entryPoints: [{ name, stage: 'compute', verdict, difference, reason, fault, runs, blocks, unreached }],
    blocks,
  };
}

function interfaceReport(a: Shader, b: Shader, options: CompareOptions): Report | undefined {
  const interfaceChanges = compareInterfaces(a.module, b.module, options);
  return interfaceChanges.length > 0
    ? { verdict: 'different', interfaceChanges, entryPoints: [], blocks: UNMEASURED }
    : undefined;
}

function interpretBoth(a: Shader, b: Shader, job: Job, options: CompareOptions): Finding {
  const { seed = 0, stepLimit } = options;
  const given = withConstants(a.module, job, fixedConstants(options));
  const coverage = new Coverage();
  const openReads = new OpenReads();
  const expected = runJob(a.module, given, {
    seed,
    stepLimit,
    onBlock: coverage.add,
    onIncident: openReads.add,
  });
  if (!expected.finished) return { reason: 'the first module hit the step limit' };
  const found = runJob(b.module, given, { seed, stepLimit, names: a.module });
  if (!found.finished) return { reason: 'the second module hit the step limit' };
  const entries = entriesOf(a.module, job);
  const reach = {
    blocks: coverage.count(entries),
    unreached: coverage.missedLines(entries, a.module.sources),
  };
  const difference = differenceOf(expected.outputs, found.outputs, options);
  const [fault] = expected.faults;
  if (fault) {
    // A job is one run, so it shows nothing if other choices for what WGSL leaves open change its results.
    const spoiler = new Spoiler();
    const runner = new Interpreter(a.module, spoiler.probe);
    const isOpen = JUNK.some((junk) => {
      const witness = spoiler.during(openReads, junk, () =>
        runJob(a.module, given, { seed, stepLimit, perturb: true, runner }),
      );
      return !witness.finished || differenceOf(expected.outputs, witness.outputs, options);
    });
    const isRacy = expected.faults.some(({ kind }) => kind === 'data-race');
    if (isOpen && (isRacy || !difference))
      return {
        ...reach,
        fault: faultText(fault),
        reason: `the results of the first module are undefined: ${faultText(fault)}`,
      };
  }
  const gained = gainedFault(expected, found, options.allowUnguarded);
  const change = difference ?? (gained && { seed, values: {}, ...gained });
  if (change) return { ...reach, difference: change };
  return { ...reach, reason: lackOfResults(expected.outputs, options) };
}

export function verifyJob(a: Shader, b: Shader, job: Job, options: CompareOptions): Report {
  return (
    interfaceReport(a, b, options) ?? reportOf(titleOf(a, job), interpretBoth(a, b, job, options), false)
  );
}

export async function verifyJobOnDevice(
  device: GPUDevice,
  a: Shader,
  b: Shader,
  job: Job,
  options: CompareOptions,
): Promise<Report> {
  const refusal = interfaceReport(a, b, options);
  if (refusal) return refusal;
  const given = withConstants(a.module, job, fixedConstants(options));
  const settings = { seed: options.seed, names: a.module };
  const { outputs: expected } = await performJobOnDevice(device, a.module, a.wgsl, given, settings);
  const { outputs: found } = await performJobOnDevice(device, b.module, b.wgsl, given, settings);
  const difference = differenceOf(expected, found, options);
  const reason = difference ? undefined : lackOfResults(expected, options);
  return reportOf(titleOf(a, job), { difference, reason }, true);
}
