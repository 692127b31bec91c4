import { RunError } from '@lanewise/interpreter';
import type { IrFunction, IrModule } from '@lanewise/ir';

/** What a host can call. */
export const subjectsOf = (module: IrModule): IrFunction[] =>
  module.isLibrary ? module.functions : module.entryPoints;

export function chosenSubjects(module: IrModule, name: string | undefined): IrFunction[] {
  const all = subjectsOf(module);
  const named = all.filter((fn) => name === undefined || fn.name === name);
  if (name !== undefined && named.length === 0)
    throw new RunError(
      `no entry point is named '${name}'; the module has ${all.map((fn) => `'${fn.name}'`).join(', ') || 'none'}`,
    );
  return named;
}
