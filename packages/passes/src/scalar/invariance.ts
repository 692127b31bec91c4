import { type IrFunction, type IrModule, isFloat, Op, Trait, traits, type Value } from '@lanewise/ir';
import type { Settings } from '@lanewise/pass-manager';
import { factOf } from '@lanewise/tables';

/** No pass changes a module's outputs, so the answer lasts. */
const hasInvariant = factOf((module: IrModule) => module.functions.some(returnsInvariant));

/**
 * Whether `inst` must be left to the device though its operands are constants. An `@invariant` position has to
 * match that of another shader bit for bit, and there the same operands may not turn out to be constants.
 */
export function isLeftToDevice(module: IrModule, fn: IrFunction, inst: Value): boolean {
  return isFloat(fn.type(inst).scalar) && isInexact(fn, inst) && hasInvariant(module);
}

function isInexact(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  if (op === Op.Multiply) return fn.args(inst).some((operand) => fn.type(operand).kind === 'matrix');
  const isMath = (traits(op) & Trait.Builtin) !== 0 && op !== Op.Bitcast && op !== Op.Select;
  return isMath || op === Op.Divide || op === Op.Remainder;
}

export const returnsInvariant = ({ entryPoint, returnIo, returnType }: IrFunction): boolean =>
  entryPoint !== undefined &&
  (returnType.kind === 'struct' ? returnType.members : [{ io: returnIo }]).some(({ io }) => io?.invariant);

/** Whether floats may be added in another order, or fused. An `@invariant` position must come out alike in every shader. */
export const mayRegroupFloats = (module: IrModule, { fastMath }: Settings): boolean =>
  fastMath && !module.guarantees.includes('no_contraction') && !module.functions.some(returnsInvariant);
