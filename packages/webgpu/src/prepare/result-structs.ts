import { Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';

/**
 * WGSL cannot name the structs that `frexp`, `modf` and `atomicCompareExchangeWeak` return. Where one is used
 * whole, this rebuilds it from its members, which is written as a declared struct of the same shape.
 */
export function rebuildResultStructs(fn: IrFunction): void {
  let isNeeded = false;
  for (let value = 0; value < fn.valueCount && !isNeeded; value++) isNeeded = returnsStruct(fn.op(value));
  if (!isNeeded) return;

  const rebuilt = new Map<Value, Value>();
  for (const inst of fn.insts()) {
    if (fn.op(inst) === Op.Extract) continue;
    for (let i = 0; i < fn.argCount(inst); i++) {
      const result = fn.arg(inst, i);
      if (!returnsStruct(fn.op(result))) continue;
      if (!rebuilt.has(result)) {
        const builder = new Builder(fn).before(fn.next(result));
        const members = [builder.extract(result, 0), builder.extract(result, 1)];
        rebuilt.set(result, builder.emit(Op.Construct, fn.type(result), members));
      }
      fn.setArg(inst, i, rebuilt.get(result) ?? NONE);
    }
  }
}

const returnsStruct = (op: Op): boolean =>
  op === Op.Frexp || op === Op.Modf || op === Op.AtomicCompareExchangeWeak;
