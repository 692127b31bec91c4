import {
  Builder,
  type Constant,
  everyScalar,
  holdsNegativeZero,
  type IrFunction,
  Op,
  type Value,
} from '@lanewise/ir';

/**
 * Dawn turns a constant composite whose scalars all equal zero into its type's zero value, which drops their signs.
 * This builds such a constant at run time instead, at the top of the function.
 */
export function splitNegativeZeros(fn: IrFunction): void {
  const losing = fn.valuesOf(Op.Const).filter((value) => losesSign(fn.constantOf(value) as Constant));
  if (losing.length === 0) return;
  const built = new Map<Value, Value | undefined>(losing.map((value) => [value, undefined]));
  const builder = new Builder(fn).before(fn.first(fn.entry));
  for (const inst of fn.insts()) {
    fn.args(inst).forEach((arg, index) => {
      if (!built.has(arg)) return;
      const value = built.get(arg) ?? build(builder, fn.constantOf(arg) as Constant);
      built.set(arg, value);
      fn.setArg(inst, index, value);
    });
  }
}

const partsOf = (constant: Constant): Constant[] =>
  Array.from({ length: constant.type.count }, (_, index) => constant.part(index));

function losesSign(constant: Constant): boolean {
  if (constant.type.kind === 'scalar' || !holdsNegativeZero(constant.value)) return false;
  return everyScalar(constant.value, (scalar) => scalar === 0) || partsOf(constant).some(losesSign);
}

/** `guardEarlyEvaluation` then makes the innermost of these a run-time value. */
function build(builder: Builder, constant: Constant): Value {
  if (!losesSign(constant)) return builder.fn.constant(constant);
  const parts = partsOf(constant).map((part) => build(builder, part));
  return builder.emit(Op.Construct, constant.type, parts);
}
