import type { CompileOptions } from '@lanewise/compiler';
import type { Fault } from '@lanewise/interpreter';
import { type Diagnostic, datumText, F32 } from '@lanewise/ir';
import { deviceJob, type Job, type JobOutput, runJob, runJobOnDevice, type Shader } from '@lanewise/verify';
import { timeOnDevice } from '@lanewise/webgpu/runtime';
import { Exit, raiseExit } from '../exit.js';
import type { Format } from '../input.js';
import { writeJson, writeStdout } from '../output.js';
import { readInput } from '../read-input.js';
import { reportDiagnostics, reportingRefusal } from '../report.js';
import { readJob, readShader, reportingFailures, withDevice } from '../running.js';

export interface RunFlags extends Pick<CompileOptions, 'level'> {
  job: string;
  device: 'cpu' | 'gpu';
  seed: number;
  time?: boolean;
  all?: boolean;
  json?: boolean;
  constant?: Record<string, number>;
  format?: Format;
  subgroupSize?: number;
  stepLimit?: number;
}

interface Result {
  /** None if the run did not finish. */
  outputs: readonly JobOutput[];
  diagnostics: Diagnostic[];
  ranOn: string;
  milliseconds: number | undefined;
}

const SHOWN_VALUES = 256;
const VALUES_PER_LINE = 8;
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

function interpret(shader: Shader, job: Job, { seed, subgroupSize, stepLimit, time }: RunFlags): Result {
  const start = performance.now();
  const { finished, stoppedAt, steps, faults, outputs } = runJob(shader.module, job, {
    seed,
    subgroupSize,
    stepLimit,
  });
  const milliseconds = time && finished ? performance.now() - start : undefined;
  const diagnostics = faults.map(diagnosticOf);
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
  return { outputs: finished ? outputs : [], diagnostics, ranOn: 'the interpreter', milliseconds };
}

function runOnGpu({ module, wgsl }: Shader, job: Job, { seed, time }: RunFlags): Promise<Result> {
  // A job that does not fit is refused before a device is looked for.
  const prepared = deviceJob(module, wgsl, job, seed);
  return withDevice(async (device) => ({
    outputs: await runJobOnDevice(device, module, wgsl, job, seed),
    diagnostics: [],
    ranOn: device.adapterInfo.device || device.adapterInfo.description,
    milliseconds: time ? (await timeOnDevice(device, prepared)).milliseconds : undefined,
  }));
}

function bufferText({ buffer, global, values }: JobOutput, all: boolean | undefined): string {
  const shown = Array.from(values.subarray(0, all ? undefined : SHOWN_VALUES), (value) =>
    values instanceof Float32Array ? datumText(F32, value) : String(value),
  );
  const lines = [
    `@group(${buffer.group}) @binding(${buffer.binding}) ${global?.name ?? '(unused)'}: ${buffer.length} × ${buffer.type}`,
  ];
  for (let at = 0; at < shown.length; at += VALUES_PER_LINE)
    lines.push(`  ${shown.slice(at, at + VALUES_PER_LINE).join(' ')}`);
  if (shown.length < values.length)
    lines.push(`  … and ${values.length - shown.length} more, which --all prints`);
  return `${lines.join('\n')}\n`;
}

/** JSON has no infinity or NaN, so those are strings. */
function bufferJson({ buffer: { group, binding, type }, global, values }: JobOutput): object {
  return {
    group,
    binding,
    name: global?.name,
    type,
    values: Array.from(values, (value) => (Number.isFinite(value) ? value : String(value))),
  };
}

export function run(path: string, flags: RunFlags): Promise<void> {
  return reportingFailures(flags.job, async () => {
    const input = await readInput(path, flags);
    const given = readJob(flags.job);
    const job = { ...given, constants: { ...given.constants, ...flags.constant } };
    const { level } = flags;
    const original = readShader(input);
    const shader =
      original && level !== undefined
        ? reportingRefusal(input, () => original.compiled({ level }))
        : original;
    if (!shader) return;

    const { outputs, diagnostics, ranOn, milliseconds } =
      flags.device === 'gpu' ? await runOnGpu(shader, job, flags) : interpret(shader, job, flags);
    const ok = diagnostics.every(({ severity }) => severity !== 'error');
    if (!ok) raiseExit(Exit.Fault);
    if (flags.json)
      return writeJson({ ok, device: ranOn, milliseconds, diagnostics, buffers: outputs.map(bufferJson) });
    for (const output of outputs) writeStdout(bufferText(output, flags.all));
    if (milliseconds !== undefined) writeStdout(`time: ${milliseconds.toFixed(3)} ms on ${ranOn}\n`);
    reportDiagnostics(
      shader === original ? input : { ...input, name: `${input.name} at -O${level}`, content: shader.wgsl },
      diagnostics,
    );
  });
}
