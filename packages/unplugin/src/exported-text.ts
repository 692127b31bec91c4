import { parse } from '@babel/parser';

type Program = ReturnType<typeof parse>['program'];
type Statement = Program['body'][number];
type Exported = Extract<Statement, { type: 'ExportDefaultDeclaration' }>['declaration'];

function defaultExportIn(statement: Statement): Exported | undefined {
  if (statement.type === 'ExportDefaultDeclaration') return statement.declaration;
  if (statement.type === 'ExportNamedDeclaration') {
    const named = statement.specifiers.find(
      ({ exported }) => 'name' in exported && exported.name === 'default',
    );
    return named?.type === 'ExportSpecifier' ? named.local : undefined;
  }
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'AssignmentExpression')
    return undefined;
  const { left, right } = statement.expression;
  const isExports =
    left.type === 'MemberExpression' && 'name' in left.property && left.property.name === 'exports';
  return isExports ? right : undefined;
}

function textOf(node: Exported | null | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' && node.quasis.length === 1
    ? node.quasis[0].value.cooked
    : undefined;
}

/**
 * The shader in what a bundler hands us. That is the shader itself, unless another plugin has been first and made a
 * module of it, such as `export default "…"`. It is `undefined` for a module that does more than give one string.
 */
export function exportedText(code: string): string | undefined {
  if (!/\bexports?\b/.test(code)) return code;
  let body: Program['body'];
  try {
    ({ body } = parse(code, { sourceType: 'module' }).program);
  } catch {
    return code;
  }
  const value = body.map(defaultExportIn).find((node) => node !== undefined);
  if (value === undefined) return body.some(({ type }) => type.startsWith('Export')) ? undefined : code;
  if (value.type !== 'Identifier') return body.length === 1 ? textOf(value) : undefined;
  const [first] = body;
  const isAlone =
    body.length === 2 && first.type === 'VariableDeclaration' && first.declarations.length === 1;
  return isAlone ? textOf(first.declarations[0].init) : undefined;
}
