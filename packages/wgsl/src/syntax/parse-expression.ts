import { Op } from '@lanewise/ir';
import { type Expr, NO_EXPRS } from './ast.js';
import { ExprKind } from './expressions.js';
import { parsePath } from './parse-import.js';
import type { Parser } from './parser.js';
import { Token } from './token.js';

/** The operation of each binary operator, from `Token.Star`. */
const BINARY_OPS: readonly Op[] = [
  Op.Multiply,
  Op.Divide,
  Op.Remainder,
  Op.Add,
  Op.Subtract,
  Op.And,
  Op.Or,
  Op.Xor,
  Op.ShiftLeft,
  Op.ShiftRight,
  Op.Less,
  Op.LessEqual,
  Op.Greater,
  Op.GreaterEqual,
  Op.Equal,
  Op.NotEqual,
  Op.LogicalAnd,
  Op.LogicalOr,
  Op.Subtract,
];

export const binaryOp = (token: Token): Op => BINARY_OPS[token - Token.Star];

const node = (p: Parser, kind: ExprKind, start: number, left: Expr): Expr =>
  p.expressions.add(kind, start, p.previousEnd, left);

function binary(p: Parser, operator: Token, start: number, left: Expr, right: Expr): Expr {
  const isLogical = operator === Token.AndAnd || operator === Token.OrOr;
  const expr = node(p, isLogical ? ExprKind.ShortCircuit : ExprKind.Binary, start, left);
  p.expressions.setOp(expr, binaryOp(operator));
  p.expressions.setRight(expr, right);
  return expr;
}

/** WGSL's operators have only a partial order of precedence, so each family has its own function. */
export function parseExpression(p: Parser): Expr {
  const { start } = p;
  let expr = parseUnary(p);
  let operator = p.token;
  if (operator < Token.Star) return expr;
  const firstOperator = p.start;
  if (operator >= Token.And && operator <= Token.Xor) {
    while (p.accept(operator)) expr = binary(p, operator, start, expr, parseUnary(p));
  } else {
    expr = parseRelation(p, start, expr);
    operator = p.token;
    if (operator === Token.AndAnd || operator === Token.OrOr) {
      while (p.accept(operator))
        expr = binary(p, operator, start, expr, parseRelation(p, p.start, parseUnary(p)));
    }
  }
  if (p.token >= Token.Star) {
    p.fail(
      'syntax',
      { start: firstOperator, end: p.end },
      `${p.report.quote(p.span)} cannot follow the operator before it without parentheses`,
      'WGSL gives these operators no precedence over each other: add parentheses to say which comes first',
    );
  }
  return expr;
}

function parseRelation(p: Parser, start: number, first: Expr): Expr {
  const left = parseShiftOrSum(p, start, first);
  const operator = p.token;
  if (operator < Token.Less || operator > Token.NotEqual) return left;
  p.advance();
  return binary(p, operator, start, left, parseShiftOrSum(p, p.start, parseUnary(p)));
}

function parseShiftOrSum(p: Parser, start: number, first: Expr): Expr {
  let operator = p.token;
  if (operator === Token.ShiftLeft || operator === Token.ShiftRight) {
    p.advance();
    return binary(p, operator, start, first, parseUnary(p));
  }
  let sum = parseProduct(p, start, first);
  for (;;) {
    operator = p.token;
    if (operator === Token.Plus || operator === Token.Minus) {
      p.advance();
      sum = binary(p, operator, start, sum, parseProduct(p, p.start, parseUnary(p)));
    } else if (operator === Token.MinusMinus) {
      const sign = p.start + 1;
      sum = binary(
        p,
        operator,
        start,
        sum,
        parseProduct(p, sign, parsePrefixed(p, ExprKind.Unary, Op.Negate, sign)),
      );
    } else {
      return sum;
    }
  }
}

function parseProduct(p: Parser, start: number, first: Expr): Expr {
  let product = first;
  for (let operator = p.token; operator >= Token.Star && operator <= Token.Percent; operator = p.token) {
    p.advance();
    product = binary(p, operator, start, product, parseUnary(p));
  }
  return product;
}

function parseUnary(p: Parser): Expr {
  const { start } = p;
  switch (p.token) {
    case Token.Identifier:
      return parseSuffixes(p, start, parseNameOrCall(p));
    case Token.Literal: {
      const literal = p.expressions.add(ExprKind.Literal, start, p.end);
      p.expressions.setSpelling(literal, p.spelling);
      p.advance();
      if (p.sees(Token.Identifier)) skipWideSuffix(p);
      return parseSuffixes(p, start, literal);
    }
    case Token.ParenOpen: {
      p.open(Token.ParenOpen, "'('");
      const inner = parseExpression(p);
      p.close(Token.ParenClose, "')'");
      return parseSuffixes(p, start, inner);
    }
    case Token.Minus:
      return parsePrefixed(p, ExprKind.Unary, Op.Negate);
    case Token.MinusMinus: {
      p.descend();
      const twice = node(p, ExprKind.Unary, start, parsePrefixed(p, ExprKind.Unary, Op.Negate, start + 1));
      p.depth--;
      p.expressions.setOp(twice, Op.Negate);
      return twice;
    }
    case Token.Invalid:
      return parseSuffixes(p, start, parseInvalid(p));
    case Token.Bang:
      return parsePrefixed(p, ExprKind.Unary, Op.Not);
    case Token.Tilde:
      return parsePrefixed(p, ExprKind.Unary, Op.Complement);
    case Token.Star:
      return parsePrefixed(p, ExprKind.Dereference, Op.Removed);
    case Token.And:
      return parsePrefixed(p, ExprKind.AddressOf, Op.Removed);
    default:
      return p.unexpected('an expression', MISSING_OPERATORS[p.token]);
  }
}

function skipWideSuffix(p: Parser): void {
  if (p.start !== p.previousEnd || !/^l[iuf]$/.test(p.name.text)) return;
  if (p.scopes.inactive === 0)
    p.fail('invalid-literal', p.span, 'WGSL has no 64-bit literals: only wgpu does');
  p.advance();
}

const MISSING_OPERATORS: Partial<Record<Token, string>> = {
  [Token.Plus]: "WGSL has no unary '+'",
  [Token.PlusPlus]: "'++' goes after a variable, and is a statement of its own",
  [Token.BraceOpen]: "a composite value is written as a call of its type, such as 'array(1, 2)'",
};

function parsePrefixed(p: Parser, kind: ExprKind, op: Op, start: number = p.start): Expr {
  p.advance();
  p.descend();
  const expr = node(p, kind, start, parseUnary(p));
  p.depth--;
  p.expressions.setOp(expr, op);
  return expr;
}

/** Takes a token that is not one, such as a malformed number or a fragment's hole, for an operand. */
function parseInvalid(p: Parser): Expr {
  p.complainOfInvalidToken();
  const expr = p.expressions.add(ExprKind.Error, p.start, p.end);
  p.advance();
  return expr;
}

/** A name with its template list, if it has one. */
export function parseName(p: Parser, wanted: string): Expr {
  if (p.token !== Token.Identifier) return p.token === Token.Invalid ? parseInvalid(p) : p.unexpected(wanted);
  const { start } = p;
  let { spelling } = p;
  if (p.peek() === Token.ColonColon) spelling = parsePath(p);
  else p.advance();
  const template = p.sees(Token.TemplateOpen) ? parseTemplateList(p) : undefined;
  const identifier = p.expressions.add(ExprKind.Identifier, start, p.previousEnd);
  p.expressions.setSpelling(identifier, spelling);
  if (template) p.expressions.setArgs(identifier, template);
  p.scopes.bind(identifier);
  return identifier;
}

function parseNameOrCall(p: Parser): Expr {
  const identifier = parseName(p, 'a name');
  if (p.token !== Token.ParenOpen) {
    if (p.expressions.hasArgs(identifier) && (p.token === Token.Identifier || p.token === Token.Literal)) {
      p.fail(
        'syntax',
        identifier,
        `${p.report.quote(identifier)} is read as a name with a template list`,
        'if these are comparisons, put parentheses around each',
      );
    }
    return identifier;
  }
  const args = parseArguments(p);
  const call = node(p, ExprKind.Call, p.expressions.startOf(identifier), identifier);
  p.expressions.setArgs(call, args);
  return call;
}

export function parseTemplateList(p: Parser): readonly Expr[] {
  p.open(Token.TemplateOpen, "'<'");
  const list = parseList(p, Token.TemplateClose);
  p.close(Token.TemplateClose, "',' or '>'");
  return list;
}

export function parseArguments(p: Parser): readonly Expr[] {
  p.open(Token.ParenOpen, "'('");
  const list = p.token === Token.ParenClose ? NO_EXPRS : parseList(p, Token.ParenClose);
  p.close(Token.ParenClose, "',' or ')'");
  return list;
}

/** One or more expressions. Short lists are built whole, since a first `push` reserves room for 17. */
function parseList(p: Parser, closer: Token): Expr[] {
  const first = parseExpression(p);
  if (!p.accept(Token.Comma) || p.token === closer) return [first];
  const second = parseExpression(p);
  if (!p.accept(Token.Comma) || p.token === closer) return [first, second];
  const third = parseExpression(p);
  if (!p.accept(Token.Comma) || p.token === closer) return [first, second, third];
  const list = [first, second, third, parseExpression(p)];
  while (p.accept(Token.Comma) && p.token !== closer) list.push(parseExpression(p));
  return list;
}

function parseSuffixes(p: Parser, start: number, base: Expr): Expr {
  let expr = base;
  for (;;) {
    if (p.accept(Token.Period)) {
      const { spelling } = p;
      p.identifier("a member's name");
      expr = node(p, ExprKind.Member, start, expr);
      p.expressions.setSpelling(expr, spelling);
    } else if (p.token === Token.BracketOpen) {
      p.open(Token.BracketOpen, "'['");
      const index = parseExpression(p);
      p.close(Token.BracketClose, "']'");
      expr = node(p, ExprKind.Index, start, expr);
      p.expressions.setRight(expr, index);
    } else {
      return expr;
    }
  }
}

/** What a statement may start with: the target of an assignment, or a call. */
export function parseTarget(p: Parser): Expr {
  const { start } = p;
  if (p.token === Token.Identifier) return parseSuffixes(p, start, parseNameOrCall(p));
  if (p.token === Token.ParenOpen) {
    p.open(Token.ParenOpen, "'('");
    const inner = parseTarget(p);
    p.close(Token.ParenClose, "')'");
    return parseSuffixes(p, start, inner);
  }
  const prefixes: [ExprKind, number][] = [];
  while (p.token === Token.Star || p.token === Token.And || p.token === Token.AndAnd) {
    prefixes.push([p.token === Token.Star ? ExprKind.Dereference : ExprKind.AddressOf, p.start]);
    if (p.token === Token.AndAnd) prefixes.push([ExprKind.AddressOf, p.start + 1]);
    p.advance();
  }
  if (prefixes.length === 0) p.unexpected('something to assign to');
  return prefixes.reduceRight((inner, [kind, at]) => node(p, kind, at, inner), parseTarget(p));
}
