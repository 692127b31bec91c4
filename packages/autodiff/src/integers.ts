/** Reading the shape of index arithmetic. Indices are taken not to wrap round. */
import { isReadOnly } from '@lanewise/analysis';
import { hasTrait, type IrFunction, isInteger, Op, Trait, type Value } from '@lanewise/ir';
import type { Loop, StatementTree } from './canonical/statements.js';

/** A phi of a loop that is `initial + n * step`, or `initial - n * step`, at the top of iteration `n`. */
export interface Counter {
  readonly phi: Value;
  readonly initial: Value;
  readonly op: Op.Add | Op.Subtract;
  readonly step: Value;
}

export function counterOf(tree: StatementTree, phi: Value): Counter | undefined {
  const { fn } = tree;
  const loop = tree.constructOf(phi);
  if (loop?.kind !== 'loop' || !isInteger(fn.type(phi))) return undefined;
  const index = loop.phis.indexOf(phi);
  const update = loop.regions[0].results[index];
  const op = fn.op(update);
  if (op !== Op.Add && op !== Op.Subtract) return undefined;
  const [left, right] = fn.args(update);
  const step = left === phi ? right : right === phi && op === Op.Add ? left : phi;
  return isFixedIn(tree, loop, step) ? { phi, initial: loop.initial[index], op, step } : undefined;
}

/** Whether `value` is computed ahead of `loop`. */
export const isFixedIn = (tree: StatementTree, loop: Loop, value: Value): boolean =>
  !tree.contains(loop, value) && tree.constructOf(value) !== loop;

export function integerOf(fn: IrFunction, value: Value): number | undefined {
  return isInteger(fn.type(value)) ? (fn.constantOf(value)?.value as number | undefined) : undefined;
}

/** Looks through changes between `i32` and `u32`. */
export function uncast(fn: IrFunction, value: Value): Value {
  let inner = value;
  while (
    (fn.op(inner) === Op.Convert || fn.op(inner) === Op.Bitcast) &&
    isInteger(fn.type(fn.arg(inner, 0)).scalar)
  )
    inner = fn.arg(inner, 0);
  return inner;
}

const MAX_ADDENDS = 16;

export function addendsOf(fn: IrFunction, sum: Value): Value[] {
  const addends: Value[] = [];
  const pending = [sum];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const value = uncast(fn, next);
    if (fn.op(value) === Op.Add && addends.length + pending.length < MAX_ADDENDS)
      pending.push(...fn.args(value));
    else addends.push(next);
  }
  return addends;
}

/** A factor that is a known number, or a value. */
export type Factor = { readonly number: number } | { readonly value: Value };

/** The ways to read `product` as one value times a factor. */
export function factorsOf(fn: IrFunction, product: Value): [Value, Factor][] {
  const op = fn.op(uncast(fn, product));
  if (op !== Op.Multiply && op !== Op.ShiftLeft) return [];
  const [left, right] = fn.args(uncast(fn, product));
  const shift = integerOf(fn, right);
  if (op === Op.ShiftLeft) return shift === undefined ? [] : [[left, { number: 2 ** shift }]];
  return [
    [left, factorOf(fn, right)],
    [right, factorOf(fn, left)],
  ];
}

export function factorOf(fn: IrFunction, value: Value): Factor {
  const number = integerOf(fn, value);
  return number === undefined ? { value: uncast(fn, value) } : { number };
}

/** The `field` and `index` instructions that lead from its root to `pointer`. */
export function stepsTo(fn: IrFunction, pointer: Value): Value[] {
  const steps: Value[] = [];
  for (let link = pointer; fn.op(link) === Op.Field || fn.op(link) === Op.Index; link = fn.arg(link, 0))
    steps.push(link);
  return steps.reverse();
}

/** Whether `value` is an instruction that gives the same result for the same operands, wherever it runs. */
export function isPure(fn: IrFunction, value: Value): boolean {
  const op = fn.op(value);
  if (op === Op.Load) return isReadOnly(fn, fn.arg(value, 0));
  return op === Op.Field || op === Op.Index || op === Op.ArrayLength || hasTrait(op, Trait.Foldable);
}

const MAX_SPELLED = 6;

/** Equal for two values that apply the same pure operations to the same operands. */
export function spelling(fn: IrFunction, value: Value, depth = 0): string {
  if (!isPure(fn, value) || depth === MAX_SPELLED) return `#${value}`;
  const operands = fn.args(value).map((arg) => spelling(fn, arg, depth + 1));
  return `${fn.op(value)}.${fn.immediate(value)}:${fn.type(value).name}(${operands})`;
}
