import { type AnalysisCache, uniformityRequired } from '@lanewise/analysis';
import { type Block, type IrFunction, Op, type Value } from '@lanewise/ir';

/**
 * Whether paths through `blocks` may be made to meet where they did not. By WGSL's rules a variable varies after a
 * join if it does on any path, even one that never runs or that a flag then sends elsewhere. A phi can be given a
 * constant for such a path, but memory cannot, so the paths must not differ in what they leave there.
 */
export function mayJoinPaths(fn: IrFunction, analyses: AnalysisCache, blocks: readonly Block[]): boolean {
  if (!analyses.getModule(uniformityRequired)) return true;
  return !blocks.some((block) => fn.insts(block).some((inst) => mayAssignLocal(fn, inst)));
}

function mayAssignLocal(fn: IrFunction, inst: Value): boolean {
  if (fn.op(inst) !== Op.Store && fn.op(inst) !== Op.Call) return false;
  return fn.args(inst).some((arg) => {
    const type = fn.type(arg);
    return type.kind === 'pointer' && type.space === 'function';
  });
}
