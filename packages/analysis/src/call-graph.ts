import { type Global, type IrFunction, Op } from '@lanewise/ir';
import { type AnalysisCache, defineAnalysis, defineModuleAnalysis } from './cache.js';

/** The function that each call of `fn` enters. */
export const callees = defineAnalysis({
  name: 'callees',
  dependsOn: 'code',
  compute: (fn) => fn.valuesOf(Op.Call).map((call) => fn.callee(call)),
});

/** The functions that `starts` call, directly or not, and `starts` themselves. */
export function functionsReachedFrom(starts: readonly IrFunction[]): Set<IrFunction> {
  const reached = new Set(starts);
  for (const fn of reached) for (const call of fn.valuesOf(Op.Call)) reached.add(fn.callee(call));
  return reached;
}

/** The globals that the instructions of `starts`, or of any function that they call, name. */
export function globalsUsedFrom(starts: IrFunction | readonly IrFunction[]): Set<Global> {
  return new Set(
    [...functionsReachedFrom([starts].flat())].flatMap((fn) =>
      fn.insts().flatMap((inst) => fn.args(inst).flatMap((arg) => fn.globalOf(arg) ?? [])),
    ),
  );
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
