import {
  type Constant,
  type Global,
  type IrFunction,
  IrModule,
  type Override,
  type StructType,
} from '@lanewise/ir';
import type { CheckedModule } from '../check/module.js';
import { DeclarationKind, type FunctionDeclaration, plainSpan } from '../syntax/ast.js';
import { calleeOf } from '../syntax/expression-table.js';
import { lowerBody } from './statements.js';

/** Builds the IR of a module that has passed the checker. */
export function lowerModule({ syntax, types, order, functions }: CheckedModule): IrModule {
  const module = new IrModule(types);
  const { declared } = module;
  declared.enables.push(...syntax.enables);
  for (const [name, span] of syntax.enableSpans) declared.enableSpans.set(name, span);
  declared.requires.push(...syntax.requires);
  for (const { words } of syntax.filters) declared.filters.push({ severity: words[0], rule: words[1] });
  for (const declaration of syntax.declarations)
    if (declaration.kind === DeclarationKind.Var) module.globals.push(declaration.global as Global);
  for (const declaration of order) {
    const { kind, name, type } = declaration;
    if (kind === DeclarationKind.Struct) declared.structs.push(type as StructType);
    else if (kind === DeclarationKind.Alias)
      declared.aliases.push({ name: name.text, type, span: plainSpan(declaration) });
    else if (kind === DeclarationKind.Const) declared.constants.push(declaration.constant as Constant);
    else if (kind === DeclarationKind.Override) module.overrides.push(declaration.override as Override);
  }

  const needed = neededFunctions(functions);
  const lowered = new Map<FunctionDeclaration, IrFunction>();
  for (const declaration of functions) {
    if (!needed.has(declaration)) continue;
    const fn = addFunction(module, declaration);
    lowerBody(declaration, fn, lowered);
    lowered.set(declaration, fn);
  }
  return module;
}

function addFunction(module: IrModule, declaration: FunctionDeclaration): IrFunction {
  const fn = module.addFunction(declaration.name.text, declaration.type);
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

/** The functions that an entry point reaches, or with none, all. */
function neededFunctions(functions: readonly FunctionDeclaration[]): Set<FunctionDeclaration> {
  const needed = new Set(functions.filter((fn) => fn.entryPoint));
  if (needed.size === 0) return new Set(functions);
  for (const fn of needed) for (const call of fn.calls) needed.add(calleeOf(call));
  return needed;
}
