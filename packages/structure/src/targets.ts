/** A leftist heap. */
interface Heap {
  readonly least: number;
  readonly rank: number;
  readonly left: Heap | undefined;
  readonly right: Heap | undefined;
}

/** A set of positions, never empty, that can be joined and split cheaply. */
export interface Targets {
  readonly first: number;
  readonly last: number;
  readonly heap: Heap;
}

export function oneTarget(position: number): Targets {
  return {
    first: position,
    last: position,
    heap: { least: position, rank: 1, left: undefined, right: undefined },
  };
}

export const isSingle = (targets: Targets): boolean => targets.first === targets.last;

export function joinTargets(a: Targets, b: Targets): Targets {
  const first = Math.min(a.first, b.first);
  const last = Math.max(a.last, b.last);
  return first === last ? a : { first, last, heap: meld(a.heap, b.heap) as Heap };
}

/** Those before `limit` and the rest. There must be some of each. */
export function splitTargets(targets: Targets, limit: number): [Targets, Targets] {
  let before = oneTarget(targets.first);
  let rest = targets.heap;
  for (; rest.least < limit; rest = meld(rest.left, rest.right) as Heap) {
    if (rest.least > before.last) before = joinTargets(before, oneTarget(rest.least));
  }
  return [before, { first: rest.least, last: targets.last, heap: rest }];
}

/** Recurses only along right spines, whose length is logarithmic. */
function meld(a: Heap | undefined, b: Heap | undefined): Heap | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  if (b.least < a.least) return meld(b, a);
  const rest = meld(a.right, b) as Heap;
  const rank = a.left?.rank ?? 0;
  return rank >= rest.rank
    ? { least: a.least, rank: rest.rank + 1, left: a.left, right: rest }
    : { least: a.least, rank: rank + 1, left: rest, right: a.left };
}
