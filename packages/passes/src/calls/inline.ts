import { type AnalysisCache, type Outline, outline } from '@lanewise/analysis';
import { Builder, type IrFunction, type IrModule, NONE, Op, type Value } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { Cloner } from '../edit/clone.js';
import { hiddenByInputs } from '../edit/hidden-builtins.js';
import { mayJoinPaths } from '../edit/joins.js';
import { VariableRoom } from '../edit/variable-room.js';
import { callSites, callsIn, removeUncalled } from './call-sites.js';
import { classifyExits, Exits, makeSingleExit } from './single-exit.js';
import { type BodySize, measureBody } from './size.js';

export interface InlineOptions {
  /** How many tokens one inlined call may add. With 0, inlining never makes the module longer. */
  readonly growth: number;
  /** How many tokens the module may gain in all. */
  readonly budget: number;
  /** Whether to leave a call whose inlining might break WGSL's uniformity rules. */
  readonly keepsUniformity: boolean;
}

/** WGSL allows 127, and a selection or loop costs up to 3. */
const MAX_DEPTH = 36;
/** Tokens for a region that runs once and its result, and then for a flag. */
const BREAK_TOKENS = 16;
const FLAG_TOKENS = 40;

export const inline = definePass<InlineOptions>({
  name: 'inline',
  summary: 'Replace calls by the bodies of their callees, where that fits a size budget.',
  options: { growth: 0, budget: 20_000, keepsUniformity: true },
  runModule: (module, { analyses, options, settings }) =>
    module.functions.length < 2 ? false : new Inliner(module, analyses, options, settings.keepNames).run(),
});

interface Callee {
  calls: number;
  size: BodySize | undefined;
  exits: Exits | undefined;
}

/** A call, with what its caller's outline said of it before any inlining. */
interface Site {
  readonly call: Value;
  readonly depth: number;
  /** Whether statements here would break up a condition or a `for` header. */
  readonly needsExpression: boolean;
  /** The caller's greatest depth. Breaking up an `else if` nests the whole rest of its chain. */
  readonly callerDepth: number;
}

/** Callers go first, so a chain of functions that are each called once is copied once, not once a level. */
class Inliner {
  readonly #callees = new Map<IrFunction, Callee>();
  readonly #changed = new Set<IrFunction>();
  readonly #isLibrary: boolean;
  readonly #room = new VariableRoom();
  #budget: number;

  constructor(
    readonly module: IrModule,
    readonly analyses: AnalysisCache,
    readonly options: InlineOptions,
    readonly keepNames: readonly string[],
  ) {
    this.#isLibrary = module.isLibrary;
    this.#budget = options.budget;
    for (const [fn, sites] of callSites(module))
      this.#callees.set(fn, { calls: sites.length, size: undefined, exits: undefined });
  }

  run(): IrFunction[] {
    for (const caller of this.module.functions.toReversed()) {
      if (caller.entryPoint || this.#isLibrary || this.#callee(caller).calls > 0) this.#inlineInto(caller);
    }
    if (this.#changed.size > 0) removeUncalled(this.module);
    return [...this.#changed];
  }

  #callee(fn: IrFunction): Callee {
    return this.#callees.get(fn) as Callee;
  }

  #sitesIn(fn: IrFunction): Site[] {
    const calls = callsIn(fn);
    if (calls.length === 0) return [];
    const shape = this.analyses.get(outline, fn);
    return calls.map((call) => {
      const block = fn.blockOf(call);
      const needsExpression = shape.isCondition(block) || shape.loopOf(block)?.continuing === block;
      return {
        call,
        depth: shape.depth(block),
        needsExpression,
        callerDepth: shape.maxDepth,
      };
    });
  }

  #inlineInto(caller: IrFunction): void {
    // The last call goes first, so that splitting a block never moves the same instructions twice.
    const pending = this.#sitesIn(caller);
    const hidden = hiddenByInputs(caller);
    for (let site = pending.pop(); site; site = pending.pop()) {
      const fn = caller.callee(site.call);
      if (
        this.keepNames.includes(fn.name) ||
        hidden.some((op) => fn.insts().some((inst) => fn.op(inst) === op))
      )
        continue;
      // A parameter may declare a buffer to be smaller than its argument, which `bufferLength` then reports.
      if (fn.params.some((param, i) => fn.type(param) !== caller.type(caller.arg(site.call, i)))) continue;
      const growth = this.#growth(fn, site);
      if (growth > Math.min(this.options.growth, Math.max(0, this.#budget))) continue;
      if (!this.#room.take([caller], this.#room.usedBy(fn))) continue;
      this.#budget -= Math.max(0, growth);
      const callee = this.#callee(fn);
      makeSingleExit(fn, this.analyses.get(outline, fn), callee.exits as Exits);
      if (callee.exits !== Exits.Single) this.#changed.add(fn);
      callee.exits = Exits.Single;
      const inner = this.#sitesIn(fn);
      const cloner = inlineCall(caller, site.call, this.analyses);
      this.#changed.add(caller);
      const isGone = --callee.calls === 0 && !this.#isLibrary;
      if (isGone) this.analyses.forget(fn);
      for (const { call, depth, needsExpression, callerDepth } of inner) {
        if (!isGone) this.#callee(fn.callee(call)).calls++;
        pending.push({
          call: cloner.value(call),
          depth: site.depth + depth,
          needsExpression: needsExpression || site.needsExpression,
          callerDepth: Math.max(site.callerDepth, site.depth + callerDepth),
        });
      }
    }
  }

  /** A return that is relayed by a flag first joins the paths that leave its loop or switch in the usual way. */
  #exitsOf(fn: IrFunction, shape: Outline): Exits {
    const exits = classifyExits(fn, shape);
    const isRisky = exits === Exits.Flagged && this.options.keepsUniformity;
    return isRisky && !mayJoinPaths(fn, this.analyses, shape.order) ? Exits.Impossible : exits;
  }

  /** The tokens that this call would add, given that the callee's declaration goes with the last of them. */
  #growth(fn: IrFunction, site: Site): number {
    const callee = this.#callee(fn);
    const shape = this.analyses.get(outline, fn);
    callee.exits ??= this.#exitsOf(fn, shape);
    if (callee.exits === Exits.Impossible) return Infinity;
    const addedDepth = callee.exits === Exits.Single ? 0 : callee.exits === Exits.Arms ? 12 : 2;
    if (shape.maxDepth > 0 && site.depth + shape.maxDepth + addedDepth > MAX_DEPTH) return Infinity;
    const isOnlyCall = callee.calls === 1 && !this.#isLibrary;
    const breakTokens = fn.returnType.kind === 'void' ? BREAK_TOKENS / 2 : BREAK_TOKENS;
    const exitTokens =
      callee.exits === Exits.Flagged ? FLAG_TOKENS : callee.exits === Exits.Breaks ? breakTokens : 0;
    if (isOnlyCall && exitTokens === 0 && !site.needsExpression) return 0;

    callee.size ??= measureBody(fn);
    const { tokens, argumentTokens, isExpression } = callee.size;
    if (
      site.needsExpression &&
      !isExpression &&
      (this.options.growth === 0 || site.callerDepth > MAX_DEPTH / 2)
    )
      return Infinity;
    const params = fn.params.length;
    const declaration = this.#isLibrary ? 0 : (tokens + 9 + 4 * params) / callee.calls;
    return tokens + exitTokens + argumentTokens - (2 + 2 * params) - declaration;
  }
}

/** Replaces `call` by the body of its callee, which has a single exit. */
export function inlineCall(caller: IrFunction, call: Value, analyses: AnalysisCache): Cloner {
  const callee = caller.callee(call);
  const cloner = new Cloner(callee, caller);
  callee.params.forEach((param, i) => {
    const argument = caller.arg(call, i);
    cloner.map(param, argument);
    if (caller.isInstruction(argument) && caller.nameOf(argument) === '')
      caller.setName(argument, callee.nameOf(param));
  });
  const { order } = analyses.get(outline, callee);
  const exit = callee.last(order[order.length - 1]);
  const block = caller.blockOf(call);
  if (order.length === 1) {
    for (let inst = callee.first(callee.entry); inst !== exit; inst = callee.next(inst))
      caller.place(cloner.cloneInst(inst), block, call);
  } else {
    const rest = caller.splitBefore(call);
    cloner.cloneBlocks(order);
    const end = cloner.block(order[order.length - 1]);
    caller.rewrite(caller.last(end), Op.Jump, []);
    caller.addEdge(end, rest);
    new Builder(caller).appendTo(block).jump(cloner.block(callee.entry));
  }
  const result = callee.argCount(exit) > 0 ? cloner.value(callee.arg(exit, 0)) : NONE;
  if (result === NONE) caller.remove(call);
  else caller.replace(call, result);
  return cloner;
}
