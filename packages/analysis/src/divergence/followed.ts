import { type Global, type IrModule, Op } from '@lanewise/ir';
import type { Effects } from '../effects.js';
import { rootOf } from '../pointers.js';

/** A variable that is carried through no more calls than this is always followed. */
const FEW_CARRIES = 16;
/** For all the others together. */
const MAX_CARRIES = 100_000;

/**
 * The private variables whose contents are not followed, and so count as varying. Each call carries every private
 * that its callee reaches, so in a long chain of calls that costs the square of its length. The costliest go.
 */
export function unfollowedPrivates(module: IrModule, effects: Effects): Set<Global> {
  const { globals } = effects;
  const carries = new Int32Array(globals.length);
  const pointedTo = new Set<Global | undefined>();
  for (const fn of module.functions) {
    for (const call of fn.valuesOf(Op.Call)) {
      for (const arg of fn.args(call)) pointedTo.add(fn.globalOf(rootOf(fn, arg)));
      const { reads, writes } = effects.of(fn.callee(call));
      for (const set of [reads, writes])
        for (let index = set.next(0); index >= 0; index = set.next(index + 1)) carries[index]++;
    }
  }
  // A callee's pointer parameter needs cells to lead to.
  const costly = [...globals.keys()]
    .filter((i) => carries[i] > FEW_CARRIES && globals[i].space === 'private' && !pointedTo.has(globals[i]))
    .sort((a, b) => carries[a] - carries[b]);
  const unfollowed = new Set<Global>();
  let total = 0;
  for (const index of costly) {
    total += carries[index];
    if (total > MAX_CARRIES) unfollowed.add(globals[index]);
  }
  return unfollowed;
}
