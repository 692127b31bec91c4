import type { Outline } from '@lanewise/analysis';
import { type Block, Builder, type IrFunction, NONE, Op, type Value } from '@lanewise/ir';

/** An operand that names a value from a construct that has ended. */
export interface Escape {
  readonly user: Value;
  readonly index: number;
}

/** A phi uses an operand at the end of the block that it comes from. */
export const useBlock = (fn: IrFunction, user: Value, index: number): Block =>
  fn.op(user) === Op.Phi ? fn.predecessors(fn.blockOf(user))[index] : fn.blockOf(user);

/** The operands of `users` that are out of scope where they are used. */
export function escapesAmong(fn: IrFunction, shape: Outline, users: readonly Value[]): Escape[] {
  const escapes: Escape[] = [];
  for (const user of users) {
    for (const [index, value] of fn.args(user).entries()) {
      const home = fn.blockOf(value);
      if (home !== NONE && !shape.inScope(home, useBlock(fn, user, index))) escapes.push({ user, index });
    }
  }
  return escapes;
}

/** Whether phis or variables can carry what these uses name. Neither can hold a pointer. */
export const canCarry = (fn: IrFunction, escapes: readonly Escape[]): boolean =>
  escapes.every(({ user, index }) => fn.type(fn.arg(user, index)).constructible);

/** A variable for `value`, declared at the top of the function. */
export const variableFor = (builder: Builder, value: Value): Value =>
  builder
    .before(builder.fn.first(builder.fn.entry))
    .variable(builder.fn.nameOf(value), builder.fn.type(value));

/** Makes each use load a variable, which is stored where the value is computed. */
export function carryInVariables(fn: IrFunction, escapes: readonly Escape[]): void {
  const builder = new Builder(fn);
  const variables = new Map<Value, Value>();
  for (const { user, index } of escapes) {
    const value = fn.arg(user, index);
    if (!variables.has(value)) {
      const variable = variableFor(builder, value);
      builder
        .before(fn.op(value) === Op.Phi ? fn.afterPhis(fn.blockOf(value)) : fn.next(value))
        .store(variable, value);
      variables.set(value, variable);
    }
    builder.before(fn.op(user) === Op.Phi ? fn.last(useBlock(fn, user, index)) : user);
    fn.setArg(user, index, builder.load(variables.get(value) as Value));
  }
}

/** Makes each use name a phi of `block` instead, which every value dominates. Edges can then be added to it. */
export function carryThrough(fn: IrFunction, block: Block, escapes: readonly Escape[]): void {
  const builder = new Builder(fn);
  const phis = new Map<Value, Value>();
  for (const { user, index } of escapes) {
    const value = fn.arg(user, index);
    let phi = phis.get(value);
    if (phi === undefined) {
      const operands = fn.predecessors(block).map(() => value);
      phi = builder.before(value).phi(block, fn.type(value), operands);
      fn.inheritName(phi, value);
      phis.set(value, phi);
    }
    fn.setArg(user, index, phi);
  }
}
