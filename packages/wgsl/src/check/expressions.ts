import { BOOL, type Constant, F16, Op, Trait, type Type, traits, VOID } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { appended } from '../lists.js';
import { ABANDON, quote } from '../report.js';
import {
  Category,
  calleeOf,
  type Declaration,
  DeclarationKind,
  type Expr,
  ExprKind,
  Phase,
  type Variable,
} from '../syntax/ast.js';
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
  const isDeclared = call.kind === ExprKind.Call;
  const isConstructor = !isDeclared && call.left.name.word.meaning !== Meaning.Builtin;
  if (
    isDeclared
      ? calleeOf(call).mustUse
      : isConstructor || call.left.declaration || traits(call.op) & Trait.MustUse
  )
    c.report.fail(
      call,
      `the result of ${c.report.quote(call.left)} must be used`,
      "to drop it, write '_ = ...'",
    );
}

function visit(c: Context, expr: Expr, depth: number, skipped: boolean): void {
  if (depth > LIMITS.expressionDepth) {
    const message = `this expression nests more than ${LIMITS.expressionDepth} operations deep`;
    c.report.fail(expr, message, "each operator of a chain counts as a level: split it with 'let'");
  }
  const inner = depth + 1;
  switch (expr.kind) {
    case ExprKind.Literal: {
      const value = expr.name.constant as Constant;
      if (value.type === F16 && !c.hasF16) c.requireExtension('f16', expr);
      expr.type = value.type;
      expr.phase = skipped ? Phase.Skipped : Phase.Const;
      if (!skipped) expr.value = value;
      return;
    }
    case ExprKind.Identifier:
      visitIdentifier(c, expr, inner, skipped);
      return;
    case ExprKind.Member:
      visit(c, expr.left, inner, skipped);
      checkMember(c, expr);
      return;
    case ExprKind.Binary:
      visit(c, expr.left, inner, skipped);
      visit(c, expr.right, inner, skipped);
      checkBinary(c, expr);
      return;
    case ExprKind.Call:
      visitCall(c, expr, depth, skipped);
      if (expr.type === VOID) c.report.fail(expr, `${c.report.quote(expr.left)} returns no value`);
      return;
    case ExprKind.Index:
      visit(c, expr.left, inner, skipped);
      visit(c, expr.right, inner, skipped);
      checkIndex(c, expr);
      return;
    case ExprKind.ShortCircuit: {
      const { left } = expr;
      visit(c, left, inner, skipped);
      const decides = left.type === BOOL && left.value?.value === (expr.op === Op.LogicalOr ? 1 : 0);
      visit(c, expr.right, inner, skipped || decides);
      checkBinary(c, expr);
      return;
    }
    default:
      visit(c, expr.left, inner, skipped);
      if (expr.kind === ExprKind.Unary) checkUnary(c, expr);
      else if (expr.kind === ExprKind.AddressOf) checkAddressOf(c, expr);
      else checkDereference(c, expr);
      if (skipped && expr.kind !== ExprKind.Unary) c.skippedPointer = expr;
      if (skipped) expr.phase = Phase.Skipped;
  }
}

function visitCall(c: Context, call: Expr, depth: number, skipped: boolean): void {
  const { args, left: callee } = call;
  visit(c, callee, depth + 1, skipped);
  const meaning = callee.declaration ? Meaning.None : callee.name.word.meaning;
  const isType = callee.category === Category.Type || meaning >= Meaning.Vector;
  if (!isType && meaning !== Meaning.Builtin && callee.declaration?.kind !== DeclarationKind.Function)
    wrongCategory(c, callee, 'a function or a type', [Meaning.Builtin, ...TYPE_MEANINGS]);
  let phase = skipped ? Phase.Skipped : Phase.Const;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    visit(c, arg, depth + 1, skipped);
    load(c, arg);
    if (arg.phase > phase) phase = arg.phase;
  }
  call.phase = phase;
  if (meaning === Meaning.Builtin) checkBuiltinCall(c, call);
  else if (isType) checkConstructor(c, call);
  else checkFunctionCall(c, call);
}

function visitIdentifier(c: Context, expr: Expr, inner: number, skipped: boolean): void {
  const { args, name } = expr;
  // A template list is evaluated even where the value is not.
  for (let i = 0; i < args.length; i++) visit(c, args[i], inner, false);
  const declaration = expr.declaration ?? name.global;
  if (declaration) {
    useDeclaration(c, expr, declaration, skipped);
    return;
  }
  const { meaning, type } = name.word;
  expr.category = Category.Type;
  if (meaning >= Meaning.Vector && (args.length > 0 || meaning > Meaning.Array)) {
    expr.type = generateType(c, expr);
    return;
  }
  if (args.length > 0 && meaning > Meaning.Reserved && meaning !== Meaning.Builtin) noTemplate(c, expr);
  if (meaning !== Meaning.Type) expr.category = Category.Other;
  else if (type.scalar === F16 && !c.hasF16) c.requireExtension('f16', expr);
  expr.type = type;
}

function noTemplate(c: Context, expr: Expr): never {
  c.report.fail(expr, `${quote(expr.name.text)} takes no template list`);
}

function useDeclaration(c: Context, expr: Expr, declaration: Declaration, skipped: boolean): void {
  if (!declaration.resolved) throw ABANDON;
  if (expr.args.length > 0) noTemplate(c, expr);
  expr.declaration = declaration;
  expr.type = declaration.type;
  switch (declaration.kind) {
    case DeclarationKind.Var:
      if (declaration.depth === 0) useGlobal(c, expr, declaration);
      if (declaration.space !== 'handle') expr.category = Category.Reference;
      break;
    case DeclarationKind.Let:
    case DeclarationKind.Parameter:
      break;
    case DeclarationKind.Const:
      expr.phase = Phase.Const;
      if (!skipped) expr.value = declaration.constant;
      break;
    case DeclarationKind.Override:
      expr.phase = Phase.Override;
      break;
    default:
      expr.category = declaration.kind === DeclarationKind.Function ? Category.Other : Category.Type;
      return;
  }
  if (skipped) expr.phase = Phase.Skipped;
  if (c.bypasses.length > 0) checkNotBypassed(c, expr);
}

function useGlobal(c: Context, expr: Expr, variable: Variable): void {
  const user =
    c.fn ?? c.report.fail(expr, `the variable ${quote(expr.name.text)} can be used only in a function`);
  if (variable.use?.user === user) return;
  variable.use = { variable, user, at: expr, read: undefined, write: undefined };
  user.uses = appended(user.uses, variable.use);
}

function checkNotBypassed(c: Context, expr: Expr): void {
  const bypass = c.bypasses.find(({ variables }) => variables.has(expr.name));
  if (!bypass) return;
  const name = quote(expr.name.text);
  c.report.fail(
    bypass.by,
    `this 'continue' skips the declaration of ${name}, which the 'continuing' block uses`,
    { at: bypass.variables.get(expr.name) ?? expr, message: `${name} is declared here` },
    { at: expr, message: 'and used here' },
  );
}
