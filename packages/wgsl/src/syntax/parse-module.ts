import { appended } from '@lanewise/tables';
import { LIMITS } from '../limits.js';
import { quote, type Report, recover } from '../report.js';
import {
  type Attribute,
  type Declaration,
  DeclarationKind,
  ExpressionDeclaration,
  FunctionDeclaration,
  type ModuleSyntax,
  NO_NAME,
  StructDeclaration,
  Variable,
  type VariableKind,
} from './ast.js';
import { expressionCount, resetExpressions } from './expression-table.js';
import { tokenize } from './lexer.js';
import { parseAttributes, parseDiagnosticFilter, refuseAttributes } from './parse-attribute.js';
import { parseExpression, parseName } from './parse-expression.js';
import { parseBlockInScope } from './parse-statement.js';
import { parseVariableName, parseVariableRest, refuseForeignDeclaration } from './parse-variable.js';
import { Parser } from './parser.js';
import { Token } from './token.js';
import { EXTENSIONS, LANGUAGE_FEATURES } from './vocabulary.js';

/** Parses the report's source and binds its local names. The tree is whole only if there is no error. */
export function parseModule(report: Report): ModuleSyntax {
  const tokens = tokenize(report.source);
  if (tokens.significant > LIMITS.tokens)
    report.stop(
      { start: 0, end: 0 },
      `the shader is too large: it has over ${LIMITS.tokens} names, literals and operators`,
    );
  resetExpressions(tokens.significant, tokens.names);
  const p = new Parser(tokens, report);
  const module: ModuleSyntax = {
    enables: [],
    enableSpans: new Map(),
    requires: [],
    filters: [],
    declarations: [],
    literals: tokens.literals,
    tokenCount: tokens.count,
  };
  let directivesAllowed = true;
  while (p.token !== Token.End) {
    const { at } = p;
    try {
      if (isDirective(p.token)) {
        if (!directivesAllowed) p.fail(p.span, 'a directive must come before all declarations');
        parseDirective(p, module);
      } else {
        directivesAllowed = false;
        if (p.accept(Token.Semicolon)) continue;
        module.declarations.push(parseDeclaration(p));
      }
    } catch (thrown) {
      recover(thrown);
      p.depth = 0;
      skipDeclaration(p, at);
    }
    p.scopes.endGlobal();
  }
  if (report.errorCount === 0) {
    for (const [again, first] of p.scopes.redeclarations) {
      const note = { at: first, message: 'it is first declared here' };
      report.error(again, `${quote(again.name.text)} is already declared in this scope`, note);
    }
  }
  return module;
}

const isDirective = (token: Token): boolean =>
  token === Token.Enable || token === Token.Requires || token === Token.Diagnostic;

/** Moves past a fault to the next function or struct, or past the next `;` outside braces. */
function skipDeclaration(p: Parser, at: number): void {
  const fault = p.at;
  const isStray = fault === at;
  p.moveTo(at);
  while (!p.atEnd) {
    const { token } = p;
    p.skipBalanced();
    if (p.at < fault) continue;
    if (p.token === Token.Fn || p.token === Token.Struct) return;
    // After a stray token, what follows is likely the rest of a function that was closed too early.
    if (!isStray && p.at > fault && (token === Token.Semicolon || token === Token.BraceOpen)) return;
  }
}

function parseDirective(p: Parser, module: ModuleSyntax): void {
  if (p.token === Token.Diagnostic) {
    module.filters.push(parseDiagnosticFilter(p, p.start));
  } else {
    const isEnable = p.token === Token.Enable;
    const names = isEnable ? module.enables : module.requires;
    p.advance();
    do {
      const { span } = p;
      const name = isEnable ? p.word(EXTENSIONS, 'extension') : p.word(LANGUAGE_FEATURES, 'language feature');
      if (names.includes(name)) continue;
      names.push(name);
      if (isEnable) module.enableSpans.set(name, span);
    } while (p.accept(Token.Comma) && !p.sees(Token.Semicolon));
  }
  p.expect(Token.Semicolon, "';' after the directive");
}

function parseDeclaration(p: Parser): Declaration {
  const attributes = parseAttributes(p);
  switch (p.token) {
    case Token.Fn:
      return parseFunction(p, attributes);
    case Token.Struct:
      refuseAttributes(p, attributes, 'a struct');
      return parseStruct(p);
    case Token.Var:
      return parseGlobalVariable(p, DeclarationKind.Var, attributes);
    case Token.Override:
      return parseGlobalVariable(p, DeclarationKind.Override, attributes);
    case Token.Const:
      refuseAttributes(p, attributes, "a 'const'");
      return parseGlobalVariable(p, DeclarationKind.Const, attributes);
    case Token.Alias:
    case Token.ConstAssert:
      refuseAttributes(p, attributes, p.report.quote(p.span));
      return parseAliasOrAssertion(p);
    case Token.Let:
      return p.fail(p.span, "'let' can be used only in a function", "at module scope, use 'const'");
    default:
      if (p.token === Token.Identifier) refuseForeignDeclaration(p);
      return p.unexpected(
        'a declaration',
        p.token === Token.BraceClose ? "there is no '{' left to close" : undefined,
      );
  }
}

function parseGlobalVariable(p: Parser, kind: VariableKind, attributes: readonly Attribute[]): Variable {
  p.descend();
  const variable = parseVariableName(p, kind);
  variable.attributes = attributes;
  p.scopes.beginGlobal(variable);
  parseVariableRest(p, variable);
  p.close(Token.Semicolon, "';' after the declaration");
  return variable;
}

function parseAliasOrAssertion(p: Parser): ExpressionDeclaration {
  const isAlias = p.token === Token.Alias;
  const keyword = p.span;
  p.open(p.token, 'a declaration');
  const { start, end } = isAlias ? p : keyword;
  const declaration = isAlias
    ? new ExpressionDeclaration(DeclarationKind.Alias, p.identifier('a name'), start, end)
    : new ExpressionDeclaration(DeclarationKind.Assertion, NO_NAME, start, end);
  p.scopes.beginGlobal(declaration);
  if (isAlias) p.expect(Token.Assign, "'=' and a type");
  declaration.expression = isAlias ? parseName(p, 'a type') : parseExpression(p);
  p.close(Token.Semicolon, "';' after the declaration");
  return declaration;
}

function parseStruct(p: Parser): StructDeclaration {
  p.advance();
  const { start, end } = p;
  const struct = new StructDeclaration(DeclarationKind.Struct, p.identifier('a name'), start, end);
  p.scopes.beginGlobal(struct);
  p.open(Token.BraceOpen, "'{'");
  while (p.token !== Token.BraceClose) {
    const attributes = parseAttributes(p);
    const { start, end } = p;
    const name = p.identifier("a member's name");
    p.expect(Token.Colon, "':' and the member's type");
    struct.members.push({ start, end, name, attributes, type: parseName(p, 'a type') });
    if (p.token === Token.Semicolon) p.fail(p.span, "struct members are separated by ',', not ';'");
    if (!p.accept(Token.Comma)) break;
  }
  p.close(Token.BraceClose, "',' or '}'");
  return struct;
}

function parseFunction(p: Parser, attributes: readonly Attribute[]): FunctionDeclaration {
  p.advance();
  const { start, end } = p;
  const fn = new FunctionDeclaration(DeclarationKind.Function, p.identifier('a name'), start, end);
  fn.attributes = attributes;
  p.scopes.beginGlobal(fn);
  p.open(Token.ParenOpen, "'('");
  while (p.token !== Token.ParenClose) {
    fn.parameters = appended(fn.parameters, parseParameter(p));
    if (!p.accept(Token.Comma)) break;
  }
  p.close(Token.ParenClose, "',' or ')'");
  if (p.accept(Token.Arrow)) {
    fn.returnAttributes = parseAttributes(p);
    fn.returnType = parseName(p, 'the return type');
  }
  const bodyAttributes = parseAttributes(p);
  p.scopes.enter();
  for (const parameter of fn.parameters) p.scopes.declare(parameter);
  const before = expressionCount();
  fn.body = parseBlockInScope(p, bodyAttributes);
  fn.size = expressionCount() - before;
  return fn;
}

function parseParameter(p: Parser): Variable {
  const attributes = parseAttributes(p);
  const { start, end } = p;
  const parameter = new Variable(DeclarationKind.Parameter, p.identifier("a parameter's name"), start, end);
  parameter.attributes = attributes;
  p.expect(Token.Colon, "':' and the parameter's type");
  parameter.declaredType = parseName(p, 'a type');
  return parameter;
}
