import { existsSync } from 'node:fs';
import type { CompileOptions } from '@lanewise/compiler';
import type { Tracer } from '@lanewise/debug';
import type { Fault } from '@lanewise/interpreter';
import type { Diagnostic } from '@lanewise/ir';
import {
  deviceJob,
  type Job,
  type JobOutput,
  type JobResult,
  outputFile,
  performJobOnDevice,
  runJob,
  type Shader,
  starterJob,
  withConstants,
} from '@lanewise/verify';
import { adapterName, timeOnDevice } from '@lanewise/webgpu/runtime';
import { Exit, raiseExit, UsageError } from '../exit.js';
import type { Format } from '../input/file.js';
import { readInput } from '../input/read.js';
import { protectShaders } from '../output/overwrite.js';
import { reportDiagnostics, reportingRefusal } from '../output/report.js';
import { writeFiles, writeJson, writeReport, writeStdout } from '../output/write.js';
import { withDevice } from '../running/device.js';
import { readJob, readShader, reportingFailures } from '../running/jobs.js';
import { outputJson, outputText } from '../running/outputs.js';
import { asUsageErrors, type TraceFlags, traceJson, tracerFor, traceText } from '../running/tracing.js';

export interface RunFlags extends Pick<CompileOptions, 'level'>, TraceFlags {
  job?: string;
  init?: boolean;
  entry?: string;
  save?: string[];
  device: 'cpu' | 'gpu';
  seed: number;
  time?: boolean;
  json?: boolean;
  constant?: Record<string, number>;
  format?: Format;
  subgroupSize?: number;
  stepLimit?: number;
}

/** It has no outputs if the run did not finish. */
interface Result extends JobResult {
  diagnostics: Diagnostic[];
  ranOn: string;
  milliseconds: number | undefined;
}

/** For an instruction without a span, as other diagnostics about a whole shader do. */
const NOWHERE = { line: 1, column: 1, length: 0 };

function diagnosticOf({ kind, message, location = NOWHERE, other }: Fault): Diagnostic {
  return {
    // Scans shuffle from past a subgroup's end on purpose, and then ignore the value.
    severity: kind === 'inactive-invocation' ? 'warning' : 'error',
    code: kind,
    message: kind === 'data-race' ? `data race: ${message}` : message,
    ...location,
    notes: other ? [{ message: 'the other access is here', ...other.location }] : [],
  };
}

function interpret(
  shader: Shader,
  job: Job,
  { seed, subgroupSize, stepLimit, time }: RunFlags,
  tracer?: Tracer,
): Result {
  const start = performance.now();
  const { finished, stoppedAt, steps, faults, outputs, mismatches } = runJob(
    (tracer?.program ?? shader).module,
    job,
    {
      runner: tracer,
      seed,
      subgroupSize,
      stepLimit,
    },
  );
  const milliseconds = time && finished ? performance.now() - start : undefined;
  if (tracer) asUsageErrors(() => tracer.checkInvocations());
  const diagnostics = [...(tracer?.diagnostics ?? []), ...faults.map(diagnosticOf)];
  if (!finished) {
    const notes = [{ message: 'if the shader does end, raise --step-limit or use --device gpu' }];
    diagnostics.push({
      severity: 'error',
      code: 'step-limit',
      message: `the run hit the step limit after ${steps} instructions`,
      ...(stoppedAt?.location ?? NOWHERE),
      notes,
    });
  }
  return {
    outputs: finished ? outputs : [],
    mismatches,
    diagnostics,
    ranOn: 'the interpreter',
    milliseconds,
  };
}

function runOnGpu({ module, wgsl }: Shader, job: Job, { seed, time }: RunFlags): Promise<Result> {
  // A job that does not fit is refused before a device is looked for.
  deviceJob(module, wgsl, job, seed);
  return withDevice(async (device) => {
    const { steps, ...result } = await performJobOnDevice(device, module, wgsl, job, { seed });
    let milliseconds = 0;
    for (const step of time ? steps : [])
      milliseconds += step.repeat * (await timeOnDevice(device, step.job)).milliseconds;
    const ranOn = adapterName(device.adapterInfo);
    return { ...result, diagnostics: [], ranOn, milliseconds: time ? milliseconds : undefined };
  });
}

function save(outputs: readonly JobOutput[], requests: readonly string[], inputs: readonly string[]): void {
  const files = requests.map((request) => {
    const [, name, path] = /^(.+?)=(.+)$/.exec(request) ?? [];
    const output = outputs.find((each) => each.name === name);
    const names = outputs.map((each) => each.name).join(', ');
    if (!output) throw new UsageError(`--save ${request}: give binding=file, for one of ${names}`);
    protectShaders(`'${name}'`, path, inputs);
    return [path, outputFile(output, path)] as const;
  });
  writeFiles(files);
}

function init(path: string, flags: RunFlags): Promise<void> {
  return reportingFailures(path, async () => {
    const { job, entry } = flags;
    if (job !== undefined && existsSync(job))
      throw new UsageError(`${job} exists, and --init writes only a new file`);
    const shader = readShader(await readInput(path, flags), flags);
    if (shader) writeReport(starterJob(shader.module, entry, flags.constant), job, path);
  });
}

export function run(path: string, flags: RunFlags): Promise<void> {
  if (flags.init) return init(path, flags);
  const jobPath = flags.job;
  if (jobPath === undefined)
    throw new UsageError('give a job with --job <file>; --init writes one to start from');
  return reportingFailures(jobPath, async () => {
    const input = await readInput(path, flags);
    const given = readJob(jobPath);
    const { level, entry = given.entry } = flags;
    const original = readShader(input, flags);
    const shader =
      original && level !== undefined
        ? reportingRefusal(input, () => original.compiled({ level }))
        : original;
    if (!shader) return;
    const job = withConstants(shader.module, { ...given, entry }, flags.constant);
    const tracer = tracerFor(input, shader, flags, flags.device === 'cpu' && level === undefined);

    const { outputs, mismatches, diagnostics, ranOn, milliseconds } =
      flags.device === 'gpu' ? await runOnGpu(shader, job, flags) : interpret(shader, job, flags, tracer);
    const ok = mismatches.length === 0 && diagnostics.every(({ severity }) => severity !== 'error');
    if (!ok) raiseExit(Exit.Fault);
    if (flags.save && outputs.length > 0) save(outputs, flags.save, [path, jobPath]);
    if (flags.json) {
      const unmet = mismatches.map(({ where, message }) => ({ where, message }));
      return writeJson({
        ok,
        device: ranOn,
        milliseconds,
        diagnostics,
        mismatches: unmet,
        ...(tracer && traceJson(tracer)),
        buffers: outputs.map(outputJson),
      });
    }
    if (tracer) writeStdout(traceText(tracer, input.name));
    for (const output of flags.trace ? [] : outputs) writeStdout(outputText(output, flags.all));
    if (milliseconds !== undefined) writeStdout(`time: ${milliseconds.toFixed(3)} ms on ${ranOn}\n`);
    reportDiagnostics(
      shader === original ? input : { ...input, name: `${input.name} at -O${level}`, content: shader.wgsl },
      diagnostics,
    );
    for (const { message } of mismatches) process.stderr.write(`error: ${message}\n`);
  });
}
