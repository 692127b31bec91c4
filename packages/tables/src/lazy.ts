/**
 * A constant that is built when it is first asked for, so that loading a package costs little.
 * `build` must be pure and its result never changed, so that no caller can tell who asked first.
 */
export function lazy<T extends object>(build: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= build());
}

/** Remembers the results of a pure function with few distinct arguments, so that equal keys give the same object. */
export function memoized<Args extends unknown[], Result extends object>(
  compute: (...args: Args) => Result,
  keyOf: (...args: Args) => unknown = (...args) => args[0],
): (...args: Args) => Result {
  const known = new Map<unknown, Result>();
  return (...args) => {
    const key = keyOf(...args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key) as Result;
  };
}

/** A fact about an object that never changes. It is worked out once, and goes when the object does. */
export function factOf<Owner extends object, Fact>(compute: (owner: Owner) => Fact): (owner: Owner) => Fact {
  const known = new WeakMap<Owner, Fact>();
  return (owner) => {
    let fact = known.get(owner);
    if (fact === undefined) {
      fact = compute(owner);
      known.set(owner, fact);
    }
    return fact;
  };
}
