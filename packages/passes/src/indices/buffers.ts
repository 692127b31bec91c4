import { type IrFunction, isInteger, Op, type PointerType, type Value } from '@lanewise/ir';

/**
 * The indices into arrays of no fixed size. Passes leave any other index as it is, since Chrome may be able to bound
 * it and drop its clamp.
 */
export function bufferIndices(fn: IrFunction): Set<Value> {
  const indexesBuffer = (inst: Value): boolean =>
    fn.op(inst) === Op.Index && (fn.type(fn.arg(inst, 0)) as PointerType).element.count === 0;
  return new Set(
    fn
      .insts()
      .filter(indexesBuffer)
      .map((inst) => fn.arg(inst, 1)),
  );
}

/** The sums, products, conversions and components that `indices` are made of. */
export function arithmeticOf(fn: IrFunction, indices: ReadonlySet<Value>): Set<Value> {
  const isArithmetic = (value: Value): boolean => {
    const op = fn.op(value);
    const isSum = op === Op.Add || op === Op.Subtract;
    return (
      isInteger(fn.type(value)) && (isSum || op === Op.Multiply || op === Op.Convert || op === Op.Extract)
    );
  };
  const parts = new Set([...indices].filter(isArithmetic));
  for (const part of parts)
    for (const operand of fn.args(part)) if (isArithmetic(operand)) parts.add(operand);
  return parts;
}
