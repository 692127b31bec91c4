import { type IrFunction, NONE, Op } from '@lanewise/ir';
import { type AnalysisCache, defineAnalysis, defineModuleAnalysis } from './cache.js';

/** The function that each call of `fn` enters. */
export const callees = defineAnalysis({
  name: 'callees',
  dependsOn: 'code',
  compute(fn) {
    const found: IrFunction[] = [];
    for (let value = 0; value < fn.valueCount; value++)
      if (fn.op(value) === Op.Call) found.push(fn.callee(value));
    return found;
  },
});

/** The functions that `starts` call, directly or not, and `starts` themselves. */
export function functionsReachedFrom(starts: readonly IrFunction[]): Set<IrFunction> {
  const reached = new Set(starts);
  for (const fn of reached) {
    for (let block = 0; block < fn.blockCount; block++) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        if (fn.op(inst) === Op.Call) reached.add(fn.callee(inst));
      }
    }
  }
  return reached;
}

const functionPositions = defineModuleAnalysis({
  name: 'function-positions',
  computeModule: (module) => new Map(module.functions.map((fn, position) => [fn, position])),
});

/** `root` and all that it calls, callees first. The rest of the module costs nothing. */
export function callOrder(root: IrFunction, analyses: AnalysisCache): IrFunction[] {
  const positions = analyses.getModule(functionPositions);
  return [...functionsReachedFrom([root])].sort(
    (a, b) => (positions.get(a) as number) - (positions.get(b) as number),
  );
}
