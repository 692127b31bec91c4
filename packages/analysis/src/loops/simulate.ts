import {
  type Block,
  type Constant,
  foldConstants,
  type IrFunction,
  Op,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';
import type { Loop } from '../outline.js';

/** How many values the test may depend on, and for how many iterations they are followed. */
const MAX_VALUES = 24;
const MAX_REPEATS = 128;

/**
 * Counts the repeats of a loop whose opening test depends only on constants, by running what it depends on.
 * That covers float counters, and variables that are computed from each other.
 */
export function simulateRepeats(fn: IrFunction, { header, merge }: Loop, latch: Block): number | undefined {
  const branch = fn.last(header);
  if (fn.op(branch) !== Op.Branch || !fn.successors(header).includes(merge)) return undefined;
  const back = fn.predecessors(header).indexOf(latch);
  const needed = new Set([fn.arg(branch, 0)]);
  const phis: Value[] = [];
  for (const value of needed) {
    const op = fn.op(value);
    if (op === Op.Const) continue;
    if (needed.size > MAX_VALUES) return undefined;
    if (op === Op.Phi && fn.blockOf(value) === header && fn.op(fn.arg(value, 1 - back)) === Op.Const) {
      phis.push(value);
      needed.add(fn.arg(value, back));
    } else if (traits(op) & Trait.Foldable) for (const operand of fn.args(value)) needed.add(operand);
    else return undefined;
  }

  const known = new Map<Value, Constant | undefined>();
  const compute = (value: Value): Constant | undefined => {
    if (fn.op(value) === Op.Const || known.has(value)) return fn.constantOf(value) ?? known.get(value);
    const operands = fn.args(value).map(compute);
    const isKnown = operands.every((operand) => operand !== undefined);
    known.set(
      value,
      isKnown ? foldConstants(fn.op(value), fn.type(value), operands, fn.immediate(value)) : undefined,
    );
    return known.get(value);
  };
  const leavesIf = fn.successors(header)[0] === merge ? 1 : 0;
  let carried = phis.map((phi) => fn.constantOf(fn.arg(phi, 1 - back)));
  for (let repeats = 0; repeats <= MAX_REPEATS; repeats++) {
    known.clear();
    for (const [index, phi] of phis.entries()) known.set(phi, carried[index]);
    const outcome = compute(fn.arg(branch, 0));
    if (!outcome) return undefined;
    if (outcome.value === leavesIf) return repeats;
    carried = phis.map((phi) => compute(fn.arg(phi, back)));
  }
  return undefined;
}
