/** What one subgroup's access to memory costs, on a model of a desktop GPU. */

/** The unit in which buffers are fetched, in bytes. */
export const SECTOR_BYTES = 32;
/** Workgroup memory has this many banks, each of which serves one word at a time. */
export const BANKS = 32;
export const WORD_BYTES = 4;

/** What one unit of each kind of waste counts for, when lines are ranked: about its cost in issued instructions. */
export const WEIGHTS = {
  instruction: 1,
  bankPass: 2,
  sector: 4,
  workgroupAtomic: 2,
  storageAtomic: 8,
} as const;

/** One access by the active lanes of a subgroup: their byte offsets in ascending order, and the size of each. */
export interface Request {
  readonly offsets: Int32Array;
  readonly size: number;
}

/** Calls `visit` once for each unit of so many bytes that a request touches, and gives their number. */
function eachUnit({ offsets, size }: Request, bytes: number, visit?: (unit: number) => void): number {
  let count = 0;
  let next = 0;
  for (const offset of offsets) {
    const end = Math.ceil((offset + size) / bytes);
    for (let unit = Math.max(next, Math.floor(offset / bytes)); unit < end; unit++, count++) visit?.(unit);
    next = end;
  }
  return count;
}

/** The sectors that a request touches, and the fewest that could hold its bytes. */
export function sectorsOf(request: Request): [actual: number, least: number] {
  const { offsets, size } = request;
  let distinct = 0;
  for (let i = 0; i < offsets.length; i++) if (i === 0 || offsets[i] !== offsets[i - 1]) distinct++;
  return [eachUnit(request, SECTOR_BYTES), Math.ceil((distinct * size) / SECTOR_BYTES)];
}

/** The passes over the banks that a request takes, and the fewest for so many words. Lanes share a word for free. */
export function passesOf(request: Request, banks: Int32Array): [actual: number, least: number] {
  let most = 0;
  banks.fill(0);
  const words = eachUnit(request, WORD_BYTES, (word) => {
    most = Math.max(most, ++banks[word % BANKS]);
  });
  return [most, Math.ceil(words / BANKS)];
}

/** The most lanes that are at one address, which an atomic serves one after another. */
export function contentionOf({ offsets }: Request): number {
  let most = 1;
  for (let i = 1, run = 1; i < offsets.length; i++) {
    run = offsets[i] === offsets[i - 1] ? run + 1 : 1;
    most = Math.max(most, run);
  }
  return most;
}
