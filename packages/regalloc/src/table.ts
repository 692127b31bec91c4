/** A table for the allocator, whose programs are large enough to repay a typed array. */
export function denseTable(length: number, value: number): Int32Array {
  const table = new Int32Array(length);
  return value === 0 ? table : table.fill(value);
}
