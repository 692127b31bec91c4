import { intTable } from '@lanewise/cfg';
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
  readonly #nextEdge: number[] = [];
  readonly #targets: number[] = [];
  /** For each word of sources, the ones that reach each node. */
  readonly #labels: number[][] = [];

  constructor(
    readonly valueCount: number,
    readonly sourceCount: number,
  ) {
    this.#firstEdge = intTable(valueCount + sourceCount, NONE);
  }

  source(index: number): number {
    return this.valueCount + index;
  }

  addNode(): number {
    return this.#firstEdge.push(NONE) - 1;
  }

  flow(from: number, to: number): void {
    this.#nextEdge.push(this.#firstEdge[from]);
    this.#firstEdge[from] = this.#targets.push(to) - 1;
  }

  /** A new node that is uniform when both of these are. */
  join(a: number, b: number): number {
    const node = this.addNode();
    this.flow(a, node);
    this.flow(b, node);
    return node;
  }

  solve(): void {
    for (let first = 0; first < this.sourceCount; first += WORD) {
      const labels = intTable(this.#firstEdge.length, 0);
      const pending: number[] = [];
      for (let source = first; source < Math.min(first + WORD, this.sourceCount); source++) {
        labels[this.source(source)] = 1 << (source - first);
        pending.push(this.source(source));
      }
      while (pending.length > 0) {
        const node = pending.pop() as number;
        for (let edge = this.#firstEdge[node]; edge !== NONE; edge = this.#nextEdge[edge]) {
          const target = this.#targets[edge];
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
