import {
  type AnalysisCache,
  effects,
  isSingle,
  isWithin,
  type ValueRanges,
  valueRanges,
} from '@lanewise/analysis';
import { Builder, hasTrait, type IrFunction, Op, type PointerType, Trait, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { exponentOf, filled } from '../edit/constants.js';
import { canCall } from '../edit/hidden-builtins.js';

/** How many operations back from an index are looked at. */
const MAX_DEPTH = 4;

/**
 * Chrome clamps an index unless it can bound it. It sees through arithmetic, remainders, `min` and `max`, but not
 * through `&` or `clamp`. A driver turns the remainder back into a mask.
 */
export const boundIndices: FunctionPass<undefined> = definePass({
  name: 'bound-indices',
  summary: 'Write an index that is proved to be in range with operations that Chrome can bound.',
  preserves: [effects],
  run(fn, { analyses }) {
    let changed = false;
    for (const inst of fn.insts()) {
      const op = fn.op(inst);
      if (op !== Op.Index && op !== Op.ExtractAt) continue;
      const base = fn.type(fn.arg(inst, 0));
      const { count } = op === Op.Index ? (base as PointerType).element : base;
      if (count === 0) continue;
      const ranges = analyses.get(valueRanges, fn);
      const index = fn.arg(inst, 1);
      if (isWithin(ranges.of(index), { min: 0, max: count - 1 }))
        changed = respell(fn, analyses, ranges, index, 0) || changed;
    }
    return changed;
  },
});

function respell(
  fn: IrFunction,
  analyses: AnalysisCache,
  ranges: ValueRanges,
  value: Value,
  depth: number,
): boolean {
  const op = fn.op(value);
  const type = fn.type(value);
  if (depth > MAX_DEPTH || type.kind !== 'scalar') return false;
  const operands = fn.args(value);
  if (op === Op.And) {
    const [masked, mask] = fn.op(operands[0]) === Op.Const ? operands.toReversed() : operands;
    const modulus = ranges.of(mask).max + 1;
    const isMask = isSingle(ranges.of(mask)) && modulus <= 2 ** 30 && exponentOf(modulus) !== undefined;
    if (!isMask || ranges.of(masked).min < 0) return false;
    fn.rewrite(value, Op.Remainder, [masked, filled(fn, type, modulus)]);
    return true;
  }
  if (op === Op.Clamp) {
    const [clamped, low, high] = operands;
    if (ranges.of(low).max > ranges.of(high).min || !canCall(analyses, 'min') || !canCall(analyses, 'max'))
      return false;
    fn.rewrite(value, Op.Min, [new Builder(fn).before(value).binary(Op.Max, type, clamped, low), high]);
    return true;
  }
  const isSeenThrough =
    (hasTrait(op, Trait.Arithmetic | Trait.Shift) && op !== Op.Remainder) || op === Op.Convert;
  return (
    isSeenThrough &&
    operands.filter((operand) => respell(fn, analyses, ranges, operand, depth + 1)).length > 0
  );
}
