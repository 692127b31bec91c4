import {
  type Constant,
  type Global,
  type IrFunction,
  IrModule,
  type Override,
  type StructType,
} from '@lanewise/ir';
import type { Semantics } from '../check/semantics.js';
import { DeclarationKind, type FunctionDeclaration, plainSpan } from '../syntax/ast.js';
import { lowerBody, type StatementHook } from './statements.js';

/** Builds the IR of a module that has passed the checker. `roots` names functions to keep though no entry point calls them. */
export function lowerModule(
  s: Semantics,
  roots: readonly string[] | 'all' = [],
  hook?: StatementHook,
): IrModule {
  const { program, order, functions } = s;
  const module = new IrModule(s.types);
  module.sources = s.tree.sources;
  const { declared } = module;
  for (const [name, span] of program.enables) {
    declared.enables.push(name);
    declared.enableSpans.set(name, span);
  }
  for (const name of program.requires) declared.requires.push(name);
  for (const { words } of program.filters) declared.filters.push({ severity: words[0], rule: words[1] });
  for (const declaration of program.declarations)
    if (declaration.kind === DeclarationKind.Var) module.globals.push(declaration.global as Global);
  for (const declaration of order) {
    const { kind, linkedName, type } = declaration;
    if (kind === DeclarationKind.Struct) declared.structs.push(type as StructType);
    else if (kind === DeclarationKind.Alias)
      declared.aliases.push({ name: linkedName, type, span: plainSpan(declaration) });
    else if (kind === DeclarationKind.Const) declared.constants.push(declaration.constant as Constant);
    else if (kind === DeclarationKind.Override) module.overrides.push(declaration.override as Override);
  }

  const isRoot = (fn: FunctionDeclaration): boolean =>
    !fn.entryPoint && (roots === 'all' || roots.includes(fn.linkedName));
  const needed = neededFunctions(s, isRoot);
  const lowered = new Map<FunctionDeclaration, IrFunction>();
  for (const declaration of functions) {
    if (!needed.has(declaration)) continue;
    const fn = addFunction(module, declaration);
    fn.isRoot = isRoot(declaration);
    lowerBody(s, declaration, fn, lowered, hook);
    lowered.set(declaration, fn);
  }
  return module;
}

function addFunction(module: IrModule, declaration: FunctionDeclaration): IrFunction {
  const fn = module.addFunction(declaration.linkedName, declaration.type);
  // An expression gives about one value.
  fn.reserve(declaration.size + (declaration.size >> 2) + declaration.parameters.length + 4);
  fn.span = plainSpan(declaration);
  fn.entryPoint = declaration.entryPoint;
  fn.returnIo = declaration.returnIo;
  fn.mustUse = declaration.mustUse;
  for (const parameter of declaration.parameters) {
    parameter.slot = fn.addParam(parameter.name.text, parameter.type, parameter.io);
    fn.setSpan(parameter.slot, parameter.start, parameter.end);
  }
  return fn;
}

/** The functions that an entry point or a root reaches, or with no entry point, all. */
function neededFunctions(
  s: Semantics,
  isRoot: (fn: FunctionDeclaration) => boolean,
): Set<FunctionDeclaration> {
  const { functions } = s;
  if (!functions.some((fn) => fn.entryPoint)) return new Set(functions);
  const needed = new Set(functions.filter((fn) => fn.entryPoint || isRoot(fn)));
  for (const fn of needed) for (const call of fn.calls) needed.add(s.calleeOf(call));
  return needed;
}
