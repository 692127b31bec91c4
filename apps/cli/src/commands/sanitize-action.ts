import { basename, extname, join } from 'node:path';
import { CompileError, counted, type Diagnostic } from '@lanewise/ir';
import {
  type Finding,
  findingDiagnostic,
  type LineRange,
  linesText,
  type SanitizedEntry,
  type SanitizeOptions,
  type SanitizeReport,
  sanitize,
} from '@lanewise/verify';
import { Exit, raiseExit, UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import { textFormatOf } from '../input/file.js';
import { expandArguments } from '../input/find.js';
import { readInput } from '../input/read.js';
import { reportDiagnostics, reportError } from '../output/report.js';
import { writeJson, writeReport, writeStdout } from '../output/write.js';
import { type KernelFlags, kernelOptionsOf, reportingFailures } from '../running/jobs.js';

export interface SanitizeFlags extends KernelFlags {
  possible?: boolean;
  saveJobs?: string;
}

interface FileResult {
  readonly file: string;
  readonly ok: boolean;
  readonly error?: string;
  readonly entryPoints?: readonly SanitizedEntry[];
  readonly unreached?: readonly LineRange[];
}

function summaryOf(
  name: string,
  { findings, possible, unreached, entryPoints }: SanitizeReport,
  flags: SanitizeFlags,
): string {
  const runs = entryPoints.reduce((sum, entry) => sum + entry.runs, 0);
  const outcome = findings.length > 0 ? counted(findings.length, 'finding') : 'nothing found';
  const hint = flags.possible ? '' : ' (--possible shows them)';
  return [
    entryPoints.length === 0
      ? `${name}: there is no code to run`
      : `${name}: ${outcome} in ${counted(runs, 'run')}`,
    ...(possible.length > 0
      ? [`  ${counted(possible.length, 'fault')} may come of the made-up inputs${hint}`]
      : []),
    ...entryPoints.flatMap((entry) =>
      entry.inconclusive ? `  '${entry.name}' is inconclusive: ${entry.inconclusive}` : [],
    ),
    ...(unreached.length > 0 ? [`  not reached: ${linesText(unreached, name)}`] : []),
    '',
  ].join('\n');
}

/** Gathers what each file gives, and prints it as it comes unless JSON is wanted. */
class Results {
  readonly #files: FileResult[] = [];
  readonly #findings: Finding[] = [];
  readonly #possible: Finding[] = [];
  readonly #diagnostics: Diagnostic[] = [];
  readonly #jobPaths = new Set<string>();

  constructor(
    readonly flags: SanitizeFlags,
    readonly options: SanitizeOptions,
    readonly paths: readonly string[],
  ) {}

  fail(file: string, error: unknown): void {
    this.#files.push({ file, ok: false, error: (error as Error).message });
    reportError(error);
  }

  #saveJob({ name }: Input, { job, line }: Finding): string | undefined {
    const { saveJobs } = this.flags;
    if (!job || saveJobs === undefined) return undefined;
    const stem = join(saveJobs, `${basename(name, extname(name)).replace(/[<>]/g, '')}-${line}`);
    let path = `${stem}.job.json`;
    for (let copy = 2; this.#jobPaths.has(path); copy++) path = `${stem}-${copy}.job.json`;
    this.#jobPaths.add(path);
    writeReport(`${JSON.stringify(job)}\n`, path, ...this.paths);
    return path;
  }

  #noteErrors(input: Input, diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.#diagnostics.push({ file: input.name, ...diagnostic });
    if (!this.flags.json) reportDiagnostics(input, diagnostics);
  }

  add(input: Input): void {
    const { flags, options } = this;
    const { name: file, source } = input;
    let report: SanitizeReport;
    try {
      report = sanitize(source, { ...options, format: textFormatOf(input) });
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.#noteErrors(input, error.diagnostics);
      this.#files.push({ file, ok: false });
      return;
    }
    const { ok, findings, possible, entryPoints, unreached, errors } = report;
    const shown = [...findings, ...(flags.possible ? possible : [])].map((finding) =>
      findingDiagnostic(finding, this.#saveJob(input, finding)),
    );
    this.#noteErrors(input, errors);
    this.#files.push({ file, ok, entryPoints, unreached });
    this.#findings.push(...findings.map((finding) => ({ file, ...finding })));
    this.#possible.push(...possible.map((finding) => ({ file, ...finding })));
    if (flags.json) return;
    reportDiagnostics(input, shown);
    writeStdout(summaryOf(file, report, flags));
  }

  finish(): void {
    const files = this.#files;
    const ok = files.every((file) => file.ok);
    if (this.flags.json)
      writeJson({
        findings: this.#findings,
        possible: this.#possible,
        ok,
        files,
        diagnostics: this.#diagnostics,
      });
    else if (files.length > 1) {
      const failed = files.filter((file) => !file.ok).length;
      writeStdout(
        `Sanitized ${counted(files.length, 'file')}: ${counted(this.#findings.length, 'finding')}, and ${failed || 'none'} failed.\n`,
      );
    }
    if (!ok) raiseExit(Exit.Fault);
  }
}

export function run(args: string[], flags: SanitizeFlags): Promise<void> {
  return reportingFailures(flags.job, async () => {
    const options = kernelOptionsOf(flags);
    const missing: [string, unknown][] = [];
    const paths = (await expandArguments(args, (argument, error) => missing.push([argument, error]))).map(
      ({ path }) => path,
    );
    const results = new Results(flags, options, paths);
    for (const [argument, error] of missing) results.fail(argument, error);
    for (const path of paths) {
      try {
        const input = await readInput(path, flags);
        await reportingFailures(flags.job, async () => results.add(input)).catch((error) => {
          throw error instanceof UsageError && paths.length > 1
            ? new UsageError(`${path}: ${error.message}`)
            : error;
        });
      } catch (error) {
        results.fail(path, error);
      }
    }
    results.finish();
  });
}
