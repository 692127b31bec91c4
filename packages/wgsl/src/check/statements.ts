import {
  BOOL,
  commonType,
  concreteType,
  Flag,
  I32,
  isInteger,
  StageBit,
  type Type,
  VOID,
} from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { attempt, quote, recover } from '../report.js';
import {
  type Attribute,
  Behavior,
  type BlockStatement,
  type ErrorStatement,
  type ExitStatement,
  type Expr,
  type FunctionDeclaration,
  type IfStatement,
  type LoopStatement,
  type Name,
  type Span,
  type Statement,
  StatementKind,
  type SwitchStatement,
  type Variable,
} from '../syntax/ast.js';
import { checkAssignment, checkPhony, checkUpdate } from './assignments.js';
import { allowOnly, applyFilters, severityOf } from './attributes.js';
import { limitStages } from './builtin-calls.js';
import type { Context } from './context.js';
import { checkCallStatement, checkExpression, checkValue } from './expressions.js';
import { Phase } from './semantics.js';
import { convert, mismatch, requirePhase } from './values.js';
import { checkAssertion, checkVariable } from './variables.js';

/** Where a statement stands, as far as leaving it goes. */
interface Surroundings {
  readonly fn: FunctionDeclaration;
  /** The innermost loop, switch or `continuing` block. */
  readonly breaks: 'nothing' | 'loop' | 'switch' | 'continuing';
  /** The loop that a `continue` would repeat. */
  readonly loop: { firstContinue: Span | undefined } | undefined;
  /** Whether a `continuing` block encloses it, however far out. */
  readonly inContinuing: boolean;
  /** The one `break if` that may stand here. */
  readonly breakIf: Statement | undefined;
}

/** Checks a function's body, and works out how control can leave each statement. */
export function checkBody(c: Context, fn: FunctionDeclaration): number {
  return checkStatement(c, fn.body, 1, {
    fn,
    breaks: 'nothing',
    loop: undefined,
    inContinuing: false,
    breakIf: undefined,
  });
}

/** `depth` counts statements as Dawn does. Returns a set of `Behavior` bits, even after an error. */
function checkStatement(c: Context, statement: Statement, depth: number, around: Surroundings): number {
  if (depth > LIMITS.statementDepth) {
    const message = `statements nest more than ${LIMITS.statementDepth} levels deep here`;
    c.report.stop(
      'limit-exceeded',
      statement,
      message,
      "each 'else if' of a chain counts as a level: a 'switch' does not",
    );
  }
  if (statement.kind === StatementKind.Error) return checkError(c, statement, depth, around);
  if (statement.kind < StatementKind.Block) {
    try {
      checkSimpleStatement(c, statement, around);
    } catch (thrown) {
      recover(thrown);
    }
    return behaviorsOf(statement.kind);
  }
  const compound = statement as BlockStatement | IfStatement | SwitchStatement | LoopStatement;
  const { filters } = c;
  checkFilters(c, compound.attributes);
  let behaviors: number;
  if (compound.kind === StatementKind.Block) behaviors = checkStatements(c, compound, depth, around);
  else if (compound.kind === StatementKind.If) behaviors = checkIf(c, compound, depth, around);
  else if (compound.kind === StatementKind.Switch) behaviors = checkSwitch(c, compound, depth, around);
  else behaviors = checkLoop(c, compound, depth, around);
  compound.behaviors = behaviors;
  c.filters = filters;
  return behaviors;
}

function behaviorsOf(kind: StatementKind): number {
  if (kind === StatementKind.Return) return Behavior.Return;
  if (kind === StatementKind.Break) return Behavior.Break;
  if (kind === StatementKind.BreakIf) return Behavior.Break | Behavior.Next;
  return kind === StatementKind.Continue ? Behavior.Continue : Behavior.Next;
}

/** Nothing in an error node is reported, but an editor still asks for the types in it. */
function checkError(
  c: Context,
  { expressions, blocks }: ErrorStatement,
  depth: number,
  around: Surroundings,
): number {
  for (const expr of expressions) attempt(() => checkExpression(c, expr));
  for (const block of blocks) checkStatement(c, block, depth + 1, around);
  return Behavior.Next;
}

function checkFilters(c: Context, attributes: readonly Attribute[]): void {
  if (attributes.length === 0) return;
  attempt(() => allowOnly(c, attributes, ['diagnostic'], 'a statement'));
  applyFilters(c, attributes);
}

function checkStatements(c: Context, block: BlockStatement, depth: number, around: Surroundings): number {
  const { statements } = block;
  let behaviors: number = Behavior.Next;
  for (let i = 0; i < statements.length; i++) {
    const own = checkStatement(c, statements[i], depth + 1, around);
    if (!(behaviors & Behavior.Next)) continue;
    behaviors = (behaviors & ~Behavior.Next) | own;
    block.reachable++;
  }
  if (block.reachable < statements.length && c.filters.unreachable !== Flag.FilterOff) {
    const note = { at: statements[block.reachable - 1], message: 'control never gets past this' };
    c.report.add(
      'unreachable-code',
      severityOf(c.filters.unreachable),
      statements[block.reachable],
      'this code is unreachable',
      [note],
    );
  }
  block.behaviors = behaviors;
  return behaviors;
}

function checkSimpleStatement(c: Context, statement: Statement, around: Surroundings): void {
  switch (statement.kind) {
    case StatementKind.Declare:
      checkVariable(c, statement.variable);
      break;
    case StatementKind.Assign:
      checkAssignment(c, statement);
      break;
    case StatementKind.Update:
      checkUpdate(c, statement);
      break;
    case StatementKind.Call:
      checkCallStatement(c, statement.value);
      break;
    case StatementKind.Phony:
      checkPhony(c, statement.value);
      break;
    case StatementKind.ConstAssert:
      checkAssertion(c, statement.value, statement);
      break;
    case StatementKind.Return:
      checkReturn(c, statement, around);
      break;
    case StatementKind.Break:
      if (around.breaks === 'nothing')
        c.report.fail('invalid-control-flow', statement, "'break' must be in a loop or a switch");
      if (around.breaks === 'continuing')
        c.report.fail(
          'invalid-control-flow',
          statement,
          "'break' cannot leave a 'continuing' block",
          "end the block with 'break if' instead",
        );
      break;
    case StatementKind.BreakIf:
      checkCondition(c, statement.value);
      if (statement !== around.breakIf)
        c.report.fail(
          'invalid-control-flow',
          statement,
          "'break if' must be the last statement of a 'continuing' block",
        );
      break;
    case StatementKind.Continue:
      if (!around.loop)
        c.report.fail(
          'invalid-control-flow',
          statement,
          around.inContinuing
            ? "'continue' cannot be in a 'continuing' block"
            : "'continue' must be in a loop",
        );
      around.loop.firstContinue ??= statement;
      break;
    case StatementKind.Discard:
      limitStages(around.fn, statement, 'discard', StageBit.Fragment);
  }
}

function checkReturn(c: Context, statement: ExitStatement, { fn, inContinuing }: Surroundings): void {
  const { value } = statement;
  if (value) checkValue(c, value);
  if (inContinuing)
    c.report.fail('invalid-control-flow', statement, "'return' cannot be in a 'continuing' block");
  if (fn.returnType && fn.type === VOID) return;
  if (value ? convert(c, value, fn.type) : fn.type === VOID) return;
  const name = quote(fn.name.text);
  if (!value)
    c.report.fail('missing-return', statement, `${name} must return a value of type ${quote(fn.type.name)}`);
  if (fn.type === VOID) {
    const remedy = `add '-> ${concreteType(c.typeOf(value), c.types).name}' to its declaration`;
    c.report.fail(
      'type-mismatch',
      statement,
      `${name} has no return type, so it cannot return a value`,
      remedy,
    );
  }
  mismatch(c, value, fn.type, `the value that ${name} returns`, statement);
}

function checkCondition(c: Context, condition: Expr): void {
  try {
    checkValue(c, condition);
    if (c.typeOf(condition) !== BOOL) mismatch(c, condition, BOOL, 'a condition');
  } catch (thrown) {
    recover(thrown);
  }
}

function checkIf(
  c: Context,
  { condition, body, otherwise }: IfStatement,
  depth: number,
  around: Surroundings,
): number {
  checkCondition(c, condition);
  const behaviors = checkStatement(c, body, depth + 1, around);
  return behaviors | (otherwise ? checkStatement(c, otherwise, depth + 1, around) : Behavior.Next);
}

function checkSwitch(c: Context, statement: SwitchStatement, depth: number, around: Surroundings): number {
  attempt(() => checkSelectors(c, statement));
  checkFilters(c, statement.bodyAttributes);
  const inside: Surroundings = { ...around, breaks: 'switch' };
  let behaviors = 0;
  for (const { body } of statement.clauses) behaviors |= checkStatement(c, body, depth + 2, inside);
  const carriesOn = behaviors & Behavior.Break || statement.clauses.length === 0;
  return carriesOn ? (behaviors & ~Behavior.Break) | Behavior.Next : behaviors;
}

function checkSelectors(c: Context, statement: SwitchStatement): void {
  const { selector, clauses } = statement;
  if (clauses.length > LIMITS.switchCases)
    c.report.fail(
      'limit-exceeded',
      statement,
      `a switch has at most ${LIMITS.switchCases} cases, but this has ${clauses.length}`,
    );
  checkValue(c, selector);
  if (!isInteger(c.typeOf(selector)))
    c.report.fail(
      'type-mismatch',
      selector,
      `a switch needs an 'i32' or a 'u32', not ${quote(c.typeOf(selector).name)}`,
    );
  const values = clauses.flatMap((clause) => clause.selectors);
  let type: Type = c.typeOf(selector);
  for (const value of values) {
    checkValue(c, value);
    requirePhase(c, value, Phase.Const, "a case's value");
    const common = isInteger(c.typeOf(value)) ? commonType(type, c.typeOf(value)) : undefined;
    type = common ?? mismatch(c, value, type.size > I32.size ? I32 : type, "a case's value");
  }
  type = concreteType(type, c.types);
  convert(c, selector, type);
  const seen = new Map<unknown, Expr>();
  for (const value of values) {
    convert(c, value, type);
    const number = c.constantOf(value)?.value;
    const first = seen.get(number);
    if (first)
      c.report.error('invalid-switch', value, `this switch already has a case for ${number}`, {
        at: first,
        message: 'it is here',
      });
    else seen.set(number, value);
  }
  const [first, second] = clauses.flatMap((clause) => clause.defaults);
  if (!first) c.report.fail('invalid-switch', statement, "a switch must have a 'default' case");
  if (second)
    c.report.fail('invalid-switch', second, "a switch can have only one 'default'", {
      at: first,
      message: 'the first is here',
    });
}

function checkLoop(c: Context, statement: LoopStatement, depth: number, around: Surroundings): number {
  const { initializer, condition, body, continuing } = statement;
  const loop = { firstContinue: undefined };
  const inside: Surroundings = { ...around, breaks: 'loop', loop };
  let behaviors: number;
  if (initializer) checkStatement(c, initializer, depth + 1, around);
  statement.firstWrite = around.fn.writes.length;
  if (statement.kind === StatementKind.Loop) {
    // The `continuing` block is inside the body's braces, and under its filters.
    checkFilters(c, body.attributes);
    behaviors = checkStatements(c, body, depth + 1, inside);
    const rest = checkContinuing(c, statement, loop.firstContinue, depth + 2, around);
    if (behaviors !== Behavior.Return) behaviors |= rest;
  } else {
    if (condition) checkCondition(c, condition);
    if (continuing) checkStatement(c, continuing, depth + 1, around);
    behaviors = checkStatement(c, body, depth + 1, inside) | (condition ? Behavior.Break : 0);
  }
  statement.endWrite = around.fn.writes.length;
  if (behaviors & Behavior.Break) return (behaviors & Behavior.Return) | Behavior.Next;
  if (behaviors & Behavior.Return) return Behavior.Return;
  if (around.fn.isWhole)
    c.report.error(
      'endless-loop',
      statement,
      'this loop never ends',
      "it needs a condition, a 'break' or a 'return'",
    );
  return Behavior.Next;
}

function checkContinuing(
  c: Context,
  loop: LoopStatement,
  by: Span | undefined,
  depth: number,
  around: Surroundings,
): number {
  // Dawn gives every loop a `continuing` block, which counts as a level.
  const continuing = (loop.continuing ?? {
    ...loop.body,
    statements: [],
    reachable: 0,
    attributes: [],
  }) as BlockStatement;
  if (by) {
    const variables = new Map<Name, Variable>();
    for (const statement of loop.body.statements) {
      if (statement.kind === StatementKind.Declare && statement.start > by.start)
        variables.set(statement.variable.name, statement.variable);
    }
    c.bypasses.push({ variables, by });
  }
  const breakIf = continuing.statements.at(-1);
  const behaviors = checkStatement(c, continuing, depth, {
    ...around,
    breaks: 'continuing',
    loop: undefined,
    inContinuing: true,
    breakIf,
  });
  if (by) c.bypasses.pop();
  return behaviors;
}
