import type { IrFunction, IrModule } from '@lanewise/ir';
import { defineModuleAnalysis, type ModuleAnalysis } from '../cache.js';
import { functionsReachedFrom } from '../call-graph.js';

function findFragmentFunctions(module: IrModule): ReadonlySet<IrFunction> {
  if (module.isLibrary) return new Set(module.functions);
  return functionsReachedFrom(module.functions.filter((fn) => fn.entryPoint?.stage === 'fragment'));
}

/** The functions that a helper invocation may run, whose writes to storage are dropped. */
export const fragmentFunctions: ModuleAnalysis<ReadonlySet<IrFunction>> = defineModuleAnalysis({
  name: 'fragment-functions',
  computeModule: findFragmentFunctions,
});
