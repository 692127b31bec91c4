import { valueRanges } from '@lanewise/analysis';
import { Op, type PointerType, TARGET, type Value } from '@lanewise/ir';
import type { Activity } from '../activity.js';
import type { Loop } from '../canonical/statements.js';
import type { Code } from '../code.js';
import type { Context } from '../context.js';
import { Adjoints } from './adjoints.js';
import { certainValues } from './certainty.js';
import { Planner } from './plan.js';
import { Pullbacks } from './pullbacks.js';
import type { Shadow } from './shadow.js';
import { Snapshots } from './snapshots.js';
import { FrameSweep } from './sweep.js';

export interface Reversal {
  /** Appends to the new function, whose first parameters are those of the original. */
  readonly code: Code;
  readonly activity: Activity;
  readonly shadows: ReadonlyMap<Value, Shadow>;
  /** The values that surely get their seeds, each with the instruction that hands it out. */
  readonly results: readonly (readonly [value: Value, user: Value])[];
  seed(adjoints: Adjoints): void;
  /** In a kernel, gives `local_invocation_index`. */
  readonly localIndex?: () => Value;
  /** In a kernel, see `loopsToStagger`. */
  readonly staggered?: ReadonlySet<Loop>;
}

/** What is left of a function's variables for all but tapes and the original's own arrays. */
const SPARE_BYTES = 1024;

/** Emits the reverse mode of a function in canonical form. The adjoints then hold the gradient. */
export function emitReverse(context: Context, reversal: Reversal): Adjoints {
  const { code, activity, shadows } = reversal;
  const { tree } = activity;
  const { fn } = tree;
  const adjoints = new Adjoints(code, activity);
  const pullbacks = new Pullbacks({
    code,
    activity,
    adjoints,
    shadows,
    formulas: context.formulas,
    certain: certainValues(tree, reversal.results),
    backwardOf: (callee) => context.derivativeOf(callee, 'reverse'),
  });
  let budget = TARGET.limits.functionBytes - SPARE_BYTES;
  for (const inst of tree.instructions)
    if (fn.op(inst) === Op.Variable)
      budget -= (fn.type(inst) as PointerType).element.size * (activity.isActive(inst) ? 2 : 1);
  const snapshots = new Snapshots(tree, context.module.types, code, reversal.localIndex as () => Value);
  const planner = new Planner(tree, tree.analyses.get(valueRanges, fn), pullbacks, snapshots, budget);
  const params = new Map(fn.params.map((param, index) => [param, code.fn.params[index]]));
  const staggerOf = (loop: Loop): Value | undefined =>
    reversal.staggered?.has(loop) ? reversal.localIndex?.() : undefined;
  new FrameSweep({ code, planner, adjoints, pullbacks, staggerOf }, planner.planBody(), params).run(() =>
    reversal.seed(adjoints),
  );
  return adjoints;
}
