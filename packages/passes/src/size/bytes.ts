/** Estimates of minified text, in which a name takes one byte. */
import { type IrFunction, Op, opInfo, type Value } from '@lanewise/ir';

/** A type that is used often has an alias, and the others take five bytes or so. */
const TYPE_BYTES = 3;
/** A new function must save more than this, since the estimates are rough and it uses up a short name. */
const MARGIN = 4;

/** To give a value that is used more than once a name, as in `a=…;`. */
export const NAMING_BYTES = 3;

/** What a constant takes beyond a name. A long one that is used often gets a name. */
export const constantBytes = (fn: IrFunction, constant: Value): number =>
  fn.type(constant).count > 0 ? 3 : 1;

/** What an instruction takes, with a name for each operand. */
export function instructionBytes(fn: IrFunction, inst: Value): number {
  const op = fn.op(inst);
  const operands = fn.argCount(inst);
  if (op === Op.Extract || op === Op.ExtractAt) return operands + 2;
  if (op === Op.Swizzle) return 2 + fn.type(inst).count;
  if (op === Op.Call || op === Op.Construct || op === Op.Convert) return callBytes(operands);
  const { name, symbol } = opInfo(op);
  return symbol === '' ? callBytes(operands) + name.length - 1 : operands + symbol.length;
}

/** As in `f(a,b)`. */
export const callBytes = (params: number): number => 2 + 2 * params;

/** All of a function but its expression. */
export const declarationBytes = (params: number): number =>
  'fn f()->{return ;}'.length + TYPE_BYTES + params * ('a:,'.length + TYPE_BYTES) + MARGIN;
