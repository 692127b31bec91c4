import {
  countUses,
  type Effects,
  effects,
  type Loop,
  type Outline,
  outline,
  preheaderOf,
  pressureEstimate,
  registersOf,
  uniformityRequired,
} from '@lanewise/analysis';
import { type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { canSpeculate, isPure } from '../edit/speculation.js';

export interface LicmOptions {
  /** Whether to hoist expressions that then need a `let` which they did not have. */
  readonly mayGrow: boolean;
  /** No loop is made to need more registers than this. With `Infinity` the pressure is not worked out. */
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
    const pressure = options.registers === Infinity ? undefined : analyses.get(pressureEstimate, fn);
    let changed = false;
    for (const loop of shape.loops.toReversed()) {
      const spare = options.registers - (pressure?.inLoop(loop) ?? 0);
      changed = hoist(fn, shape, known, loop, isWanted, spare) || changed;
    }
    return changed;
  },
});

/** Addresses and the picking of parts cost nothing to repeat, and a register to keep. */
function isWork(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  return (
    fn.type(inst).constructible &&
    op !== Op.Extract &&
    op !== Op.Swizzle &&
    op !== Op.Copy &&
    op !== Op.Construct
  );
}

function hoist(
  fn: IrFunction,
  shape: Outline,
  known: Effects,
  loop: Loop,
  isWanted: (inst: Value) => boolean,
  spareRegisters: number,
): boolean {
  const preheader = preheaderOf(fn, shape, loop);
  if (loop.continuing === NONE || fn.op(fn.last(preheader)) !== Op.Jump) return false;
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

  const candidates = [...invariant];
  const moved = new Set<Value>();
  let spare = spareRegisters;
  for (const inst of candidates.toReversed()) {
    if (!moved.has(inst)) {
      if (!isWanted(inst) || registersOf(fn.type(inst)) > spare) continue;
      spare -= registersOf(fn.type(inst));
    }
    moved.add(inst);
    for (const operand of fn.args(inst)) if (invariant.has(operand)) moved.add(operand);
  }
  for (const inst of candidates) if (moved.has(inst)) fn.place(inst, preheader, fn.last(preheader));
  return moved.size > 0;
}
