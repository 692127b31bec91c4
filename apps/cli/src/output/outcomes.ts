import { resolve } from 'node:path';
import type { Diagnostic } from '@lanewise/ir';
import { counted } from '@lanewise/ir';
import { Exit, raiseExit } from '../exit.js';
import { type Input, isScript } from '../input/file.js';
import { reportDiagnostics, reportError } from './report.js';
import { writeJson } from './write.js';

export interface ReportFlags {
  json?: boolean;
  denyWarnings?: boolean;
}

/** How many whole shaders `check` found in a file, and how many parts of shaders. */
export interface Counts {
  shaders: number;
  fragments: number;
}

/** What became of each file of a run, told as it happens on stderr or at the end as one JSON object. */
export class Outcomes {
  readonly #flags: ReportFlags;
  readonly #files: ({ file: string; ok: boolean; error?: string } & Partial<Counts>)[] = [];
  readonly #diagnostics: (Diagnostic & { file: string })[] = [];
  /** A fault in a file that many shaders share is told once. */
  readonly #told = new Set<string>();
  /** The other files that each input has asked for, by its name. */
  readonly reads = new Map<string, string[]>();
  /** Called ahead of anything that is printed about a file. */
  beforeReport: (() => void) | undefined;

  constructor(flags: ReportFlags) {
    this.#flags = flags;
  }

  get isEmpty(): boolean {
    return this.#files.length === 0;
  }

  /** Records a file's diagnostics, and returns whether they let it pass. */
  judge(input: Input, diagnostics: readonly Diagnostic[], counts?: Counts): boolean {
    const { json, denyWarnings } = this.#flags;
    const has = (wanted: Diagnostic['severity']): boolean =>
      diagnostics.some(({ severity }) => severity === wanted);
    const denied = denyWarnings === true && has('warning') && !has('error');
    const ok = !denied && !has('error');
    this.#files.push({ file: input.name, ok, ...counts });
    this.reads.set(
      input.name,
      input.reads.map(({ path }) => path),
    );
    const news = diagnostics.filter((diagnostic) => this.#isNews({ file: input.name, ...diagnostic }));
    for (const diagnostic of news) this.#diagnostics.push({ file: input.name, ...diagnostic });
    if (!json && diagnostics.length > 0) {
      this.beforeReport?.();
      reportDiagnostics(input, news);
      if (!ok && !denied && !news.some(({ severity }) => severity === 'error'))
        process.stderr.write(`error: ${input.name} fails for a reason given above\n\n`);
      if (denied) process.stderr.write(`error: ${input.name} has warnings, and --deny-warnings is set\n`);
    }
    if (!ok) raiseExit(Exit.Fault);
    return ok;
  }

  #isNews({ file, line, column, message }: Diagnostic & { file: string }): boolean {
    const key = `${resolve(file)}:${line}:${column}: ${message}`;
    return !this.#told.has(key) && Boolean(this.#told.add(key));
  }

  /** Records a file that could not be read, compiled or written. */
  fail(file: string, error: unknown, counts?: Counts): void {
    if (this.#files.at(-1)?.file === file) this.#files.pop();
    this.#files.push({ file, ok: false, error: (error as Error).message, ...counts });
    this.beforeReport?.();
    reportError(error);
  }

  /** Prints the JSON object with `extra` in it, or a line that sums up a run over several files. */
  finish(verb: string, extra: object = {}): void {
    const files = this.#files;
    const failed = files.filter(({ ok }) => !ok).length;
    const hasScripts = files.some(({ file, shaders }) => shaders !== undefined && isScript(file));
    if (this.#flags.json) writeJson({ ok: failed === 0, files, diagnostics: this.#diagnostics, ...extra });
    else if (files.length > 1 || hasScripts) {
      const total = (key: keyof Counts): number => files.reduce((sum, file) => sum + (file[key] ?? 0), 0);
      const contents = hasScripts
        ? `, with ${counted(total('shaders'), 'shader')} and ${counted(total('fragments'), 'fragment')}`
        : '';
      process.stderr.write(
        `${verb} ${counted(files.length, 'file')}${contents}: ${failed === 0 ? 'none' : failed} failed.\n`,
      );
    }
  }
}
