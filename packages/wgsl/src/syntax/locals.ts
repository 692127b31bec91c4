import { EMPTY } from '@lanewise/tables';
import { type FunctionDeclaration, type Statement, StatementKind, type Variable } from './ast.js';

/** The statements directly inside one, in the order of the text. */
function childrenOf(statement: Statement): readonly (Statement | undefined)[] {
  switch (statement.kind) {
    case StatementKind.Block:
      return statement.statements;
    case StatementKind.Error:
      return statement.blocks;
    case StatementKind.If:
      return [statement.body, statement.otherwise];
    case StatementKind.Switch:
      return statement.clauses.map(({ body }) => body);
    case StatementKind.Loop:
    case StatementKind.For:
    case StatementKind.While:
      return [statement.initializer, statement.body, statement.continuing];
    default:
      return EMPTY;
  }
}

const variableOf = (statement: Statement): Variable | undefined =>
  statement.kind === StatementKind.Declare || statement.kind === StatementKind.Error
    ? statement.variable
    : undefined;

/** Walks the statements that `enters` allows, and gives the variables of those that `declares` allows. */
function collect(
  fn: FunctionDeclaration,
  enters: (statement: Statement, parent: Statement) => boolean,
  declares: (statement: Statement) => boolean,
): Variable[] {
  const locals = [...fn.parameters];
  const pending: Statement[] = [fn.body];
  for (let statement = pending.pop(); statement; statement = pending.pop()) {
    for (const child of childrenOf(statement)) {
      if (!child) continue;
      const variable = variableOf(child);
      if (variable && declares(child)) locals.push(variable);
      if (enters(child, statement)) pending.push(child);
    }
  }
  return locals;
}

const always = (): boolean => true;

/** A function's parameters and every variable that its body declares. */
export const allLocals = (fn: FunctionDeclaration): Variable[] => collect(fn, always, always);

/** The parameters and variables that are in scope at an offset. Of two with one name, the later hides the earlier. */
export function localsInScope(fn: FunctionDeclaration, offset: number): Variable[] {
  const enters = (child: Statement, parent: Statement): boolean =>
    child.start <= offset && offset <= scopeEnd(child, parent);
  return collect(fn, enters, ({ end }) => end <= offset).sort((a, b) => a.start - b.start);
}

/** Where what a statement declares goes out of scope. The span of an `if`, a `switch` or a loop is only its header. */
function scopeEnd(statement: Statement, parent: Statement): number {
  switch (statement.kind) {
    case StatementKind.If:
    case StatementKind.Switch:
      return Number.POSITIVE_INFINITY;
    case StatementKind.Loop:
    case StatementKind.For:
    case StatementKind.While:
      return Math.max(statement.body.end, statement.continuing?.end ?? 0);
    default:
      // A `continuing` block sees what the body of its loop declares.
      return parent.kind === StatementKind.Loop ? scopeEnd(parent, statement) : statement.end;
  }
}
