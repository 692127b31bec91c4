import type { Effects, Induction } from '@lanewise/analysis';
import { type Block, type Builder, I32, type IrFunction, Op, Trait, type Value } from '@lanewise/ir';

/** The signed constant that each repeat adds to an induction variable, if it is that kind. */
export function strideOf(fn: IrFunction, { op, step }: Induction): number | undefined {
  const constant = fn.constantOf(step)?.value as number | undefined;
  if (constant === undefined || (op !== Op.Add && op !== Op.Subtract)) return undefined;
  return (op === Op.Add ? constant : -constant) | 0;
}

/** `value + distance`, wrapping, and written as a subtraction if that is what it is. */
export function stepped(builder: Builder, value: Value, distance: number): Value {
  const type = builder.fn.type(value);
  const size = type === I32 ? Math.abs(distance) | 0 : Math.abs(distance) >>> 0;
  return builder.binary(distance < 0 ? Op.Subtract : Op.Add, type, value, builder.constant(type, size));
}

/** Whether running `header` once more, or once less, changes nothing. */
export function onlyTests(fn: IrFunction, known: Effects, header: Block): boolean {
  return fn
    .insts(header)
    .every(
      (inst) =>
        fn.op(inst) !== Op.Variable && !(known.traitsOf(fn, inst) & (Trait.Writes | Trait.Convergent)),
    );
}
