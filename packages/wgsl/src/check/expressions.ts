import { BOOL, F16, Op, Trait, type Type, traits, VOID } from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { LIMITS } from '../limits.js';
import { ABANDON, quote } from '../report.js';
import { type Declaration, DeclarationKind, type Expr, type Variable } from '../syntax/ast.js';
import {
  argsOf,
  Category,
  calleeOf,
  categoryOf,
  constantOf,
  declarationOf,
  ExprKind,
  hasArgs,
  kindOf,
  leftOf,
  nameOf,
  opOf,
  Phase,
  phaseOf,
  rightOf,
  setCategory,
  setConstant,
  setDeclaration,
  setPhase,
  setType,
  spellingOf,
  typeOf,
} from '../syntax/expression-table.js';
import { Meaning } from '../syntax/vocabulary.js';
import { checkAddressOf, checkDereference, checkIndex, checkMember } from './access.js';
import { checkBuiltinCall } from './builtin-calls.js';
import { checkConstructor } from './constructors.js';
import type { Context } from './context.js';
import { checkFunctionCall } from './function-calls.js';
import { checkBinary, checkUnary } from './operations.js';
import { asType, generateType, TYPE_MEANINGS } from './type-generators.js';
import { wrongCategory } from './unknown-names.js';
import { load } from './values.js';

// The one recursive walk over expressions. The rule for each kind of node sees its operands already checked.

/** Checks an expression of any category. */
export const checkExpression = (c: Context, expr: Expr): void => visit(c, expr, 0, false);

export function checkValue(c: Context, expr: Expr): void {
  visit(c, expr, 0, false);
  load(c, expr);
}

export function checkType(c: Context, expr: Expr): Type {
  visit(c, expr, 0, false);
  return asType(c, expr);
}

export function checkCallStatement(c: Context, call: Expr): void {
  visitCall(c, call, 0, false);
  const isDeclared = kindOf(call) === ExprKind.Call;
  const isConstructor = !isDeclared && nameOf(leftOf(call)).word.meaning !== Meaning.Builtin;
  if (
    isDeclared
      ? calleeOf(call).mustUse
      : isConstructor || declarationOf(leftOf(call)) || traits(opOf(call)) & Trait.MustUse
  )
    c.report.fail(
      call,
      `the result of ${c.report.quote(leftOf(call))} must be used`,
      "to drop it, write '_ = ...'",
    );
}

function visit(c: Context, expr: Expr, depth: number, skipped: boolean): void {
  if (depth > LIMITS.expressionDepth) {
    const message = `this expression nests more than ${LIMITS.expressionDepth} operations deep`;
    c.report.fail(expr, message, "each operator of a chain counts as a level: split it with 'let'");
  }
  const inner = depth + 1;
  switch (kindOf(expr)) {
    case ExprKind.Literal: {
      const value = c.syntax.literals[spellingOf(expr)];
      if (value.type === F16 && !c.hasF16) c.requireExtension('f16', expr);
      setType(expr, value.type);
      setPhase(expr, skipped ? Phase.Skipped : Phase.Const);
      if (!skipped) setConstant(expr, value);
      return;
    }
    case ExprKind.Identifier:
      visitIdentifier(c, expr, inner, skipped);
      return;
    case ExprKind.Member:
      visit(c, leftOf(expr), inner, skipped);
      checkMember(c, expr);
      return;
    case ExprKind.Binary:
      visit(c, leftOf(expr), inner, skipped);
      visit(c, rightOf(expr), inner, skipped);
      checkBinary(c, expr);
      return;
    case ExprKind.Call:
      visitCall(c, expr, depth, skipped);
      if (typeOf(expr) === VOID) c.report.fail(expr, `${c.report.quote(leftOf(expr))} returns no value`);
      return;
    case ExprKind.Index:
      visit(c, leftOf(expr), inner, skipped);
      visit(c, rightOf(expr), inner, skipped);
      checkIndex(c, expr);
      return;
    case ExprKind.ShortCircuit: {
      const left = leftOf(expr);
      visit(c, left, inner, skipped);
      const decides =
        typeOf(left) === BOOL && constantOf(left)?.value === (opOf(expr) === Op.LogicalOr ? 1 : 0);
      visit(c, rightOf(expr), inner, skipped || decides);
      checkBinary(c, expr);
      return;
    }
    default:
      visit(c, leftOf(expr), inner, skipped);
      if (kindOf(expr) === ExprKind.Unary) checkUnary(c, expr);
      else if (kindOf(expr) === ExprKind.AddressOf) checkAddressOf(c, expr);
      else checkDereference(c, expr);
      if (skipped && kindOf(expr) !== ExprKind.Unary) c.skippedPointer = expr;
      if (skipped) setPhase(expr, Phase.Skipped);
  }
}

function visitCall(c: Context, call: Expr, depth: number, skipped: boolean): void {
  const args = argsOf(call);
  const callee = leftOf(call);
  visit(c, callee, depth + 1, skipped);
  const meaning = declarationOf(callee) ? Meaning.None : nameOf(callee).word.meaning;
  const isType = categoryOf(callee) === Category.Type || meaning >= Meaning.Vector;
  if (!isType && meaning !== Meaning.Builtin && declarationOf(callee)?.kind !== DeclarationKind.Function)
    wrongCategory(c, callee, 'a function or a type', [Meaning.Builtin, ...TYPE_MEANINGS]);
  let phase = skipped ? Phase.Skipped : Phase.Const;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    visit(c, arg, depth + 1, skipped);
    load(c, arg);
    if (phaseOf(arg) > phase) phase = phaseOf(arg);
  }
  setPhase(call, phase);
  if (meaning === Meaning.Builtin) checkBuiltinCall(c, call);
  else if (isType) checkConstructor(c, call);
  else checkFunctionCall(c, call);
}

function visitIdentifier(c: Context, expr: Expr, inner: number, skipped: boolean): void {
  const args = argsOf(expr);
  const name = nameOf(expr);
  // A template list is evaluated even where the value is not.
  for (let i = 0; i < args.length; i++) visit(c, args[i], inner, false);
  const declaration = declarationOf(expr) ?? name.global;
  if (declaration) {
    useDeclaration(c, expr, declaration, skipped);
    return;
  }
  const { meaning, type } = name.word;
  setCategory(expr, Category.Type);
  if (meaning >= Meaning.Vector && (args.length > 0 || meaning > Meaning.Array)) {
    setType(expr, generateType(c, expr));
    return;
  }
  if (args.length > 0 && meaning > Meaning.Reserved && meaning !== Meaning.Builtin) noTemplate(c, expr);
  if (meaning !== Meaning.Type) setCategory(expr, Category.Other);
  else if (type.scalar === F16 && !c.hasF16) c.requireExtension('f16', expr);
  setType(expr, type);
}

function noTemplate(c: Context, expr: Expr): never {
  c.report.fail(expr, `${quote(nameOf(expr).text)} takes no template list`);
}

function useDeclaration(c: Context, expr: Expr, declaration: Declaration, skipped: boolean): void {
  if (!declaration.resolved) throw ABANDON;
  if (hasArgs(expr)) noTemplate(c, expr);
  setDeclaration(expr, declaration);
  setType(expr, declaration.type);
  switch (declaration.kind) {
    case DeclarationKind.Var:
      if (declaration.depth === 0) useGlobal(c, expr, declaration);
      if (declaration.space !== 'handle') setCategory(expr, Category.Reference);
      break;
    case DeclarationKind.Let:
    case DeclarationKind.Parameter:
      break;
    case DeclarationKind.Const:
      setPhase(expr, Phase.Const);
      if (!skipped) setConstant(expr, declaration.constant);
      break;
    case DeclarationKind.Override:
      setPhase(expr, Phase.Override);
      break;
    default:
      setCategory(expr, declaration.kind === DeclarationKind.Function ? Category.Other : Category.Type);
      return;
  }
  if (skipped) setPhase(expr, Phase.Skipped);
  if (c.bypasses.length > 0) checkNotBypassed(c, expr);
}

function useGlobal(c: Context, expr: Expr, variable: Variable): void {
  const user =
    c.fn ?? c.report.fail(expr, `the variable ${quote(nameOf(expr).text)} can be used only in a function`);
  if (variable.use?.user === user) return;
  variable.use = { variable, user, at: expr, read: undefined, write: undefined };
  user.uses = appended(user.uses, variable.use);
}

function checkNotBypassed(c: Context, expr: Expr): void {
  const bypass = c.bypasses.find(({ variables }) => variables.has(nameOf(expr)));
  if (!bypass) return;
  const name = quote(nameOf(expr).text);
  c.report.fail(
    bypass.by,
    `this 'continue' skips the declaration of ${name}, which the 'continuing' block uses`,
    { at: bypass.variables.get(nameOf(expr)) ?? expr, message: `${name} is declared here` },
    { at: expr, message: 'and used here' },
  );
}
