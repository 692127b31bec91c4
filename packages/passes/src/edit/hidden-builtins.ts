import { type AnalysisCache, defineModuleAnalysis } from '@lanewise/analysis';
import { builtinByName, type IrFunction, type Op } from '@lanewise/ir';

const keptNames = defineModuleAnalysis({
  name: 'kept-names',
  computeModule: (module) => new Set(module.interfaceDeclarations().map(({ name }) => name)),
});

/** Whether a declaration that keeps its name hides the predeclared `word`. */
export const isHidden = (analyses: AnalysisCache, word: string): boolean =>
  analyses.getModule(keptNames).has(word);

/**
 * Whether a pass may add a call to the builtin `name`. In a library it may not, since the code that is joined to
 * it may declare its own.
 */
export const canCall = (analyses: AnalysisCache, name: string): boolean =>
  !analyses.module.isLibrary && !isHidden(analyses, name);

/** The builtins that the body of `fn` cannot call, because a stage input keeps such a name as `distance`. */
export const hiddenByInputs = (fn: IrFunction): Op[] =>
  fn.entryPoint
    ? fn.params.map((param) => builtinByName(fn.nameOf(param))).filter((op) => op !== undefined)
    : [];
