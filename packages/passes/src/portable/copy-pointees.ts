import { type AnalysisCache, effects } from '@lanewise/analysis';
import { Builder, type IrFunction, NONE, type PointerType, Trait, type Type, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { callsIn } from '../calls/call-sites.js';
import { VariableRoom } from '../edit/variable-room.js';
import { isPartial } from './rules.js';

/**
 * A callee reaches a local only through its parameters, and WGSL forbids a written one to alias another, so it
 * cannot tell a copy from the original. Only the accesses that it makes are added, which keeps those rules.
 */
export const copyPointees: ModulePass<undefined> = definePass({
  name: 'copy-pointees',
  summary: 'Pass a copy of a part of a local variable in place of a pointer to that part, and copy it back.',
  runModule: (module, { analyses }) => module.functions.filter((fn) => copyArguments(fn, analyses)),
});

function copyArguments(fn: IrFunction, analyses: AnalysisCache): boolean {
  const parts = callsIn(fn).flatMap((call) =>
    fn
      .args(call)
      .flatMap((pointer, index) =>
        isPartial(fn, pointer, 'function')
          ? [{ call, index, pointer, type: (fn.type(pointer) as PointerType).element }]
          : [],
      ),
  );
  const bytes = parts.reduce((sum, { type }) => sum + type.size, 0);
  // Where there is no room for a variable at each call, the calls share one for each type and position.
  const shared = new VariableRoom().take([fn], bytes) ? undefined : new Map<Type, Value[]>();
  for (const { call, index, pointer, type } of parts) {
    const callee = fn.callee(call);
    const name = callee.nameOf(callee.params[index]);
    const access = analyses.getModule(effects).of(callee).params[index];
    const builder = new Builder(fn).before(call);
    let copy: Value;
    if (shared) {
      const byPosition = shared.get(type) ?? [];
      shared.set(type, byPosition);
      byPosition[index] ??= new Builder(fn).before(fn.first(fn.entry)).variable(name, type);
      copy = byPosition[index];
      if (access !== 0) builder.store(copy, builder.load(pointer));
    } else copy = builder.variable(name, type, access === 0 ? NONE : builder.load(pointer));
    fn.setArg(call, index, copy);
    if (access & Trait.Writes) builder.before(fn.next(call)).store(pointer, builder.load(copy));
  }
  return parts.length > 0;
}
