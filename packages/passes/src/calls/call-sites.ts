import { functionsReachedFrom } from '@lanewise/analysis';
import { type IrFunction, type IrModule, Op, TARGET, type Value } from '@lanewise/ir';

/** The most that WGSL allows a function. */
export const MAX_PARAMETERS: number = TARGET.limits.parameters;

export interface CallSite {
  readonly caller: IrFunction;
  call: Value;
}

/** The calls that `fn` makes. */
export const callsIn = (fn: IrFunction): Value[] => fn.valuesOf(Op.Call);

/** For each function, the calls to it. */
export function callSites(module: IrModule): Map<IrFunction, CallSite[]> {
  const sites = new Map<IrFunction, CallSite[]>();
  for (const caller of module.functions) {
    sites.set(caller, []);
    for (const call of callsIn(caller)) sites.get(caller.callee(call))?.push({ caller, call });
  }
  return sites;
}

/** Drops the functions that no entry point reaches. A library keeps them all. */
export function removeUncalled(module: IrModule): boolean {
  if (module.isLibrary) return false;
  const reached = functionsReachedFrom(module.entryPoints);
  if (reached.size === module.functions.length) return false;
  module.functions = module.functions.filter((fn) => reached.has(fn));
  return true;
}
