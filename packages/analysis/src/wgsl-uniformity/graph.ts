import { grownInts } from '@lanewise/tables';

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
const VARYING = 1 << Source.Varying;

/**
 * One function's uniformity graph, with the specification's edges reversed: non-uniformity flows along them.
 * The first nodes are the function's values, and the sources follow.
 *
 * Nothing adds to `Source.Varying`, so a node that it is known to reach needs no edges and may lack other sources.
 */
export class TaintGraph {
  #nodeCount: number;
  /** For each node, 0 or where its latest edge ends. */
  #lastEdge: Int32Array;
  /** Two words for each edge: its target, and where the edge before it from the same node ends. */
  #edges: Int32Array = new Int32Array(64);
  #edgeWords = 0;
  /** The first word of labels, in which `VARYING` spreads as edges are added. */
  #known: Int32Array;
  /** For each word of sources, the ones that reach each node. */
  readonly #labels: Int32Array[] = [];

  constructor(
    readonly valueCount: number,
    readonly sourceCount: number,
  ) {
    this.#nodeCount = valueCount + sourceCount;
    const capacity = this.#nodeCount + (valueCount >> 2) + 8;
    this.#lastEdge = new Int32Array(capacity);
    this.#known = new Int32Array(capacity);
    this.#known[this.source(Source.Varying)] = VARYING;
  }

  source(index: number): number {
    return this.valueCount + index;
  }

  addNode(): number {
    if (this.#nodeCount === this.#known.length) {
      this.#lastEdge = grownInts(this.#lastEdge);
      this.#known = grownInts(this.#known);
    }
    return this.#nodeCount++;
  }

  /** Whether `Source.Varying` reaches `node` by the edges added so far. */
  isKnownToVary(node: number): boolean {
    return this.#known[node] !== 0;
  }

  flow(from: number, to: number): void {
    const known = this.#known;
    if (known[from] | known[to]) known[to] = VARYING;
    else this.#addEdge(from, to);
  }

  #addEdge(from: number, to: number): void {
    if (this.#edgeWords === this.#edges.length) this.#edges = grownInts(this.#edges);
    this.#edges[this.#edgeWords++] = to;
    this.#edges[this.#edgeWords++] = this.#lastEdge[from];
    this.#lastEdge[from] = this.#edgeWords;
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
    for (let first = 0; first < sourceCount; first += WORD) {
      const labels = first === 0 ? this.#known : new Int32Array(this.#nodeCount);
      for (let source = first; source < Math.min(first + WORD, sourceCount); source++)
        labels[this.source(source)] = 1 << (source - first);
      this.#spread(labels);
      this.#labels.push(labels);
    }
  }

  #spread(labels: Int32Array): void {
    const lastEdge = this.#lastEdge;
    const edges = this.#edges;
    const pending: number[] = [];
    for (let node = 0; node < this.#nodeCount; node++) {
      if (labels[node] !== 0 && lastEdge[node] !== 0) pending.push(node);
    }
    while (pending.length > 0) {
      const node = pending.pop() as number;
      for (let end = lastEdge[node]; end !== 0; end = edges[end - 1]) {
        const target = edges[end - 2];
        if ((labels[node] & ~labels[target]) === 0) continue;
        labels[target] |= labels[node];
        pending.push(target);
      }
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
