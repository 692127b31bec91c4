import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram, type SpirvShader, spirvValError } from '@lanewise/oracles';
import type { Selection } from '../cases.js';
import { causeOf, messageOf } from '../failures.js';

/** Counts the results of each check, and keeps the failures by cause. */
export class Tally {
  readonly #scores = new Map<string, { passed: number; total: number }>();
  readonly failures = new Map<string, string[]>();

  /** Counts a result that cannot fail the run. */
  count(check: string, passed: boolean): void {
    const score = this.#scores.get(check) ?? { passed: 0, total: 0 };
    this.#scores.set(check, { passed: score.passed + Number(passed), total: score.total + 1 });
  }

  /** `message` says what went wrong, or is undefined. */
  record(check: string, name: string, message: string | undefined): void {
    this.count(check, message === undefined);
    if (message === undefined) return;
    const cause = causeOf({ check, message });
    const group = this.failures.get(cause) ?? [];
    group.push(`${name}: ${message}`);
    this.failures.set(cause, group);
  }

  async attempt(
    check: string,
    name: string,
    work: () => Promise<string | undefined> | string | undefined,
  ): Promise<void> {
    try {
      this.record(check, name, await work());
    } catch (error) {
      this.record(check, name, messageOf(error));
    }
  }

  describeFailures(): string {
    const causes = [...this.failures].map(
      ([cause, group]) => `${group.length} × ${cause}\n${group.slice(0, 2).join('\n')}\n\n`,
    );
    return `${causes.join('')}Failures: ${[...this.failures.values()].flat().length}`;
  }

  /** The scores since the last call. */
  take(): string[] {
    const lines = [...this.#scores].map(
      ([check, { passed, total }]) => `${`${passed}/${total}`.padStart(13)}  ${check}`,
    );
    this.#scores.clear();
    return lines;
  }
}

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

/** The first word that differs, or undefined. */
export function difference(expected: ArrayLike<number>, actual: ArrayLike<number>): string | undefined {
  const at = Array.from(expected).findIndex((word, index) => word !== actual[index]);
  return at < 0 ? undefined : `word ${at} is ${actual[at]}, not ${expected[at]}`;
}
