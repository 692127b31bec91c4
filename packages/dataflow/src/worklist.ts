import { type Graph, reversePostOrder } from '@lanewise/cfg';
import { intTable, MinHeap } from '@lanewise/tables';

/** Whether facts flow along edges or against them. */
export type Direction = 'forward' | 'backward';

/**
 * The reachable blocks whose inputs have changed, at first all of them. They come out in sweeps in flow
 * order, so a gen/kill problem needs about as many sweeps as loops nest (Kam and Ullman, 1976).
 */
export class Worklist {
  readonly #graph: Graph;
  readonly #forward: boolean;
  readonly #blocks: readonly number[];
  readonly #rank: number[];
  readonly #queued: number[];
  /** The first sweep takes every rank, so it needs no heap. */
  #firstSweep = 0;
  #thisSweep = new MinHeap();
  #nextSweep = new MinHeap();

  constructor(graph: Graph, direction: Direction, order: readonly number[] = reversePostOrder(graph)) {
    this.#graph = graph;
    this.#forward = direction === 'forward';
    this.#blocks = this.#forward ? order : order.toReversed();
    this.#rank = intTable(graph.blockCount, -1);
    this.#queued = intTable(order.length, 1);
    for (let rank = 0; rank < order.length; rank++) this.#rank[this.#blocks[rank]] = rank;
  }

  isReachable(block: number): boolean {
    return this.#rank[block] >= 0;
  }

  /** The blocks whose facts flow into this one. */
  sources(block: number): readonly number[] {
    return this.#forward ? this.#graph.predecessors(block) : this.#graph.successors(block);
  }

  /** Whether the fact from outside the function flows into this block. */
  isBoundary(block: number): boolean {
    return this.#forward ? block === this.#graph.entry : this.#graph.successors(block).length === 0;
  }

  /** The next block to visit, or -1 at the fixed point. */
  take(): number {
    if (this.#firstSweep < this.#blocks.length) return this.#dequeue(this.#firstSweep++);
    if (this.#thisSweep.size === 0) {
      if (this.#nextSweep.size === 0) return -1;
      const spent = this.#thisSweep;
      this.#thisSweep = this.#nextSweep;
      this.#nextSweep = spent;
    }
    return this.#dequeue(this.#thisSweep.pop());
  }

  /** Queues the blocks that this one's fact flows into. */
  changed(block: number): void {
    for (const target of this.#forward ? this.#graph.successors(block) : this.#graph.predecessors(block)) {
      const rank = this.#rank[target];
      if (rank < 0 || this.#queued[rank]) continue;
      this.#queued[rank] = 1;
      (rank > this.#rank[block] ? this.#thisSweep : this.#nextSweep).push(rank);
    }
  }

  #dequeue(rank: number): number {
    this.#queued[rank] = 0;
    return this.#blocks[rank];
  }
}
