import { NONE } from '@lanewise/liveness';
import {
  categoryOf,
  indexOf,
  isStack,
  type Location,
  type RegisterFile,
  registerLocation,
  stackLocation,
} from './allocation.js';
import { Bank } from './bank.js';
import type { ClassTable } from './class-table.js';
import type { Move } from './parallel-moves.js';
import type { SpillCosts } from './spill-costs.js';
import { denseTable } from './table.js';

/** A step that no register is ever blocked in. */
const ANY_STEP = -2;

/** Evicting a class that must be stored first costs this much more than dropping one that need not. */
const STORE_PENALTY = 2;

/**
 * What each register holds as the allocator walks a block. A live class is in a register or else in its
 * own stack slot. Work goes in steps: classes are shuffled freely, and `commit` turns the net change into
 * one parallel move.
 */
export class Machine {
  readonly banks: Bank[];
  /** Each class's register within its bank, or `NONE`. */
  readonly register: Int32Array;
  /** 1 for a class whose slot is out of date. */
  readonly dirty: Int32Array;
  /** The register that each class had last. */
  readonly home: Int32Array;
  /** For a class that lives across calls, the first register that none of its callees writes. */
  readonly floor: Int32Array;
  slotCount = 0;
  block = 0;
  position = 0;
  step = 0;
  private readonly slot: Int32Array;
  /** The step in which a class is an operand, and so cannot be evicted. */
  private readonly heldIn: Int32Array;
  /** The step in which a class was moved, and where it was as that step began. */
  private readonly movedIn: Int32Array;
  private readonly origin: Int32Array;
  private moved: number[] = [];
  private moves: Move[] = [];

  constructor(
    file: RegisterFile,
    private readonly classes: ClassTable,
    private readonly costs: SpillCosts,
  ) {
    this.banks = file.categories.map(({ count }) => new Bank(count));
    this.register = denseTable(classes.count, NONE);
    this.dirty = denseTable(classes.count, 0);
    this.home = denseTable(classes.count, NONE);
    this.floor = denseTable(classes.count, 0);
    this.slot = denseTable(classes.count, NONE);
    this.heldIn = denseTable(classes.count, NONE);
    this.movedIn = denseTable(classes.count, NONE);
    this.origin = denseTable(classes.count, NONE);
  }

  bankOf(id: number): Bank {
    return this.banks[this.classes.category[id]];
  }

  slotOf(id: number): Location {
    if (this.slot[id] === NONE) {
      this.slot[id] = this.slotCount;
      this.slotCount += this.classes.size[id];
    }
    return stackLocation(this.slot[id]);
  }

  locationOf(id: number): Location {
    const register = this.register[id];
    return register === NONE ? this.slotOf(id) : registerLocation(this.classes.category[id], register);
  }

  /** Where a class was as this step began. */
  originOf(id: number): Location {
    return this.movedIn[id] === this.step ? this.origin[id] : this.locationOf(id);
  }

  /** A location as a hint for a class: the register's index if it is in the class's bank, or `NONE`. */
  hintFrom(id: number, location: Location): number {
    const suits =
      location !== NONE && !isStack(location) && categoryOf(location) === this.classes.category[id];
    return suits ? indexOf(location) : NONE;
  }

  occupy(id: number, first: number): void {
    const bank = this.bankOf(id);
    const size = this.classes.size[id];
    for (let register = first; register < first + size; register++) {
      bank.occupant[register] = id;
      bank.markWritten(register);
    }
    bank.free -= size;
    this.register[id] = this.home[id] = first;
  }

  vacate(id: number): void {
    const first = this.register[id];
    if (first === NONE) return;
    const bank = this.bankOf(id);
    const size = this.classes.size[id];
    for (let register = first; register < first + size; register++) bank.occupant[register] = NONE;
    bank.free += size;
    this.register[id] = NONE;
  }

  /** Frees the registers of a class whose content is dead. */
  release(id: number): void {
    const first = this.register[id];
    this.dirty[id] = 0;
    if (first === NONE) return;
    const { wantedUntil } = this.bankOf(id);
    wantedUntil[first] = Math.max(wantedUntil[first], this.classes.end(id));
    this.vacate(id);
  }

  /** Calls `visit` for each class that is in a register. It may evict that class. */
  forEachResident(visit: (id: number) => void): void {
    for (const { occupant, used } of this.banks) {
      for (let register = 0; register < used; register++) {
        const id = occupant[register];
        if (id !== NONE && this.register[id] === register) visit(id);
      }
    }
  }

  /** Gives a class, which is in no register, what `source` holds as this step begins. */
  fillFrom(id: number, source: Location): void {
    this.movedIn[id] = this.step;
    this.origin[id] = source;
    this.dirty[id] = 1;
    this.moved.push(id);
  }

  /** Takes a live class out of its registers. Unless it gets others in this step, it goes to its slot. */
  lift(id: number): void {
    if (this.movedIn[id] !== this.step) {
      this.origin[id] = this.locationOf(id);
      this.movedIn[id] = this.step;
      this.moved.push(id);
    }
    this.heldIn[id] = NONE;
    this.vacate(id);
  }

  /** Moves a class to any free registers, or else to its slot. */
  relocate(id: number): void {
    this.lift(id);
    const first = this.findFree(id, NONE, this.step);
    if (first !== NONE) this.occupy(id, first);
  }

  isHeld(id: number): boolean {
    return this.heldIn[id] === this.step;
  }

  /** Keeps a class in its registers for the rest of the step. */
  pin(id: number): void {
    this.heldIn[id] = this.step;
  }

  /**
   * Brings a class into registers, at `fixed` if that is set, and pins it. Fails if pinned classes leave
   * no room. `lowest` packs tightly instead of sparing what is there.
   */
  load(id: number, fixed: number, hint: number, lowest = false): boolean {
    if (this.register[id] === NONE || (fixed !== NONE && fixed !== this.register[id])) {
      this.lift(id);
      let first = fixed;
      if (first === NONE && !lowest) first = this.findFree(id, hint, this.step);
      if (first === NONE) first = this.cheapestWindow(id, Number.POSITIVE_INFINITY, lowest);
      if (first === NONE) return false;
      this.takeWindow(id, first);
    }
    this.pin(id);
    return true;
  }

  /**
   * Ends the reading of an operand. Its registers stay blocked for moves, but a definition may take them.
   * One that lives on stays until a definition does.
   */
  finishUse(id: number, livesOn: boolean): void {
    const first = this.register[id];
    if (first !== NONE) {
      const { blockedIn } = this.bankOf(id);
      for (let i = 0; i < this.classes.size[id]; i++) blockedIn[first + i] = this.step;
    }
    this.heldIn[id] = NONE;
    if (livesOn) return;
    this.settle(id);
    this.release(id);
  }

  /**
   * Finds registers for a class that is about to be written, and pins it. It goes to its slot if there is
   * no room, or if `mayStaySpilled` and making room would cost more than spilling it.
   */
  define(id: number, fixed: number, hint: number, mayStaySpilled = false): void {
    this.release(id);
    let first = fixed === NONE ? this.findFree(id, hint, ANY_STEP) : fixed;
    if (first === NONE) {
      const own = mayStaySpilled ? this.evictionCost(id) : Number.POSITIVE_INFINITY;
      first = this.cheapestWindow(id, own, false);
    }
    if (first === NONE) return;
    this.takeWindow(id, first);
    this.dirty[id] = 1;
    this.pin(id);
  }

  /** Adds a move to this step's parallel move. */
  move(to: Location, from: Location, size: number): void {
    if (to === from || from === NONE) return;
    for (let unit = 0; unit < size; unit++) this.moves.push({ to: to + unit, from: from + unit });
  }

  /** Ends the step, and returns its parallel move, if it has one. */
  commit(): Move[] | undefined {
    if (this.moved.length > 0) {
      for (const id of this.moved) this.settle(id);
      this.moved = [];
    }
    this.step++;
    if (this.moves.length === 0) return undefined;
    const { moves } = this;
    this.moves = [];
    return moves;
  }

  /** Ends a step whose moves are worked out later, edge by edge. */
  abandon(): void {
    for (const id of this.moved) if (this.register[id] === NONE) this.dirty[id] = 0;
    this.moved = [];
    this.step++;
  }

  /** Writes down the move that takes a class from where it began the step to where it is. */
  private settle(id: number): void {
    if (this.movedIn[id] !== this.step) return;
    this.movedIn[id] = NONE;
    const isResident = this.register[id] !== NONE;
    if (isResident || this.dirty[id] === 1)
      this.move(this.locationOf(id), this.origin[id], this.classes.size[id]);
    if (!isResident) this.dirty[id] = 0;
  }

  private findFree(id: number, hint: number, step: number): number {
    const { classes, home } = this;
    if (this.suits(id, hint, step)) return hint;
    if (this.suits(id, classes.fixed[id], step)) return classes.fixed[id];
    if (this.suits(id, home[id], step)) return home[id];
    const partner = classes.partner[id];
    if (partner !== NONE && this.suits(id, home[partner], step)) return home[partner];
    return this.bankOf(id).findFree(
      classes.size[id],
      classes.alignment[id],
      this.floor[id],
      this.position,
      step,
    );
  }

  private suits(id: number, first: number, step: number): boolean {
    if (first < this.floor[id] || (first & (this.classes.alignment[id] - 1)) !== 0) return false;
    return this.bankOf(id).isFree(first, this.classes.size[id], step);
  }

  private evictionCost(id: number): number {
    const cost = this.costs.evictionCost(id, this.block, this.position) * this.classes.size[id];
    return this.dirty[id] === 1 ? cost * STORE_PENALTY : cost;
  }

  /** The window without pinned classes that is cheapest to clear, if one costs less than `limit`. */
  private cheapestWindow(id: number, limit: number, lowest: boolean): number {
    const { occupant, count } = this.bankOf(id);
    const size = this.classes.size[id];
    let best = NONE;
    let bestCost = limit;
    for (let first = 0; first + size <= count; first += this.classes.alignment[id]) {
      let cost = 0;
      for (let register = first; register < first + size && cost < bestCost; register++) {
        const other = occupant[register];
        if (other === NONE || (register > first && other === occupant[register - 1])) continue;
        cost += this.isHeld(other) ? Number.POSITIVE_INFINITY : this.evictionCost(other);
      }
      if (cost >= bestCost) continue;
      if (lowest) return first;
      best = first;
      bestCost = cost;
    }
    return best;
  }

  private takeWindow(id: number, first: number): void {
    const { occupant, blockedIn } = this.bankOf(id);
    let displaced: number[] | undefined;
    for (let register = first; register < first + this.classes.size[id]; register++) {
      const other = occupant[register];
      if (other === NONE) continue;
      if (this.isHeld(other)) {
        throw new Error(`two values at position ${this.position} are both fixed to register ${register}`);
      }
      if (blockedIn[register] === this.step) this.storeOperand(other);
      else {
        this.lift(other);
        displaced ??= [];
        displaced.push(other);
      }
    }
    this.occupy(id, first);
    if (displaced !== undefined) for (const other of displaced) this.relocate(other);
  }

  /** Spills an operand that lives on, while the instruction still reads it from its registers. */
  private storeOperand(id: number): void {
    if (this.dirty[id] === 1) this.move(this.slotOf(id), this.originOf(id), this.classes.size[id]);
    this.settle(id);
    this.dirty[id] = 0;
    this.vacate(id);
  }
}
