import { hasTrait, type IrFunction, Op, type PointerType, Trait, type Value } from '@lanewise/ir';
import type { Loop, Outline } from '../outline.js';
import type { Uses } from '../uses.js';

/** How many values computed from a loop's phis are searched for an index. */
const MAX_FOLLOWED = 64;

/** Whether a counter of the loop picks an element of an array that could be kept in registers. */
export function indexesVariable(fn: IrFunction, { header }: Loop, users: Uses): boolean {
  const counters = fn.phis(header).filter((phi) => fn.args(phi).some((arg) => fn.op(arg) === Op.Const));
  const followed = new Set(counters);
  for (const value of followed) {
    for (const user of users.users(value)) {
      const op = fn.op(user);
      if (op === Op.Index) {
        const { space } = fn.type(user) as PointerType;
        if (space === 'function' || space === 'private') return true;
      } else if (followed.size < MAX_FOLLOWED && (op === Op.Convert || hasTrait(op, Trait.Arithmetic)))
        followed.add(user);
    }
  }
  return false;
}

/** The values of a loop that later code reads, other than through a phi at its merge. */
export function escapingValues(shape: Outline, loop: Loop, users: Uses): Value[] {
  const { fn } = shape;
  const isLater = (user: Value): boolean =>
    shape.isOutside(loop, user) && !(fn.op(user) === Op.Phi && fn.blockOf(user) === loop.merge);
  return shape
    .blocksOf(loop)
    .flatMap((block) => fn.insts(block))
    .filter((inst) => fn.type(inst).constructible && users.users(inst).some(isLater));
}
