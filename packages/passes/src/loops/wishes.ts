import { type Loop, outline, preheaderOf } from '@lanewise/analysis';
import type { IrFunction, LoopMarks } from '@lanewise/ir';
import type { PassContext } from '@lanewise/pass-manager';

/** Not even the author's wish makes one loop longer than this. */
export const MAX_FORCED_INSTRUCTIONS = 50_000;
/** Nor does unrolling go on in a function that has had this many values. */
export const MAX_FUNCTION_VALUES = 200_000;
export const TOO_LARGE = 'the function would grow too large';

/** Warns that loops are not unrolled as their author asked, once for all the copies of each, and drops the wish. */
export function refuseWish(fn: IrFunction, context: PassContext, reasons: ReadonlyMap<Loop, string>): void {
  const warned = new Set<number>();
  const shape = context.analyses.get(outline, fn);
  for (const [loop, reason] of reasons) {
    const { header } = loop;
    // The jump into a loop has the span of the whole statement, unless a pass made it.
    const entry = fn.last(preheaderOf(fn, shape, loop));
    const inst = fn.spanEnd(entry) > 0 ? entry : fn.last(header);
    fn.setLoop(header, { ...(fn.loop(header) as LoopMarks), unroll: 0 });
    if (warned.has(fn.spanStart(inst))) continue;
    warned.add(fn.spanStart(inst));
    context.report({
      severity: 'warning',
      code: 'cannot-unroll',
      message: `cannot unroll this loop: ${reason}`,
      at: { fn, inst },
    });
  }
}
