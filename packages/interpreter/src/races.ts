import type { Type } from '@lanewise/ir';

/** The words of one cell's record. An epoch of 0 means no access yet. */
const enum Word {
  Epoch,
  Invocation,
  Site,
  /** The last write comes first, then the reads. */
  Read = 3,
  Stride = 6,
}

/** In place of an invocation: several have read the cell. */
const SEVERAL = -1;

export const NO_RACE = -1;

/** Tells which accesses to one address space are ordered. */
export class Clock {
  /** Counts barriers and workgroups. */
  epoch = 1;
  /** Nothing orders an access from before this epoch, since another workgroup made it. */
  workgroupStart = 1;

  startWorkgroup(): void {
    this.workgroupStart = ++this.epoch;
  }
}

function hasHalves(type: Type): boolean {
  if (type.kind === 'struct') return type.members.some((member) => hasHalves(member.type));
  return type.kind === 'array' ? hasHalves(type.element) : type.kind === 'buffer' || type.scalar?.size === 2;
}

/** How many bytes of bookkeeping each byte of a variable of `type` takes. */
export const shadowFactor = (type: Type): number => (hasHalves(type) ? 2 : 1) * Word.Stride;

/** The last write and reads of each scalar of a shared variable. */
export class Shadow {
  readonly #records: Int32Array;
  readonly #shift: number;

  constructor(
    type: Type,
    size: number,
    readonly clock: Clock,
  ) {
    this.#shift = hasHalves(type) ? 1 : 2;
    this.#records = new Int32Array(((size >> this.#shift) + 1) * Word.Stride);
  }

  #isUnordered(at: number, invocation: number): boolean {
    const epoch = this.#records[at + Word.Epoch];
    if (epoch === this.clock.epoch) return this.#records[at + Word.Invocation] !== invocation;
    return epoch !== 0 && epoch < this.clock.workgroupStart;
  }

  /** Records an access. Returns the site of an earlier one that it races with, or `NO_RACE`. */
  access(offset: number, size: number, isWrite: boolean, invocation: number, site: number): number {
    const records = this.#records;
    const { epoch } = this.clock;
    const end = ((offset + size) >> this.#shift) * Word.Stride;
    let rival = NO_RACE;
    for (let write = (offset >> this.#shift) * Word.Stride; write < end; write += Word.Stride) {
      const read = write + Word.Read;
      if (rival === NO_RACE && this.#isUnordered(write, invocation)) rival = records[write + Word.Site];
      if (this.#isUnordered(read, invocation)) {
        if (isWrite) rival = records[read + Word.Site];
        else {
          // The earlier read still races with any write that this one would.
          records[read + Word.Invocation] = SEVERAL;
          continue;
        }
      }
      const at = isWrite ? write : read;
      records[at + Word.Epoch] = epoch;
      records[at + Word.Invocation] = invocation;
      records[at + Word.Site] = site;
    }
    return rival;
  }
}
