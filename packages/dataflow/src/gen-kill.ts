import type { Graph } from '@lanewise/cfg';
import { BitSet, wordsFor } from './bit-set.js';
import { type Direction, Worklist } from './worklist.js';

export interface GenKillOptions {
  readonly direction: Direction;
  /** Whether a fact must hold on some path or on all paths. */
  readonly meet: 'union' | 'intersection';
  /** The number of facts. */
  readonly size: number;
  /** The graph's reverse post-order, if it is already known. */
  readonly order?: readonly number[];
}

// The rows of a block lie side by side.
const GEN = 0;
const KILL = 1;
const INPUT = 2;
const OUTPUT = 3;
const ROWS = 4;

/**
 * A problem in which a block turns the facts `x` into `gen ∪ (x − kill)`. Fill in `gen`, `kill` and
 * `boundary`, call `solve`, then read `before` and `after`. Every set is a view of one array of words.
 */
export class GenKill {
  readonly #graph: Graph;
  readonly #options: GenKillOptions;
  readonly #width: number;
  readonly #words: Int32Array;

  constructor(graph: Graph, options: GenKillOptions) {
    this.#graph = graph;
    this.#options = options;
    this.#width = wordsFor(options.size);
    this.#words = new Int32Array((graph.blockCount * ROWS + 1) * this.#width);
  }

  gen(block: number): BitSet {
    return this.#row(block, GEN);
  }

  kill(block: number): BitSet {
    return this.#row(block, KILL);
  }

  /** The facts before the entry or, going backward, after each block without successors. */
  boundary(): BitSet {
    return this.#row(this.#graph.blockCount, GEN);
  }

  /** The facts at the top of a block; none if it is unreachable. */
  before(block: number): BitSet {
    return this.#row(block, this.#options.direction === 'forward' ? INPUT : OUTPUT);
  }

  /** The facts at the bottom of a block; none if it is unreachable. */
  after(block: number): BitSet {
    return this.#row(block, this.#options.direction === 'forward' ? OUTPUT : INPUT);
  }

  /** Finds the least solution for a union, and the greatest for an intersection. */
  solve(): this {
    const width = this.#width;
    if (width === 0) return this;
    const words = this.#words;
    const union = this.#options.meet === 'union';
    const worklist = new Worklist(this.#graph, this.#options.direction, this.#options.order);
    for (let block = 0; block < this.#graph.blockCount; block++) {
      if (!worklist.isReachable(block)) continue;
      const output = this.#start(block, OUTPUT);
      if (union) for (let index = 0; index < width; index++) words[output + index] = 0;
      else this.#row(block, OUTPUT).fill();
    }

    for (let block = worklist.take(); block >= 0; block = worklist.take()) {
      const gen = this.#start(block, GEN);
      const kill = this.#start(block, KILL);
      const input = this.#start(block, INPUT);
      const output = this.#start(block, OUTPUT);
      let first = true;
      if (worklist.isBoundary(block)) {
        this.#meet(input, this.#start(this.#graph.blockCount, GEN), first, union);
        first = false;
      }
      for (const source of worklist.sources(block)) {
        if (!worklist.isReachable(source)) continue;
        this.#meet(input, this.#start(source, OUTPUT), first, union);
        first = false;
      }
      let changed = 0;
      for (let index = 0; index < width; index++) {
        const word = words[gen + index] | (words[input + index] & ~words[kill + index]);
        changed |= word ^ words[output + index];
        words[output + index] = word;
      }
      if (changed !== 0) worklist.changed(block);
    }
    return this;
  }

  #meet(target: number, source: number, first: boolean, union: boolean): void {
    const words = this.#words;
    const width = this.#width;
    if (first) for (let index = 0; index < width; index++) words[target + index] = words[source + index];
    else if (union)
      for (let index = 0; index < width; index++) words[target + index] |= words[source + index];
    else for (let index = 0; index < width; index++) words[target + index] &= words[source + index];
  }

  #start(block: number, row: number): number {
    return (block * ROWS + row) * this.#width;
  }

  #row(block: number, row: number): BitSet {
    return new BitSet(this.#options.size, this.#words, this.#start(block, row));
  }
}
