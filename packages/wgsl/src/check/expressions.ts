import { BOOL, type Constant, F16, Op, Trait, type Type, traits, VOID } from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { LIMITS } from '../limits.js';
import { attempt, quote, recover } from '../report.js';
import { type Declaration, DeclarationKind, type Expr, Flaw, type Variable } from '../syntax/ast.js';
import { ExprKind } from '../syntax/expressions.js';
import { Meaning, TYPE_MEANINGS } from '../syntax/vocabulary.js';
import { checkAddressOf, checkDereference, checkIndex, checkMember } from './access.js';
import { checkBuiltinCall } from './builtin-calls.js';
import { checkConstructor } from './constructors.js';
import type { Context } from './context.js';
import { checkFunctionCall } from './function-calls.js';
import { checkBinary, checkUnary } from './operations.js';
import { Category, Phase } from './semantics.js';
import { asType, generateType } from './type-generators.js';
import { wrongCategory } from './unknown-names.js';
import { load, requireOperand } from './values.js';

// The one recursive walk over expressions. The rule for each kind of node sees its operands already checked.

/** Checks an expression of any category. */
export const checkExpression = (c: Context, expr: Expr): void => visit(c, expr, 0, false);

export function checkValue(c: Context, expr: Expr): void {
  visit(c, expr, 0, false);
  load(c, expr);
}

/** Runs `check` on what comes before `value`. If that fails, it still checks `value` for faults of its own. */
export function checkBefore(
  c: Context,
  value: Expr | undefined,
  check: (c: Context, expr: Expr) => void,
  expr: Expr,
): void {
  try {
    check(c, expr);
  } catch (thrown) {
    recover(thrown);
    abandonAfter(c, value ? [value] : [], 0, false);
  }
}

export function checkType(c: Context, expr: Expr): Type {
  visit(c, expr, 0, false);
  return asType(c, expr);
}

export function checkCallStatement(c: Context, call: Expr): void {
  visitCall(c, call, 0, false);
  const isDeclared = c.kindOf(call) === ExprKind.Call;
  const isConstructor = !isDeclared && c.nameOf(c.leftOf(call)).word.meaning !== Meaning.Builtin;
  if (
    isDeclared
      ? c.calleeOf(call).mustUse
      : isConstructor || c.declarationOf(c.leftOf(call)) || traits(c.opOf(call)) & Trait.MustUse
  )
    c.report.fail(
      'unused-result',
      call,
      `the result of ${c.report.quote(c.leftOf(call))} must be used`,
      "to drop it, write '_ = ...'",
    );
}

function visit(c: Context, expr: Expr, depth: number, skipped: boolean): void {
  if (depth > LIMITS.expressionDepth) {
    const message = `this expression nests more than ${LIMITS.expressionDepth} operations deep`;
    c.report.stop(
      'limit-exceeded',
      expr,
      message,
      "each operator of a chain counts as a level: split it with 'let'",
    );
  }
  const inner = depth + 1;
  switch (c.syntax.kindOf(expr)) {
    case ExprKind.Literal: {
      const value = c.tree.literals[c.syntax.spellingOf(expr)] as Constant;
      if (value.type === F16 && !c.hasF16) c.requireExtension('f16', expr);
      c.setType(expr, value.type);
      c.setPhase(expr, skipped ? Phase.Skipped : Phase.Const);
      if (!skipped) c.setConstant(expr, value);
      return;
    }
    case ExprKind.Identifier:
      visitIdentifier(c, expr, inner, skipped);
      return;
    case ExprKind.Member:
      visit(c, c.leftOf(expr), inner, skipped);
      checkMember(c, expr);
      return;
    case ExprKind.Binary:
    case ExprKind.ShortCircuit:
      visitOperands(c, expr, inner, skipped);
      checkBinary(c, expr);
      return;
    case ExprKind.Call:
      visitCall(c, expr, depth, skipped);
      if (c.typeOf(expr) === VOID)
        c.report.fail('invalid-call', expr, `${c.report.quote(c.leftOf(expr))} returns no value`);
      return;
    case ExprKind.Index:
      visitOperands(c, expr, inner, skipped);
      checkIndex(c, expr);
      return;
    case ExprKind.Error:
      c.report.abandon();
      return;
    default:
      visit(c, c.leftOf(expr), inner, skipped);
      if (c.kindOf(expr) === ExprKind.Unary) checkUnary(c, expr);
      else if (c.kindOf(expr) === ExprKind.AddressOf) checkAddressOf(c, expr);
      else checkDereference(c, expr);
      if (skipped && c.kindOf(expr) !== ExprKind.Unary) c.skippedPointer = expr;
      if (skipped) c.setPhase(expr, Phase.Skipped);
  }
}

/** Once one operand has failed, checks the others for faults of their own, and gives up. */
function abandonAfter(c: Context, operands: readonly Expr[], depth: number, skipped: boolean): never {
  for (const operand of operands) {
    attempt(() => {
      visit(c, operand, depth, skipped);
      requireOperand(c, operand);
    });
  }
  c.report.abandon();
}

function visitOperands(c: Context, expr: Expr, depth: number, skipped: boolean): void {
  const left = c.leftOf(expr);
  const isShortCircuit = c.syntax.kindOf(expr) === ExprKind.ShortCircuit;
  try {
    visit(c, left, depth, skipped);
    requireOperand(c, left);
  } catch (thrown) {
    recover(thrown);
    abandonAfter(c, [c.rightOf(expr)], depth, skipped || isShortCircuit);
  }
  const decides =
    isShortCircuit &&
    c.typeOf(left) === BOOL &&
    c.constantOf(left)?.value === (c.opOf(expr) === Op.LogicalOr ? 1 : 0);
  visit(c, c.rightOf(expr), depth, skipped || decides);
}

function visitCall(c: Context, call: Expr, depth: number, skipped: boolean): void {
  const args = c.argsOf(call);
  const callee = c.leftOf(call);
  let meaning: Meaning;
  let isType: boolean;
  let phase = skipped ? Phase.Skipped : Phase.Const;
  let next = 0;
  try {
    visit(c, callee, depth + 1, skipped);
    meaning = c.declarationOf(callee) ? Meaning.None : c.nameOf(callee).word.meaning;
    isType = c.categoryOf(callee) === Category.Type || meaning >= Meaning.Vector;
    if (!isType && meaning !== Meaning.Builtin && c.declarationOf(callee)?.kind !== DeclarationKind.Function)
      wrongCategory(c, callee, 'a function or a type', [Meaning.Builtin, ...TYPE_MEANINGS]);
    while (next < args.length) {
      const arg = args[next++];
      visit(c, arg, depth + 1, skipped);
      load(c, arg);
      if (c.phaseOf(arg) > phase) phase = c.phaseOf(arg);
    }
  } catch (thrown) {
    recover(thrown);
    abandonAfter(c, args.slice(next), depth + 1, skipped);
  }
  c.setPhase(call, phase);
  if (meaning === Meaning.Builtin) checkBuiltinCall(c, call);
  else if (isType) checkConstructor(c, call);
  else checkFunctionCall(c, call);
}

function visitIdentifier(c: Context, expr: Expr, inner: number, skipped: boolean): void {
  const args = c.argsOf(expr);
  const name = c.nameOf(expr);
  // A template list is evaluated even where the value is not.
  for (let i = 0; i < args.length; i++) visit(c, args[i], inner, false);
  const declaration = c.syntax.localOf(expr) ?? name.global;
  if (declaration) {
    useDeclaration(c, expr, declaration, skipped);
    return;
  }
  const { meaning, type } = name.word;
  c.setCategory(expr, Category.Type);
  if (meaning >= Meaning.Vector && (args.length > 0 || meaning > Meaning.Array)) {
    c.setType(expr, generateType(c, expr));
    return;
  }
  if (args.length > 0 && meaning > Meaning.Reserved && meaning !== Meaning.Builtin) noTemplate(c, expr);
  if (meaning !== Meaning.Type) c.setCategory(expr, Category.Other);
  else if (type.scalar === F16 && !c.hasF16) c.requireExtension('f16', expr);
  c.setType(expr, type);
}

function noTemplate(c: Context, expr: Expr): never {
  c.report.fail('invalid-template', expr, `${quote(c.nameOf(expr).text)} takes no template list`);
}

function useDeclaration(c: Context, expr: Expr, declaration: Declaration, skipped: boolean): void {
  if (!declaration.resolved || declaration.flaw !== Flaw.None) c.report.abandon();
  if (c.syntax.hasArgs(expr)) noTemplate(c, expr);
  c.setDeclaration(expr, declaration);
  c.setType(expr, declaration.type);
  switch (declaration.kind) {
    case DeclarationKind.Var:
      if (declaration.depth === 0) useGlobal(c, expr, declaration);
      if (declaration.space !== 'handle') c.setCategory(expr, Category.Reference);
      break;
    case DeclarationKind.Let:
    case DeclarationKind.Parameter:
      break;
    case DeclarationKind.Const:
      c.setPhase(expr, Phase.Const);
      if (!skipped) c.setConstant(expr, declaration.constant);
      break;
    case DeclarationKind.Override:
      c.setPhase(expr, Phase.Override);
      break;
    default:
      c.setCategory(expr, declaration.kind === DeclarationKind.Function ? Category.Other : Category.Type);
      return;
  }
  if (skipped) c.setPhase(expr, Phase.Skipped);
  if (c.bypasses.length > 0) checkNotBypassed(c, expr);
}

function useGlobal(c: Context, expr: Expr, variable: Variable): void {
  const user =
    c.fn ??
    c.report.fail(
      'not-constant',
      expr,
      `the variable ${quote(c.nameOf(expr).text)} can be used only in a function`,
    );
  if (variable.use?.user === user) return;
  variable.use = { variable, user, at: expr, read: undefined, write: undefined };
  user.uses = appended(user.uses, variable.use);
}

function checkNotBypassed(c: Context, expr: Expr): void {
  const bypass = c.bypasses.find(({ variables }) => variables.has(c.nameOf(expr)));
  if (!bypass) return;
  const name = quote(c.nameOf(expr).text);
  c.report.fail(
    'invalid-control-flow',
    bypass.by,
    `this 'continue' skips the declaration of ${name}, which the 'continuing' block uses`,
    { at: bypass.variables.get(c.nameOf(expr)) ?? expr, message: `${name} is declared here` },
    { at: expr, message: 'and used here' },
  );
}
