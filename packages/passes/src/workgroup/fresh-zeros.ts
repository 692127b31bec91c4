import { type Global, type IrFunction, isZeroDatum, Op } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { isAccess, type SharedAccess, sharedEvents } from './accesses.js';

export const freshZeros: FunctionPass<undefined> = definePass({
  name: 'fresh-zeros',
  summary: 'Remove a store of zero to workgroup memory that still holds the zeros that it started with.',
  run(fn, { analyses, module }) {
    if (fn.entryPoint?.stage !== 'compute' || !module.globals.some(({ space }) => space === 'workgroup'))
      return false;
    const events = analyses.get(sharedEvents, fn);
    const zeros: [number, SharedAccess][] = [];
    /** The first event before which each variable may have been changed. */
    const spoiled = new Map<Global | undefined, number>();
    for (const [index, event] of events.all.entries()) {
      if (!isAccess(event) || !event.writes || event.space !== 'workgroup' || event.global?.uninitialized)
        continue;
      if (storesZero(fn, event)) zeros.push([index, event]);
      else if (!spoiled.has(event.global)) spoiled.set(event.global, events.spanOf(index)[0]);
    }
    const dividers = events.dividers();
    let next = 0;
    const idle = zeros.filter(([index, { inst, global }]) => {
      const first = spoiled.get(global) ?? Infinity;
      // Another invocation may be further on. If it writes the same place, only an atomic makes that no race.
      if (fn.op(inst) === Op.Store || first === Infinity) return index < first;
      while (dividers[next] < index) next++;
      return dividers[next] < first;
    });
    for (const [, { inst }] of idle) fn.remove(inst);
    return idle.length > 0;
  },
});

function storesZero(fn: IrFunction, { inst }: SharedAccess): boolean {
  if (fn.op(inst) !== Op.Store && fn.op(inst) !== Op.AtomicStore) return false;
  const stored = fn.constantOf(fn.arg(inst, 1));
  return stored !== undefined && isZeroDatum(stored.value);
}
