import { type AnalysisCache, effects, uniformityRequired, wgslUniformity } from '@lanewise/analysis';
import { type Block, type IrFunction, isHandle, NONE, Op, Trait, type Value, VOID } from '@lanewise/ir';
import { type Move, sequentializeMoves, TEMPORARY } from '@lanewise/regalloc';
import { WriteError } from '../error.js';
import type { Counter } from './counters.js';
import type { ExpressionPlan } from './expressions.js';
import type { Locals } from './locals.js';
import { dropTrailing, openFinalLoops, shapeLoop } from './shapes.js';
import { type Assign, type Condition, Local, type Loop, type Operand, type Statement } from './syntax.js';

/** The blocks that an edge may leave to, and how each exit is written. */
interface Exits {
  /** Reached by running off the end of the statements. */
  readonly end: Block;
  readonly break: Block;
  readonly continue: Block;
  readonly inLoop: boolean;
  readonly inContinuing: boolean;
}

const exitsWithin = (outer: Exits, end: Block, breakTarget: Block): Exits => ({
  end,
  break: breakTarget,
  continue: outer.continue,
  inLoop: outer.inLoop,
  inContinuing: outer.inContinuing,
});

const BREAK: Statement = { kind: 'break' };
const CONTINUE: Statement = { kind: 'continue' };
const RETURN_ZERO: Statement = { kind: 'return', root: NONE };
const NEVER: Condition = { value: NONE, local: undefined, root: NONE, isNegated: false };
/** Far beyond what WGSL allows, and far short of the JavaScript stack. */
const MAX_NESTING = 512;

/** Turns a function's blocks into a tree of statements, following its merge marks. */
export function buildStatements(plan: ExpressionPlan, locals: Locals, analyses: AnalysisCache): Statement[] {
  return new StatementBuilder(plan, locals, analyses).build();
}

class StatementBuilder {
  readonly #fn: IrFunction;
  /** Counters by the jumps that start and end an iteration. */
  readonly #counters = new Map<Value, Counter>();
  #escapes = 0;
  #returns = 0;
  #nesting = 0;
  #hasEndlessLoop = false;
  #breakIf: Condition | undefined;

  constructor(
    readonly plan: ExpressionPlan,
    readonly locals: Locals,
    readonly analyses: AnalysisCache,
  ) {
    this.#fn = plan.fn;
    for (const counter of plan.counters) {
      this.#counters.set(plan.fn.last(counter.preheader), counter).set(plan.fn.last(counter.latch), counter);
    }
  }

  build(): Statement[] {
    const fn = this.#fn;
    const body: Statement[] = [];
    this.#region(
      fn.entry,
      false,
      { end: NONE, break: NONE, continue: NONE, inLoop: false, inContinuing: false },
      body,
    );
    const endsInReturn = body.at(-1)?.kind === 'return';
    const clears = endsInReturn ? [] : this.#clears();
    if (clears.length > 0) {
      const whole: Statement = { kind: 'if', condition: NEVER, accept: clears, reject: body };
      return fn.returnType === VOID ? [whole] : [whole, RETURN_ZERO];
    }
    if (fn.returnType === VOID) dropTrailing(body, 'return');
    else if (!endsInReturn && (openFinalLoops(body) || this.#hasEndlessLoop)) body.push(RETURN_ZERO);
    return body;
  }

  /**
   * Dawn reads pointer parameters at the end of a function's text even if every path has returned by then, and
   * finds what they held before its last statement. Where that could make them vary, these assignments go in an
   * arm that never runs, which is then the only way to the end.
   */
  #clears(): Statement[] {
    const { analyses } = this;
    const fn = this.#fn;
    const written = fn.params.filter((param, i) => {
      const type = fn.type(param);
      return (
        type.kind === 'pointer' &&
        type.space === 'function' &&
        analyses.getModule(effects).of(fn).params[i] & Trait.Writes
      );
    });
    const isNeeded =
      written.length > 0 &&
      analyses.getModule(uniformityRequired) &&
      analyses.getModule(wgslUniformity).hasStalePointee(fn);
    return isNeeded ? written.map((pointer) => ({ kind: 'clear', pointer })) : [];
  }

  /** Writes the code from `start` on into `out`. Returns whether it can run off the end. */
  #region(start: Block, isInsideHeader: boolean, exits: Exits, out: Statement[]): boolean {
    if (++this.#nesting > MAX_NESTING) throw WriteError.tooDeep(this.#fn);
    const runsOn = this.#sequence(start, isInsideHeader, exits, out);
    this.#nesting--;
    return runsOn;
  }

  #sequence(start: Block, isInsideHeader: boolean, exits: Exits, out: Statement[]): boolean {
    const fn = this.#fn;
    for (let block = start; block !== NONE; ) {
      const marks = fn.loop(block);
      if (marks && !(isInsideHeader && block === start)) {
        out.push(this.#loop(block));
        block = marks.merge;
        continue;
      }
      const terminator = fn.last(block);
      for (let inst = fn.first(block); inst !== terminator; inst = fn.next(inst))
        this.#instruction(inst, exits, out);

      const op = fn.op(terminator);
      const merge = fn.merge(block);
      const successors = fn.successors(block);
      if (op === Op.Jump) {
        if (successors[0] === exits.end) {
          this.#copies(block, exits.end, exits, out);
          return true;
        }
        block = this.#edge(block, successors[0], exits, out);
      } else if (op === Op.Switch) {
        const inner = exitsWithin(exits, NONE, merge);
        const cases = successors.map((target) =>
          dropTrailing(this.#arm(block, target, inner).statements, 'break'),
        );
        out.push({ kind: 'switch', root: terminator, cases });
        block = merge;
      } else if (op !== Op.Branch) {
        if (op === Op.Unreachable && exits.inContinuing) return true;
        this.#escapes++;
        this.#returns++;
        out.push({ kind: 'return', root: op === Op.Return ? terminator : NONE });
        return false;
      } else if (merge !== NONE) {
        if (!this.plan.endsInShortCircuit(terminator))
          this.#selection(block, exitsWithin(exits, merge, exits.break), out);
        block = merge;
      } else if (successors.includes(exits.end) && this.#isBackEdge(block, exits.end)) {
        this.#latch(block, exits, out);
        return true;
      } else {
        const exit = successors.findIndex((target) => target === exits.break || target === exits.continue);
        if (exit < 0 || successors[1 - exit] === exits.end) return this.#selection(block, exits, out);
        const { statements } = this.#arm(block, successors[exit], exits);
        out.push({
          kind: 'if',
          condition: this.#condition(terminator, exit === 1),
          accept: statements,
          reject: [],
        });
        block = this.#edge(block, successors[1 - exit], exits, out);
      }
    }
    return false;
  }

  #isBackEdge(from: Block, to: Block): boolean {
    return this.plan.outline.position(to) <= this.plan.outline.position(from);
  }

  #instruction(inst: Value, exits: Exits, out: Statement[]): void {
    const { plan, locals } = this;
    const fn = this.#fn;
    if (plan.isInline(inst)) return;
    const op = fn.op(inst);
    if (op === Op.Phi ? !plan.shortCircuits.has(inst) : plan.isSpecial(inst)) return;
    if (op === Op.Variable) {
      const initial = fn.argCount(inst) > 0 ? fn.arg(inst, 0) : NONE;
      out.push(assign(locals.of(inst), { value: initial, local: undefined, root: inst }, false, exits));
    } else if (op === Op.Insert) {
      const target = locals.of(inst);
      const composite = fn.arg(inst, 0);
      if (this.#localOf(composite) !== target) {
        out.push(assign(target, { value: composite, local: undefined, root: inst }, false, exits));
      }
      out.push({ kind: 'assign-part', target, root: inst });
    } else if (plan.useCounts[inst] === 0 && (!fn.hasName(inst) || isHandle(fn.type(inst)))) {
      out.push({ kind: 'effect', root: inst });
    } else if (op !== Op.Copy || this.#localOf(fn.arg(inst, 0)) !== locals.of(inst)) {
      out.push(assign(locals.of(inst), { value: inst, local: undefined, root: inst }, true, exits));
    }
  }

  #localOf(value: Value): Local | undefined {
    return this.#fn.isInstruction(value) && !this.plan.isInline(value) ? this.locals.of(value) : undefined;
  }

  #condition(branch: Value, isNegated: boolean): Condition {
    return { value: this.#fn.arg(branch, 0), local: undefined, root: branch, isNegated };
  }

  /** Takes an edge that is not to the region's end. Returns its target, or `NONE` if it was an exit. */
  #edge(from: Block, to: Block, exits: Exits, out: Statement[]): Block {
    this.#copies(from, to, exits, out);
    if (to !== exits.break && to !== exits.continue) return to;
    this.#escapes++;
    out.push(to === exits.break ? BREAK : CONTINUE);
    return NONE;
  }

  #arm(
    from: Block,
    to: Block,
    exits: Exits,
  ): { statements: Statement[]; runsOn: boolean; isPlainExit: boolean } {
    const statements: Statement[] = [];
    const escapesBefore = this.#escapes;
    let runsOn = to === exits.end;
    if (runsOn) this.#copies(from, to, exits, statements);
    else runsOn = this.#region(this.#edge(from, to, exits, statements), false, exits, statements);
    const last = statements.at(-1)?.kind;
    const endsInExit = last === 'return' || last === 'break' || last === 'continue';
    return { statements, runsOn, isPlainExit: endsInExit && this.#escapes === escapesBefore + 1 };
  }

  /**
   * After an arm that leaves, the other needs no `else`. WGSL's rules then make it depend on every exit in
   * the first arm, so that is only done when there is just the one.
   */
  #selection(block: Block, exits: Exits, out: Statement[]): boolean {
    const fn = this.#fn;
    const [ifTrue, ifFalse] = fn.successors(block);
    const accept = this.#arm(block, ifTrue, exits);
    const reject = this.#arm(block, ifFalse, exits);
    const exit = accept.isPlainExit ? accept : reject.isPlainExit ? reject : undefined;
    const condition = this.#condition(fn.last(block), exit === reject);
    if (exit) {
      out.push({ kind: 'if', condition, accept: exit.statements, reject: [] });
      for (const statement of (exit === accept ? reject : accept).statements) out.push(statement);
    } else {
      out.push({ kind: 'if', condition, accept: accept.statements, reject: reject.statements });
    }
    return accept.runsOn || reject.runsOn;
  }

  #loop(header: Block): Loop {
    const { merge, continuing } = this.#fn.loop(header) ?? { merge: NONE, continuing: NONE };
    const returnsBefore = this.#returns;
    const loop: Loop = {
      kind: 'loop',
      isFor: false,
      initializer: undefined,
      test: undefined,
      update: undefined,
      body: [],
      continuing: [],
      breakIf: undefined,
    };
    this.#region(
      header,
      true,
      { end: NONE, break: merge, continue: continuing, inLoop: true, inContinuing: false },
      loop.body,
    );
    const exits = { end: header, break: NONE, continue: NONE, inLoop: true, inContinuing: true };
    this.#region(continuing, false, exits, loop.continuing);
    loop.breakIf = this.#breakIf;
    this.#breakIf = undefined;
    if (merge === NONE && this.#returns === returnsBefore) {
      loop.body.unshift({ kind: 'never-break' });
      this.#hasEndlessLoop = true;
    }
    // To Dawn the test of a `while` always runs again, which could make it vary.
    if (continuing !== NONE) shapeLoop(this.plan, this.locals, header, loop);
    loop.isFor &&= this.analyses.getModule(uniformityRequired);
    return loop;
  }

  /** `break if` has no arms to hold the copies of its edges, so they go under an `if` ahead of it. */
  #latch(block: Block, exits: Exits, out: Statement[]): void {
    const fn = this.#fn;
    const [ifTrue, ifFalse] = fn.successors(block);
    const accept: Statement[] = [];
    const reject: Statement[] = [];
    this.#copies(block, ifTrue, exits, accept);
    this.#copies(block, ifFalse, exits, reject);
    let condition = this.#condition(fn.last(block), false);
    if (accept.length + reject.length > 0) {
      const local = new Local('done', fn.type(condition.value));
      out.push(assign(local, condition, false, exits));
      condition = { value: NONE, local, root: NONE, isNegated: false };
      out.push({ kind: 'if', condition, accept, reject });
    }
    this.#breakIf = { ...condition, isNegated: ifTrue === exits.end };
  }

  /** The assignments that give the phis of `to` their values. They all read before any writes. */
  #copies(from: Block, to: Block, exits: Exits, out: Statement[]): void {
    const fn = this.#fn;
    if (fn.op(fn.first(to)) !== Op.Phi) return;
    const jump = fn.last(from);
    const counter = this.#counters.get(jump);
    if (counter?.preheader === from) {
      out.push(
        assign(
          this.locals.of(counter.phi),
          { value: counter.initial, local: undefined, root: jump },
          false,
          exits,
        ),
      );
    }
    const slot = fn.predecessors(to).indexOf(from);
    const pending: [Local, Value][] = [];
    for (let phi = fn.first(to); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
      const source = fn.arg(phi, slot);
      if (phi !== counter?.phi && this.#localOf(source) !== this.locals.of(phi))
        pending.push([this.locals.of(phi), source]);
    }
    if (pending.length > 0) this.#sequentialise(pending, exits, out);
    if (counter?.latch === from) {
      out.push(
        assign(
          this.locals.of(counter.phi),
          { value: counter.update, local: undefined, root: counter.update },
          true,
          exits,
        ),
      );
    }
  }

  #sequentialise(copies: readonly [Local, Value][], exits: Exits, out: Statement[]): void {
    const places: (Local | Value)[] = [];
    const numbers = new Map<Local | Value, number>();
    const number = (place: Local | Value): number => {
      if (!numbers.has(place)) numbers.set(place, places.push(place) - 1);
      return numbers.get(place) as number;
    };
    const moves: Move[] = copies.map(([target, source]) => ({
      to: number(target),
      from: number(this.#localOf(source) ?? source),
    }));
    let saved: Local | undefined;
    for (const { to, from } of sequentializeMoves(moves)) {
      const source = from === TEMPORARY ? (saved as Local) : places[from];
      if (to === TEMPORARY) saved = new Local(`old_${(source as Local).hint}`, (source as Local).type);
      const operand: Operand =
        source instanceof Local
          ? { value: NONE, local: source, root: NONE }
          : { value: source, local: undefined, root: NONE };
      out.push(assign(to === TEMPORARY ? (saved as Local) : (places[to] as Local), operand, false, exits));
    }
  }
}

function assign(
  target: Local,
  { value, local, root }: Operand,
  computes: boolean,
  { inLoop }: Exits,
): Assign {
  return { kind: 'assign', target, value, local, root, computes, declares: false, inLoop };
}
