import { countUses } from '@lanewise/analysis';
import { type IrFunction, NONE, Op, type Value, VOID } from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { Cloner } from '../edit/clone.js';
import { type CallSite, callSites } from './call-sites.js';

export const deadParams = definePass({
  name: 'dead-params',
  summary: 'Remove parameters and results that are unused or always the same.',
  runModule(module) {
    if (module.functions.length < 2 || module.isLibrary) return false;
    const changed = new Set<IrFunction>();
    const counts = new Map<IrFunction, Int32Array>();
    // Counts only fall as this goes, and a count that is too high is safe.
    const isUsed = (fn: IrFunction, value: Value): boolean => {
      if (!counts.has(fn)) counts.set(fn, countUses(fn));
      return (counts.get(fn) as Int32Array)[value] > 0;
    };
    for (const [fn, sites] of [...callSites(module)].reverse()) {
      if (fn.entryPoint || sites.length === 0) continue;
      const lostResult = trimResult(fn, sites, isUsed);
      if (!trimParams(fn, sites, isUsed) && !lostResult) continue;
      changed.add(fn);
      for (const { caller } of sites) changed.add(caller);
    }
    return [...changed];
  },
});

type IsUsed = (fn: IrFunction, value: Value) => boolean;

/** The constant, override-expression or global that `value` is. */
const identityOf = (fn: IrFunction, value: Value): object | undefined =>
  fn.pipelineOf(value) ?? fn.globalOf(value);

function isSame(fn: IrFunction, value: Value, otherFn: IrFunction, other: Value): boolean {
  const constant = fn.constantOf(value);
  const otherConstant = otherFn.constantOf(other);
  if (constant && otherConstant) return constant.equals(otherConstant);
  return identityOf(fn, value) !== undefined && identityOf(fn, value) === identityOf(otherFn, other);
}

function trimParams(fn: IrFunction, sites: readonly CallSite[], isUsed: IsUsed): boolean {
  const [{ caller: firstCaller, call: firstCall }] = sites;
  const isKept = fn.params.map((param, i) => {
    const first = firstCaller.arg(firstCall, i);
    if (!isUsed(fn, param)) return false;
    // A view of a buffer is checked against the size of what it is given, which a parameter's type may hide.
    if (firstCaller.type(first) !== fn.type(param)) return true;
    if (!sites.every(({ caller, call }) => isSame(caller, caller.arg(call, i), firstCaller, first)))
      return true;
    fn.replace(param, new Cloner(firstCaller, fn).value(first));
    return false;
  });
  if (isKept.every(Boolean)) return false;
  const kept = <T>(list: readonly T[]): T[] => list.filter((_, i) => isKept[i]);
  for (const { caller, call } of sites) caller.setArgs(call, kept(caller.args(call)));
  fn.params = kept(fn.params);
  fn.paramIo = kept(fn.paramIo);
  return true;
}

function trimResult(fn: IrFunction, sites: readonly CallSite[], isUsed: IsUsed): boolean {
  if (fn.returnType === VOID) return false;
  const returns: Value[] = [];
  for (let block = 0; block < fn.blockCount; block++) {
    if (fn.last(block) !== NONE && fn.op(fn.last(block)) === Op.Return) returns.push(fn.last(block));
  }
  const first = returns.length > 0 ? fn.arg(returns[0], 0) : NONE;
  const isFixed =
    first !== NONE && fn.op(first) === Op.Const && returns.every((exit) => fn.arg(exit, 0) === first);
  if (!isFixed && sites.some(({ caller, call }) => isUsed(caller, call))) return false;

  for (const site of sites) {
    const { caller, call } = site;
    const statement = caller.create(Op.Call, VOID, 0, caller.immediate(call));
    caller.setArgs(statement, caller.args(call));
    caller.setSpan(statement, caller.spanStart(call), caller.spanEnd(call));
    caller.place(statement, caller.blockOf(call), call);
    if (isFixed) caller.replace(call, new Cloner(fn, caller).value(first));
    else caller.remove(call);
    site.call = statement;
  }
  for (const exit of returns) fn.setArgs(exit, []);
  fn.returnType = VOID;
  fn.mustUse = false;
  return true;
}
