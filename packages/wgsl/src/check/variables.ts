import { type AddressSpace, BOOL, Constant, defaultAccess, isHandle, type Type } from '@lanewise/ir';
import { quote } from '../report.js';
import { DeclarationKind, type Expr, kindName, type Place, plainSpan, type Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { checkMemoryView, checkStorage } from './address-spaces.js';
import { allowOnly, integerAttribute } from './attributes.js';
import type { Context } from './context.js';
import { checkBefore, checkExpression, checkType, checkValue } from './expressions.js';
import { pipelineExpr } from './pipeline-expr.js';
import { Phase } from './semantics.js';
import { hasFixedFootprint, isPlain } from './type-facts.js';
import { asAccess, asAddressSpace } from './type-generators.js';
import { concretize, convert, mismatch, requirePhase } from './values.js';

/** Checks a `var`, `let`, `const` or `override`, at any scope. */
export function checkVariable(c: Context, variable: Variable): void {
  if (variable.kind === DeclarationKind.Let) checkLet(c, variable);
  else if (variable.kind === DeclarationKind.Const) checkConst(c, variable);
  else if (variable.kind === DeclarationKind.Override) checkOverride(c, variable);
  else if (variable.depth > 0) checkLocalVar(c, variable);
  else checkGlobalVar(c, variable);
  variable.resolved = true;
}

/** Finds the type from what is written or from the initializer, which must be known by `latest`. */
function checkTypeAndInitializer(c: Context, variable: Variable, latest: Phase): Type {
  const { declaredType, initializer } = variable;
  if (declaredType) {
    checkBefore(c, initializer, checkType, declaredType);
    variable.type = c.typeOf(declaredType);
    // With its type known, uses of it can be checked even if its initializer is wrong.
    variable.resolved = latest === Phase.Runtime && variable.type.constructible;
  }
  if (!initializer) {
    if (!declaredType)
      c.report.fail('missing-type', variable, `${quote(variable.name.text)} needs a type or an initializer`);
    return variable.type;
  }
  checkValue(c, initializer);
  if (c.phaseOf(initializer) > latest || (c.skippedPointer && latest !== Phase.Runtime)) {
    const remedy = variable.depth > 0 ? "use 'let' for a value that is not constant" : undefined;
    requirePhase(c, initializer, latest, initializerOf(variable), remedy);
  }
  if (!declaredType) {
    if (latest !== Phase.Const) concretize(c, initializer);
    variable.type = c.typeOf(initializer);
  } else if (!convert(c, initializer, variable.type)) {
    mismatch(c, initializer, variable.type, initializerOf(variable), variable);
  }
  return variable.type;
}

const initializerOf = (variable: Variable): string =>
  `the initializer of ${kindName(variable)} ${quote(variable.name.text)}`;

function checkLet(c: Context, variable: Variable): void {
  const type = checkTypeAndInitializer(c, variable, Phase.Runtime);
  if (type.kind === 'pointer') variable.root = c.rootOf(variable.initializer as Expr);
  else if (type.constructible) checkStorage(c, type, undefined, variable);
  else if (!isHandle(type))
    c.report.fail(
      'invalid-type',
      variable,
      `a 'let' cannot hold ${quote(type.name)}`,
      "take a pointer to it with '&' instead",
    );
}

function checkConst(c: Context, variable: Variable): void {
  const type = checkTypeAndInitializer(c, variable, Phase.Const);
  checkStorage(c, type, undefined, variable);
  const { value } = c.constantOf(variable.initializer as Expr) as Constant;
  variable.constant = new Constant(type, value, variable.linkedName, plainSpan(variable));
}

function checkOverride(c: Context, variable: Variable): void {
  const { attributes, initializer } = variable;
  const type = checkTypeAndInitializer(c, variable, Phase.Override);
  allowOnly(c, attributes, ['id'], "an 'override'");
  const id = integerAttribute(c, attributes, 'id', 0, 0xffff);
  if (type.kind !== 'scalar')
    c.report.fail('invalid-type', variable, `an 'override' must be a scalar, not ${quote(type.name)}`);
  const name = variable.linkedName;
  variable.override = {
    kind: 'override',
    name,
    type,
    id,
    span: plainSpan(variable),
    initializer: initializer && pipelineExpr(c, initializer),
  };
}

function checkAddressSpace(c: Context, variable: Variable, implied: AddressSpace): void {
  const { template } = variable;
  for (const argument of template) checkExpression(c, argument);
  variable.space = template.length > 0 ? asAddressSpace(c, template[0]) : implied;
  variable.access = template.length > 1 ? asAccess(c, template[1]) : defaultAccess(variable.space);
  if (template.length > 1 && variable.space !== 'storage')
    c.report.fail('invalid-address-space', variable, "only a 'storage' variable can have an access mode");
}

function checkLocalVar(c: Context, variable: Variable): void {
  const type = checkTypeAndInitializer(c, variable, Phase.Runtime);
  const at = variable.declaredType ?? variable;
  if (variable.template.length > 0) checkAddressSpace(c, variable, 'function');
  if (variable.space !== 'function') {
    variable.resolved = false;
    c.report.fail(
      'invalid-address-space',
      variable,
      `a ${quote(variable.space)} variable must be declared at module scope`,
    );
  }
  checkStorage(c, type, 'function', at);
  if (!type.constructible)
    c.report.fail('invalid-type', at, `a variable in a function cannot hold ${quote(type.name)}`);
}

function checkGlobalVar(c: Context, variable: Variable): void {
  const { attributes, initializer } = variable;
  const name = variable.name.text;
  const type = checkTypeAndInitializer(c, variable, Phase.Override);
  checkAddressSpace(c, variable, 'handle');
  const { space, access } = variable;
  if (isHandle(type)) {
    if (space !== 'handle')
      c.report.fail(
        'invalid-address-space',
        variable,
        `a variable of type ${quote(type.name)} takes no address space`,
      );
  } else if (space === 'handle' || space === 'function') {
    const remedy = "write 'var<private>', 'var<workgroup>', 'var<uniform>' or 'var<storage>'";
    c.report.fail(
      'invalid-address-space',
      variable,
      `${quote(name)} needs an address space that suits module scope`,
      remedy,
    );
  } else {
    checkStorage(c, type, space, variable.declaredType ?? variable);
    if (!isPlain(type) && type.kind !== 'buffer')
      c.report.fail('invalid-type', variable, `a variable cannot hold ${quote(type.name)}`);
    if (space !== 'storage' && !hasFixedFootprint(c, type))
      c.report.fail(
        'invalid-address-space',
        variable,
        `${quote(type.name)} has no fixed size, so it must be in 'storage'`,
      );
    checkMemoryView(c, type, space, access, variable);
  }
  if (initializer && space !== 'private')
    c.report.fail(
      'invalid-address-space',
      variable,
      `at module scope only a 'private' variable can have an initializer`,
    );
  variable.resolved = true;

  const isBound = space === 'uniform' || space === 'storage' || space === 'handle';
  allowOnly(
    c,
    attributes,
    isBound ? ['group', 'binding'] : [],
    isBound ? 'a variable' : `a ${quote(space)} variable`,
  );
  const group = integerAttribute(c, attributes, 'group');
  const binding = integerAttribute(c, attributes, 'binding');
  if (isBound && (group === undefined || binding === undefined))
    c.report.fail(
      'missing-attribute',
      variable,
      `${quote(name)} is a resource, so it needs both '@group' and '@binding'`,
    );
  variable.global = {
    name: variable.linkedName,
    space,
    access,
    type,
    group,
    binding,
    span: plainSpan(variable),
    initializer: initializer && pipelineExpr(c, initializer),
  };
}

export function checkAssertion(c: Context, condition: Expr, at: Place): void {
  checkValue(c, condition);
  requirePhase(c, condition, Phase.Const, 'an assertion');
  if (c.typeOf(condition) !== BOOL) mismatch(c, condition, BOOL, 'an assertion');
  if (c.constantOf(condition)?.value === 1) return;
  const sides = c.kindOf(condition) === ExprKind.Binary ? [c.leftOf(condition), c.rightOf(condition)] : [];
  const notes = sides
    .filter((side) => c.kindOf(side) !== ExprKind.Literal)
    .map((side) => `${c.report.quote(side)} is ${c.constantOf(side)?.value}`);
  c.report.fail('assertion-failed', at, `the assertion ${c.report.quote(condition)} is false`, ...notes);
}
