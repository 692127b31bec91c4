import { effects, isSingle, outline, type ValueRanges, valueRanges } from '@lanewise/analysis';
import {
  BOOL,
  hasTrait,
  type IrFunction,
  isInteger,
  NONE,
  Op,
  Trait,
  traits,
  U32,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { exponentOf, filled } from '../edit/constants.js';

export const foldRanges: FunctionPass<undefined> = definePass({
  name: 'fold-ranges',
  summary: 'Fold the comparisons, masks and clamps that integer ranges settle, and divide by shifting.',
  preserves: [effects],
  run(fn, { analyses }) {
    const ranges = analyses.get(valueRanges, fn);
    let changed = false;
    for (const block of analyses.get(outline, fn).order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        changed = foldTests(fn, ranges, inst) || changed;
        if (!(traits(fn.op(inst)) & Trait.Foldable)) continue;
        const known = knownResult(fn, ranges, inst);
        if (known !== NONE && fn.type(known) === fn.type(inst)) {
          fn.replace(inst, known);
          changed = true;
        } else changed = weakenDivision(fn, ranges, inst) || changed;
      }
    }
    return changed;
  },
});

/** Puts a constant in place of each bool that `inst` tests and that an earlier branch has already tested. */
function foldTests(fn: IrFunction, ranges: ValueRanges, inst: Value): boolean {
  const op = fn.op(inst);
  if (op !== Op.Branch && op !== Op.Select && !hasTrait(op, Trait.Logical)) return false;
  let changed = false;
  for (const [index, operand] of fn.args(inst).entries()) {
    const truth = fn.op(operand) === Op.Const ? undefined : ranges.truthIn(operand, fn.blockOf(inst));
    if (truth === undefined) continue;
    fn.setArg(inst, index, filled(fn, BOOL, Number(truth)));
    changed = true;
  }
  return changed;
}

function knownResult(fn: IrFunction, ranges: ValueRanges, inst: Value): Value {
  const type = fn.type(inst);
  const outcome = ranges.outcome(inst);
  if (outcome !== undefined) return filled(fn, type, Number(outcome));
  if (!isInteger(type.scalar)) return NONE;
  if (isSingle(ranges.of(inst))) return filled(fn, type, ranges.of(inst).min);
  const kept = keptOperand(fn.op(inst), (index) => ranges.operand(inst, index));
  return kept === NONE ? NONE : fn.arg(inst, kept);
}

/** The operand that an integer operation gives back unchanged, or `NONE`. */
function keptOperand(op: Op, range: (index: number) => { min: number; max: number }): number {
  const isAtMost = (a: number, b: number): boolean => range(a).max <= range(b).min;
  const fitsMask = (value: number, mask: number): boolean =>
    isSingle(range(mask)) &&
    exponentOf(range(mask).min + 1) !== undefined &&
    range(value).min >= 0 &&
    isAtMost(value, mask);
  switch (op) {
    case Op.Min:
      return isAtMost(0, 1) ? 0 : isAtMost(1, 0) ? 1 : NONE;
    case Op.Max:
      return isAtMost(1, 0) ? 0 : isAtMost(0, 1) ? 1 : NONE;
    case Op.Clamp:
      return isAtMost(1, 0) && isAtMost(0, 2) ? 0 : NONE;
    case Op.Abs:
      return range(0).min >= 0 ? 0 : NONE;
    case Op.Remainder:
      return range(0).min >= 0 && range(0).max < range(1).min ? 0 : NONE;
    case Op.And:
      return fitsMask(0, 1) ? 0 : fitsMask(1, 0) ? 1 : NONE;
    default:
      return NONE;
  }
}

/** Dividing what is not negative by a power of two is a shift, and the remainder is a mask. */
function weakenDivision(fn: IrFunction, ranges: ValueRanges, inst: Value): boolean {
  const op = fn.op(inst);
  const type = fn.type(inst);
  if ((op !== Op.Divide && op !== Op.Remainder) || !isInteger(type.scalar)) return false;
  const dividend = fn.arg(inst, 0);
  const divisor = ranges.operand(inst, 1);
  const exponent = isSingle(divisor) ? exponentOf(divisor.min) : undefined;
  if (exponent === undefined || fn.type(dividend) !== type || ranges.operand(inst, 0).min < 0) return false;
  const countType = type.kind === 'vector' ? vectorType(U32, type.count) : U32;
  if (op === Op.Divide) fn.rewrite(inst, Op.ShiftRight, [dividend, filled(fn, countType, exponent)]);
  else fn.rewrite(inst, Op.And, [dividend, filled(fn, type, divisor.min - 1)]);
  return true;
}
