import { type Global, type IrFunction, isResource } from '@lanewise/ir';
import { type Analysis, type AnalysisCache, defineAnalysis, defineModuleAnalysis } from '../cache.js';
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

const moduleBindings = defineModuleAnalysis({
  name: 'bindings',
  computeModule: (module) => module.globals.filter(isResource),
});

function findBindingUsage(fn: IrFunction, analyses: AnalysisCache): BindingUsage {
  const all = analyses.getModule(effects);
  const summary = all.of(fn);
  const bindings = analyses.getModule(moduleBindings);
  const isRead = (global: Global): boolean => summary.reads.has(all.globalIndex(global));
  const isWritten = (global: Global): boolean => summary.writes.has(all.globalIndex(global));
  const reads = bindings.filter(isRead);
  return {
    reads,
    writes: bindings.filter(isWritten),
    untouched: bindings.filter((global) => !isRead(global) && !isWritten(global)),
    readBeforeWritten: reads.filter(
      (global) =>
        !isWritten(global) ||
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
