import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Source } from './features.js';
import type { ProbeModes } from './probe.js';
import type { Settings } from './section.js';
import { inWorkspace } from './workspace.js';

const TIME_LIMIT_SECONDS = 600;

let scratch: string | undefined;
let filesMade = 0;

/** Writes a source to a file that lasts until the benchmark ends. */
export function fileOf(source: Source): string {
  if (scratch === undefined) {
    const folder = mkdtempSync(join(tmpdir(), 'lanewise-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    scratch = folder;
  }
  const path = join(scratch, `${filesMade++}${typeof source === 'string' ? '.wgsl' : '.spv'}`);
  writeFileSync(path, source);
  return path;
}

/** Runs Node to its end and returns its output. Throws with the reason if it fails or runs out of time. */
export function runNode(args: readonly string[]): string {
  const { status, error, stdout, stderr } = spawnSync(process.execPath, args, {
    timeout: TIME_LIMIT_SECONDS * 1000,
    maxBuffer: 2 ** 30,
  });
  if (status === 0) return stdout.toString();
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT')
    throw new Error(`over ${TIME_LIMIT_SECONDS} s`);
  throw new Error(
    /^(?:\w*Error|error|FATAL ERROR)\b.*/m.exec(stderr.toString())?.[0].slice(0, 100) ?? `exit ${status}`,
  );
}

/** Node's arguments for a call of the command line. */
export const cliCall = (...args: string[]): string[] => [inWorkspace('apps/cli/dist/lanewise.js'), ...args];

/** The median wall time of a whole Node process for each list of arguments, run in turn. */
export function raceProcesses(
  rounds: number,
  calls: Record<string, readonly string[]>,
): Record<string, number> {
  return JSON.parse(
    runNode([inWorkspace('tools/bench/dist/spawner.js'), fileOf(JSON.stringify({ rounds, calls }))]),
  );
}

export function probe<Mode extends keyof ProbeModes>(
  mode: Mode,
  feature: string,
  { clock }: Pick<Settings, 'clock'>,
  files: readonly string[],
  nodeFlags: readonly string[] = [],
): ReturnType<ProbeModes[Mode]> {
  return JSON.parse(
    runNode([
      '--expose-gc',
      ...nodeFlags,
      inWorkspace('tools/bench/dist/probe.js'),
      mode,
      feature,
      clock,
      ...files,
    ]),
  );
}

/** The cells of a row; or, if measuring fails, the reason, and then the benchmark exits 1. */
export async function cellsOr(measure: () => string[] | Promise<string[]>): Promise<string[]> {
  try {
    return await measure();
  } catch (error) {
    process.exitCode = 1;
    return [`FAILED: ${(error as Error).message.split('\n')[0]}`];
  }
}
