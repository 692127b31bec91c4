import { type IrFunction, Op, type PointerType, type Value } from '@lanewise/ir';

/**
 * Whether `inst` indexes an array of no fixed size. Passes leave any other index as it is, since Chrome may be able
 * to bound it and drop its clamp.
 */
export const indexesBuffer = (fn: IrFunction, inst: Value): boolean =>
  fn.op(inst) === Op.Index && (fn.type(fn.arg(inst, 0)) as PointerType).element.count === 0;
