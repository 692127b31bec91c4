/**
 * `list` with `item` at its end. The first `push` on an array reserves room for 17 items, which adds up over
 * the lists that every function keeps, so a list starts as a shared empty one and then holds just one.
 */
export function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

export const EMPTY: readonly never[] = [];
