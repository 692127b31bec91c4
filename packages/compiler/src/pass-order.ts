import type { Pass } from '@lanewise/pass-manager';

/** In a pipeline that has both passes, `then` runs at least once after the last run of `first`. */
export type OrderRule = readonly [first: string, then: string, because: string];

/** Any order of passes is correct. These are the orders that make a level's pipeline worth its time. */
export const PASS_ORDER: readonly OrderRule[] = [
  ['promote-pointers', 'promote', 'a variable is promoted only once no call takes its address'],
  ['inline', 'localize', 'inlining leaves private variables that one function alone uses'],
  ['localize', 'promote', 'it makes locals for promote to take'],
  ['promote-privates', 'promote', 'it makes locals for promote to take'],
  ['split', 'promote', 'the parts are promoted one by one'],
  ['keep-in-registers', 'promote', 'it keeps memory in a local, which must become a value'],
  ['sccp', 'simplify-cfg', 'branches on its constants are then removed'],
  ['inline', 'unroll', 'otherwise a driver is left to copy a body that is already unrolled'],
  ['unroll', 'split', 'constant indices let arrays become values'],
  ['unroll', 'fold-ranges', 'ranges settle the tests that are left in the copies'],
  ['scalarize-indices', 'simplify-indices', 'sums are made of scalars'],
  ['simplify-indices', 'fold-ranges', 'a remainder that is written as one has a range'],
  ['fold-ranges', 'reduce-divisions', 'a remainder that is written with a product has no range'],
  ['unroll', 'unroll-partly', 'only the loops that stay are worth unrolling partly'],
  ['join-stages', 'prune-barriers', 'joined stages leave barriers that order nothing'],
  ['forward', 'dead-stores', 'a store is dead only once its loads are gone'],
  ['licm', 'gvn', 'hoisting brings equal values into one scope'],
  ...['merge-loads', 'bound-loops', 'bound-indices'].flatMap((spelling): OrderRule[] => [
    ['simplify', spelling, 'simplify would undo the spelling that it chooses'],
    ['gvn', spelling, 'gvn would undo the spelling that it chooses'],
  ]),
  ...['sink', 'reorder-sums', 'schedule', 'rematerialize'].flatMap((relief): OrderRule[] => [
    ['licm', relief, 'hoisting would undo the places that it chooses'],
    ['gvn', relief, 'it must see the values that are merged, and gvn would merge its copies'],
  ]),
  ['sink', 'schedule', 'a block is ordered once it has all its instructions'],
  ['reorder-sums', 'fuse-products', 'a sum that is fused can no longer be reordered'],
  ['schedule', 'fuse-products', 'only a product that stands near its sum is fused'],
  ['inline', 'share-expressions', 'inlining would undo it'],
  ['gvn', 'share-expressions', 'equal values are merged, not made into calls'],
  ['simplify', 'dce', 'rewriting leaves unused operands'],
  ['dce', 'dead-declarations', 'a declaration is dead only once its last use is gone'],
];

/** The rules that `pipeline` breaks. */
export function brokenOrderRules(pipeline: readonly Pass[]): OrderRule[] {
  const names = pipeline.map(({ name }) => name);
  return PASS_ORDER.filter(
    ([first, then]) => names.includes(then) && names.lastIndexOf(then) < names.lastIndexOf(first),
  );
}
