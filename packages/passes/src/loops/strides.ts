import type { Condition, Effects, Induction } from '@lanewise/analysis';
import {
  type Block,
  type Builder,
  I32,
  type IrFunction,
  Op,
  Trait,
  type Type,
  type Value,
} from '@lanewise/ir';

/** The signed constant that each repeat adds to an induction variable, if it is that kind. */
export function strideOf(fn: IrFunction, { op, step }: Induction): number | undefined {
  const constant = fn.constantOf(step)?.value as number | undefined;
  if (constant === undefined || (op !== Op.Add && op !== Op.Subtract)) return undefined;
  return (op === Op.Add ? constant : -constant) | 0;
}

/** An induction variable with a fixed stride, and what a loop's test says of it. */
export interface StridedCounter extends Induction {
  readonly stride: number;
  readonly condition: Condition;
}

export const isInclusive = (op: Op): boolean => op === Op.LessEqual || op === Op.GreaterEqual;

/** Whether the test is an ordering of the counter itself, which each step brings closer to failing. */
export function nearsBound({ phi, stride, condition: { value, op } }: StridedCounter): boolean {
  if (value !== phi) return false;
  if (op === Op.Less || op === Op.LessEqual) return stride > 0;
  return (op === Op.Greater || op === Op.GreaterEqual) && stride < 0;
}

/** The constant for the size of `distance`, wrapped into the integer type `type`. */
export const magnitude = (builder: Builder, type: Type, distance: number): Value =>
  builder.constant(type, type === I32 ? Math.abs(distance) | 0 : Math.abs(distance) >>> 0);

/** `value + distance`, wrapping, and written as a subtraction if that is what it is. */
export function stepped(builder: Builder, value: Value, distance: number): Value {
  const type = builder.fn.type(value);
  return builder.binary(distance < 0 ? Op.Subtract : Op.Add, type, value, magnitude(builder, type, distance));
}

/** An atomic may read another value the second time, though the shader has no race. */
const UNREPEATABLE = Trait.Writes | Trait.Convergent | Trait.Atomic;

/** Whether running `header` once more, or once less, changes nothing. */
export function onlyTests(fn: IrFunction, known: Effects, header: Block): boolean {
  return fn
    .insts(header)
    .every((inst) => fn.op(inst) !== Op.Variable && !(known.traitsOf(fn, inst) & UNREPEATABLE));
}
