import { type Global, type IrFunction, isResource, NONE, Op } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { removeUncalled } from './call-sites.js';

export const deadDeclarations = definePass({
  name: 'dead-declarations',
  summary: 'Remove the functions and the private and workgroup variables that no entry point reaches.',
  runModule(module, { settings }) {
    if (module.isLibrary) return false;
    const lostFunctions = removeUncalled(module);
    if (module.globals.every(isResource)) return lostFunctions;
    const used = new Set<Global>();
    for (const fn of module.functions) addGlobalsUsed(fn, used);
    const before = module.globals.length;
    module.globals = module.globals.filter(
      (global) => isResource(global) || used.has(global) || settings.keepNames.includes(global.name),
    );
    return lostFunctions || module.globals.length < before;
  },
});

/** Adds the globals that the instructions of `fn` point to. */
export function addGlobalsUsed(fn: IrFunction, used: Set<Global>): void {
  for (let block = 0; block < fn.blockCount; block++) {
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      // Only a call takes a pointer anywhere but first.
      const count = fn.op(inst) === Op.Call ? fn.argCount(inst) : Math.min(1, fn.argCount(inst));
      for (let i = 0; i < count; i++) {
        const global = fn.globalOf(fn.arg(inst, i));
        if (global) used.add(global);
      }
    }
  }
}
