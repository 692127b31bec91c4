import { basename, resolve } from 'node:path';
import { watch } from 'chokidar';
import { UsageError } from '../exit.js';
import { type InputPath, searchOf } from '../find-inputs.js';
import { destinationOf, type OptFlags } from '../opt-file.js';
import { findInputs, optimiseInputs } from '../opt-run.js';
import { Outcomes } from '../outcomes.js';
import { forgetImports, takeImportedFiles } from '../plugins/import.js';
import { CONFIG_NAMES, type Settled, settle } from '../project.js';
import { reportError } from '../report.js';

/** An editor or a checkout changes files in bursts, so a file is read once it has been quiet for this long. */
const QUIET_MILLISECONDS = 60;

function refuseCycles(inputs: readonly InputPath[], flags: OptFlags): void {
  const paths = new Set(inputs.map(({ path }) => resolve(path)));
  for (const input of inputs) {
    const { path = '' } = destinationOf(input, flags);
    if (paths.has(resolve(path))) throw new UsageError(`--watch cannot write to ${path}, which it reads`);
  }
}

/** Compiles what has changed. */
class Rounds {
  /** The config file, local plugins and what they import. A change to one of them affects every output. */
  readonly projectFiles: Set<string>;
  #flags: Settled<OptFlags> | undefined;
  /** The inputs that have been compiled since they last changed. */
  readonly #done = new Set<string>();

  constructor(
    readonly args: readonly string[],
    readonly given: OptFlags,
  ) {
    const { config } = given;
    this.projectFiles = new Set(
      (config === false ? [] : config ? [config] : CONFIG_NAMES).map((file) => resolve(file)),
    );
  }

  /** Returns whether there was anything to do. */
  async run(changed: readonly string[]): Promise<boolean> {
    if (changed.some((path) => this.projectFiles.has(path))) this.#flags = undefined;
    for (const path of changed) this.#done.delete(path);
    const isFresh = this.#flags === undefined;
    process.exitCode = undefined;
    this.#flags ??= await this.#reload();
    const outcomes = new Outcomes(this.#flags);
    const inputs = await findInputs(this.args, this.#flags, outcomes);
    refuseCycles(inputs, this.#flags);
    const due = inputs.filter(({ path }) => !this.#done.has(resolve(path)));
    if (due.length === 0) return isFresh;
    for (const { path } of due) this.#done.add(resolve(path));
    await optimiseInputs(due, this.given, this.#flags, outcomes);
    return true;
  }

  async #reload(): Promise<Settled<OptFlags>> {
    this.#done.clear();
    forgetImports();
    try {
      return await settle(this.given);
    } finally {
      for (const file of takeImportedFiles()) this.projectFiles.add(file);
    }
  }
}

/** `opt --watch`. It runs until it is interrupted. */
export async function watchInputs(args: readonly string[], given: OptFlags): Promise<void> {
  if (args.includes('-')) throw new UsageError('--watch cannot watch stdin');
  if (given.outDir === undefined && (given.output ?? '-') === '-')
    throw new UsageError('--watch needs -o or --out-dir');
  const rounds = new Rounds(args, given);
  const roots = args.map((argument) => resolve(searchOf(argument)?.folder ?? argument));
  const output = resolve(given.outDir ?? given.output ?? '');
  const watched = new Set(rounds.projectFiles);
  const watcher = watch([...roots, ...watched], {
    ignoreInitial: true,
    // Without this, the second of two quick saves is not reported.
    awaitWriteFinish: { stabilityThreshold: QUIET_MILLISECONDS, pollInterval: QUIET_MILLISECONDS / 3 },
    ignored: (path) =>
      !roots.some((root) => root.startsWith(path)) &&
      !rounds.projectFiles.has(path) &&
      (path === output || /^(?:\.|node_modules$)/.test(basename(path))),
  });

  const changed = new Set<string>();
  let wake = (): void => {};
  let timer: NodeJS.Timeout | undefined;
  watcher.on('error', reportError).on('all', (_, path) => {
    changed.add(resolve(path));
    clearTimeout(timer);
    timer = setTimeout(() => wake(), QUIET_MILLISECONDS);
  });
  await new Promise<void>((ready) => watcher.once('ready', ready));

  // A wrong call ends the watch at the start. Later, the next edit may mend it.
  let didWork = await rounds.run([]).catch(async (error) => {
    await watcher.close();
    throw error;
  });
  for (;;) {
    const unwatched = [...rounds.projectFiles].filter((file) => !watched.has(file));
    watcher.add(unwatched);
    for (const file of unwatched) watched.add(file);
    if (didWork) process.stderr.write('Watching for changes.\n');
    if (changed.size === 0) {
      await new Promise<void>((resume) => {
        wake = resume;
      });
    }
    const due = [...changed];
    changed.clear();
    didWork = await rounds.run(due).catch((error) => {
      reportError(error);
      return true;
    });
  }
}
