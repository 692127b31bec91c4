import { Op } from '@lanewise/ir';
import { recover } from '../report.js';
import {
  type Attribute,
  Behavior,
  type BlockStatement,
  blockStatement,
  DeclarationKind,
  type ErrorStatement,
  type Expr,
  Flaw,
  type IfStatement,
  type LoopStatement,
  NO_ATTRIBUTES,
  type Span,
  type Statement,
  StatementKind,
  type SwitchClause,
  type Variable,
  type VariableKind,
} from './ast.js';
import { ExprKind } from './expressions.js';
import { parseAttributes, refuseAttributes } from './parse-attribute.js';
import { Chain, parseConditional, tokenAfterCondition } from './parse-condition.js';
import { binaryOp, parseExpression, parseTarget } from './parse-expression.js';
import { parseVariableName, parseVariableRest, refuseForeignDeclaration } from './parse-variable.js';
import type { Parser } from './parser.js';
import { atLandmark, doubt, mendKeyword, skipStatement } from './recovery.js';
import { TO_ASSIGNMENT, Token } from './token.js';

/** A block whose declarations go in the scope that is already open. */
export function parseBlockInScope(p: Parser, attributes: readonly Attribute[]): BlockStatement {
  const { start } = p;
  p.open(Token.BraceOpen, "'{' to start a block");
  const statements = parseStatements(p);
  closeBlock(p, "a statement or '}'");
  return blockStatement(start, p.previousEnd, attributes, statements);
}

const MISSING_BRACE = "a '}' may be missing before this";

/** A block that runs into the next function, or the end of the text, is kept. */
function closeBlock(p: Parser, wanted: string): void {
  if (p.atEnd || atLandmark(p)) {
    const found = p.atEnd ? 'the end of the text' : p.report.quote(p.span);
    const note = p.atEnd ? undefined : MISSING_BRACE;
    p.complain('syntax', p.span, `expected ${wanted}, found ${found}`, note);
    p.depth--;
  } else {
    p.close(Token.BraceClose, wanted);
  }
}

function parseBlock(p: Parser, attributes: readonly Attribute[] = parseAttributes(p)): BlockStatement {
  p.scopes.enter();
  const block = parseBlockInScope(p, attributes);
  p.scopes.leave();
  return block;
}

function parseStatements(p: Parser): readonly Statement[] {
  const { pending } = p;
  const first = pending.length;
  const { depth } = p;
  const scopeDepth = p.scopes.depth;
  const chain = new Chain();
  // Dawn needs one more level to look for a statement, even in an empty block.
  p.descend();
  p.depth = depth;
  while (p.token !== Token.BraceClose && !p.atEnd && !atContinuing(p) && !atLandmark(p)) {
    if (p.accept(Token.Semicolon)) continue;
    const { at } = p;
    const count = pending.length;
    const firstExpression = p.expressions.count;
    try {
      const isGroup = tokenAfterCondition(p) === Token.BraceOpen;
      const statement = parseConditional(p, chain, parseStatement);
      if (statement) pending.push(statement);
      if (isGroup && statement?.kind === StatementKind.Block) spillLocals(p, statement);
      p.isLost = false;
    } catch (thrown) {
      recover(thrown);
      p.depth = depth;
      p.scopes.leaveTo(scopeDepth);
      pending.length = count;
      pending.push(parseErrorStatement(p, at, firstExpression));
    }
  }
  return pending.splice(first);
}

function spillLocals(p: Parser, { statements }: BlockStatement): void {
  for (const inner of statements) if (inner.kind === StatementKind.Declare) p.scopes.spill(inner.variable);
}

/** Makes a node of the faulty statement that starts at `at`. */
function parseErrorStatement(p: Parser, at: number, firstExpression: number): ErrorStatement {
  const { depth } = p;
  const scopeDepth = p.scopes.depth;
  const variable = p.unfinished as Variable | undefined;
  const expressions = p.expressions.rootsFrom(firstExpression);
  const blocks: BlockStatement[] = [];
  p.unfinished = undefined;
  if (variable) {
    variable.flaw = Flaw.Unfinished;
    p.scopes.declare(variable);
  }
  skipStatement(p, at, () => {
    const { quietTo } = p;
    p.quietTo = Number.POSITIVE_INFINITY;
    try {
      blocks.push(parseBlock(p));
    } catch (thrown) {
      recover(thrown);
      p.depth = depth;
      p.scopes.leaveTo(scopeDepth);
    }
    p.quietTo = quietTo;
  });
  doubt(p, at);
  const { start, end } = p.spanFrom(at);
  return { kind: StatementKind.Error, start, end, variable, expressions, blocks };
}

const MISSPELT_KEYWORDS = ['let', 'var', 'const', 'return', 'while', 'switch'];

function parseStatement(p: Parser, attributes: readonly Attribute[], at: number): Statement {
  if (p.token === Token.Identifier && (p.peek() === Token.Identifier || p.peek() === Token.Literal))
    mendKeyword(p, MISSPELT_KEYWORDS);
  switch (p.token) {
    case Token.If:
      return parseIf(p, attributes);
    case Token.Switch:
      return parseSwitch(p, attributes);
    case Token.Loop:
    case Token.For:
    case Token.While:
      return parseLoop(p, attributes, p.unrollHint(at));
    case Token.BraceOpen:
      return parseBlock(p, attributes);
  }
  if (atLandmark(p))
    p.fail(
      'syntax',
      attributes[0] ?? p.span,
      "expected a statement or '}', found a declaration",
      MISSING_BRACE,
    );
  refuseAttributes(p, attributes, 'this statement');
  // Dawn does not count a level for `break if`.
  const levels = p.token === Token.Break ? 0 : 1;
  p.depth += levels;
  const statement = parseSimpleStatement(p);
  p.depth -= levels;
  p.expect(Token.Semicolon, "';' after the statement");
  return statement;
}

function parseSimpleStatement(p: Parser): Statement {
  const { start, end } = p;
  switch (p.token) {
    case Token.Return: {
      p.advance();
      const value = p.sees(Token.Semicolon) || p.sees(Token.BraceClose) ? undefined : parseExpression(p);
      return { kind: StatementKind.Return, start, end: p.previousEnd, value };
    }
    case Token.Break:
      p.advance();
      if (p.accept(Token.If)) return expressionStatement(p, StatementKind.BreakIf, start);
      return { kind: StatementKind.Break, start, end, value: undefined };
    case Token.Continue:
      p.advance();
      return { kind: StatementKind.Continue, start, end, value: undefined };
    case Token.Discard:
      p.advance();
      return { kind: StatementKind.Discard, start, end, value: undefined };
    case Token.ConstAssert:
      p.advance();
      return expressionStatement(p, StatementKind.ConstAssert, start);
    default:
      return parseDeclarationOrUpdate(p);
  }
}

function expressionStatement(
  p: Parser,
  kind: StatementKind.BreakIf | StatementKind.ConstAssert | StatementKind.Phony,
  start: number,
): Statement {
  const value = parseExpression(p);
  return { kind, start, end: p.previousEnd, value };
}

function parseDeclarationOrUpdate(p: Parser): Statement {
  let kind: VariableKind;
  if (p.token === Token.Let) kind = DeclarationKind.Let;
  else if (p.token === Token.Var) kind = DeclarationKind.Var;
  else if (p.token === Token.Const) kind = DeclarationKind.Const;
  else return parseUpdate(p);
  const { start } = p;
  const variable = parseVariableName(p, kind);
  parseVariableRest(p, variable);
  p.scopes.declare(variable);
  p.unfinished = undefined;
  return { kind: StatementKind.Declare, start, end: p.previousEnd, variable };
}

/** An assignment of any kind, or a call. */
function parseUpdate(p: Parser): Statement {
  const { start, token } = p;
  if (p.accept(Token.Underscore)) {
    p.expect(Token.Assign, "'=' after '_'");
    return expressionStatement(p, StatementKind.Phony, start);
  }
  if (token === Token.Identifier) refuseForeignDeclaration(p);
  else if (token !== Token.ParenOpen && token !== Token.Star && token !== Token.And && token !== Token.AndAnd)
    p.unexpected('a statement', STATEMENT_HINTS[token]);

  const target = parseTarget(p);
  if (p.accept(Token.Assign)) {
    const value = parseExpression(p);
    return { kind: StatementKind.Assign, start, end: p.previousEnd, target, value };
  }
  const operator = p.span;
  let op: Op;
  let value: Expr | undefined;
  if (p.accept(Token.PlusPlus)) {
    op = Op.Add;
  } else if (p.accept(Token.MinusMinus)) {
    op = Op.Subtract;
  } else if (p.token >= Token.StarAssign && p.token <= Token.ShiftRightAssign) {
    op = binaryOp(p.token - TO_ASSIGNMENT);
    p.advance();
    value = parseExpression(p);
  } else if (p.expressions.kindOf(target) === ExprKind.Call && token === Token.Identifier) {
    return { kind: StatementKind.Call, start, end: p.previousEnd, value: target };
  } else {
    return p.unexpected(
      "'=' or another assignment",
      "to evaluate an expression and drop it, write '_ = ...'",
    );
  }
  return { kind: StatementKind.Update, start, end: p.previousEnd, target, value, op, operator };
}

const STATEMENT_HINTS: Partial<Record<Token, string>> = {
  [Token.PlusPlus]: "'++' goes after the variable",
  [Token.MinusMinus]: "'--' goes after the variable",
  [Token.Alias]: 'an alias is declared at module scope',
  [Token.Override]: 'an override is declared at module scope',
};

/** Links a chain of `else if` in a loop, so that its length costs no stack. */
function parseIf(p: Parser, attributes: readonly Attribute[]): IfStatement {
  const first = parseIfArm(p, attributes);
  for (let last = first; p.accept(Token.Else); ) {
    if (p.token !== Token.If) {
      last.otherwise = parseBlock(p);
      break;
    }
    const next = parseIfArm(p, NO_ATTRIBUTES);
    last.otherwise = next;
    last = next;
  }
  return first;
}

function parseIfArm(p: Parser, attributes: readonly Attribute[]): IfStatement {
  const { start } = p;
  p.advance();
  const condition = parseExpression(p);
  const end = p.previousEnd;
  const body = parseBlock(p);
  return {
    kind: StatementKind.If,
    start,
    end,
    attributes,
    behaviors: 0,
    condition,
    body,
    otherwise: undefined,
  };
}

function parseSwitch(p: Parser, attributes: readonly Attribute[]): Statement {
  const { start } = p;
  p.advance();
  const selector = parseExpression(p);
  const end = p.previousEnd;
  const bodyAttributes = parseAttributes(p);
  const clauses: SwitchClause[] = [];
  p.open(Token.BraceOpen, "'{'");
  const chain = new Chain();
  while (p.token === Token.Case || p.token === Token.Default || p.token === Token.At) {
    const clause = parseConditional(p, chain, parseClause);
    if (clause) clauses.push(clause);
  }
  p.close(Token.BraceClose, "'case', 'default' or '}'");
  return {
    kind: StatementKind.Switch,
    start,
    end,
    attributes,
    behaviors: 0,
    selector,
    bodyAttributes,
    clauses,
  };
}

function parseClause(p: Parser, attributes: readonly Attribute[]): SwitchClause {
  refuseAttributes(p, attributes, 'a case');
  const { start, end } = p;
  const selectors: Expr[] = [];
  const defaults: Span[] = [];
  const isList = p.accept(Token.Case);
  if (!isList && p.token !== Token.Default) p.unexpected("'case' or 'default'");
  do {
    if (p.token === Token.Default) {
      defaults.push(p.span);
      p.advance();
    } else {
      selectors.push(parseExpression(p));
    }
  } while (
    isList &&
    p.accept(Token.Comma) &&
    !p.sees(Token.Colon) &&
    !p.sees(Token.BraceOpen) &&
    !p.sees(Token.At)
  );
  p.accept(Token.Colon);
  return { start, end, selectors, defaults, body: parseBlock(p) };
}

/** Whether a `continuing` block starts here, perhaps after a condition. */
const atContinuing = (p: Parser): boolean =>
  p.token === Token.Continuing || tokenAfterCondition(p) === Token.Continuing;

function parseContinuing(p: Parser): BlockStatement {
  p.expect(Token.Continuing, "'continuing'");
  // A `continue` may have skipped their blocks.
  p.scopes.forgetSpills();
  return parseBlock(p);
}

function parseLoop(p: Parser, attributes: readonly Attribute[], unroll: number): LoopStatement {
  const { start, end, token } = p;
  let kind: LoopStatement['kind'];
  let initializer: Statement | undefined;
  let condition: Expr | undefined;
  let continuing: Statement | undefined;
  let body: BlockStatement;
  p.advance();
  p.scopes.enter();
  if (token === Token.For) {
    kind = StatementKind.For;
    p.open(Token.ParenOpen, "'(' after 'for'");
    if (!p.sees(Token.Semicolon)) initializer = parseDeclarationOrUpdate(p);
    p.expect(Token.Semicolon, "';' after the loop's initializer");
    if (!p.sees(Token.Semicolon)) condition = parseExpression(p);
    p.expect(Token.Semicolon, "';' after the loop's condition");
    if (!p.sees(Token.ParenClose)) continuing = parseUpdate(p);
    p.close(Token.ParenClose, "')'");
    body = parseBlock(p);
  } else if (token === Token.While) {
    kind = StatementKind.While;
    condition = parseExpression(p);
    body = parseBlock(p);
  } else {
    kind = StatementKind.Loop;
    const bodyAttributes = parseAttributes(p);
    const bodyStart = p.start;
    p.open(Token.BraceOpen, "'{'");
    const statements = parseStatements(p);
    const chain = new Chain();
    while (!continuing && atContinuing(p)) continuing = parseConditional(p, chain, parseContinuing);
    while (continuing && chain.isOpen && atContinuing(p)) parseConditional(p, chain, parseContinuing);
    closeBlock(p, continuing ? "'}', since 'continuing' ends a loop" : "a statement or '}'");
    body = blockStatement(bodyStart, p.previousEnd, bodyAttributes, statements);
  }
  p.scopes.leave();
  const behaviors = Behavior.Next;
  return {
    kind,
    start,
    end,
    attributes,
    behaviors,
    initializer,
    condition,
    body,
    continuing,
    unroll,
    firstWrite: 0,
    endWrite: 0,
  };
}
