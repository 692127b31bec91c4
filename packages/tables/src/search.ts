/** How many of the ascending numbers in `sorted[from .. to)` are below `limit`. */
export function countBelow(sorted: readonly number[], limit: number, from = 0, to = sorted.length): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low - from;
}
