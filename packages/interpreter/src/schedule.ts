import { ListGraph, preOrder, stronglyConnectedComponents } from '@lanewise/cfg';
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

/** A weak topological order (Bourdoncle, 1993): each cycle is contiguous, its first block in a search leading. */
function nestedOrder(fn: IrFunction): number[] {
  const order: number[] = [];
  const pending: (number | Block[])[] = [];
  const split = (blocks: readonly Block[]): void => {
    const indexOf = new Map(blocks.map((block, index) => [block, index]));
    const graph = new ListGraph(blocks.length);
    blocks.forEach((block, from) => {
      for (const successor of fn.successors(block)) {
        const to = indexOf.get(successor);
        if (to !== undefined) graph.addEdge(from, to);
      }
    });
    for (const component of stronglyConnectedComponents(graph))
      pending.push(component.sort((a, b) => a - b).map((index) => blocks[index]));
  };
  split(preOrder(fn));
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    order.push(typeof item === 'number' ? item : item[0]);
    if (typeof item === 'number' || item.length === 1) continue;
    pending.push(~item[0]);
    split(item.slice(1));
  }
  return order;
}
