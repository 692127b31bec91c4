import type { IrFunction, IrModule } from '@lanewise/ir';
import { appended, EMPTY } from '@lanewise/tables';

/** Facts about one function. */
export interface Analysis<Result> {
  readonly name: string;
  /**
   * With 'graph', the result lasts until blocks, edges or marks change. With 'code', until anything in the
   * function does. With 'module', until anything in any function does.
   */
  readonly dependsOn: 'graph' | 'code' | 'module';
  compute(fn: IrFunction, analyses: AnalysisCache): Result;
}

/** Facts about a whole module. They are dropped after a pass that changes anything and does not preserve them. */
export interface ModuleAnalysis<Result> {
  readonly name: string;
  computeModule(module: IrModule, analyses: AnalysisCache): Result;
}

export type AnyAnalysis = Analysis<unknown> | ModuleAnalysis<unknown>;

export const defineAnalysis = <Result>(analysis: Analysis<Result>): Analysis<Result> => analysis;
export const defineModuleAnalysis = <Result>(analysis: ModuleAnalysis<Result>): ModuleAnalysis<Result> =>
  analysis;

interface Entry {
  readonly analysis: Analysis<unknown>;
  result: unknown;
  /** The function's `graphVersion` when the result was computed, or `STALE`. */
  version: number;
  /** How often the module had changed by then. */
  epoch: number;
}

const STALE = -1;
const MAX_NESTING = 32;

/** Computes analyses on demand and keeps them while they are true. */
export class AnalysisCache {
  readonly #byFunction = new Map<IrFunction, Entry[]>();
  readonly #byModule = new Map<ModuleAnalysis<unknown>, unknown>();
  #epoch = 0;
  #nesting = 0;

  constructor(readonly module: IrModule) {}

  get<Result>(analysis: Analysis<Result>, fn: IrFunction): Result {
    const entry = this.#entry(analysis, fn);
    if (
      entry.version !== fn.graphVersion ||
      (analysis.dependsOn === 'module' && entry.epoch !== this.#epoch)
    ) {
      entry.epoch = this.#epoch;
      entry.result = this.#compute(analysis, fn);
      entry.version = fn.graphVersion;
    }
    return entry.result as Result;
  }

  /** An analysis may ask the same of each callee. Down a long chain of calls, that is done bottom up instead. */
  #compute<Result>(analysis: Analysis<Result>, fn: IrFunction): Result {
    if (this.#nesting === MAX_NESTING) {
      this.#nesting++;
      try {
        for (const earlier of this.module.functions.slice(0, this.module.functions.indexOf(fn)))
          this.get(analysis, earlier);
      } finally {
        this.#nesting--;
      }
    }
    this.#nesting++;
    try {
      return analysis.compute(fn, this);
    } finally {
      this.#nesting--;
    }
  }

  #entry(analysis: Analysis<unknown>, fn: IrFunction): Entry {
    const entries: readonly Entry[] = this.#byFunction.get(fn) ?? EMPTY;
    for (let i = 0; i < entries.length; i++) {
      if (entries[i].analysis === analysis) return entries[i];
    }
    const entry: Entry = { analysis, result: undefined, version: STALE, epoch: 0 };
    this.#byFunction.set(fn, appended(entries, entry));
    return entry;
  }

  getModule<Result>(analysis: ModuleAnalysis<Result>): Result {
    if (!this.#byModule.has(analysis))
      this.#byModule.set(analysis, analysis.computeModule(this.module, this));
    return this.#byModule.get(analysis) as Result;
  }

  /** Drops what depends on the instructions of `fn`. Changes to its graph are noticed without this. */
  invalidate(fn: IrFunction, preserved: readonly AnyAnalysis[] = []): void {
    for (const entry of this.#byFunction.get(fn) ?? []) {
      if (entry.analysis.dependsOn !== 'graph' && !preserved.includes(entry.analysis)) entry.version = STALE;
    }
  }

  /** Lets go of all that is known about `fn`, so that a large module's results need not all be alive at once. */
  forget(fn: IrFunction): void {
    this.#byFunction.delete(fn);
  }

  invalidateModule(preserved: readonly AnyAnalysis[] = []): void {
    this.#epoch++;
    for (const analysis of preserved) {
      if (!('dependsOn' in analysis) || analysis.dependsOn !== 'module') continue;
      for (const entries of this.#byFunction.values())
        for (const entry of entries)
          if (entry.analysis === analysis && entry.epoch === this.#epoch - 1) entry.epoch++;
    }
    for (const analysis of this.#byModule.keys()) {
      if (!preserved.includes(analysis)) this.#byModule.delete(analysis);
    }
  }
}
