import { AnalysisCache, callees } from '@lanewise/analysis';
import { CompileError, type Diagnostic, type IrFunction, type IrModule } from '@lanewise/ir';
import type { FunctionPass, ModulePass, Pass, PassContext, PassReport, Settings } from './pass.js';

declare const performance: { now(): number };

/** What `onPass` is told after each pass. */
export interface PassEvent {
  readonly name: string;
  readonly milliseconds: number;
  readonly changed: boolean;
  /** The live module: print it now to keep this state. */
  readonly module: IrModule;
}

export interface PipelineOptions extends Partial<Settings> {
  /** Called after each pass, to throw if it left invalid IR. */
  readonly check?: (pass: Pass) => void;
  readonly onPass?: ((event: PassEvent) => void) | undefined;
  /** A cache to share with whatever reads the module next. */
  readonly analyses?: AnalysisCache;
}

/** A pass threw, or left IR that is not valid. */
export class PassError extends Error {
  override readonly name = 'PassError';

  constructor(
    readonly pass: string,
    problem: string,
    cause: unknown,
  ) {
    super(`pass '${pass}' ${problem}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

/** `runPasses` without the verifier, which a bundle then need not hold. */
export function runPipeline(
  module: IrModule,
  passes: readonly Pass[],
  options: PipelineOptions = {},
): Diagnostic[] {
  const runner = new Runner(module, options);
  for (const pass of passes) runner.step(pass);
  return runner.diagnostics;
}

/** A plugin's pass that returns nothing may have changed code, and stale analyses would then miscompile it. */
function hasChanged(result: unknown): boolean {
  if (result instanceof Promise) throw new Error('a pass cannot be async');
  return Boolean(result ?? true);
}

class Runner {
  readonly diagnostics: Diagnostic[] = [];
  readonly #analyses: AnalysisCache;
  readonly #settings: Settings;
  /** Steps are numbered, so a pass can skip each function that has not changed since it last saw it. */
  #step = 0;
  readonly #changedAt = new Map<IrFunction, number>();
  readonly #ranAt = new Map<Pass, number>();

  constructor(
    readonly module: IrModule,
    readonly options: PipelineOptions,
  ) {
    const { level = 2, fastMath = false, constants = {}, scratch = [], keepNames = [] } = options;
    this.#settings = { level, fastMath, constants, scratch, keepNames };
    this.#analyses = options.analyses ?? new AnalysisCache(module);
  }

  step(pass: Pass): void {
    const { module, options } = this;
    const started = options.onPass ? performance.now() : 0;
    const changed = this.#run(pass);
    const milliseconds = options.onPass ? performance.now() - started : 0;
    if (this.diagnostics.some(({ severity }) => severity === 'error'))
      throw new CompileError(this.diagnostics);
    options.check?.(pass);
    options.onPass?.({ name: pass.name, milliseconds, changed, module });
  }

  #run(pass: Pass): boolean {
    this.#step++;
    const context: PassContext = {
      module: this.module,
      analyses: this.#analyses,
      settings: this.#settings,
      options: pass.options,
      report: (report) => this.#report(pass, report),
    };
    try {
      const changed = 'run' in pass ? this.#runOnFunctions(pass, context) : this.#runOnModule(pass, context);
      if (changed) this.#analyses.invalidateModule(pass.preserves);
      return changed;
    } catch (error) {
      throw error instanceof CompileError ? error : new PassError(pass.name, 'failed', error);
    }
  }

  #runOnFunctions(pass: FunctionPass, context: PassContext): boolean {
    const since = this.#ranAt.get(pass) ?? 0;
    this.#ranAt.set(pass, this.#step);
    let changed = false;
    const stale = since === 0 ? this.module.functions : this.#staleSince(since);
    for (const fn of stale) {
      if (!hasChanged(pass.run(fn, context))) continue;
      changed = true;
      this.#noteChange(fn, pass);
    }
    return changed;
  }

  /**
   * The functions that have changed since step `since`, and all that call them. A callee that changed in
   * that very step counts too, because its callers then saw the summaries from before the change.
   */
  #staleSince(since: number): IrFunction[] {
    const affecting = new Set<IrFunction>();
    return this.module.functions.filter((fn) => {
      const changedAt = this.#changedAt.get(fn) ?? 0;
      const isStale =
        changedAt > since ||
        (affecting.size > 0 && this.#analyses.get(callees, fn).some((callee) => affecting.has(callee)));
      if (isStale || changedAt === since) affecting.add(fn);
      return isStale;
    });
  }

  #runOnModule(pass: ModulePass, context: PassContext): boolean {
    const result = pass.runModule(this.module, context);
    if (!hasChanged(result)) return false;
    const changed = Array.isArray(result) ? result : this.module.functions;
    for (const fn of changed) this.#noteChange(fn, pass);
    return changed !== result || changed.length > 0;
  }

  #noteChange(fn: IrFunction, pass: Pass): void {
    this.#changedAt.set(fn, this.#step);
    this.#analyses.invalidate(fn, pass.preserves);
  }

  #report(pass: Pass, { severity, code = pass.name, message, at }: PassReport): void {
    const start = at ? at.fn.spanStart(at.inst) : 0;
    const end = at ? at.fn.spanEnd(at.inst) : 0;
    this.diagnostics.push({ severity, code, message, ...this.module.sources.locate(start, end), notes: [] });
  }
}
