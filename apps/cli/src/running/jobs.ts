/** What `run` and `verify` share: reading their inputs, opening a device, and reporting failures. */

import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { RunError } from '@lanewise/interpreter';
import { type Job, JobError, parseJob, Shader } from '@lanewise/verify';
import { DeviceError, openDawn } from '@lanewise/webgpu/runtime';
import { Exit, fileError, raiseExit, UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import { textFormatOf } from '../input/file.js';
import { reportingRefusal } from '../output/report.js';

/** `undefined` after printing why the shader is invalid. */
export const readShader = (input: Input): Shader | undefined =>
  reportingRefusal(input, () => new Shader(input.source, textFormatOf(input)));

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

async function openDevice(): Promise<GPUDevice> {
  const dawn = await import('webgpu').catch((error: Error) => {
    const reason = error.message.split('\n')[0];
    throw new UsageError(
      `running on a device needs Dawn, which did not load (${reason}). Install it with \`npm install webgpu\`, or give run or verify --device cpu`,
    );
  });
  const device = await openDawn(dawn);
  if (device) return device;
  throw new UsageError(
    'Dawn found no adapter. Install a Vulkan, Metal or Direct3D 12 driver for your GPU, or a software one such as ' +
      "Mesa's lavapipe (conda-forge's mesa-lavapipe, named by VK_ICD_FILENAMES), or give run or verify --device cpu",
  );
}

/** Lends `use` a device with all that the machine's adapter offers. */
export async function withDevice<T>(use: (device: GPUDevice) => Promise<T>): Promise<T> {
  const device = await openDevice();
  try {
    return await use(device);
  } finally {
    device.destroy();
  }
}
