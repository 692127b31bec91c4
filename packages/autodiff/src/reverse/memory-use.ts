/** How a loop uses a variable decides what must be saved of it for one iteration to be run again. */
import { NONE, Op, type Value } from '@lanewise/ir';
import {
  type Construct,
  constructsAround,
  isConstruct,
  type Loop,
  type Region,
  type StatementTree,
} from '../canonical/statements.js';
import {
  addendsOf,
  counterOf,
  factorsOf,
  integerOf,
  isFixedIn,
  spelling,
  stepsTo,
  uncast,
} from '../integers.js';
import { isShared } from '../slice.js';

export const enum MemoryUse {
  /** The loop only reads it. */
  Unchanged,
  /** Each iteration stores to the same places before it reads any, as in a tile. Any iteration's state serves the next. */
  Rewritten,
  /** Each iteration has elements of its own, so all can start from the state ahead of the loop. */
  Elementwise,
  /** An iteration reads what an earlier one stored. */
  Carried,
}

export function memoryUse(tree: StatementTree, loop: Loop, root: Value): MemoryUse {
  const inside = (inst: Value): boolean => tree.contains(loop, inst);
  const writers = tree.writersOf(root).filter(inside);
  const readers = tree.readersOf(root).filter(inside);
  if (writers.length === 0) return MemoryUse.Unchanged;
  if (writers.some((writer) => tree.fn.op(writer) !== Op.Store)) return MemoryUse.Carried;
  if (isRewritten(tree, loop, root, writers, readers)) return MemoryUse.Rewritten;
  // Past a barrier, another invocation may use this one's element in another iteration.
  const isPrivate = !isShared(tree, root) || !loop.regions[0].hasBarrier;
  return isPrivate && isElementwise(tree, loop, [...writers, ...readers])
    ? MemoryUse.Elementwise
    : MemoryUse.Carried;
}

function isRewritten(
  tree: StatementTree,
  loop: Loop,
  root: Value,
  writers: Value[],
  readers: Value[],
): boolean {
  const { fn } = tree;
  const scope = commonRegion(tree, loop, [...writers, ...readers]);
  const [first] = writers;
  const isAllRead = (position: number): boolean =>
    readers.every((reader) => tree.position(reader) > position);
  const isWhole = fn.arg(first, 0) === root && tree.regionOf(first) === scope && !isShared(tree, root);
  if (isWhole && isAllRead(tree.position(first))) return true;

  const steering: Value[] = [];
  for (const store of writers) {
    const around = constructsAround(tree.regionOf(store), scope);
    if (!isAllRead(around.at(-1)?.end ?? tree.position(store))) return false;
    const deciding = isInEveryArm(tree, store, around[0]) ? around.slice(1) : around;
    steering.push(fn.arg(store, 0), ...deciding.map(({ selector }) => selector));
  }
  return areSameEachTime(tree, loop, scope, steering);
}

/** The innermost region of `loop` that holds all `accesses`. Other invocations' accesses are in step only at a barrier. */
function commonRegion(tree: StatementTree, loop: Loop, accesses: readonly Value[]): Region {
  const regionsAround = (access: Value): Region[] => {
    const region = tree.regionOf(access);
    return [region, ...constructsAround(region, loop.regions[0]).map(({ parent }) => parent)];
  };
  const others = accesses.map(regionsAround);
  const isShareable = (region: Region): boolean =>
    region.hasBarrier || !isShared(tree, tree.memoryOf(accesses[0]));
  return (
    others[0].find((region) => isShareable(region) && others.every((around) => around.includes(region))) ??
    loop.regions[0]
  );
}

/** Whether each arm of `construct` stores to the place that `store` does, as in `if … { t[i] = x; } else { t[i] = 0; }`. */
function isInEveryArm(tree: StatementTree, store: Value, construct: Construct | undefined): boolean {
  const { fn } = tree;
  const place = spelling(fn, fn.arg(store, 0));
  return (
    construct?.kind === 'selection' &&
    construct.regions.every(({ statements }) =>
      statements.some(
        (inst) => !isConstruct(inst) && fn.op(inst) === Op.Store && spelling(fn, fn.arg(inst, 0)) === place,
      ),
    )
  );
}

/** Whether `values` are the same each time that `scope` runs, during one run of `loop`. */
function areSameEachTime(tree: StatementTree, loop: Loop, scope: Region, values: readonly Value[]): boolean {
  const repeating = new Set<Construct | undefined>([loop, ...constructsAround(scope, loop.regions[0])]);
  const seen = new Set(values);
  for (const value of seen) {
    if (isFixedIn(tree, loop, value)) continue;
    const construct = tree.constructOf(value);
    const memory = tree.memoryOf(value);
    if (repeating.has(construct) || (memory !== NONE && tree.writersOf(memory).length > 0)) return false;
    if (construct) seen.add(construct.selector);
    for (const arg of tree.fn.args(value)) seen.add(arg);
  }
  return true;
}

/** Whether all accesses have, at the same depth, one index that takes another value in each iteration. */
function isElementwise(tree: StatementTree, loop: Loop, accesses: readonly Value[]): boolean {
  const { fn } = tree;
  const paths = accesses.map((access) => stepsTo(fn, fn.arg(access, 0)));
  const indexAt = (path: readonly Value[], depth: number): string =>
    depth < path.length && fn.op(path[depth]) === Op.Index ? spelling(fn, fn.arg(path[depth], 1)) : '';
  return paths[0].some(
    (step, depth) =>
      fn.op(step) === Op.Index &&
      advancesWith(tree, loop, fn.arg(step, 1)) &&
      paths.every((path) => indexAt(path, depth) === indexAt(paths[0], depth)),
  );
}

/** Whether `index` is a multiple of a counter, plus what the loop does not change. */
function advancesWith(tree: StatementTree, loop: Loop, index: Value): boolean {
  const { fn } = tree;
  const changing = addendsOf(fn, index).filter((addend) => !isFixedIn(tree, loop, addend));
  if (changing.length !== 1) return false;
  const multiple = factorsOf(fn, changing[0]).find(([, factor]) => 'number' in factor && factor.number !== 0);
  const phi = uncast(fn, multiple?.[0] ?? changing[0]);
  const counter = tree.constructOf(phi) === loop ? counterOf(tree, phi) : undefined;
  return counter !== undefined && (integerOf(fn, counter.step) ?? 0) !== 0;
}
