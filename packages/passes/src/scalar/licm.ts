import {
  countUses,
  type Effects,
  effects,
  estimatesAround,
  type Loop,
  type Outline,
  outline,
  preheaderOf,
  registersOf,
  roomInLoop,
  uniformityRequired,
} from '@lanewise/analysis';
import { type IrFunction, isInteger, NONE, Op, type PointerType, TARGET, type Value } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { canSpeculate, isPure } from '../edit/speculation.js';

export interface LicmOptions {
  /** Whether to hoist expressions that then need a `let` which they did not have. */
  readonly mayGrow: boolean;
  /**
   * No loop is made to need more registers than this, or so many that the shader loses waves. With `Infinity`, a loop
   * takes only the few that are left free below each step, which saves the time of an estimate.
   */
  readonly registers: number;
}

export const licm = definePass<LicmOptions>({
  name: 'licm',
  summary: 'Compute values that a loop does not change once, ahead of it.',
  options: { mayGrow: false, registers: Infinity },
  preserves: [effects, uniformityRequired],
  run(fn, { analyses, options }) {
    const shape = analyses.get(outline, fn);
    if (shape.loops.length === 0) return false;
    const known = analyses.getModule(effects);
    const uses = countUses(fn);
    const isWanted = (inst: Value): boolean => isWork(fn, inst) && (options.mayGrow || uses[inst] > 1);
    const asks = options.registers !== Infinity;
    const sizeOf = (inst: Value): number => {
      if (!asks) return isUniformLoad(fn, inst) ? 0 : registersOf(fn.type(inst));
      return estimatesAround(fn, analyses).reduce(
        (most, found) => Math.max(most, found.registersOf(inst, fn).length),
        0,
      );
    };
    // The estimate does not change as values move, so each loop is charged with what its inner loops have taken.
    const taken = new Map<Loop | undefined, number>();
    let changed = false;
    for (const loop of shape.loops.toReversed()) {
      const candidates = invariantsOf(fn, shape, known, loop);
      const wanted = candidates.filter(isWanted);
      if (wanted.length === 0 && !taken.has(loop)) continue;
      const before = taken.get(loop) ?? 0;
      const room =
        asks && wanted.length > 0
          ? roomInLoop(fn, loop, analyses, options.registers)
          : TARGET.registerFile.slack;
      const { moved, spent } = choose(
        fn,
        uses,
        candidates,
        new Set(wanted),
        Math.max(0, room - before),
        sizeOf,
      );
      const preheader = preheaderOf(fn, shape, loop);
      for (const inst of candidates) if (moved.has(inst)) fn.place(inst, preheader, fn.last(preheader));
      taken.set(loop.parent, Math.max(taken.get(loop.parent) ?? 0, before + spent));
      changed ||= moved.size > 0;
    }
    return changed;
  },
});

const isUniformLoad = (fn: IrFunction, inst: Value): boolean =>
  fn.op(inst) === Op.Load && (fn.type(fn.arg(inst, 0)) as PointerType).space === 'uniform';

/** Addresses, constant offsets and the picking of parts cost nothing to repeat, and a register to keep. */
function isWork(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  const isOffset =
    op === Op.Add && isInteger(fn.type(inst)) && fn.args(inst).some((arg) => fn.op(arg) === Op.Const);
  return (
    !isOffset &&
    fn.type(inst).constructible &&
    op !== Op.Extract &&
    op !== Op.Swizzle &&
    op !== Op.Copy &&
    op !== Op.Construct
  );
}

/** The instructions of a loop's own blocks that could run ahead of it, in order. */
function invariantsOf(fn: IrFunction, shape: Outline, known: Effects, loop: Loop): Value[] {
  const preheader = preheaderOf(fn, shape, loop);
  if (loop.continuing === NONE || fn.op(fn.last(preheader)) !== Op.Jump) return [];
  const invariant = new Set<Value>();
  const isInvariant = (value: Value): boolean => shape.isOutside(loop, value) || invariant.has(value);
  for (let position = loop.start; position < loop.end; position++) {
    const block = shape.order[position];
    if (shape.loopOf(block) !== loop) continue;
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      let fixed = 0;
      while (fixed < fn.argCount(inst) && isInvariant(fn.arg(inst, fixed))) fixed++;
      if (fixed < fn.argCount(inst) || !isPure(fn, known, inst)) continue;
      // The header runs whenever the loop is entered. Any other block might never have run.
      if (block === loop.header || canSpeculate(fn, known, inst)) invariant.add(inst);
    }
  }
  return [...invariant];
}

/** Takes as many of `wanted` as fit in `spare` registers, each with the invariants that it needs. */
function choose(
  fn: IrFunction,
  uses: Int32Array,
  candidates: readonly Value[],
  wanted: ReadonlySet<Value>,
  spare: number,
  sizeOf: (inst: Value) => number,
): { moved: Set<Value>; spent: number } {
  const moved = new Set<Value>();
  /** For each candidate, how many of its uses have moved. */
  const movedUses = new Map(candidates.map((inst) => [inst, 0]));
  let spent = 0;
  for (const inst of candidates.toReversed()) {
    const gone = movedUses.get(inst) as number;
    if (gone === 0 && (!wanted.has(inst) || spent + sizeOf(inst) > spare)) continue;
    if (gone < uses[inst]) spent += sizeOf(inst);
    moved.add(inst);
    for (const operand of fn.args(inst)) {
      const count = movedUses.get(operand);
      if (count !== undefined) movedUses.set(operand, count + 1);
    }
  }
  return { moved, spent };
}
