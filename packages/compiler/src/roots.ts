import type { IrModule } from '@lanewise/ir';
import { OptionError } from './errors.js';
import type { ReadOptions } from './options.js';

export function checkRoots(roots: ReadOptions['roots']): void {
  if (roots !== undefined && roots !== 'all' && !Array.isArray(roots))
    throw new OptionError("roots must be a list of function names, or 'all'");
}

/** Marks the functions that the option `roots` names, so that no pass removes them or changes how they are called. */
export function markRoots(module: IrModule, roots: ReadOptions['roots'] = []): void {
  const names = new Set(roots === 'all' ? [] : roots);
  for (const fn of module.functions) {
    if ((names.delete(fn.name) || roots === 'all') && !fn.entryPoint) fn.isRoot = true;
  }
  for (const name of names) throw new OptionError(`the shader has no function '${name}'`);
}
