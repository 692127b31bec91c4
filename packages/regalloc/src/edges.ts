import { NONE, type Program } from '@lanewise/liveness';
import { type Location, registerLocation } from './allocation.js';
import type { ClassTable } from './class-table.js';
import type { Machine } from './machine.js';
import type { RecordedAllocation } from './recorded-allocation.js';
import { denseTable } from './table.js';

/**
 * The classes that are in registers at a block's entry or exit: pairs of a class, and its register times
 * two plus its dirty bit.
 */
export type Snapshot = readonly number[];

export function takeSnapshot(machine: Machine): Snapshot {
  const { register, dirty } = machine;
  const snapshot: number[] = [];
  for (const { occupant, used } of machine.banks) {
    for (let at = 0; at < used; at++) {
      const id = occupant[at];
      if (id !== NONE && register[id] === at) snapshot.push(id, 2 * at + dirty[id]);
    }
  }
  return snapshot;
}

/** Works out the moves that take the state at the end of one block to that at the start of the next. */
export class EdgeResolver {
  /** For each class, its entry in the snapshot last passed to `read`, or `NONE`. */
  private readonly state: Int32Array;
  /** The edge on which a class has been dealt with. */
  private readonly settledOn: Int32Array;
  private current: Snapshot = [];
  private edge = 0;

  constructor(
    private readonly program: Program,
    private readonly classes: ClassTable,
    private readonly machine: Machine,
    private readonly result: RecordedAllocation,
  ) {
    this.state = denseTable(classes.count, NONE);
    this.settledOn = denseTable(classes.count, NONE);
  }

  /** Makes `registerOf` answer for a snapshot. */
  read(snapshot: Snapshot): void {
    const { state, current } = this;
    if (snapshot === current) return;
    for (let i = 0; i < current.length; i += 2) state[current[i]] = NONE;
    for (let i = 0; i < snapshot.length; i += 2) state[snapshot[i]] = snapshot[i + 1];
    this.current = snapshot;
  }

  /** A class's register, or `NONE` if it is on the stack. */
  registerOf(id: number): Location {
    return this.state[id] === NONE ? NONE : registerLocation(this.classes.category[id], this.state[id] >> 1);
  }

  resolve(block: number, slot: number, exit: Snapshot, entry: Snapshot, depth: number): void {
    const { machine, classes, state, settledOn, result } = this;
    const { classOf, size } = classes;
    const { phis, start } = this.program.blocks[block];
    const edge = this.edge++;
    this.read(exit);
    for (const { result: value, incoming } of phis) {
      const id = classOf[value];
      settledOn[id] = edge;
      if (incoming[slot] === NONE) continue;
      machine.move(result.boundaryLocation(value), this.locationOf(classOf[incoming[slot]]), size[id]);
    }
    for (let i = 0; i < entry.length; i += 2) {
      const id = entry[i];
      if (settledOn[id] === edge) continue;
      settledOn[id] = edge;
      if (state[id] === entry[i + 1]) continue;
      machine.move(registerLocation(classes.category[id], entry[i + 1] >> 1), this.locationOf(id), size[id]);
      if (!isDirty(entry[i + 1])) this.store(id);
    }
    for (let i = 0; i < exit.length; i += 2) {
      if (settledOn[exit[i]] !== edge && classes.isLive(exit[i], start)) this.store(exit[i]);
    }
    result.setMovesOnEdge(block, slot, machine.commit(), depth);
  }

  private locationOf(id: number): Location {
    return this.state[id] === NONE ? this.machine.slotOf(id) : this.registerOf(id);
  }

  private store(id: number): void {
    if (this.state[id] === NONE || !isDirty(this.state[id])) return;
    this.machine.move(this.machine.slotOf(id), this.registerOf(id), this.classes.size[id]);
  }
}

export function isDirty(state: number): boolean {
  return (state & 1) === 1;
}
