/**
 * A shader that calls a derivative must declare it to be valid WGSL. It does so with a *placeholder*, a function that
 * only returns a constant, and the real derivative then takes its place.
 */
import { type AnalysisCache, callOrder } from '@lanewise/analysis';
import { type IrFunction, type MemberDeclaration, Op, type StructType } from '@lanewise/ir';
import { RequestError } from './refusal.js';
import { listMembers, paramsOf } from './signatures.js';

export function isPlaceholder(fn: IrFunction): boolean {
  const [only, ...others] = fn.insts();
  return others.length === 0 && fn.returnType.kind === 'struct' && fn.op(fn.arg(only, 0)) === Op.Const;
}

export const declaredMembers = (placeholder: IrFunction): readonly MemberDeclaration[] =>
  (placeholder.returnType as StructType).members;

/** Puts `fn`, which is the module's last function, in the place of `placeholder`. */
export function fillPlaceholder(analyses: AnalysisCache, placeholder: IrFunction, fn: IrFunction): void {
  const { module } = analyses;
  const typesOf = (each: IrFunction): string =>
    paramsOf(each)
      .map(({ type }) => type.name)
      .join();
  if (typesOf(fn) !== typesOf(placeholder))
    throw new RequestError(`'${fn.name}' must be declared to take (${listMembers(paramsOf(fn))})`);
  for (const caller of module.functions)
    for (const call of caller.insts())
      if (caller.op(call) === Op.Call && caller.callee(call) === placeholder)
        caller.rewrite(call, Op.Call, caller.args(call), caller.immediateFor(fn));
  // The derivative calls only what the original did, and new helpers, so all that can go first.
  const early = new Set(callOrder(fn, analyses));
  module.functions = [
    ...early,
    ...module.functions.filter((each) => each !== placeholder && !early.has(each)),
  ];
}
