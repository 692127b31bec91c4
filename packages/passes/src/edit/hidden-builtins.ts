import { type IrModule, isResource } from '@lanewise/ir';

/** Whether the output can call the builtin `name`, which a declaration that keeps its name would hide. */
export function canCall(module: IrModule, name: string): boolean {
  const { functions, globals, overrides, declared, isLibrary } = module;
  const hides = (declarations: readonly { readonly name: string }[]): boolean =>
    declarations.some((other) => other.name === name);
  if (isLibrary)
    return ![functions, globals, overrides, declared.structs, declared.aliases, declared.constants].some(
      hides,
    );
  return ![module.entryPoints, overrides, globals.filter(isResource)].some(hides);
}
