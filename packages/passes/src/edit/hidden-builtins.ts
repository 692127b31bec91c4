import type { IrModule } from '@lanewise/ir';

/** Whether the output can call the builtin `name`, which a declaration that keeps its name would hide. */
export const canCall = (module: IrModule, name: string): boolean =>
  !module.interfaceDeclarations().some((declaration) => declaration.name === name);
