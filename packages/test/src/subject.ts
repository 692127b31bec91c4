import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { formatTrace, Program, Tracer } from '@lanewise/debug';
import { Interpreter, type Run, type RunOptions } from '@lanewise/interpreter';
import { CompileError, formatDiagnostic } from '@lanewise/ir';
import {
  constantsByName,
  type Finding,
  findingDiagnostic,
  type Job,
  parseJob,
  Sanitizer,
  Shader,
} from '@lanewise/verify';
import { isProjectSource, textOf, type WgslSource } from '@lanewise/wgsl';
import { LineCoverage } from './coverage.js';
import { diagnosticsText, ShaderFault } from './faults.js';

export interface TestOptions extends Pick<RunOptions, 'constants' | 'subgroupSize' | 'stepLimit'> {
  /** Runs on this device instead of in the interpreter, so with no sanitiser, print comments or coverage. */
  readonly device?: GPUDevice | undefined;
  /** The default is true. */
  readonly sanitize?: boolean | undefined;
  /** For values that are drawn at random. The default is 0. */
  readonly seed?: number | undefined;
  /** Takes each line of a `// lanewise: print` comment. The default is `console.log`. */
  readonly onPrint?: ((line: string) => void) | undefined;
  /** A folder in which to keep an lcov file up to date. The default is `LANEWISE_COVERAGE` from the environment. */
  readonly coverage?: string | undefined;
}

export type Runner = Pick<Interpreter, 'runCompute' | 'runStage' | 'runFunction'>;

function programOf(source: WgslSource, path: string): Program {
  try {
    return new Program(source);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const readFile = (name: string): string | undefined =>
      isProjectSource(source) ? source.readFile?.(name, 'include') : undefined;
    error.message = `\n${error.diagnostics.map((each) => formatDiagnostic(each, textOf(source), { file: path, readFile })).join('\n\n')}`;
    throw error;
  }
}

/** The shader under test, with what all the ways to run it share. */
export class Subject {
  readonly program: Program;
  readonly coverage: LineCoverage;
  readonly #sanitizer: Sanitizer | undefined;
  readonly #interpreter: Interpreter;
  readonly #hasPrints: boolean;
  readonly #coverageFile: string | undefined;
  #code: string | undefined;

  /** `path` is absolute. The files that a test names are found from its folder. */
  constructor(
    readonly source: WgslSource,
    readonly path: string,
    readonly options: TestOptions,
  ) {
    this.program = programOf(source, path);
    const { module } = this.program;
    this.coverage = new LineCoverage(this.program, path);
    this.#interpreter = new Interpreter(module);
    this.#sanitizer = options.sanitize === false ? undefined : new Sanitizer(module);
    const { isIdle, diagnostics } = new Tracer(this.program);
    this.#hasPrints = !isIdle;
    if (diagnostics.length > 0) this.#print(diagnosticsText(diagnostics, module.sources, path));
    const folder = options.coverage ?? process.env.LANEWISE_COVERAGE;
    // Test runners use several processes, so each loading of a shader has a file of its own.
    this.#coverageFile = folder ? join(resolve(folder), `${basename(path)}-${randomUUID()}.info`) : undefined;
    this.#saveCoverage();
  }

  /** Plain WGSL for a device, with every function. */
  get code(): string {
    this.#code ??= new Shader(this.source, { roots: 'all' }).wgsl;
    return this.#code;
  }

  /** A job from its fields, with the shader's own constants under its own. */
  jobOf(input: string | object, folder: string = dirname(this.path)): Job {
    const job = parseJob(input, { readFile: (name) => readFileSync(resolve(folder, name)) });
    const shared = Object.entries(this.options.constants ?? {}).map(([name, value]) => [name, Number(value)]);
    const layers = [Object.fromEntries(shared), job.constants].map((layer) =>
      constantsByName(this.program.module, layer),
    );
    return { ...job, constants: Object.assign({}, ...layers) };
  }

  #print(line: string): void {
    (this.options.onPrint ?? console.log)(line);
  }

  #saveCoverage(): void {
    if (!this.#coverageFile) return;
    mkdirSync(dirname(this.#coverageFile), { recursive: true });
    writeFileSync(this.#coverageFile, this.coverage.lcov());
  }

  /** Makes a run in the interpreter, and throws for its faults. `work` starts from fresh inputs each time it is called. */
  interpret<T extends Pick<Run, 'stoppedAt'>>(work: (runner: Runner, settings: RunOptions) => T): T {
    const { subgroupSize, stepLimit } = this.options;
    const { sources } = this.program.module;
    const settings = { subgroupSize, stepLimit, detectRaces: false };
    if (this.#hasPrints) {
      const tracer = new Tracer(this.program);
      work(tracer, settings);
      for (const entry of tracer.entries)
        this.#print(formatTrace({ ...entry, file: basename(entry.file ?? this.path) }));
      if (tracer.omitted > 0) this.#print(`… and ${tracer.omitted} more`);
    }
    const findings: Finding[] = [];
    const run = work(this.#runnerFor(findings), { ...settings, onBlock: this.coverage.add });
    this.#saveCoverage();
    const diagnostics = findings.map((finding) => findingDiagnostic(finding));
    if (run.stoppedAt) {
      const notes = [{ message: 'if the shader does end, raise the option stepLimit' }];
      const place = this.program.locationOf(run.stoppedAt);
      diagnostics.push({
        severity: 'error',
        code: 'step-limit',
        message: 'the run hit the step limit',
        ...place,
        notes,
      });
    }
    if (diagnostics.length > 0)
      throw new ShaderFault(diagnosticsText(diagnostics, sources, this.path), findings);
    return run;
  }

  /** A runner that adds what the sanitiser finds to `findings`, each once. */
  #runnerFor(findings: Finding[]): Runner {
    const sanitizer = this.#sanitizer;
    if (!sanitizer) return this.#interpreter;
    const noting = <T extends { readonly findings: readonly Finding[] }>(run: T): T => {
      const isNew = (found: Finding): boolean =>
        !findings.some(
          ({ kind, file, line }) => kind === found.kind && file === found.file && line === found.line,
        );
      findings.push(...run.findings.filter(isNew));
      return run;
    };
    return {
      runCompute: (options) => noting(sanitizer.runCompute(options)),
      runStage: (options) => noting(sanitizer.runStage(options)),
      runFunction: (fn, args, options) => noting(sanitizer.runFunction(fn, args, options)),
    };
  }
}
