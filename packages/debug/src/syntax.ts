/** What the debugger asks of the syntax tree. */
import type { Span } from '@lanewise/ir';
import {
  type Expr,
  type FunctionDeclaration,
  type Semantics,
  type Statement,
  StatementKind,
  type Variable,
} from '@lanewise/wgsl';

export type Moment = 'before' | 'after';

/** The locals in scope, innermost first. */
export type Scope = { readonly variable: Variable; readonly outer: Scope } | undefined;

export const holds = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export const spanOf = ({ syntax }: Semantics, expr: Expr): Span => ({
  start: syntax.startOf(expr),
  end: syntax.endOf(expr),
});

/** The expression that decides where a compound statement goes. */
export function conditionOf(statement: Statement): Expr | undefined {
  if (statement.kind === StatementKind.BreakIf) return statement.value;
  return 'condition' in statement
    ? statement.condition
    : 'selector' in statement
      ? statement.selector
      : undefined;
}

/** The part of a statement that runs before any statement inside it. */
export function headOf(semantics: Semantics, statement: Statement): Span {
  if (!('behaviors' in statement)) return statement;
  const condition = conditionOf(statement);
  return condition ? spanOf(semantics, condition) : { start: statement.start, end: statement.start + 1 };
}

/** The statements directly inside one, but for the initialiser of a `for`. */
function childrenOf(statement: Statement): readonly Statement[] {
  if ('statements' in statement) return statement.statements;
  if ('clauses' in statement) return statement.clauses.map(({ body }) => body);
  if (!('body' in statement)) return [];
  const second = 'otherwise' in statement ? statement.otherwise : statement.continuing;
  return second ? [statement.body, second] : [statement.body];
}

/** The scope before and after each statement of a function. Before a loop is within its header. */
export function scopesOf({ parameters, body }: FunctionDeclaration): Map<Statement, Record<Moment, Scope>> {
  const scopes = new Map<Statement, Record<Moment, Scope>>();
  /** Gives the scope at the end of a block, and after any other statement. */
  const visit = (statement: Statement, outer: Scope): Scope => {
    const before =
      'initializer' in statement && statement.initializer ? visit(statement.initializer, outer) : outer;
    const after = statement.kind === StatementKind.Declare ? { variable: statement.variable, outer } : outer;
    scopes.set(statement, { before, after });
    // Only in a block, and from the body of a `loop` to its `continuing`, does one child see what another declares.
    const isSequence = statement.kind === StatementKind.Block || statement.kind === StatementKind.Loop;
    let inner = before;
    for (const child of childrenOf(statement)) {
      const end = visit(child, inner);
      if (isSequence && (child.kind !== StatementKind.Block || statement.kind === StatementKind.Loop))
        inner = end;
    }
    return statement.kind === StatementKind.Block ? inner : after;
  };
  visit(
    body,
    parameters.reduce<Scope>((outer, variable) => ({ variable, outer }), undefined),
  );
  return scopes;
}

const EXITS = [
  StatementKind.Return,
  StatementKind.Break,
  StatementKind.BreakIf,
  StatementKind.Continue,
  StatementKind.Discard,
];

/** When control passes a comment inside a block: after the statement before it, or before that one if it leaves. */
export function anchorOf(block: Statement, comment: Span): [Statement, Moment] {
  const previous = childrenOf(block).findLast(({ start }) => start < comment.start);
  if (!previous) return [block, 'before'];
  const blockIn = (statement: Statement): Statement | undefined => {
    if (statement.kind === StatementKind.Block) return holds(statement, comment) ? statement : undefined;
    return childrenOf(statement).map(blockIn).findLast(Boolean);
  };
  const inner = blockIn(previous);
  return inner ? anchorOf(inner, comment) : [previous, EXITS.includes(previous.kind) ? 'before' : 'after'];
}
