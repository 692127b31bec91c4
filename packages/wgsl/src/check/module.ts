import { LIMITS } from '../limits.js';
import { quote, recover } from '../report.js';
import { type Declaration, DeclarationKind, Flaw, type Variable } from '../syntax/ast.js';
import { checkAliasedGlobals } from './aliasing.js';
import { applyFilters } from './attributes.js';
import type { Context } from './context.js';
import { checkReach } from './entry-points.js';
import { checkType } from './expressions.js';
import { checkFunction } from './functions.js';
import { dependencyOrder } from './order.js';
import { checkStruct } from './structs.js';
import { checkAssertion, checkVariable } from './variables.js';

/** Applies every rule but those on uniformity. */
export function checkModule(c: Context): void {
  const order = dependencyOrder(c);
  const { functions } = c;
  const overrides: Variable[] = [];
  c.order = order;
  applyFilters(c, c.program.filters, true);
  const { filters } = c;
  for (const declaration of order) {
    if (declaration.flaw === Flaw.Unfinished) continue;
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
    c.report.error(
      'limit-exceeded',
      overrides[LIMITS.overrides],
      `a module has at most ${LIMITS.overrides} overrides`,
    );
  const byId = new Map<number, Variable>();
  for (const variable of overrides) {
    const id = variable.override?.id;
    if (id === undefined) continue;
    const first = byId.get(id);
    if (!first) byId.set(id, variable);
    else
      c.report.error('duplicate-binding', variable.attributes[0], `'@id(${id})' is used twice`, {
        at: first,
        message: `${quote(first.name.text)} has it too`,
      });
  }
}
