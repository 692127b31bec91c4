import { Uses } from '@lanewise/analysis';
import { Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';

const RETURNS_STRUCT = [Op.Frexp, Op.Modf, Op.AtomicCompareExchangeWeak];

/**
 * WGSL cannot name the structs that `frexp`, `modf` and `atomicCompareExchangeWeak` return. Where one is used
 * whole, this rebuilds it from its members, which is written as a declared struct of the same shape.
 */
export function rebuildResultStructs(fn: IrFunction): void {
  if (!RETURNS_STRUCT.some((op) => fn.mayHave(op))) return;
  let uses: Uses | undefined;
  for (let result = 0, count = fn.valueCount; result < count; result++) {
    if (!RETURNS_STRUCT.includes(fn.op(result))) continue;
    uses ??= new Uses(fn);
    rebuild(fn, uses, result);
  }
}

function rebuild(fn: IrFunction, uses: Uses, result: Value): void {
  const block = fn.blockOf(result);
  let rebuilt: Value = NONE;
  for (const user of uses.users(result)) {
    if (fn.op(user) === Op.Extract) {
      // Used from another scope, the result would need a `var`, and that would need its type.
      if (fn.blockOf(user) !== block) fn.place(user, block, fn.next(result));
      continue;
    }
    const isInferred = fn.op(user) === Op.Variable && fn.blockOf(user) === block;
    if (isInferred && uses.users(user).every((access) => fn.op(access) === Op.Field)) continue;
    if (rebuilt === NONE) {
      const builder = new Builder(fn).before(fn.next(result));
      rebuilt = builder.emit(Op.Construct, fn.type(result), [
        builder.extract(result, 0),
        builder.extract(result, 1),
      ]);
    }
    fn.setArgs(
      user,
      fn.args(user).map((operand) => (operand === result ? rebuilt : operand)),
    );
  }
}
