import { effects } from '@lanewise/analysis';
import { Builder, type IrFunction, NONE, type PointerType, Trait } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { callsIn } from '../calls/call-sites.js';
import { isPartial } from './rules.js';

/**
 * A callee reaches a local only through its parameters, and WGSL forbids a written one to alias another, so it
 * cannot tell a copy from the original. Only the accesses that it makes are added, which keeps those rules.
 */
export const copyPointees: ModulePass<undefined> = definePass({
  name: 'copy-pointees',
  summary: 'Pass a copy of a part of a local variable in place of a pointer to that part, and copy it back.',
  runModule(module, { analyses }) {
    const changed = new Set<IrFunction>();
    for (const fn of module.functions) {
      for (const call of callsIn(fn)) {
        for (const [index, pointer] of fn.args(call).entries()) {
          if (!isPartial(fn, pointer, 'function')) continue;
          const callee = fn.callee(call);
          const access = analyses.getModule(effects).of(callee).params[index];
          const builder = new Builder(fn).before(call);
          const copy = builder.variable(
            callee.nameOf(callee.params[index]),
            (fn.type(pointer) as PointerType).element,
            access === 0 ? NONE : builder.load(pointer),
          );
          fn.setArg(call, index, copy);
          if (access & Trait.Writes) builder.before(fn.next(call)).store(pointer, builder.load(copy));
          changed.add(fn);
        }
      }
    }
    return [...changed];
  },
});
