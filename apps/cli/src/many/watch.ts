// `opt --watch` polls, as esbuild's watch does. A system's watchers hold on to a file or a folder and not to its
// path, so they go deaf when it is deleted and made again.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CONFIG_NAMES } from '@lanewise/project';
import { UsageError } from '../exit.js';
import { expandArguments } from '../input/find.js';
import type { OptFlags } from '../opt/flags.js';
import { findInputs, optimiseInputs } from '../opt/inputs.js';
import { type Settled, settle } from '../options/settle.js';
import { Outcomes } from '../output/outcomes.js';
import { reportError } from '../output/report.js';
import { forgetImports, takeImportedFiles } from '../plugins/import.js';

const POLL_MILLISECONDS = 100;
/** In a large tree, looking takes at most this share of the time. */
const POLL_SHARE = 0.05;
/** An editor or a checkout changes files in bursts, so they are read once they have been quiet for this long. */
const QUIET_MILLISECONDS = 40;

/** For each file, a string that changes when it does. */
type Stamps = Map<string, string>;

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'absent';
  }
}

const differences = (a: Stamps, b: Stamps): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));

/** Compiles what has changed. */
class Rounds {
  /** The config file, the files of `--expect`, local plugins and what they import. A change to one of them affects every output. */
  readonly projectFiles: Set<string>;
  #flags: Settled<OptFlags> | undefined;
  /** The inputs that have been compiled since they last changed. */
  readonly #done = new Set<string>();
  /** The files that each input imports or includes, and those that it looked for in vain. */
  readonly #reads = new Map<string, readonly string[]>();

  constructor(
    readonly args: readonly string[],
    readonly given: OptFlags,
  ) {
    const { config, expect = [] } = given;
    this.projectFiles = new Set(
      [...(config === false ? [] : config ? [config] : CONFIG_NAMES), ...expect].map((file) => resolve(file)),
    );
  }

  /** The files besides the inputs that the outputs depend on. */
  get otherFiles(): Set<string> {
    return new Set([...this.projectFiles, ...[...this.#reads.values()].flat()]);
  }

  /** The state of every file that the outputs depend on. */
  async look(): Promise<Stamps> {
    const inputs = await expandArguments(this.args, () => {});
    const paths = [...inputs.map(({ path }) => resolve(path)), ...this.otherFiles];
    return new Map(paths.map((path) => [path, stampOf(path)]));
  }

  /** Returns whether there was anything to do. */
  async run(changed: readonly string[]): Promise<boolean> {
    if (changed.some((path) => this.projectFiles.has(path) || path.endsWith('wesl.toml')))
      this.#flags = undefined;
    for (const path of changed) this.#done.delete(path);
    const touched = new Set(changed);
    for (const [input, reads] of this.#reads)
      if (reads.some((path) => touched.has(path))) this.#done.delete(input);
    const isFresh = this.#flags === undefined;
    process.exitCode = undefined;
    this.#flags ??= await this.#reload();
    const outcomes = new Outcomes(this.#flags);
    const inputs = await findInputs(this.args, this.#flags, outcomes);
    const due = inputs.filter(({ path }) => !this.#done.has(resolve(path)));
    if (due.length === 0) return isFresh;
    for (const { path } of due) this.#done.add(resolve(path));
    await optimiseInputs(due, this.given, this.#flags, outcomes);
    for (const [name, reads] of outcomes.reads) this.#reads.set(resolve(name), reads);
    return true;
  }

  async #reload(): Promise<Settled<OptFlags>> {
    this.#done.clear();
    forgetImports();
    try {
      return await settle({ ...this.given });
    } finally {
      for (const file of takeImportedFiles()) this.projectFiles.add(file);
    }
  }
}

/** Waits until the files differ from `known` and have come to rest. */
async function nextChange(rounds: Rounds, known: Stamps): Promise<Stamps> {
  for (let last = known; ; ) {
    const start = performance.now();
    const now = await rounds.look();
    const hasChanged = differences(known, now).length > 0;
    if (hasChanged && differences(last, now).length === 0) return now;
    last = now;
    const pause = Math.max(POLL_MILLISECONDS, (performance.now() - start) / POLL_SHARE);
    await setTimeout(hasChanged ? QUIET_MILLISECONDS : pause);
  }
}

/** `opt --watch`. It runs until it is interrupted. */
export async function watchInputs(args: readonly string[], given: OptFlags): Promise<void> {
  if (args.includes('-')) throw new UsageError('--watch cannot watch stdin');
  if (given.outDir === undefined && (given.output ?? '-') === '-')
    throw new UsageError('--watch needs -o or --out-dir');
  const rounds = new Rounds(args, given);
  let known = await rounds.look();
  // A wrong call ends the watch at the start. Later, the next edit may mend it.
  let didWork = await rounds.run([]);
  for (;;) {
    for (const file of rounds.otherFiles) if (!known.has(file)) known.set(file, stampOf(file));
    if (didWork) process.stderr.write('Watching for changes.\n');
    const now = await nextChange(rounds, known);
    didWork = await rounds.run(differences(known, now)).catch((error) => {
      reportError(error);
      return true;
    });
    known = now;
  }
}
