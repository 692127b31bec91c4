import type { CycleForest } from '@lanewise/cfg';
import { type Column, column, doubledInts } from '@lanewise/tables';
import { Behaviour, type Program } from './program.js';

/** Many lists of integers in one pool. Walk one with `first`, `next` and `item`. */
class Lists {
  readonly #first: Column;
  /** Each link is an item and then the next link. */
  #links: Int32Array;
  #used = 0;

  constructor(count: number, expectedItems: number) {
    this.#first = column(count, -1);
    this.#links = new Int32Array(2 * expectedItems + 2);
  }

  /** Puts an item at the front of a list. */
  add(list: number, item: number): void {
    if (this.#used === this.#links.length) this.#links = doubledInts(this.#links);
    this.#links[this.#used] = item;
    this.#links[this.#used + 1] = this.#first[list];
    this.#first[list] = this.#used;
    this.#used += 2;
  }

  /** The first link of a list, or -1. */
  first(list: number): number {
    return this.#first[list];
  }

  next(link: number): number {
    return this.#links[link + 1];
  }

  item(link: number): number {
    return this.#links[link];
  }
}

/**
 * A program's edges turned round. A user is a node: a value, or `valueCount + block` for the branch that
 * ends a block.
 */
export class Uses {
  readonly sources: number[] = [];
  /** By value. */
  readonly users: Lists;
  /** By block: its phis, and its other values if the graph is irreducible. */
  readonly definitions: Lists;
  /** By cycle: the nodes outside it that use a value from inside, each followed by that value. */
  readonly escapes: Lists;
  readonly #program: Program;
  readonly #cycles: CycleForest;

  constructor(program: Program, cycles: CycleForest) {
    const { graph, valueCount } = program;
    this.users = new Lists(valueCount, 2 * valueCount);
    this.definitions = new Lists(graph.blockCount, valueCount);
    this.escapes = new Lists(cycles.count, 2 * cycles.count);
    this.#program = program;
    this.#cycles = cycles;
    for (let block = graph.blockCount - 1; block >= 0; block--) {
      const condition = program.condition(block);
      if (condition >= 0) this.#add(condition, valueCount + block, block);
    }
    for (let value = valueCount - 1; value >= 0; value--) {
      const block = program.blockOf(value);
      if (program.behaviour(value) === Behaviour.Divergent) this.sources.push(value);
      if (block >= 0 && (!cycles.reducible || program.isPhi(value))) this.definitions.add(block, value);
      for (let index = program.operandCount(value) - 1; index >= 0; index--)
        this.#add(program.operand(value, index), value, block);
    }
    this.sources.reverse();
  }

  #add(value: number, user: number, userBlock: number): void {
    this.users.add(value, user);
    const cycles = this.#cycles;
    const block = this.#program.blockOf(value);
    if (block < 0 || block === userBlock) return;
    for (
      let cycle = cycles.cycleOf(block);
      cycle >= 0 && !cycles.contains(cycle, userBlock);
      cycle = cycles.parent(cycle)
    ) {
      this.escapes.add(cycle, value);
      this.escapes.add(cycle, user);
    }
  }
}
