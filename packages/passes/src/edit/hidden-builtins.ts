import { builtinByName, type IrFunction, type IrModule, type Op } from '@lanewise/ir';

/** Whether a declaration that keeps its name hides the predeclared `word`. */
export const isHidden = (module: IrModule, word: string): boolean =>
  module.interfaceDeclarations().some(({ name }) => name === word);

/**
 * Whether a pass may add a call to the builtin `name`. In a library it may not, since the code that is joined to
 * it may declare its own.
 */
export const canCall = (module: IrModule, name: string): boolean =>
  !module.isLibrary && !isHidden(module, name);

/** The builtins that the body of `fn` cannot call, because a stage input keeps such a name as `distance`. */
export const hiddenByInputs = (fn: IrFunction): Op[] =>
  fn.entryPoint
    ? fn.params.map((param) => builtinByName(fn.nameOf(param))).filter((op) => op !== undefined)
    : [];
