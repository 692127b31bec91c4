/**
 * Neighbouring invocations often read the same element in the same iteration, as those of a row of a matrix product
 * do. Their compare-and-swap loops would then fail one another's attempts. Where the iterations of a loop can be
 * reversed in any order, each invocation therefore starts at another one.
 */
import { type Uses, uses, valueRanges } from '@lanewise/analysis';
import { hasTrait, Op, Trait, type Value } from '@lanewise/ir';
import type { Activity } from '../activity.js';
import { constructsAround, type Loop, type StatementTree } from '../canonical/statements.js';
import { addsTo } from '../reverse/certainty.js';
import { MemoryUse, memoryUse } from '../reverse/memory-use.js';
import { inputOf } from './ownership.js';

/** With fewer iterations, neighbours would meet all the same. */
const MIN_TRIPS = 8;

/** For each of `loads` that neighbours share, the longest loop around it whose order is free. */
export function loopsToStagger(activity: Activity, loads: readonly Value[]): Set<Loop> {
  const { tree } = activity;
  const ranges = tree.analyses.get(valueRanges, tree.fn);
  const tripsOf = (loop: Loop): number => ranges.trips(loop.marked).repeats;
  const verdicts = new Map<Loop, boolean>();
  const staggered = new Set<Loop>();
  for (const load of loads) {
    const sources = sourcesOf(tree, tree.fn.arg(load, 0));
    if ([...sources].some((value) => differsAmongNeighbours(tree, value))) continue;
    let best: Loop | undefined;
    for (const loop of constructsAround(tree.regionOf(load), tree.body)) {
      if (loop.kind !== 'loop' || !loop.phis.some((phi) => sources.has(phi))) continue;
      if (!verdicts.has(loop)) verdicts.set(loop, hasFreeOrder(activity, loop));
      if (verdicts.get(loop) && tripsOf(loop) >= (best ? tripsOf(best) : MIN_TRIPS)) best = loop;
    }
    if (best) staggered.add(best);
  }
  return staggered;
}

function sourcesOf({ fn }: StatementTree, value: Value): Set<Value> {
  const sources = new Set([value]);
  for (const source of sources) for (const arg of fn.args(source)) sources.add(arg);
  return sources;
}

function differsAmongNeighbours({ fn }: StatementTree, value: Value): boolean {
  const [builtin = '', axis] = inputOf(fn, value);
  return fn.type(value).kind === 'scalar' && axis === 0 && builtin.includes('invocation');
}

/** Whether no adjoint changes from one iteration to the next, but by having terms added that none of them reads. */
function hasFreeOrder(activity: Activity, loop: Loop): boolean {
  const { tree } = activity;
  const { fn } = tree;
  const users = tree.analyses.get(uses, fn);
  const inside = tree.instructionsIn(loop);
  const written = new Set(
    inside.filter((inst) => fn.op(inst) === Op.Store).map((store) => tree.memoryOf(store)),
  );
  return (
    !inside.some((inst) => hasTrait(fn.op(inst), Trait.Convergent)) &&
    loop.phis.every((phi) => !activity.isActive(phi) || isOnlyAddedTo(tree, users, loop, phi)) &&
    [...written].every(
      (root) =>
        tree.contains(loop, root) ||
        isAccumulator(tree, users, loop, root) ||
        memoryUse(tree, loop, root) === MemoryUse.Elementwise,
    )
  );
}

function isOnlyAddedTo(tree: StatementTree, users: Uses, loop: Loop, phi: Value): boolean {
  const { fn } = tree;
  const sums = new Set([phi]);
  for (const sum of sums)
    for (const user of users.users(sum))
      if (tree.contains(loop, user) || loop.phis.includes(user)) sums.add(user);
  const isPartialSum = (value: Value): boolean =>
    fn.op(value) === Op.Phi
      ? value === phi || !loop.phis.includes(value)
      : fn.op(value) === Op.Add && fn.args(value).filter((arg) => sums.has(arg)).length === 1;
  return [...sums].every(isPartialSum) && addsTo(tree, loop.regions[0].results[loop.phis.indexOf(phi)], phi);
}

/** Whether the loop touches `root` only as in `root[i] += x`. */
function isAccumulator(tree: StatementTree, users: Uses, loop: Loop, root: Value): boolean {
  const { fn } = tree;
  const inside = (accesses: readonly Value[]): Value[] =>
    accesses.filter((access) => tree.contains(loop, access));
  const [readers, writers] = [inside(tree.readersOf(root)), inside(tree.writersOf(root))];
  const onlyUser = (value: Value): Value | undefined =>
    users.count(value) === 1 ? users.user(value, 0) : undefined;
  return (
    readers.length === writers.length &&
    readers.every((load, index) => {
      const sum = onlyUser(load);
      const store = writers[index];
      const isNext = index + 1 === readers.length || tree.position(store) < tree.position(readers[index + 1]);
      return (
        sum !== undefined &&
        fn.op(sum) === Op.Add &&
        onlyUser(sum) === store &&
        fn.arg(store, 0) === fn.arg(load, 0) &&
        isNext &&
        tree.regionOf(store) === tree.regionOf(load)
      );
    })
  );
}
