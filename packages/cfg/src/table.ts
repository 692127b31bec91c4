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
