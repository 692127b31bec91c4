import { NONE } from '@lanewise/liveness';
import { denseTable } from './table.js';

/** The registers of one category. */
export class Bank {
  /** The class in each register, or `NONE`. */
  readonly occupant: Int32Array;
  /** The step in which a register may not receive a move, although it is empty. */
  readonly blockedIn: Int32Array;
  /** A class that has left a register, but will live again before this position, would like it back. */
  readonly wantedUntil: Int32Array;
  /** Whether the current routine, or one that it calls, writes the register. */
  written: boolean[] = [];
  /** One more than the highest register that `written` holds. */
  used = 0;
  free: number;
  /** How many registers the routine needs in any case. Below this, choosing a higher one costs nothing. */
  budget = 0;

  constructor(readonly count: number) {
    this.occupant = denseTable(count, NONE);
    this.blockedIn = denseTable(count, NONE);
    this.wantedUntil = denseTable(count, 0);
    this.free = count;
  }

  startRoutine(budget: number): void {
    this.wantedUntil.fill(0, 0, this.used);
    this.written = [];
    this.used = 0;
    this.budget = Math.min(budget, this.count);
  }

  markWritten(register: number): void {
    for (; this.used <= register; this.used++) this.written.push(false);
    this.written[register] = true;
  }

  /** Whether `size` registers from `first` are empty, and not blocked in `step`. */
  isFree(first: number, size: number, step: number): boolean {
    if (first + size > this.count) return false;
    for (let register = first; register < first + size; register++) {
      if (this.occupant[register] !== NONE || this.blockedIn[register] === step) return false;
    }
    return true;
  }

  /**
   * The best free window, or `NONE`. First choice is one from `floor` up that nobody wants back, within the
   * budget; then the lowest from `floor` up; then the lowest. So the budget is passed only when it must be.
   */
  findFree(size: number, alignment: number, floor: number, position: number, step: number): number {
    if (this.free < size) return NONE;
    const { occupant, wantedUntil, count, budget } = this;
    const start = (floor + alignment - 1) & -alignment;
    let lowest = NONE;
    for (let first = start; first < count; first += alignment) {
      if (occupant[first] !== NONE || !this.isFree(first, size, step)) continue;
      if (first + size > budget) return lowest === NONE ? first : lowest;
      if (wantedUntil[first] <= position) return first;
      if (lowest === NONE) lowest = first;
    }
    for (let first = 0; first < start && lowest === NONE; first += alignment) {
      if (this.isFree(first, size, step)) lowest = first;
    }
    return lowest;
  }
}
