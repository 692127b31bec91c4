import { fragmentFunctions, rootOf, uniformityRequired } from '@lanewise/analysis';
import { Builder, type IrFunction, Op, type PointerType, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { type CallSite, callSites } from '../calls/call-sites.js';
import { MAX_COPIED_BYTES } from './private-plan.js';

/**
 * GLSL passes every argument by pointer, and WGSL made from it still does. Nothing may write such memory during
 * the call, since WGSL forbids a written pointer to alias another.
 */
export const promotePointers: ModulePass<undefined> = definePass({
  name: 'promote-pointers',
  summary: 'Pass a small local by value where the callee only loads from its pointer.',
  preserves: [fragmentFunctions, uniformityRequired],
  runModule(module) {
    if (
      !module.functions.some((fn) => fn.params.some((param) => isSmallLocal(fn, param))) ||
      module.isLibrary
    )
      return false;
    const changed = new Set<IrFunction>();
    // Callees come first, so a pointer that is only handed on has become a load by the time it is looked at.
    for (const [fn, sites] of callSites(module)) {
      const candidates = onlyLoaded(fn);
      for (const [index, param] of fn.params.entries()) {
        if (
          !candidates.has(param) ||
          !sites.every(({ caller, call }) => isFixed(caller, caller.arg(call, index)))
        )
          continue;
        passByValue(fn, index, sites);
        changed.add(fn);
        for (const { caller } of sites) changed.add(caller);
      }
    }
    return [...changed];
  },
});

function isSmallLocal(fn: IrFunction, param: Value): boolean {
  const type = fn.type(param);
  return type.kind === 'pointer' && type.space === 'function' && type.element.size <= MAX_COPIED_BYTES;
}

/** The small pointer parameters that are only loaded from, at fixed places. */
function onlyLoaded(fn: IrFunction): Set<Value> {
  const params = new Set(fn.params.filter((param) => isSmallLocal(fn, param)));
  if (params.size === 0) return params;
  for (const inst of fn.insts()) {
    if (fn.op(inst) === Op.Load || fn.op(inst) === Op.Field) continue;
    for (const arg of fn.args(inst)) params.delete(rootOf(fn, arg));
  }
  return params;
}

/** The callee might not have loaded, and a load at an unknown index is not safe to add. */
function isFixed(fn: IrFunction, pointer: Value): boolean {
  let at = pointer;
  while (fn.op(at) === Op.Field || fn.op(at) === Op.Copy) at = fn.arg(at, 0);
  return fn.op(at) !== Op.Index;
}

function passByValue(fn: IrFunction, index: number, sites: readonly CallSite[]): void {
  const pointer = fn.params[index];
  const name = fn.nameOf(pointer);
  const { element } = fn.type(pointer) as PointerType;
  const value = fn.create(Op.Param, element, 0);
  fn.setName(value, name);
  fn.params[index] = value;
  fn.replace(pointer, new Builder(fn).before(fn.first(fn.entry)).variable(name, element, value));
  for (const { caller, call } of sites)
    caller.setArg(call, index, new Builder(caller).before(call).load(caller.arg(call, index)));
}
