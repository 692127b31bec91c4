import { intTable, zeroedInts } from '@lanewise/cfg';
import { NONE } from '@lanewise/ir';

/** The places where non-uniformity can enter a function. Two more follow for each parameter. */
export const enum Source {
  Varying,
  /** Differs between the subgroups of a workgroup, but not within one. */
  AcrossSubgroups,
  /** The control flow at the call. */
  Caller,
  FirstParam,
}

export const paramSource = (index: number): number => Source.FirstParam + 2 * index;
/** The memory behind a pointer parameter. */
export const contentsSource = (index: number): number => paramSource(index) + 1;

/** Few enough that a word stays a small integer. */
const WORD = 30;

/**
 * One function's uniformity graph, with the specification's edges reversed: non-uniformity flows along them.
 * The first nodes are the function's values, and the sources follow.
 */
export class TaintGraph {
  readonly #firstEdge: number[];
  /** Two words for each edge: its target, and the next edge from the same node. */
  #edges: Int32Array;
  #edgeWords = 0;
  /** For each word of sources, the ones that reach each node. */
  readonly #labels: number[][] = [];

  constructor(
    readonly valueCount: number,
    readonly sourceCount: number,
  ) {
    this.#firstEdge = intTable(valueCount + sourceCount, NONE);
    this.#edges = zeroedInts(4 * (valueCount + sourceCount));
  }

  source(index: number): number {
    return this.valueCount + index;
  }

  addNode(): number {
    return this.#firstEdge.push(NONE) - 1;
  }

  flow(from: number, to: number): void {
    const edge = this.#edgeWords;
    if (edge === this.#edges.length) this.#grow();
    this.#edges[edge] = to;
    this.#edges[edge + 1] = this.#firstEdge[from];
    this.#firstEdge[from] = edge;
    this.#edgeWords = edge + 2;
  }

  #grow(): void {
    const larger = zeroedInts(2 * this.#edges.length);
    larger.set(this.#edges);
    this.#edges = larger;
  }

  /** A new node that is uniform when both of these are. */
  join(a: number, b: number): number {
    const node = this.addNode();
    this.flow(a, node);
    this.flow(b, node);
    return node;
  }

  /** Finds what the first `sourceCount` sources reach. */
  solve(sourceCount: number): void {
    const edges = this.#edges;
    for (let first = 0; first < sourceCount; first += WORD) {
      const labels = intTable(this.#firstEdge.length, 0);
      const pending: number[] = [];
      for (let source = first; source < Math.min(first + WORD, sourceCount); source++) {
        labels[this.source(source)] = 1 << (source - first);
        pending.push(this.source(source));
      }
      while (pending.length > 0) {
        const node = pending.pop() as number;
        for (let edge = this.#firstEdge[node]; edge !== NONE; edge = edges[edge + 1]) {
          const target = edges[edge];
          if ((labels[node] & ~labels[target]) === 0) continue;
          labels[target] |= labels[node];
          pending.push(target);
        }
      }
      this.#labels.push(labels);
    }
  }

  /** The sources that reach `node`, in order. */
  sourcesOf(node: number): number[] {
    const sources: number[] = [];
    for (let word = 0; word < this.#labels.length; word++) {
      for (let bits = this.#labels[word][node]; bits !== 0; bits &= bits - 1)
        sources.push(word * WORD + 31 - Math.clz32(bits & -bits));
    }
    return sources;
  }

  /** The union of `taints[source]` over the sources that reach `node`. */
  taint(node: number, taints: readonly number[]): number {
    let taint = 0;
    for (let word = 0; word < this.#labels.length; word++) {
      for (let bits = this.#labels[word][node]; bits !== 0; bits &= bits - 1)
        taint |= taints[word * WORD + 31 - Math.clz32(bits & -bits)];
    }
    return taint;
  }
}
