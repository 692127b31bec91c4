import type { BitSet } from '@lanewise/dataflow';
import { type Global, type IrFunction, isResource } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { effects } from '../effects.js';
import { initialReads } from './initial-reads.js';

/** What one entry point does with the contents of the module's bindings. Each list is in declaration order. */
export interface BindingUsage {
  readonly reads: readonly Global[];
  readonly writes: readonly Global[];
  readonly untouched: readonly Global[];
  /** Those that an invocation may read where it has not itself written, so that the host must fill them. */
  readonly readBeforeWritten: readonly Global[];
}

function findBindingUsage(fn: IrFunction, analyses: AnalysisCache): BindingUsage {
  const all = analyses.getModule(effects);
  const summary = all.of(fn);
  const bindingsIn = (set: BitSet): Global[] =>
    set
      .toArray()
      .map((index) => all.globals[index])
      .filter(isResource);
  const reads = bindingsIn(summary.reads);
  return {
    reads,
    writes: bindingsIn(summary.writes),
    // On demand, since a module may have thousands of entry points, each with bindings of its own.
    get untouched() {
      return all.globals.filter(
        (global, i) => isResource(global) && !summary.reads.has(i) && !summary.writes.has(i),
      );
    },
    readBeforeWritten: reads.filter(
      (global) =>
        !summary.writes.has(all.globalIndex(global)) ||
        global.space === 'handle' ||
        analyses.getModule(initialReads).of(fn)?.readFirst.has(global) !== false,
    ),
  };
}

export const bindingUsage: Analysis<BindingUsage> = defineAnalysis({
  name: 'binding-usage',
  dependsOn: 'module',
  compute: findBindingUsage,
});
