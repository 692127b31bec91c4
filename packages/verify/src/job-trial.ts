/** Compares two shaders on the one set of inputs that a job gives. */

import { translateConstants } from './bindings.js';
import { type BlockCount, Coverage } from './coverage.js';
import { faultText, gainedFault } from './faults.js';
import { compareInterfaces, fixedConstants } from './interface.js';
import type { Job } from './job.js';
import type { EntryReport, Report } from './report.js';
import { compareJobOutputs, entryOf, type JobOutput, runJob, runJobOnDevice } from './run-job.js';
import type { Shader } from './shader.js';
import type { CompareOptions } from './trial.js';

const UNMEASURED: BlockCount = { reached: 0, total: 0 };

type Finding = Partial<Pick<EntryReport, 'difference' | 'reason' | 'blocks'>>;

/** The job with the fixed override values, for each of the two shaders. */
function jobsFor(a: Shader, b: Shader, job: Job, options: CompareOptions): [Job, Job] {
  const constants = { ...job.constants, ...fixedConstants(options) };
  return [
    { ...job, constants },
    { ...job, constants: translateConstants(a.module, b.module, constants) },
  ];
}

function differenceOf(
  a: readonly JobOutput[],
  b: readonly JobOutput[],
  { seed = 0, tolerance, scratch = [] }: CompareOptions,
): EntryReport['difference'] {
  const counts = (_: JobOutput, i: number): boolean => !scratch.includes(a[i].global?.name ?? '');
  const found = compareJobOutputs(a.filter(counts), b.filter(counts), tolerance);
  return found && { seed, where: found.where, a: String(found.a), b: String(found.b) };
}

function reportOf(
  name: string,
  { difference, reason, blocks = UNMEASURED }: Finding,
  onDevice: boolean,
): Report {
  const verdict = difference ? 'different' : reason ? 'inconclusive' : 'same';
  const agreed = Number(verdict === 'same');
  const runs = { agreed, onDevice: onDevice ? agreed : 0, unfinished: 0, undefined: 0, refused: 0 };
  return {
    verdict,
    interfaceChanges: [],
    entryPoints: [{ name, stage: 'compute', verdict, difference, reason, runs, blocks }],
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
  const [first, second] = jobsFor(a, b, job, options);
  const coverage = new Coverage();
  const expected = runJob(a.module, first, { seed, stepLimit, onBlock: coverage.add });
  if (!expected.finished) return { reason: 'the first module hit the step limit' };
  const found = runJob(b.module, second, { seed, stepLimit });
  if (!found.finished) return { reason: 'the second module hit the step limit' };
  const blocks = coverage.count([entryOf(a.module, job)]);
  const difference = differenceOf(expected.outputs, found.outputs, options);
  const race = expected.faults.find(({ kind }) => kind === 'data-race');
  if (race && difference)
    return { blocks, reason: `the results differ, but the first module's are undefined: ${faultText(race)}` };
  const gained = gainedFault(expected, found, options.allowUnguarded);
  return { blocks, difference: difference ?? (gained && { seed, ...gained }) };
}

export function verifyJob(a: Shader, b: Shader, job: Job, options: CompareOptions): Report {
  return (
    interfaceReport(a, b, options) ??
    reportOf(entryOf(a.module, job).name, interpretBoth(a, b, job, options), false)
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
  const [first, second] = jobsFor(a, b, job, options);
  const expected = await runJobOnDevice(device, a.module, a.wgsl, first, options.seed);
  const found = await runJobOnDevice(device, b.module, b.wgsl, second, options.seed);
  return reportOf(entryOf(a.module, job).name, { difference: differenceOf(expected, found, options) }, true);
}
