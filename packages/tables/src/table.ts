/**
 * A table of small integers indexed by dense ids. Most graphs are tiny, and for those a plain array
 * filled by a loop is many times cheaper to make than a typed array or a call to `fill`.
 */
export function intTable(length: number, value: number): number[] {
  const table = new Array<number>(length);
  if (length > 64) return table.fill(value);
  for (let index = 0; index < length; index++) table[index] = value;
  return table;
}

/** A copy of `table` that is four times as long, or `needed` long if that is more. */
export function grownInts(table: Int32Array, needed = 0): Int32Array {
  const larger = new Int32Array(Math.max(table.length * 4, needed));
  if (table.length > 0) larger.set(table);
  return larger;
}

/** A copy of `table` that is twice as long, for one that was made with nearly enough room. */
export function doubledInts(table: Int32Array): Int32Array {
  const larger = new Int32Array(table.length * 2);
  larger.set(table);
  return larger;
}

/** A table that is only ever indexed. */
export interface Column {
  [id: number]: number;
  readonly length: number;
}

/** Like `intTable`, but a large one is a typed array, which takes half the memory and no time in the collector. */
export function column(length: number, value: number): Column {
  if (length < 4096) return intTable(length, value);
  const table = new Int32Array(length);
  return value === 0 ? table : table.fill(value);
}
