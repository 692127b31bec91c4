import { NONE, Op, type PointerType, type Type, type Value } from '@lanewise/ir';
import { ProgramBuilder, RangeTable } from '@lanewise/liveness';
import { coalesce } from '@lanewise/regalloc';
import type { ExpressionPlan } from './expressions.js';
import { Local } from './syntax.js';

/** The local that holds each value that is not nested. Values joined by phis share one where they can. */
export class Locals {
  readonly #byValue: (Local | undefined)[];

  constructor(readonly plan: ExpressionPlan) {
    this.#byValue = new Array<Local | undefined>(plan.fn.valueCount);
    this.#leaveSsa();
    for (const { phi, update } of plan.counters) this.#byValue[update] = this.of(phi);
  }

  of(value: Value): Local {
    let local = this.#byValue[value];
    if (!local) {
      const { fn } = this.plan;
      const isMemory = fn.op(value) === Op.Variable;
      local = new Local(
        fn.nameOf(value),
        isMemory ? (fn.type(value) as PointerType).element : fn.type(value),
      );
      local.isVariable = isMemory;
      local.isMemory = isMemory;
      this.#byValue[value] = local;
    }
    return local;
  }

  /** Coalesces the values that phis and inserts tie together, with each statement reading its tree's leaves. */
  #leaveSsa(): void {
    const { plan } = this;
    const { fn, outline } = plan;
    const tracked = this.#trackedValues();
    if (tracked.length === 0) return;
    const builder = new ProgramBuilder();
    const ids = new Array<number>(fn.valueCount).fill(NONE);
    const categories = new Map<Type, number>();
    for (const value of tracked) {
      if (ids[value] !== NONE) continue;
      if (!categories.has(fn.type(value))) categories.set(fn.type(value), categories.size);
      ids[value] = builder.value(categories.get(fn.type(value)));
    }

    builder.routine(fn);
    for (const block of outline.order) {
      builder.block(block, outline.loopOf(block)?.depth ?? 0);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        if (!plan.isInline(inst)) this.#describe(builder, ids, inst);
      }
    }

    const { classOf } = coalesce(
      new RangeTable(builder.finish(), { phiCopies: 'on-edge', bridgeIdleBlocks: true }),
    );
    const byClass: Local[] = [];
    for (const value of tracked) {
      const valueClass = classOf[ids[value]];
      byClass[valueClass] ??= new Local('', fn.type(value));
      byClass[valueClass].hint ||= fn.nameOf(value);
      this.#byValue[value] = byClass[valueClass];
      // Assigned once, it would be a `let` of a constant, which naga evaluates through.
      if (fn.op(value) === Op.Phi && fn.op(fn.arg(value, 0)) === Op.Const && !plan.isSpecial(value))
        byClass[valueClass].isVariable = true;
    }
  }

  /** Phis and inserts come ahead of their operands, so that theirs is the name that is kept. */
  #trackedValues(): Value[] {
    const { plan } = this;
    const { fn } = plan;
    const tracked: Value[] = [];
    for (const inst of plan.assigned) {
      tracked.push(inst);
      for (let i = 0; i < (fn.op(inst) === Op.Phi ? fn.argCount(inst) : 1); i++) {
        const operand = fn.arg(inst, i);
        const isCounter = plan.isSpecial(operand) && !plan.shortCircuits.has(operand);
        if (fn.isInstruction(operand) && !isCounter && !plan.isInline(operand)) tracked.push(operand);
      }
    }
    return tracked;
  }

  #describe(builder: ProgramBuilder, ids: readonly number[], inst: Value): void {
    const { plan } = this;
    const { fn } = plan;
    const op = fn.op(inst);
    if (op === Op.Phi && !plan.isSpecial(inst)) {
      builder.phi(
        ids[inst],
        fn.args(inst).map((operand) => ids[operand]),
      );
      return;
    }
    const uses: number[] = [];
    for (let i = plan.firstLeaf(inst); i < plan.endLeaf(inst); i++) {
      if (ids[plan.leaves[i]] !== NONE) uses.push(ids[plan.leaves[i]]);
    }
    const source = op === Op.Insert || op === Op.Copy ? ids[fn.arg(inst, 0)] : NONE;
    if (op === Op.Insert && source !== NONE) {
      builder.twoAddress(
        ids[inst],
        source,
        uses.filter((use) => use !== source),
      );
    } else if (op === Op.Insert) {
      // The composite is assigned first, so the result must not share with what the part reads.
      builder.instruction(ids[inst], uses);
      builder.instruction(NONE, [ids[inst], ...uses]);
    } else if (source !== NONE && ids[inst] !== NONE) {
      builder.copy(ids[inst], source);
    } else if (ids[inst] !== NONE || uses.length > 0) {
      builder.instruction(ids[inst], uses);
    }
  }
}
