import { DeclarationKind, NO_EXPRS, Variable, type VariableKind } from './ast.js';
import { parseExpression, parseName, parseTemplateList } from './parse-expression.js';
import type { Parser } from './parser.js';
import { Token } from './token.js';

/** A `var`, `let`, `const` or `override`, from its keyword to its name. */
export function parseVariableName(p: Parser, kind: VariableKind): Variable {
  p.advance();
  let template = NO_EXPRS;
  if (kind === DeclarationKind.Var) {
    if (p.token === Token.Less) p.fail('syntax', p.span, "this '<' has no closing '>'");
    if (p.token === Token.TemplateOpen) template = parseTemplateList(p);
    if (template.length > 2)
      p.fail('syntax', template[2], "a 'var' takes only an address space and an access mode");
  }
  const { start, end } = p;
  const variable = new Variable(kind, p.declaredName(), start, end);
  variable.template = template;
  p.unfinished = variable;
  return variable;
}

/** The type and initializer that follow a variable's name. */
export function parseVariableRest(p: Parser, variable: Variable): void {
  if (p.accept(Token.Colon)) variable.declaredType = parseName(p, 'a type');
  if (p.accept(Token.Assign)) variable.initializer = parseExpression(p);
  else if (variable.kind === DeclarationKind.Let || variable.kind === DeclarationKind.Const)
    p.unexpected("'=' and an initializer");
}

/** Explains `f32 x` and `x: f32`, which declare variables in other languages. */
export function refuseForeignDeclaration(p: Parser): void {
  const next = p.peek();
  if (next === Token.Colon) p.fail('syntax', p.span, "a declaration starts with 'var', 'let' or 'const'");
  if (next === Token.Identifier) {
    p.fail(
      'syntax',
      p.span,
      `expected a declaration or statement, found ${p.report.quote(p.span)} and another name`,
      "a variable is declared as 'var name: type', and a function as 'fn name() -> type'",
    );
  }
}
