import {
  type Analysis,
  type AnalysisCache,
  defineModuleAnalysis,
  type PressureEstimate,
  pressureEstimate,
} from '@lanewise/analysis';
import type { IrFunction } from '@lanewise/ir';

/** A getter for an analysis that asks the same of each callee. It goes bottom up, so no chain of calls is too deep. */
export function calleesFirst<Result>(
  analysis: Analysis<Result>,
): (analyses: AnalysisCache, fn: IrFunction) => Result {
  const everywhere = defineModuleAnalysis({
    name: `${analysis.name}-everywhere`,
    computeModule(module, analyses): void {
      for (const fn of module.functions) analyses.get(analysis, fn);
    },
  });
  return (analyses, fn) => {
    analyses.getModule(everywhere);
    return analyses.get(analysis, fn);
  };
}

export const pressureOf: (analyses: AnalysisCache, fn: IrFunction) => PressureEstimate =
  calleesFirst(pressureEstimate);
