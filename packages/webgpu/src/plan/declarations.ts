import { rootOf } from '@lanewise/analysis';
import { NONE, Op, type Value } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import type { ExpressionPlan } from './expressions.js';
import type { Locals } from './locals.js';
import { hasContinue } from './shapes.js';
import type { Assign, Local, Loop, Operand, Statement } from './syntax.js';

/** When a statement starts and ends, counting statements in the order of the text. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

export interface Declarations {
  /** The extent of each construct. */
  readonly extents: ReadonlyMap<Statement, Extent>;
  /** The bytes of all the locals that are a `var`. */
  readonly variableBytes: number;
}

/**
 * Declares each local in the innermost block that holds all its mentions: by its first assignment if that
 * stands in the block itself, else ahead of the statement that holds it.
 */
export function placeDeclarations(plan: ExpressionPlan, locals: Locals, body: Statement[]): Declarations {
  const placer = new Placer(plan, locals);
  placer.place(body);
  return { extents: placer.extents, variableBytes: placer.variableBytes };
}

class Placer {
  readonly extents = new Map<Statement, Extent>();
  #clock = 0;
  readonly #open: Statement[][] = [];
  readonly #openedAt: number[] = [];
  /** Each local's first assignment and the block that it stands in, in order. */
  readonly #firsts: { readonly statement: Assign; readonly scope: Statement[] }[] = [];
  readonly #counted: { readonly loop: Loop; readonly scope: Statement[] }[] = [];

  constructor(
    readonly plan: ExpressionPlan,
    readonly locals: Locals,
  ) {}

  get variableBytes(): number {
    return this.#firsts.reduce(
      (sum, { statement: { target } }) => sum + (target.isVariable ? target.type.size : 0),
      0,
    );
  }

  place(body: Statement[]): void {
    this.#block(body);
    const hoisted = new Map<Statement[], Local[]>();
    for (const { statement, scope } of this.#firsts) {
      const { target } = statement;
      if (target.scope === scope) {
        statement.declares = true;
        continue;
      }
      target.isVariable = true;
      const home = target.scope as Statement[];
      appendAt(hoisted, home, target);
    }
    if (this.#counted.length > 0) {
      for (const scope of new Set(this.#counted.map((counted) => counted.scope)))
        this.#moveInitializers(scope);
    }
    for (const [scope, locals] of hoisted) this.#declareAhead(scope, locals);
  }

  #block(list: Statement[], loop?: Loop): void {
    this.#open.push(list);
    this.#openedAt.push(this.#clock + 1);
    if (loop && list === loop.body && (loop.continuing.length > 0 || loop.breakIf)) {
      this.#bodyAndContinuing(loop);
    } else {
      for (const statement of list) this.#statement(statement);
      if (loop?.breakIf) {
        this.#clock++;
        this.#operand(loop.breakIf);
      }
    }
    this.#open.pop();
    this.#openedAt.pop();
  }

  /** A `continue` may not skip a declaration that `continuing` mentions, so such a one leaves the loop. */
  #bodyAndContinuing(loop: Loop): void {
    let skippedFrom = Infinity;
    for (const statement of loop.body) {
      this.#statement(statement);
      if (skippedFrom === Infinity && hasContinue([statement])) skippedFrom = this.#firsts.length;
    }
    const skipped = this.#firsts.slice(skippedFrom);
    const bodyEnd = this.#clock;
    this.#block(loop.continuing, loop);
    for (const { statement } of skipped) {
      const { target } = statement;
      if (target.scope === loop.body && target.last > bodyEnd) target.scope = this.#open[--target.depth];
    }
  }

  #statement(statement: Statement): void {
    const start = ++this.#clock;
    switch (statement.kind) {
      case 'assign':
        this.#operand(statement);
        if (statement.target.first < 0)
          this.#firsts.push({ statement, scope: this.#open[this.#open.length - 1] });
        else statement.target.isVariable = true;
        this.#mention(statement.target);
        return;
      case 'assign-part':
        statement.target.isVariable = true;
        this.#mention(statement.target);
        this.#leaves(statement.root);
        return;
      case 'effect':
      case 'return':
        this.#leaves(statement.root);
        return;
      case 'if':
        this.#operand(statement.condition);
        this.#block(statement.accept);
        this.#block(statement.reject);
        break;
      case 'switch':
        this.#leaves(statement.root);
        for (const list of statement.cases) this.#block(list);
        break;
      case 'loop':
        if (statement.test) this.#operand(statement.test);
        this.#block(statement.body, statement);
        if (statement.update) {
          this.#statement(statement.update);
          this.#counted.push({ loop: statement, scope: this.#open[this.#open.length - 1] });
        }
        break;
      default:
        return;
    }
    this.extents.set(statement, { start, end: this.#clock });
  }

  #operand({ local, root }: Operand): void {
    if (local) this.#mention(local);
    this.#leaves(root);
  }

  #leaves(root: Value): void {
    if (root === NONE) return;
    const { plan } = this;
    for (let i = plan.firstLeaf(root), end = plan.endLeaf(root); i < end; i++)
      this.#mention(this.locals.of(plan.leaves[i]));
  }

  #mention(local: Local): void {
    const innermost = this.#open.length - 1;
    if (local.first < 0) {
      local.first = this.#clock;
      local.depth = innermost;
    }
    let depth = Math.min(local.depth, innermost);
    while (this.#openedAt[depth] > local.first) depth--;
    local.depth = depth;
    local.scope = this.#open[depth];
    local.last = this.#clock;
  }

  #declareAhead(scope: Statement[], locals: readonly Local[]): void {
    let next = 0;
    for (const statement of scope.splice(0)) {
      const end = this.extents.get(statement)?.end ?? 0;
      while (next < locals.length && locals[next].first <= end)
        scope.push({ kind: 'declare', target: locals[next++] });
      scope.push(statement);
    }
  }

  /** Moves `var i = …` into the header of the `for` that updates it, if nothing else needs it. */
  #moveInitializers(scope: Statement[]): void {
    for (const statement of scope.splice(0)) {
      if (statement.kind === 'loop' && statement.update) {
        const at = this.#findInitializer(scope, statement);
        if (at >= 0) statement.initializer = scope.splice(at, 1)[0] as Assign;
      }
      scope.push(statement);
    }
  }

  #findInitializer(before: readonly Statement[], loop: Loop): number {
    const { plan, locals } = this;
    const counter = this.#updated(loop);
    const { start, end } = this.extents.get(loop) as Extent;
    if (!counter || counter.last > end) return -1;
    const passed = new Set<Local>();
    for (let at = before.length - 1; at >= 0; at--) {
      const statement = before[at];
      if (statement.kind !== 'assign') break;
      const { target, root } = statement;
      if (target === counter) {
        const reads =
          root === NONE
            ? [statement.local]
            : plan.leaves.slice(plan.firstLeaf(root), plan.endLeaf(root)).map((leaf) => locals.of(leaf));
        if (!statement.declares || reads.some((local) => local && passed.has(local))) return -1;
        // What it reads must now outlast the statements that it passes.
        for (const local of reads) if (local) local.last = Math.max(local.last, start);
        return at;
      }
      // Only the plain copies of the loop's other phis are passed.
      if (root !== NONE || statement.local === counter) break;
      passed.add(target);
    }
    return -1;
  }

  #updated({ update }: Loop): Local | undefined {
    const { fn } = this.plan;
    if (update?.kind !== 'effect') return update?.target;
    const variable = fn.op(update.root) === Op.Store ? rootOf(fn, fn.arg(update.root, 0)) : NONE;
    return variable !== NONE && fn.op(variable) === Op.Variable ? this.locals.of(variable) : undefined;
  }
}
