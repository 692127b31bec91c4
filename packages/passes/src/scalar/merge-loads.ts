import { effects, isReadOnly, outline } from '@lanewise/analysis';
import { type Block, Builder, type IrFunction, NONE, Op, type PointerType, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { appendAt } from '@lanewise/tables';

export const mergeLoads: FunctionPass<undefined> = definePass({
  name: 'merge-loads',
  summary: 'Load a read-only vector once where a block loads several of its components.',
  preserves: [effects],
  run(fn, { analyses }) {
    const shape = analyses.get(outline, fn);
    let changed = false;
    for (const block of shape.order) {
      if (shape.isCondition(block)) continue;
      for (const [vector, loads] of loadsByVector(fn, block)) {
        if (loads.length < 2) continue;
        const whole = new Builder(fn).before(loads[0]).load(vector);
        for (const load of loads) {
          const pointer = fn.arg(load, 0);
          if (pointer === vector) fn.replace(load, whole);
          else fn.rewrite(load, Op.Extract, [whole], fn.immediate(pointer));
        }
        changed = true;
      }
    }
    return changed;
  },
});

/** The loads of all of a vector, or of a fixed component, by the pointer to that vector. */
function loadsByVector(fn: IrFunction, block: Block): Map<Value, Value[]> {
  const groups = new Map<Value, Value[]>();
  for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
    if (fn.op(inst) !== Op.Load || !isReadOnly(fn, fn.arg(inst, 0))) continue;
    const pointer = fn.arg(inst, 0);
    const isPart = fn.op(pointer) === Op.Field && fn.type(inst).kind === 'scalar';
    const vector = isPart ? fn.arg(pointer, 0) : pointer;
    if ((fn.type(vector) as PointerType).element.kind !== 'vector') continue;
    appendAt(groups, vector, inst);
  }
  return groups;
}
