import { type IrModule, isResource, type StructType, structsWithin, type Type } from '@lanewise/ir';
import { wordKind } from '@lanewise/wgsl';

type Declaration = { readonly name: string };

/** What the output keeps for a host that reads its text, or for code that is joined to it. */
export interface Interface {
  /** The module-scope declarations that keep their names. */
  readonly declarations: Set<Declaration>;
  /** The structs whose members keep theirs. */
  readonly structs: ReadonlySet<StructType>;
  /** The names of the entry points' parameters. */
  readonly inputs: ReadonlySet<string>;
}

/** With `isBare`, only entry points, overrides and `keepNames` are kept. */
export function interfaceOf(module: IrModule, keepNames: readonly string[], isBare: boolean): Interface {
  const { declared, functions, globals } = module;
  const entryPoints = isBare ? [] : module.entryPoints;
  const named =
    keepNames.length === 0
      ? []
      : [...functions, ...globals, ...declared.structs, ...declared.aliases, ...declared.constants].filter(
          ({ name }) => keepNames.includes(name),
        );
  const declarations = new Set(module.interfaceDeclarations(!isBare).concat(named));
  const types: Type[] = declared.structs.filter((struct) => declarations.has(struct));
  for (const global of globals) if (isResource(global) && declarations.has(global)) types.push(global.type);
  const inputs = new Set<string>();
  for (const fn of entryPoints) {
    types.push(fn.returnType);
    for (const param of fn.params) {
      types.push(fn.type(param));
      inputs.add(fn.nameOf(param));
    }
  }
  const structs = structsWithin(types);
  // A struct that is named after a type or a builtin gives way, since the output may need that.
  for (const struct of structs) if (!wordKind(struct.name)) declarations.add(struct);
  return { declarations, structs: new Set(structs), inputs };
}
