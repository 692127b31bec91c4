import {
  type AnalysisCache,
  divergence,
  effects,
  outline,
  pressureEstimate,
  registersOf,
} from '@lanewise/analysis';
import {
  type Block,
  Constant,
  type Datum,
  type IrFunction,
  Op,
  type PointerType,
  TARGET,
  Trait,
  type Value,
} from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { Cloner } from '../edit/clone.js';
import { isPure } from '../edit/speculation.js';
import { type SharedEvent, sharedEvents } from './accesses.js';
import { Lanes } from './lanes.js';

export interface JoinStagesOptions {
  /** How many scalar operations one invocation may take over from the others, to save one barrier. */
  readonly operationsPerBarrier: number;
}

/**
 * Near its root, a tree reduction or a scan has a few invocations do a little between barriers. Running them one
 * after another is a schedule that the source already allowed, so each operation keeps its operands.
 */
export const joinStages: FunctionPass<JoinStagesOptions> = definePass<JoinStagesOptions>({
  name: 'join-stages',
  summary: 'Let one invocation do the narrow stages of a reduction, so that they need no barriers.',
  options: { operationsPerBarrier: TARGET.budgets.barrierCost },
  run(fn, { analyses, options }) {
    if (!fn.entryPoint || !(analyses.getModule(effects).of(fn).traits & Trait.Barrier)) return false;
    return new Joining(fn, analyses, options).run();
  },
});

/** How many operations ahead of a stage may be computed again for each invocation. */
const MAX_DEPTH = 6;
/** A longer run of stages is cut, to bound what is copied. */
const MAX_STAGES = 16;

/** An `if` on the local id that holds all that happens to shared memory between two barriers. */
interface Stage {
  readonly header: Block;
  readonly arm: Block;
  readonly opening: Value;
  readonly closing: Value;
  readonly lanes: readonly number[];
  /** What each invocation must run, operands first: the arm, and what it needs from outside that varies. */
  readonly insts: readonly Value[];
  /** The operands that follow from the local id. */
  readonly known: ReadonlyMap<Value, readonly Datum[]>;
}

class Joining {
  readonly #lanes: Lanes;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
    readonly options: JoinStagesOptions,
  ) {
    this.#lanes = new Lanes(fn, analyses);
  }

  run(): boolean {
    const { fn } = this;
    const { all, starts } = this.analyses.get(sharedEvents, fn);
    const runs: Stage[][] = [];
    for (const [position, arm] of this.analyses.get(outline, fn).order.entries()) {
      const [first, end] = [starts[position], starts[position + 1]];
      const stage = first > 0 && first < end ? this.#stageAt(arm, all[first - 1], all.at(end)) : undefined;
      if (!stage) continue;
      const run = runs.at(-1);
      if (run && run.length < MAX_STAGES && run[run.length - 1].closing === stage.opening) run.push(stage);
      else runs.push([stage]);
    }
    const joined = runs.filter((run) => run.length > 1 && run.some(({ lanes }) => lanes.length === 1));
    for (const run of joined) this.#join(run);
    return joined.length > 0;
  }

  #stageAt(arm: Block, before: SharedEvent, after: SharedEvent | undefined): Stage | undefined {
    const { fn } = this;
    const header = fn.blockOf(before.inst);
    const merge = fn.merge(header);
    const isBarrier = ({ inst }: SharedEvent): boolean => fn.op(inst) === Op.WorkgroupBarrier;
    if (!after || !isBarrier(before) || !isBarrier(after) || fn.blockOf(after.inst) !== merge)
      return undefined;
    const [taken, skipped] = fn.successors(header);
    const isLoneArm =
      taken === arm &&
      skipped === merge &&
      fn.op(fn.last(arm)) === Op.Jump &&
      fn.successors(arm)[0] === merge;
    if (!isLoneArm || fn.loop(arm) || fn.loop(merge) || fn.op(fn.first(merge)) === Op.Phi) return undefined;
    const lanes = this.#lanes.taking(header, arm);
    const body = fn.insts(arm).slice(0, -1);
    if (!lanes || lanes.length === 0 || !body.every((inst) => this.#isMovable(inst))) return undefined;

    const insts = new Set<Value>();
    const known = new Map<Value, readonly Datum[]>();
    const gather = (value: Value, depth: number): boolean => {
      if (insts.has(value) || known.has(value) || fn.op(value) === Op.Const) return true;
      const values = this.#lanes.valuesOf(value);
      if (values) {
        known.set(value, values);
        return true;
      }
      if (fn.blockOf(value) !== arm) {
        if (fn.op(value) === Op.Global || (fn.type(value).kind !== 'pointer' && !this.#varies(value, arm)))
          return true;
        if (
          depth > MAX_DEPTH ||
          !fn.isInstruction(value) ||
          !isPure(fn, this.analyses.getModule(effects), value)
        )
          return false;
      }
      if (!fn.args(value).every((operand) => gather(operand, depth + 1))) return false;
      insts.add(value);
      return true;
    };
    if (!body.every((inst) => gather(inst, 0))) return undefined;
    let operations = 0;
    for (const inst of insts) {
      const type = fn.type(fn.op(inst) === Op.Store ? fn.arg(inst, 1) : inst);
      if (type.kind !== 'pointer') operations += registersOf(type);
    }
    if ((lanes.length - 1) * operations > this.options.operationsPerBarrier) return undefined;
    if (lanes.length > 1 && lanes.length * this.#storedBy(body) > this.#room(arm)) return undefined;
    return { header, arm, opening: before.inst, closing: after.inst, lanes, insts: [...insts], known };
  }

  /** What a stage stores for the next is forwarded, so the one invocation holds that for every lane. */
  #storedBy(body: readonly Value[]): number {
    const { fn } = this;
    const stores = body.filter((inst) => fn.op(inst) === Op.Store);
    return stores.reduce<number>((sum, store) => sum + registersOf(fn.type(fn.arg(store, 1))), 0);
  }

  #room(block: Block): number {
    const estimate = this.analyses.get(pressureEstimate, this.fn);
    return estimate.allowance - estimate.inBlock(block);
  }

  #varies(value: Value, block: Block): boolean {
    return this.analyses.getModule(divergence).of(this.fn, 'workgroup').isDivergentUse(value, block);
  }

  /** Whether it does not matter which invocation runs `inst`. The barriers order only workgroup memory. */
  #isMovable(inst: Value): boolean {
    const { fn } = this;
    const op = fn.op(inst);
    if (op !== Op.Call && isPure(fn, this.analyses.getModule(effects), inst)) return true;
    return (
      (op === Op.Load || op === Op.Store) && (fn.type(fn.arg(inst, 0)) as PointerType).space === 'workgroup'
    );
  }

  /** Puts all the work into the last arm, where every operand is in scope, and leaves the others empty. */
  #join(run: readonly Stage[]): void {
    const { fn } = this;
    const { header, arm } = run[run.length - 1];
    const originals = run.flatMap((stage) => fn.insts(stage.arm).slice(0, -1));
    for (const { lanes, insts, known } of run) {
      for (const lane of lanes) {
        const cloner = new Cloner(fn, fn);
        for (const [value, values] of known)
          cloner.map(value, fn.constant(new Constant(fn.type(value), values[lane])));
        for (const inst of insts) fn.place(cloner.cloneInst(inst), arm, fn.last(arm));
      }
    }
    const single = run.findLast(({ lanes }) => lanes.length === 1) as Stage;
    fn.setArg(fn.last(header), 0, fn.arg(fn.last(single.header), 0));
    for (const inst of [...originals, ...run.slice(1).map(({ opening }) => opening)]) fn.remove(inst);
  }
}
