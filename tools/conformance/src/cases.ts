export interface Selection {
  /** A regular expression that names must match. */
  filter?: string;
  sample?: number;
}

/** The cases that match the filter, thinned evenly to the sample's size. */
export function select<T extends { name: string }>(cases: T[], { filter, sample }: Selection): T[] {
  const pattern = new RegExp(filter ?? '');
  const matching = cases.filter(({ name }) => pattern.test(name));
  if (sample === undefined || sample >= matching.length) return matching;
  return Array.from(
    { length: sample },
    (_, index) => matching[Math.floor((index * matching.length) / sample)],
  );
}

/** Runs `work` on every item, a batch at a time, so that Dawn answers many calls per turn of the event loop. */
export async function inBatches<T>(
  items: readonly T[],
  size: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    await Promise.all(items.slice(start, start + size).map(work));
  }
}
