import { type Effects, effects, outline, uniformityRequired } from '@lanewise/analysis';
import { type IrFunction, NONE, Op, opInfo, Trait, traits, UniformityRule, type Value } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { isPure } from '../edit/speculation.js';

export const gvn = definePass({
  name: 'gvn',
  summary: 'Reuse a value that is already computed and in scope.',
  preserves: [effects, uniformityRequired],
  run(fn, { analyses }) {
    const shape = analyses.get(outline, fn);
    const known = analyses.getModule(effects);
    // An open-addressed table of one more than each id. An entry that has left scope is simply overwritten.
    const mask = (2 << (32 - Math.clz32(fn.valueCount))) - 1;
    const table = new Int32Array(mask + 1);
    let changed = false;
    for (const block of shape.order) {
      const isCondition = shape.isCondition(block);
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const reach = reachOf(fn, known, inst);
        if (reach === Reach.Nowhere) continue;
        let at = hashOf(fn, inst) & mask;
        while (table[at] !== 0 && !isSame(fn, table[at] - 1, inst)) at = (at + 1) & mask;
        const earlier = table[at] - 1;
        const home = earlier === NONE ? NONE : fn.blockOf(earlier);
        if (home === block || (home !== NONE && reach === Reach.Scope && shape.inScope(home, block))) {
          fn.replace(inst, earlier);
          changed = true;
        } else if (!isCondition || fn.op(inst) === Op.Phi) {
          table[at] = inst + 1;
        }
      }
    }
    return changed;
  },
});

/** Where an equal instruction may stand in for another. */
const enum Reach {
  Nowhere,
  Block,
  Scope,
}

function reachOf(fn: IrFunction, known: Effects, inst: Value): Reach {
  if (isPure(fn, known, inst)) return Reach.Scope;
  // Within a block the same invocations run both, and `discard` changes no derivative.
  const op = fn.op(inst);
  return op === Op.Phi || opInfo(op).rule === UniformityRule.Derivative ? Reach.Block : Reach.Nowhere;
}

function commutes(fn: IrFunction, inst: Value): boolean {
  if (!(traits(fn.op(inst)) & Trait.Commutative)) return false;
  return fn.type(fn.arg(inst, 0)).kind !== 'matrix' && fn.type(fn.arg(inst, 1)).kind !== 'matrix';
}

function hashOf(fn: IrFunction, inst: Value): number {
  const op = fn.op(inst);
  const salt =
    op === Op.Call ? fn.callee(inst).valueCount : op === Op.Phi ? fn.blockOf(inst) : fn.immediate(inst);
  const isOrdered = !(traits(op) & Trait.Commutative);
  let hash = Math.imul(op + (salt << 8), 0x85ebca6b);
  for (let i = fn.argCount(inst) - 1; i >= 0; i--) {
    const operand = Math.imul(fn.arg(inst, i) + 1, 0x9e3779b1);
    hash = ((isOrdered ? Math.imul(hash, 31) : hash) + (operand ^ (operand >>> 13))) | 0;
  }
  return hash ^ (hash >>> 16);
}

function isSame(fn: IrFunction, a: Value, b: Value): boolean {
  const op = fn.op(a);
  const count = fn.argCount(a);
  if (op !== fn.op(b) || fn.type(a) !== fn.type(b) || count !== fn.argCount(b) || fn.flags(a) !== fn.flags(b))
    return false;
  if (op === Op.Call ? fn.callee(a) !== fn.callee(b) : fn.immediate(a) !== fn.immediate(b)) return false;
  if (op === Op.Phi && fn.blockOf(a) !== fn.blockOf(b)) return false;
  let matched = 0;
  while (matched < count && fn.arg(a, matched) === fn.arg(b, matched)) matched++;
  return (
    matched === count ||
    (count === 2 && fn.arg(a, 0) === fn.arg(b, 1) && fn.arg(a, 1) === fn.arg(b, 0) && commutes(fn, a))
  );
}
