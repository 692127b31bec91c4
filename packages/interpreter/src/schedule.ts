import { cycleForest } from '@lanewise/cfg';
import { type Block, constructTree, type IrFunction } from '@lanewise/ir';
import { RunError } from './options.js';

/**
 * An order for a function's blocks. Lanes wait at slots and the lowest slot runs first, so they
 * reconverge as early as the order allows: in a structured function, exactly at the merge marks.
 */
export class Schedule {
  /** The block at each slot. At the end of an unmarked cycle it is the complement of the cycle's header. */
  readonly slots: readonly number[];
  readonly #slotOf: number[] = [];
  readonly #endOf: number[] = [];

  constructor(fn: IrFunction) {
    this.slots = fn.structured ? markedOrder(fn) : nestedOrder(fn);
    this.slots.forEach((block, slot) => {
      if (block < 0) this.#endOf[~block] = slot;
      else this.#slotOf[block] = slot;
    });
  }

  slotOf(block: Block): number {
    return this.#slotOf[block];
  }

  /** Where lanes that take this edge wait. Those that go round a cycle wait for the rest of their iteration. */
  destination(from: Block, to: Block): number {
    const slot = this.#slotOf[to];
    return slot > this.#slotOf[from] ? slot : (this.#endOf[to] ?? slot);
  }
}

function markedOrder(fn: IrFunction): readonly Block[] {
  const { order, fault } = constructTree(fn);
  if (fault) throw new RunError(`the merge marks of '${fn.name}' are wrong: ${fault.rule}`);
  return order;
}

/** Each cycle is contiguous, starts with its header and ends with the complement of that. */
function nestedOrder(fn: IrFunction): number[] {
  const cycles = cycleForest(fn);
  const order: number[] = [];
  let open = -1;
  const closeUntil = (block: Block | undefined): void => {
    for (; open >= 0 && (block === undefined || !cycles.contains(open, block)); open = cycles.parent(open))
      order.push(~cycles.header(open));
  };
  for (const block of cycles.order) {
    closeUntil(block);
    order.push(block);
    open = cycles.cycleOf(block);
  }
  closeUntil(undefined);
  return order;
}
