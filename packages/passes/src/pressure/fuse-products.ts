import { countUses, effects } from '@lanewise/analysis';
import { Builder, type IrFunction, isFloat, Op, type Type, type Value } from '@lanewise/ir';
import { definePass, type ModulePass } from '@lanewise/pass-manager';
import { canCall, hiddenByInputs } from '../edit/hidden-builtins.js';
import { extractPath } from '../memory/parts.js';
import { mayRegroupFloats } from '../scalar/invariance.js';
import { type Journal, relieve } from './relieve.js';

/** A product from further back would keep both its factors alive in place of itself. */
const MAX_DISTANCE = 8;

export const fuseProducts: ModulePass<undefined> = definePass({
  name: 'fuse-products',
  summary: 'With fast math, add a product, a dot product or a matrix times a vector to a sum with `fma`.',
  preserves: [effects],
  runModule(module, context) {
    if (!mayRegroupFloats(module, context.settings) || !canCall(context.analyses, 'fma')) return false;
    const fused = new Map<IrFunction, Value[]>();
    const changed = relieve(
      { ...context, options: { always: true } },
      (journal) => fused.set(journal.fn, fuseAll(journal)),
      (before, after) => after.peak <= before.allowance,
    );
    for (const fn of changed) for (const product of fused.get(fn) ?? []) fn.remove(product);
    return changed;
  },
});

/** Returns the products, which are left with no use. */
function fuseAll(journal: Journal): Value[] {
  const { fn } = journal;
  if (hiddenByInputs(fn).includes(Op.Fma)) return [];
  const counts = countUses(fn);
  const positions = new Int32Array(fn.valueCount);
  const insts = fn.insts();
  for (const [position, inst] of insts.entries()) positions[inst] = position;
  const products: Value[] = [];
  for (const sum of insts) {
    const op = fn.op(sum);
    const type = fn.type(sum);
    if ((op !== Op.Add && op !== Op.Subtract) || !isFloat(type.scalar) || type.kind === 'matrix') continue;
    const isFusable = (product: Value): boolean =>
      counts[product] === 1 &&
      fn.blockOf(product) === fn.blockOf(sum) &&
      positions[sum] - positions[product] <= MAX_DISTANCE &&
      fn.type(product) === type &&
      isProduct(fn, product);
    const side = fn.args(sum).findLastIndex(isFusable);
    if (side < 0) continue;
    journal.save(fn.blockOf(sum));
    products.push(fn.arg(sum, side));
    fuse(fn, sum, side);
  }
  return products;
}

const isProduct = (fn: IrFunction, value: Value): boolean =>
  fn.op(value) === Op.Dot || (fn.op(value) === Op.Multiply && fn.type(fn.arg(value, 1)).kind !== 'matrix');

/** Turns `sum`, whose operand on `side` is a product, into one `fma` for each pair of factors. */
function fuse(fn: IrFunction, sum: Value, side: number): void {
  const builder = new Builder(fn).before(sum);
  const type = fn.type(sum);
  const product = fn.arg(sum, side);
  const isDifference = fn.op(sum) === Op.Subtract;
  const negated = (value: Value): Value => builder.unary(Op.Negate, fn.type(value), value);
  const part = (whole: Value, index: number): Value => extractPath(builder, whole, [index]);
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
  fn.rewrite(sum, Op.Fma, fn.args(total));
  fn.remove(total);
}

function splat(builder: Builder, value: Value, type: Type): Value {
  const { fn } = builder;
  if (fn.type(value) === type) return value;
  const constant = fn.constantOf(value);
  return constant
    ? builder.constant(type, new Array(type.count).fill(constant.value))
    : builder.unary(Op.Construct, type, value);
}
