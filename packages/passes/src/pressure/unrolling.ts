import {
  type AnalysisCache,
  estimatesAround,
  type Loop,
  PressureEstimate,
  pressureEstimate,
  roomInLoop,
} from '@lanewise/analysis';
import type { IrFunction } from '@lanewise/ir';

/** A helper is tried with only its nearest callees, so that a long chain of calls is not expanded once for each link. */
const HELPER_CALL_DEPTH = 2;

/**
 * Of some loops, each with the most times that it repeats, those that can be unrolled at no loss of waves. Copies of a body
 * raise the pressure when they turn out to share values, so this estimates the code that unrolling would give.
 */
export function affordableToUnroll(
  fn: IrFunction,
  loops: ReadonlyMap<Loop, number>,
  analyses: AnalysisCache,
): Loop[] {
  const all = [...loops.keys()];
  const driverKeeps = ({ code }: PressureEstimate): boolean =>
    code.loops.some(({ isUnrolled, frame, loop }) => !isUnrolled && frame.fn === fn && loops.has(loop));
  if (all.length === 0 || !estimatesAround(fn, analyses).some(driverKeeps)) return all;
  const callDepth = fn.entryPoint ? Infinity : HELPER_CALL_DEPTH;
  const before = fn.entryPoint
    ? analyses.get(pressureEstimate, fn)
    : new PressureEstimate(fn, analyses, { callDepth });
  const after = new PressureEstimate(fn, analyses, { callDepth, unrolled: loops });
  return all.filter((loop) => after.inLoop(loop) - before.inLoop(loop) <= roomInLoop(fn, loop, analyses));
}
