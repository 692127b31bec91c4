import type { IrFunction } from '@lanewise/ir';
import { appendAt } from '@lanewise/tables';
import { type AnalysisCache, defineModuleAnalysis } from '../cache.js';
import { functionsReachedFrom } from '../call-graph.js';
import type { Loop } from '../outline.js';
import { type PressureEstimate, pressureEstimate } from './estimate.js';

/** For each function, the functions that reach it and that nothing calls: entry points, or a library's outermost. */
const rootsByFunction = defineModuleAnalysis({
  name: 'roots-by-function',
  computeModule(module) {
    const roots = new Map<IrFunction, IrFunction[]>();
    for (const root of module.functions.toReversed()) {
      if (roots.has(root)) continue;
      for (const fn of functionsReachedFrom([root])) appendAt(roots, fn, root);
    }
    return roots;
  },
});

/** The entry points that run `fn`. In a library, the functions that nothing calls stand for them. */
export const rootsOf = (fn: IrFunction, analyses: AnalysisCache): readonly IrFunction[] =>
  analyses.getModule(rootsByFunction).get(fn) ?? [fn];

/** The estimates of the entry points that run `fn`. */
export const estimatesAround = (fn: IrFunction, analyses: AnalysisCache): PressureEstimate[] =>
  rootsOf(fn, analyses).map((root) => analyses.get(pressureEstimate, root));

/**
 * How many more divergent registers a loop can hold before an entry point that runs it loses waves, or before it
 * holds `ceiling` in all. It is negative if the loop is past the ceiling already.
 */
export function roomInLoop(fn: IrFunction, loop: Loop, analyses: AnalysisCache, ceiling = Infinity): number {
  let room = ceiling;
  for (const estimate of estimatesAround(fn, analyses))
    room = Math.min(room, Math.min(ceiling, estimate.allowance) - estimate.inLoop(loop, fn));
  return room;
}
