import {
  effects,
  type Outline,
  outline,
  type PressureEstimate,
  pressureEstimate,
  Uses,
} from '@lanewise/analysis';
import { type Block, hasTrait, type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { Cloner } from '../edit/clone.js';
import { type Journal, RELIEF_DEFAULTS, type ReliefOptions, relieve } from './relieve.js';

/** A value is computed again in at most this many blocks. */
const MAX_COPIES = 4;

/**
 * A driver merges a copy with any equal value that dominates it. So copies only help in blocks of which none dominates
 * another, or inside a loop, and the original has to move into one of them.
 */
export const rematerialize: ModulePass<ReliefOptions> = definePass<ReliefOptions>({
  name: 'rematerialize',
  summary: 'Compute a cheap value again where it is used, if not holding it gains waves.',
  options: RELIEF_DEFAULTS,
  preserves: [effects, pressureEstimate],
  runModule: (_, context) =>
    relieve(
      context,
      (journal, estimate) =>
        recompute(
          journal,
          context.analyses.get(outline, journal.fn),
          estimate,
          context.options.always ? 1 : estimate.registersToNextStep,
        ),
      (before, after) =>
        before.peak - after.peak >= (context.options.always ? 1 : before.registersToNextStep),
    ),
});

function isCheap(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  if (op === Op.Divide || op === Op.Remainder || fn.args(inst).some((arg) => fn.type(arg).kind === 'matrix'))
    return false;
  return op === Op.Convert || op === Op.Negate || op === Op.Index || hasTrait(op, Trait.Compound);
}

function recompute(journal: Journal, shape: Outline, estimate: PressureEstimate, wanted: number): void {
  const { fn } = journal;
  const held = new Set(estimate.liveAtPeak);
  const isHeld = (value: Value): boolean =>
    estimate.registersOf(value, fn).every((register) => held.has(register));
  const users = new Uses(fn);
  const chosen: Value[] = [];
  let freed = 0;
  for (const inst of shape.order.flatMap((block) => fn.insts(block))) {
    if (!isCheap(fn, inst)) continue;
    const registers = estimate.registersOf(inst, fn);
    if (registers.length === 0 || !isHeld(inst) || !fn.args(inst).every(isHeld)) continue;
    const blocks = new Set(
      users.users(inst).map((user) => (fn.op(user) === Op.Phi ? NONE : fn.blockOf(user))),
    );
    if (blocks.size > MAX_COPIES || ![...blocks].every((block) => takesCopy(shape, fn.blockOf(inst), block)))
      continue;
    for (const register of registers) held.delete(register);
    freed += registers.length;
    chosen.push(inst);
  }
  if (freed < wanted) return;
  for (const inst of chosen) {
    journal.save(fn.blockOf(inst));
    const copies = new Map<Block, Value>();
    for (const user of users.users(inst)) {
      const block = fn.blockOf(user);
      if (!copies.has(block)) {
        journal.save(block);
        copies.set(block, copies.size === 0 ? inst : new Cloner(fn, fn).cloneInst(inst));
        fn.place(copies.get(block) as Value, block, user);
      }
      fn.setArgs(
        user,
        fn.args(user).map((arg) => (arg === inst ? (copies.get(block) as Value) : arg)),
      );
    }
  }
}

/** The test and the update of a loop are left as they are, since their form decides whether Chrome guards it. */
function takesCopy(shape: Outline, home: Block, block: Block): boolean {
  if (block === NONE || block === home || !shape.inScope(home, block) || shape.isCondition(block))
    return false;
  return shape.loopOf(block)?.continuing !== block;
}
