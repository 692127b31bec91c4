import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileError } from '../exit.js';
import { protectShaders } from './overwrite.js';

export type Data = string | Uint8Array | Uint32Array;

let stdoutIsStreaming = false;

/** Writes to stdout. Making `process.stdout` takes a tenth of a short run, so it serves only when a plain write would block. */
export function writeStdout(data: Data): void {
  const bytes =
    typeof data === 'string' ? Buffer.from(data) : Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  let written = 0;
  try {
    // A Windows console needs the stream to show anything but ASCII.
    while (!stdoutIsStreaming && process.platform !== 'win32' && written < bytes.length) {
      written += writeSync(1, bytes, written);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE') return; // The reader, such as `head`, has all it wants.
    if (code !== 'EAGAIN') throw fileError('write', '<stdout>', error);
    stdoutIsStreaming = true;
    process.stdout.on('error', (late: NodeJS.ErrnoException) => {
      if (late.code !== 'EPIPE') throw late;
    });
  }
  if (written < bytes.length) process.stdout.write(bytes.subarray(written));
}

export const jsonText = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const writeJson = (value: unknown): void => writeStdout(jsonText(value));

/** Writes what a command has to say about the shaders at `inputs`: to stdout, or to a file other than those. */
export function writeReport(text: string, output: string | undefined, ...inputs: string[]): void {
  if (output === undefined || output === '-') writeStdout(text);
  else {
    protectShaders('the report', output, inputs);
    writeFiles([[output, text]]);
  }
}

function descriptorNamed(path: string): number | undefined {
  const [, name, number] = /^\/dev\/(stdout|stderr|fd\/(\d+))$/.exec(path) ?? [];
  return name === undefined ? undefined : Number(number ?? (name === 'stdout' ? 1 : 2));
}

/** Whether `path` is a device, a pipe or a redirected stream, beside which no file belongs. */
export const isStream = (path: string): boolean =>
  descriptorNamed(path) !== undefined || (existsSync(path) && !statSync(path).isFile());

/** A rename would replace such a file, and the superuser may write to any. */
function refuseReadOnly(path: string, mode: number): void {
  if ((mode & 0o222) === 0) throw new Error('it is read-only');
  accessSync(path, constants.W_OK);
}

/** Writes files whole or not at all: none is replaced until every one is on disk beside its place. */
export function writeFiles(files: readonly (readonly [path: string, data: Data])[]): void {
  const staged: { path: string; temporary: string; target: string }[] = [];
  let current = '';
  try {
    for (const [path, data] of files) {
      current = path;
      const old = statSync(path, { throwIfNoEntry: false });
      // Nothing may be renamed over a device, a pipe, a link to a file yet to be made, or a redirected stream.
      const stream = old?.isFile() ? descriptorNamed(path) : undefined;
      if (stream !== undefined || (old ? !old.isFile() : lstatSync(path, { throwIfNoEntry: false }))) {
        writeFileSync(stream ?? path, data);
        continue;
      }
      if (old !== undefined) refuseReadOnly(path, old.mode);
      const target = old === undefined ? path : realpathSync(path);
      mkdirSync(dirname(target), { recursive: true });
      const temporary = join(dirname(target), `.lanewise-${Math.random().toString(36).slice(2)}.tmp`);
      staged.push({ path, temporary, target });
      writeFileSync(temporary, data, { flag: 'wx' });
      if (old !== undefined) chmodSync(temporary, old.mode);
    }
    for (const { path, temporary, target } of staged) {
      current = path;
      renameSync(temporary, target);
    }
  } catch (error) {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
    throw fileError('write', current, error);
  }
}
