import type { Type } from '@lanewise/ir';
import { cellShift } from './codec.js';

/** The words that describe one access. An epoch of 0 means that there has been none. */
export const enum Word {
  Epoch,
  Invocation,
  Site,
  Count,
}

/** A cell's record holds its last write, and reads by two invocations, since one of them may be the next writer. */
const READ = Word.Count;
const SECOND_READ = 2 * Word.Count;
const STRIDE = 3 * Word.Count;

export const NO_RACE = -1;

/** Tells which accesses to one address space are ordered. */
export class Clock {
  /** Counts barriers and workgroups. */
  epoch = 1;
  /** Nothing orders an access from before this epoch, since another workgroup made it. */
  workgroupStart = 1;

  reset(): void {
    this.epoch = this.workgroupStart = 1;
  }

  startWorkgroup(): void {
    this.workgroupStart = ++this.epoch;
  }
}

/** How many bytes of bookkeeping each byte of a variable of `type` takes. */
export const shadowFactor = (type: Type): number => (4 >> cellShift(type)) * STRIDE;

/** The last write and reads of each cell of a shared variable. A cell is as large as its smallest scalar. */
export class Shadow {
  readonly records: Int32Array;
  readonly #shift: number;

  constructor(
    type: Type,
    size: number,
    readonly clock: Clock,
  ) {
    this.#shift = cellShift(type);
    this.records = new Int32Array(((size >> this.#shift) + 1) * STRIDE);
  }

  #isUnordered(at: number, invocation: number): boolean {
    const epoch = this.records[at + Word.Epoch];
    if (epoch === 0) return false;
    if (epoch === this.clock.epoch) return this.records[at + Word.Invocation] !== invocation;
    return epoch < this.clock.workgroupStart;
  }

  #note(at: number, invocation: number, site: number): void {
    const { records } = this;
    records[at + Word.Epoch] = this.clock.epoch;
    records[at + Word.Invocation] = invocation;
    records[at + Word.Site] = site;
  }

  #recordAt(offset: number): number {
    return (offset >> this.#shift) * STRIDE;
  }

  /** The byte that a position in `records` is about. */
  offsetOf(at: number): number {
    return Math.floor(at / STRIDE) << this.#shift;
  }

  /** Records a read. Gives the position in `records` of a write that it races with, or `NO_RACE`. */
  read(offset: number, size: number, invocation: number, site: number): number {
    let rival = NO_RACE;
    for (let at = this.#recordAt(offset), end = this.#recordAt(offset + size); at < end; at += STRIDE) {
      if (this.#isUnordered(at, invocation) && rival === NO_RACE) rival = at;
      // An unordered read stays, since it still races with any write that this one would.
      this.#note(at + (this.#isUnordered(at + READ, invocation) ? SECOND_READ : READ), invocation, site);
    }
    return rival;
  }

  /** Records a read of one cell that races with nothing, as nearly all do, and says whether it was one. */
  readAlone(offset: number, size: number, invocation: number, site: number): boolean {
    const at = this.#recordAt(offset);
    if (size >> this.#shift !== 1 || this.#isUnordered(at, invocation)) return false;
    this.#note(at + (this.#isUnordered(at + READ, invocation) ? SECOND_READ : READ), invocation, site);
    return true;
  }

  /** As `readAlone`, for a write. */
  writeAlone(offset: number, size: number, invocation: number, site: number): boolean {
    const at = this.#recordAt(offset);
    if (size >> this.#shift !== 1 || this.#isUnordered(at, invocation)) return false;
    if (this.#isUnordered(at + READ, invocation) || this.#isUnordered(at + SECOND_READ, invocation))
      return false;
    this.#note(at, invocation, site);
    return true;
  }

  /** The position in `records` of a write that one here would race with, or `NO_RACE`. */
  rivalWrite(offset: number, size: number, invocation: number): number {
    for (let at = this.#recordAt(offset), end = this.#recordAt(offset + size); at < end; at += STRIDE)
      if (this.#isUnordered(at, invocation)) return at;
    return NO_RACE;
  }

  /** As `rivalWrite`, for a read. */
  rivalRead(offset: number, size: number, invocation: number): number {
    for (let at = this.#recordAt(offset), end = this.#recordAt(offset + size); at < end; at += STRIDE) {
      if (this.#isUnordered(at + READ, invocation)) return at + READ;
      if (this.#isUnordered(at + SECOND_READ, invocation)) return at + SECOND_READ;
    }
    return NO_RACE;
  }

  write(offset: number, size: number, invocation: number, site: number): void {
    for (let at = this.#recordAt(offset), end = this.#recordAt(offset + size); at < end; at += STRIDE)
      this.#note(at, invocation, site);
  }
}
