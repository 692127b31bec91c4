import { BitSet } from '@lanewise/dataflow';
import { type Global, type IrModule, Op } from '@lanewise/ir';
import type { EffectSummary, Effects } from '../effects.js';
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
  const called: EffectSummary[] = [];
  const pointedTo = new Set<Global | undefined>();
  for (const fn of module.functions) {
    for (const call of fn.valuesOf(Op.Call)) {
      for (const arg of fn.args(call)) pointedTo.add(fn.globalOf(rootOf(fn, arg)));
      called.push(effects.of(fn.callee(call)));
    }
  }
  const carries = countMembers(globals.length, [
    ...called.map(({ reads }) => reads),
    ...called.map(({ writes }) => writes),
  ]);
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

/**
 * How many of the sets hold each number. Along a chain of calls each set is nearly the one before it, so only the
 * differences are visited: a number that enters at position `i` and leaves at `j` is in `j - i` sets.
 */
function countMembers(size: number, sets: readonly BitSet[]): Int32Array {
  const counts = new Int32Array(size);
  const [none, difference] = [new BitSet(size), new BitSet(size)];
  const addToEach = (set: BitSet, without: BitSet, amount: number): void => {
    difference.copyFrom(set);
    difference.subtract(without);
    for (let member = difference.next(0); member >= 0; member = difference.next(member + 1))
      counts[member] += amount;
  };
  let previous = none;
  for (const [position, set] of [...sets, none].entries()) {
    if (set === previous) continue;
    addToEach(set, previous, -position);
    addToEach(previous, set, position);
    previous = set;
  }
  return counts;
}
