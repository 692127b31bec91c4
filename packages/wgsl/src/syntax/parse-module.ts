import type { SourceFile } from '@lanewise/ir';
import { appended } from '@lanewise/tables';
import { LIMITS } from '../limits.js';
import { quote, type Report, recover } from '../report.js';
import {
  type Attribute,
  type Declaration,
  DeclarationKind,
  ExpressionDeclaration,
  Flaw,
  FunctionDeclaration,
  type Member,
  Name,
  StructDeclaration,
  Variable,
  type VariableKind,
} from './ast.js';
import { Field, tokenize } from './lexer.js';
import { parseAttributes, parseDiagnosticFilter, refuseAttributes } from './parse-attribute.js';
import { Chain, Groups, parseConditional } from './parse-condition.js';
import { parseExpression, parseName } from './parse-expression.js';
import { atImport, parseImport } from './parse-import.js';
import { parseBlockInScope } from './parse-statement.js';
import { parseVariableName, parseVariableRest, refuseForeignDeclaration } from './parse-variable.js';
import { type ParseOptions, Parser } from './parser.js';
import { doubt, mendKeyword, skipItem } from './recovery.js';
import { Token } from './token.js';
import type { Item, ModuleSyntax, SyntaxTree } from './tree.js';
import { EXTENSIONS, LANGUAGE_FEATURES, PLAIN_WORD } from './vocabulary.js';

/** Adds a file to the tree, and binds its local names. Past a limit, the rest of the file is one error node. */
export function parseModule(
  tree: SyntaxTree,
  file: SourceFile,
  report: Report,
  options: ParseOptions,
): ModuleSyntax {
  const tokens = tokenize(file, tree, options.isDefined !== undefined);
  const module: ModuleSyntax = {
    file,
    tokens,
    items: [],
    imports: [],
    inactive: [],
    spills: [],
    leftOut: new Map(),
    enables: new Map(),
    requires: new Set(),
    filters: [],
    declarations: [],
  };
  tree.modules.push(module);
  const p = new Parser(tree, module, report, options);
  try {
    checkSize(p);
    // Keywords, opening brackets and declared names give none.
    tree.expressions.reserve(Math.ceil(0.8 * tokens.significant));
    parseItems(p);
  } catch (thrown) {
    p.moveTo(tokens.count * Field.Stride);
    if (p.itemAt < p.at)
      module.items.push({ kind: 'error', ...p.spanFrom(p.itemAt), declaration: undefined });
    throw thrown;
  }
  for (const [again, first] of p.scopes.redeclarations) {
    const isCertain = [again, first].every(
      ({ start, flaw }) => flaw !== Flaw.Unfinished && !tree.isDoubtful(start),
    );
    again.flaw ||= Flaw.Ambiguous;
    first.flaw ||= Flaw.Ambiguous;
    const note = { at: first, message: 'it is first declared here' };
    if (isCertain)
      report.error(
        'redeclaration',
        again,
        `${quote(again.name.text)} is already declared in this scope`,
        note,
      );
  }
  return module;
}

function checkSize({ module: { file, tokens }, report }: Parser): void {
  const refuse = (reason: string): never =>
    report.stop(
      'limit-exceeded',
      { start: file.start, end: file.start },
      `the shader is too large: it has ${reason}`,
    );
  if (file.text.length > LIMITS.sourceLength)
    refuse(`${file.text.length} characters, and the limit is 16 MiB`);
  if (tokens.significant > LIMITS.tokens) refuse(`over ${LIMITS.tokens} names, literals and operators`);
}

function parseItems(p: Parser): void {
  const { module } = p;
  const groups = new Groups();
  let lostAttributes = false;
  for (; !p.atEnd; p.itemAt = p.at) {
    let kind: Item['kind'] = 'error';
    let declaration: Declaration | undefined;
    p.unfinished = undefined;
    try {
      const node = groups.accept(p) ? undefined : parseConditional(p, groups.chain, parseItem);
      const parsed = node && p.scopes.inactive === 0 ? node : 'inactive';
      if (typeof parsed === 'string') kind = parsed;
      else [kind, declaration] = ['declaration', parsed];
      const leftOut = kind === 'inactive' ? (p.unfinished as Declaration | undefined) : undefined;
      if (leftOut) module.leftOut.set(leftOut.name.text, leftOut);
      p.isLost = false;
      if ((lostAttributes || p.itemAt < p.quietTo) && declaration) doubtHeader(p, declaration);
      lostAttributes = false;
    } catch (thrown) {
      recover(thrown);
      p.depth = 0;
      declaration = p.scopes.inactive === 0 ? (p.unfinished as Declaration | undefined) : undefined;
      if (declaration) declaration.flaw = Flaw.Unfinished;
      if (module.declarations.length === 0 && !declaration) p.tree.mayLackDirectives = true;
      lostAttributes = skipItem(p);
      doubt(p, p.itemAt);
    }
    p.scopes.endGlobal(declaration);
    if (declaration) module.declarations.push(declaration);
    if (declaration?.kind === DeclarationKind.Function || declaration?.kind === DeclarationKind.Struct)
      p.functionAt = p.itemAt;
    const { start, end } = p.spanFrom(p.itemAt);
    module.items.push({ kind, start, end, declaration });
  }
  if (groups.isOpen) p.complain('syntax', p.span, "expected a declaration or '}', found the end of the text");
}

function doubtHeader(p: Parser, declaration: Declaration): void {
  const { start, end } = p.spanFrom(p.itemAt);
  declaration.flaw = Flaw.Ambiguous;
  p.tree.doubt(start, declaration.kind === DeclarationKind.Function ? declaration.body.start : end);
}

function parseItem(p: Parser, attributes: readonly Attribute[]): Declaration | Item['kind'] {
  if (attributes.length === 0 && p.accept(Token.Semicolon)) return 'empty';
  const isImport = atImport(p);
  if (!isImport && p.token !== Token.Enable && p.token !== Token.Requires && p.token !== Token.Diagnostic)
    return parseDeclaration(p, attributes);
  const what = isImport ? 'an import' : 'a directive';
  refuseAttributes(p, attributes, what);
  if (followsDeclaration(p)) p.complain('syntax', p.span, `${what} must come before all declarations`);
  if (!isImport) return parseDirective(p);
  for (const entry of parseImport(p)) if (p.scopes.inactive === 0) p.module.imports.push(entry);
  return 'import';
}

/** Only a declaration in the author's same file counts, so that a prelude or an included file may come first. */
function followsDeclaration(p: Parser): boolean {
  const { sources } = p.tree;
  const fileOf = (offset: number): unknown => sources.fileAt(sources.origin(offset).start);
  const last = p.module.items.at(-1);
  const isLate = last?.kind === 'declaration' || last?.kind === 'empty';
  return isLate && fileOf(last.start) === fileOf(p.start);
}

function parseDirective(p: Parser): 'directive' {
  const { module, token } = p;
  const isActive = p.scopes.inactive === 0;
  if (token === Token.Diagnostic) {
    const filter = parseDiagnosticFilter(p, p.start);
    if (isActive) module.filters.push(filter);
  } else {
    p.advance();
    do {
      const { span } = p;
      if (!isActive) p.identifier('a name');
      else if (token === Token.Requires) module.requires.add(p.word(LANGUAGE_FEATURES, 'language feature'));
      else {
        const name = p.word(EXTENSIONS, 'extension');
        if (!module.enables.has(name)) module.enables.set(name, span);
      }
    } while (p.accept(Token.Comma) && !p.sees(Token.Semicolon));
  }
  p.expect(Token.Semicolon, "';' after the directive");
  return 'directive';
}

const MISSPELT_KEYWORDS = ['struct', 'var', 'const', 'override', 'alias'];

function parseDeclaration(p: Parser, attributes: readonly Attribute[]): Declaration {
  if (p.token === Token.Identifier && p.peek() === Token.Identifier) mendKeyword(p, MISSPELT_KEYWORDS);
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
      return p.fail('syntax', p.span, "'let' can be used only in a function", {
        message: "at module scope, use 'const'",
        replace: p.span,
        by: 'const',
      });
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
    ? new ExpressionDeclaration(DeclarationKind.Alias, p.declaredName(), start, end)
    : new ExpressionDeclaration(DeclarationKind.Assertion, new Name('', PLAIN_WORD), start, end);
  p.unfinished = declaration;
  if (isAlias) p.expect(Token.Assign, "'=' and a type");
  declaration.expression = isAlias ? parseName(p, 'a type') : parseExpression(p);
  p.close(Token.Semicolon, "';' after the declaration");
  return declaration;
}

function parseStruct(p: Parser): StructDeclaration {
  p.advance();
  const { start, end } = p;
  const struct = new StructDeclaration(DeclarationKind.Struct, p.declaredName(), start, end);
  p.unfinished = struct;
  p.open(Token.BraceOpen, "'{'");
  const chain = new Chain();
  while (p.token !== Token.BraceClose) {
    const member = parseConditional(p, chain, parseMember);
    if (member) struct.members.push(member);
    if (p.token === Token.Semicolon) {
      p.complain('syntax', p.span, "struct members are separated by ',', not ';'", {
        replace: p.span,
        by: ',',
      });
      p.token = Token.Comma;
    }
    if (!p.accept(Token.Comma)) break;
  }
  p.close(Token.BraceClose, "',' or '}'");
  return struct;
}

function parseMember(p: Parser, attributes: readonly Attribute[]): Member {
  const { start, end } = p;
  const name = p.identifier("a member's name");
  p.expect(Token.Colon, "':' and the member's type");
  return { start, end, name, attributes, type: parseName(p, 'a type') };
}

function parseFunction(p: Parser, attributes: readonly Attribute[]): FunctionDeclaration {
  p.advance();
  const { start, end } = p;
  const fn = new FunctionDeclaration(DeclarationKind.Function, p.declaredName(), start, end);
  fn.attributes = attributes;
  p.unfinished = fn;
  p.open(Token.ParenOpen, "'('");
  const chain = new Chain();
  while (p.token !== Token.ParenClose) {
    const parameter = parseConditional(p, chain, parseParameter);
    if (parameter) fn.parameters = appended(fn.parameters, parameter);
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
  const { faults, expressions } = p;
  const before = expressions.count;
  p.unfinished = undefined;
  try {
    fn.body = parseBlockInScope(p, bodyAttributes);
  } finally {
    p.unfinished = fn;
  }
  fn.size = expressions.count - before;
  fn.isWhole = p.faults === faults;
  return fn;
}

function parseParameter(p: Parser, attributes: readonly Attribute[]): Variable {
  const { start, end } = p;
  const parameter = new Variable(DeclarationKind.Parameter, p.identifier("a parameter's name"), start, end);
  parameter.attributes = attributes;
  p.expect(Token.Colon, "':' and the parameter's type");
  parameter.declaredType = parseName(p, 'a type');
  return parameter;
}
