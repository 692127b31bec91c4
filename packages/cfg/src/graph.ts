/**
 * A directed graph over the dense ids `0 .. blockCount - 1`.
 *
 * Blocks may be unreachable or have no edges. An edge may repeat, and then appears as often among the
 * successors of its source as among the predecessors of its target. No algorithm changes the lists.
 */
export interface Graph {
  readonly blockCount: number;
  readonly entry: number;
  successors(block: number): readonly number[];
  predecessors(block: number): readonly number[];
}

/** A graph held as two adjacency lists. */
export class ListGraph implements Graph {
  readonly entry: number;
  readonly #successors: number[][] = [];
  readonly #predecessors: number[][] = [];

  constructor(blockCount = 0, entry = 0) {
    this.entry = entry;
    for (let block = 0; block < blockCount; block++) this.addBlock();
  }

  /** A copy in which successors and predecessors keep their order. */
  static copyOf(graph: Graph): ListGraph {
    const copy = new ListGraph(0, graph.entry);
    for (let block = 0; block < graph.blockCount; block++) {
      copy.#successors.push(graph.successors(block).slice());
      copy.#predecessors.push(graph.predecessors(block).slice());
    }
    return copy;
  }

  get blockCount(): number {
    return this.#successors.length;
  }

  successors(block: number): readonly number[] {
    return this.#successors[block];
  }

  predecessors(block: number): readonly number[] {
    return this.#predecessors[block];
  }

  addBlock(): number {
    this.#predecessors.push([]);
    return this.#successors.push([]) - 1;
  }

  addEdge(from: number, to: number): void {
    if (this.#successors[from] === undefined || this.#successors[to] === undefined) {
      throw new RangeError(`The edge ${from} -> ${to} leaves a graph of ${this.blockCount} blocks`);
    }
    this.#successors[from].push(to);
    this.#predecessors[to].push(from);
  }

  /** Puts a new block on an edge. Both ends keep their positions, so phi operands still line up. */
  splitEdge(from: number, successorIndex: number): number {
    const to = this.#successors[from][successorIndex];
    const middle = this.addBlock();
    this.#successors[from][successorIndex] = middle;
    this.#predecessors[to][this.#predecessors[to].indexOf(from)] = middle;
    this.#predecessors[middle].push(from);
    this.#successors[middle].push(to);
    return middle;
  }
}

/** The graph in which block `b` jumps to each of `successors[b]`. */
export function graphFromSuccessors(successors: readonly (readonly number[])[], entry = 0): ListGraph {
  if (successors[entry] === undefined) {
    throw new RangeError(`The entry ${entry} is not in a graph of ${successors.length} blocks`);
  }
  const graph = new ListGraph(successors.length, entry);
  for (let from = 0; from < successors.length; from++) {
    for (const to of successors[from]) graph.addEdge(from, to);
  }
  return graph;
}
