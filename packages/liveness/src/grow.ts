/** A copy of a table with twice the room. */
export function doubled(table: Int32Array): Int32Array {
  const larger = new Int32Array(2 * table.length);
  larger.set(table);
  return larger;
}
