import { type AnalysisCache, bindingUsage, effects, outlives, type Root } from '@lanewise/analysis';
import { BitSet } from '@lanewise/dataflow';
import { type Global, type IrFunction, isResource } from '@lanewise/ir';

/** Who can see what a module leaves in its globals. */
export class Observers {
  readonly #isLibrary: boolean;
  #read: BitSet | undefined;

  constructor(
    readonly analyses: AnalysisCache,
    readonly scratch: readonly string[],
  ) {
    this.#isLibrary = analyses.module.isLibrary;
  }

  /** Whether `global` may be read where this module does not name it. */
  isSeenOutside(global: Global): boolean {
    if (this.#isLibrary) return true;
    return isResource(global) && (!this.scratch.includes(global.name) || this.#hasAnotherName(global));
  }

  isEverRead(global: Global): boolean {
    if (this.isSeenOutside(global)) return true;
    const all = this.analyses.getModule(effects);
    if (!this.#read) {
      this.#read = new BitSet(all.globals.length);
      for (const fn of this.analyses.module.functions) this.#read.unionWith(all.of(fn).reads);
    }
    return this.#read.has(all.globalIndex(global));
  }

  /** A scratch binding still outlives an entry point if another one takes up its contents. */
  isLiveAtExit(fn: IrFunction, root: Root): boolean {
    const { global } = root;
    if (!outlives(fn, root)) return false;
    if (!global || !fn.entryPoint || this.isSeenOutside(global)) return true;
    return this.analyses.module.entryPoints.some(
      (other) => other !== fn && this.analyses.get(bindingUsage, other).readBeforeWritten.includes(global),
    );
  }

  /** Entry points may declare one binding twice, as writable for one and read-only for the next. */
  #hasAnotherName(global: Global): boolean {
    if (global.binding === undefined) return false;
    return this.analyses.module.globals.some(
      (other) => other !== global && other.group === global.group && other.binding === global.binding,
    );
  }
}
