import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram, type SpirvShader, spirvValError } from '@lanewise/oracles';
import type { Selection } from '../cases.js';
import type { Tally } from '../tally.js';

export interface Run extends Selection {
  readonly corpus: string;
  /** A folder of prebuilt binaries, for the suites that take one. */
  readonly samples?: string;
  /** How many random cases a suite makes, if not its own default. */
  readonly count?: number;
  readonly seed: number;
  readonly tally: Tally;
}

/** What `spirv-val` says of each module that it refuses. One process checks them all, if it takes a folder. */
export function validateAll(modules: readonly SpirvShader[]): (string | undefined)[] {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-spirv-val-'));
  try {
    for (const [index, { words }] of modules.entries()) writeFileSync(join(folder, `${index}.spv`), words);
    const { ok, stderr } = runProgram('spirv-val', ['--target-env', 'vulkan1.1', folder]);
    const messages = new Array<string | undefined>(modules.length).fill(undefined);
    for (const [, index, message] of stderr.matchAll(/^error: .*?(\d+)\.spv:\d+: (.*)/gm))
      messages[Number(index)] ??= message;
    // An older one, such as Debian 12's, names no file: it has read the folder as a module.
    return ok || messages.some(Boolean) ? messages : modules.map(({ words }) => spirvValError(words));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function recordValidity(tally: Tally, check: string, modules: readonly SpirvShader[]): void {
  for (const [index, message] of validateAll(modules).entries())
    tally.record(check, modules[index].name, message);
}
