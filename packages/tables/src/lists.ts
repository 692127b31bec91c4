/**
 * `list` with `item` at its end; `list` itself must not be used again. The first `push` on an array reserves room
 * for 17 items, which adds up over the short lists that every block or function keeps, so those are made to fit.
 */
export function appended<T>(list: readonly T[], item: T): T[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0], item];
  (list as T[]).push(item);
  return list as T[];
}

/** Where such a list starts. */
export const EMPTY: readonly never[] = [];

/** Adds `item` to the list that `lists` keeps under `key`, which it starts if there is none. */
export function appendAt<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
