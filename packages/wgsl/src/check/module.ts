import type { TypeTable } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { quote, type Report, recover } from '../report.js';
import {
  type Declaration,
  DeclarationKind,
  type FunctionDeclaration,
  type ModuleSyntax,
  type Variable,
} from '../syntax/ast.js';
import { checkAliasedGlobals } from './aliasing.js';
import { applyFilters } from './attributes.js';
import { Context } from './context.js';
import { checkReach } from './entry-points.js';
import { checkType } from './expressions.js';
import { checkFunction } from './functions.js';
import { dependencyOrder } from './order.js';
import { checkStruct } from './structs.js';
import { checkAssertion, checkVariable } from './variables.js';

/** A module whose tree the checker has annotated. */
export interface CheckedModule {
  readonly syntax: ModuleSyntax;
  readonly types: TypeTable;
  /** Each declaration comes after those that it uses. */
  readonly order: readonly Declaration[];
  readonly functions: readonly FunctionDeclaration[];
}

/** Applies every rule but those on uniformity. */
export function checkModule(report: Report, syntax: ModuleSyntax): CheckedModule {
  const c = new Context(report, syntax);
  const order = dependencyOrder(c);
  const functions: FunctionDeclaration[] = [];
  const overrides: Variable[] = [];
  applyFilters(c, syntax.filters, true);
  const { filters } = c;
  for (const declaration of order) {
    if (declaration.kind === DeclarationKind.Function) functions.push(declaration);
    else if (declaration.kind === DeclarationKind.Override) overrides.push(declaration);
    try {
      checkDeclaration(c, declaration);
    } catch (thrown) {
      recover(thrown);
    }
    c.fn = undefined;
    c.filters = filters;
  }
  if (overrides.length > 1) checkOverrideIds(c, overrides);
  checkAliasedGlobals(c, functions);
  for (const fn of functions) if (fn.entryPoint) checkReach(c, fn, fn.entryPoint);
  return { syntax, types: c.types, order, functions };
}

function checkDeclaration(c: Context, declaration: Declaration): void {
  switch (declaration.kind) {
    case DeclarationKind.Function:
      checkFunction(c, declaration);
      break;
    case DeclarationKind.Struct:
      checkStruct(c, declaration);
      break;
    case DeclarationKind.Alias:
      declaration.type = checkType(c, declaration.expression);
      declaration.resolved = true;
      break;
    case DeclarationKind.Assertion:
      checkAssertion(c, declaration.expression, declaration);
      break;
    default:
      checkVariable(c, declaration);
  }
}

function checkOverrideIds(c: Context, overrides: readonly Variable[]): void {
  if (overrides.length > LIMITS.overrides)
    c.report.error(overrides[LIMITS.overrides], `a module has at most ${LIMITS.overrides} overrides`);
  const byId = new Map<number, Variable>();
  for (const variable of overrides) {
    const id = variable.override?.id;
    if (id === undefined) continue;
    const first = byId.get(id);
    if (!first) byId.set(id, variable);
    else
      c.report.error(variable.attributes[0], `'@id(${id})' is used twice`, {
        at: first,
        message: `${quote(first.name.text)} has it too`,
      });
  }
}
