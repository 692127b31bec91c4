/** What the commands that run a shader share: reading it and its job, and reporting failures. */

import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RunError } from '@lanewise/interpreter';
import { type Job, JobError, parseJob, type SanitizeOptions, Shader } from '@lanewise/verify';
import { DeviceError } from '@lanewise/webgpu/runtime';
import { Exit, fileError, raiseExit, UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import { textFormatOf } from '../input/file.js';
import type { ProjectFlags } from '../options/settle.js';
import type { SourceFlags } from '../options/source.js';
import { reportingRefusal } from '../output/report.js';

/** `undefined` after printing why the shader is invalid. */
export const readShader = (input: Input, { constant }: Pick<ProjectFlags, 'constant'>): Shader | undefined =>
  reportingRefusal(
    input,
    () => new Shader(input.source, { format: textFormatOf(input), constants: constant }),
  );

export function readJobText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The files that a job names are found from its own folder. */
export const readJob = (path: string, text = readJobText(path)): Job =>
  parseJob(text, { readFile: (name) => readFileSync(resolve(dirname(path), name)) });

/** Runs a command's work, turning the errors that users can cause into messages and exit codes. */
export async function reportingFailures(
  jobPath: string | undefined,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof JobError) throw new UsageError(`${jobPath}: ${error.message}`);
    if (error instanceof RunError) throw new UsageError(error.message);
    if (!(error instanceof DeviceError)) throw error;
    process.stderr.write(`error: the device refused the shader: ${error.message.trimEnd()}\n`);
    raiseExit(Exit.Fault);
  }
}

/** The flags that `sanitize` and `profile` share. */
export interface KernelFlags
  extends SourceFlags,
    Pick<SanitizeOptions, 'seed' | 'subgroupSize' | 'stepLimit'> {
  entry?: string;
  job?: string;
  set?: SanitizeOptions['values'];
  constant?: Record<string, number>;
  json?: boolean;
}

export function kernelOptionsOf(flags: KernelFlags): SanitizeOptions {
  const { entry, job, set, constant, seed, subgroupSize, stepLimit } = flags;
  return {
    job: job === undefined ? undefined : readJob(job),
    entryPoint: entry,
    values: set,
    constants: constant,
    seed,
    subgroupSize,
    stepLimit,
  };
}
