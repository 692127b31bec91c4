import { countUses, effects } from '@lanewise/analysis';
import { Builder, type IrFunction, isFloat, Op, type Type, type Value } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { canCall, hiddenByInputs } from '../edit/hidden-builtins.js';
import { mayRegroupFloats } from '../scalar/invariance.js';

/** A product from further back would keep both its factors alive in place of itself. */
const MAX_DISTANCE = 8;

export const fuseProducts: FunctionPass<undefined> = definePass({
  name: 'fuse-products',
  summary: 'With fast math, add a product, a dot product or a matrix times a vector to a sum with `fma`.',
  preserves: [effects],
  run(fn, { module, settings }) {
    if (!mayRegroupFloats(module, settings) || !canCall(module, 'fma') || hiddenByInputs(fn).includes(Op.Fma))
      return false;
    const counts = countUses(fn);
    const positions = new Int32Array(fn.valueCount);
    const insts = fn.insts();
    for (const [position, inst] of insts.entries()) positions[inst] = position;
    let changed = false;
    for (const sum of insts) {
      const op = fn.op(sum);
      const type = fn.type(sum);
      if ((op !== Op.Add && op !== Op.Subtract) || !isFloat(type.scalar) || type.kind === 'matrix') continue;
      const side = fn
        .args(sum)
        .findLastIndex(
          (product) =>
            counts[product] === 1 &&
            fn.blockOf(product) === fn.blockOf(sum) &&
            positions[sum] - positions[product] <= MAX_DISTANCE &&
            fn.type(product) === type &&
            isProduct(fn, product),
        );
      if (side < 0) continue;
      fuse(fn, sum, side);
      changed = true;
    }
    return changed;
  },
});

const isProduct = (fn: IrFunction, value: Value): boolean =>
  fn.op(value) === Op.Dot || (fn.op(value) === Op.Multiply && fn.type(fn.arg(value, 1)).kind !== 'matrix');

/** Replaces `sum`, whose operand on `side` is a product, by one `fma` for each pair of factors. */
function fuse(fn: IrFunction, sum: Value, side: number): void {
  const builder = new Builder(fn).before(sum);
  const type = fn.type(sum);
  const product = fn.arg(sum, side);
  const isDifference = fn.op(sum) === Op.Subtract;
  const negated = (value: Value): Value => builder.unary(Op.Negate, fn.type(value), value);
  const part = (whole: Value, index: number): Value => {
    const constant = fn.constantOf(whole);
    return constant ? fn.constant(constant.part(index)) : builder.extract(whole, index);
  };
  const left = fn.arg(product, 0);
  const right = isDifference && side === 1 ? negated(fn.arg(product, 1)) : fn.arg(product, 1);
  let total = isDifference && side === 0 ? negated(fn.arg(sum, 1)) : fn.arg(sum, 1 - side);
  const isSplit = fn.op(product) === Op.Dot || fn.type(left).kind === 'matrix';
  for (let index = 0; index < (isSplit ? fn.type(left).count : 1); index++) {
    const factors = isSplit ? [part(left, index), part(right, index)] : [left, right];
    total = builder.emit(
      Op.Fma,
      type,
      [...factors, total].map((value) => splat(builder, value, type)),
    );
  }
  fn.replace(sum, total);
  fn.remove(product);
}

function splat(builder: Builder, value: Value, type: Type): Value {
  const { fn } = builder;
  if (fn.type(value) === type) return value;
  const constant = fn.constantOf(value);
  return constant
    ? builder.constant(type, new Array(type.count).fill(constant.value))
    : builder.unary(Op.Construct, type, value);
}
