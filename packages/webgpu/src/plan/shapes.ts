import { type Block, NONE, Op, type Value, VOID } from '@lanewise/ir';
import type { ExpressionPlan } from './expressions.js';
import type { Locals } from './locals.js';
import type { Assign, Effect, Local, Loop, Statement } from './syntax.js';

/** Removes each `kind` of statement that only goes where control would go anyway, from the end of `list`. */
export function dropTrailing(list: Statement[], kind: 'return' | 'break' | 'continue'): Statement[] {
  if (list.at(-1)?.kind === kind) list.pop();
  const last = list.at(-1);
  if (last?.kind === 'if') {
    dropTrailing(last.accept, kind);
    dropTrailing(last.reject, kind);
  }
  return list;
}

/**
 * naga wants a `return` after a loop that ends a function, even one that only returns leave, and Chrome would
 * warn that it is unreachable. So each such loop gets a `break` that never runs. Says if there is one.
 */
export function openFinalLoops(list: readonly Statement[]): boolean {
  const last = list.at(-1);
  if (last?.kind === 'loop') {
    if (last.body[0]?.kind !== 'never-break') last.body.unshift({ kind: 'never-break' });
    return true;
  }
  const arms = last?.kind === 'if' ? [last.accept, last.reject] : last?.kind === 'switch' ? last.cases : [];
  return arms.map(openFinalLoops).includes(true);
}

export function hasContinue(list: readonly Statement[]): boolean {
  return list.some((statement) => {
    if (statement.kind === 'if') return hasContinue(statement.accept) || hasContinue(statement.reject);
    return statement.kind === 'switch' ? statement.cases.some(hasContinue) : statement.kind === 'continue';
  });
}

function endsInContinue(list: readonly Statement[]): boolean {
  const last = list.at(-1);
  return last?.kind === 'if' ? [last.accept, last.reject].some(endsInContinue) : last?.kind === 'continue';
}

/** Makes a `loop` into a `for` or a `while` where it can be one. */
export function shapeLoop(plan: ExpressionPlan, locals: Locals, header: Block, loop: Loop): void {
  const { body, continuing } = loop;
  const leavesAtEnd = !endsInContinue(body);
  dropTrailing(body, 'continue');
  if (loop.breakIf) return;
  const last = continuing.at(-1);
  const update = last && isUpdate(plan, locals, header, last) ? last : undefined;
  const rest = update ? continuing.slice(0, -1) : continuing;
  if (rest.length > 0 && hasContinue(body)) return;

  const first = body[0];
  if (first?.kind === 'if' && first.reject.length === 0 && first.accept[0]?.kind === 'break') {
    loop.test = { ...first.condition, isNegated: !first.condition.isNegated };
    body.shift();
  }
  for (const statement of rest) body.push(statement);
  // Dawn lets what a `loop` assigns last flow back to its start, even from a path that leaves it.
  loop.isFor = leavesAtEnd && !loop.test;
  loop.update = update;
  loop.continuing = [];
}

/** Whether `statement` can stand in a `for` header, where it sees nothing that the body declares. */
function isUpdate(
  plan: ExpressionPlan,
  locals: Locals,
  header: Block,
  statement: Statement,
): statement is Assign | Effect {
  const { fn, outline } = plan;
  if (statement.kind !== 'assign' && statement.kind !== 'effect') return false;
  const carried = new Set<Local>();
  for (let phi = fn.first(header); fn.op(phi) === Op.Phi; phi = fn.next(phi)) carried.add(locals.of(phi));
  const isVisible = (value: Value): boolean =>
    outline.position(fn.blockOf(value)) < outline.position(header) || carried.has(locals.of(value));

  if (statement.kind === 'effect') {
    if (fn.type(statement.root) !== VOID || fn.op(statement.root) === Op.Discard) return false;
  } else if (!carried.has(statement.target) || (statement.local && !carried.has(statement.local))) {
    return false;
  }
  const { root } = statement;
  return root === NONE || plan.leaves.slice(plan.firstLeaf(root), plan.endLeaf(root)).every(isVisible);
}
