import {
  AnalysisCache,
  compareLocations,
  divergence,
  type Effects,
  effects,
  Locations,
  rootOf,
} from '@lanewise/analysis';
import { type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { findSuspects } from './suspects.js';

/**
 * If nothing writes a workgroup variable between two barriers, all invocations that read it there get one value.
 * `workgroupUniformLoad` says so to WGSL's rules, but every invocation has to reach it.
 */
export const uniformLoads: ModulePass<undefined> = definePass({
  name: 'uniform-loads',
  summary: 'Read a workgroup variable that is settled between two barriers with workgroupUniformLoad.',
  runModule(module, { analyses }) {
    const all = analyses.getModule(effects);
    let loads = [...findSuspects(module, analyses)].flatMap(([fn, suspects]) => {
      const locations = new Locations(fn);
      return [...suspects]
        .filter((value) => readsWorkgroupMemory(fn, value) && isSettled(fn, all, locations, value))
        .map((inst) => ({ fn, inst, op: fn.op(inst) }));
    });
    // A loop's own test may be such a load, so all are taken to be uniform until the analysis shows otherwise.
    for (const { fn, inst } of loads) fn.rewrite(inst, Op.WorkgroupUniformLoad, fn.args(inst));
    while (loads.length > 0) {
      const truth = new AnalysisCache(module).getModule(divergence);
      const refuted = loads.filter(({ fn, inst }) => {
        const lanes = truth.of(fn, 'workgroup');
        return (
          lanes.isDivergentControl(fn.blockOf(inst)) ||
          lanes.isDivergentUse(fn.arg(inst, 0), fn.blockOf(inst))
        );
      });
      if (refuted.length === 0) break;
      for (const { fn, inst, op } of refuted) fn.rewrite(inst, op, fn.args(inst));
      loads = loads.filter(({ fn, inst }) => fn.op(inst) === Op.WorkgroupUniformLoad);
    }
    return loads.length > 0;
  },
});

function readsWorkgroupMemory(fn: IrFunction, value: Value): boolean {
  if (fn.op(value) !== Op.Load && fn.op(value) !== Op.AtomicLoad) return false;
  return fn.globalOf(rootOf(fn, fn.arg(value, 0)))?.space === 'workgroup';
}

/** Whether nothing may write what `load` reads, from the barrier before it to the one after. */
function isSettled(fn: IrFunction, all: Effects, locations: Locations, load: Value): boolean {
  const root = rootOf(fn, fn.arg(load, 0));
  // An index that varies means another element in each invocation, so only constant ones tell places apart.
  const place = locations.of(fn.arg(load, 0)).fixedPrefix;
  const mayWrite = (inst: Value): boolean => {
    if (fn.op(inst) === Op.Call) return (all.callAccess(fn, inst, root) & Trait.Writes) !== 0;
    const type = fn.argCount(inst) > 0 ? fn.type(fn.arg(inst, 0)) : undefined;
    if (!(all.traitsOf(fn, inst) & Trait.Writes) || type?.kind !== 'pointer' || type.space !== 'workgroup')
      return false;
    const target = locations.of(fn.arg(inst, 0)).fixedPrefix;
    return target.root === place.root ? compareLocations(target, place) !== 'none' : !target.root.global;
  };
  const isQuiet = (step: (inst: Value) => Value, across: (inst: Value) => Value[]): boolean => {
    const reached = new Set([load]);
    for (const inst of reached) {
      if (fn.op(inst) === Op.WorkgroupBarrier || fn.op(inst) === Op.WorkgroupUniformLoad) continue;
      const next = step(inst) === NONE ? across(inst) : [step(inst)];
      // Nothing is known of what a caller does before and after.
      if (mayWrite(inst) || (next.length === 0 && !fn.entryPoint)) return false;
      for (const each of next) reached.add(each);
    }
    return true;
  };
  return (
    isQuiet(
      (inst) => fn.previous(inst),
      (inst) => fn.predecessors(fn.blockOf(inst)).map((block) => fn.last(block)),
    ) &&
    isQuiet(
      (inst) => fn.next(inst),
      (inst) => fn.successors(fn.blockOf(inst)).map((block) => fn.first(block)),
    )
  );
}
