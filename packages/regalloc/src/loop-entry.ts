import { NONE, type Program } from '@lanewise/liveness';
import type { ClassTable } from './class-table.js';
import type { Machine } from './machine.js';

/** The blocks `[header, end)`, with the registers of each category live at the header and at the peak. */
export interface LoopDemand {
  readonly header: number;
  readonly end: number;
  readonly atEntry: readonly number[];
  readonly atPeak: readonly number[];
}

/**
 * Moves spill code out of a loop, after Braun and Hack (2009). What only passes through is evicted before
 * the loop if the loop needs its room, and what the loop reads is reloaded before it if it can then stay.
 */
export function prepareForLoop(
  program: Program,
  classes: ClassTable,
  machine: Machine,
  loop: LoopDemand,
): void {
  const { banks } = machine;
  const { classOf, category, size } = classes;
  const { start, phis } = program.blocks[loop.header];
  const defined = new Set(phis.map(({ result }) => classOf[result]));
  const needed = new Set(defined);
  for (let block = loop.header; block < loop.end; block++) {
    for (const { uses } of program.blocks[block].instructions) {
      for (const use of uses)
        if (use !== NONE && classes.isLive(classOf[use], start)) needed.add(classOf[use]);
    }
  }
  // The registers left at the loop's peak, once all that passes through is on the stack.
  const room = banks.map(({ count }, bank) => count - loop.atPeak[bank] + loop.atEntry[bank]);
  for (const id of needed) room[category[id]] -= size[id];
  const fits = room.map((left) => left >= 0);
  machine.forEachResident((id) => {
    if (needed.has(id)) return;
    if (room[category[id]] >= size[id]) room[category[id]] -= size[id];
    else machine.lift(id);
  });
  for (const id of needed) {
    if (fits[category[id]] && !defined.has(id) && machine.register[id] === NONE) machine.relocate(id);
  }
  machine.abandon();
}
