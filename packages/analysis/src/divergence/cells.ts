import type { Graph } from '@lanewise/cfg';
import type { Value } from '@lanewise/ir';
import { type SsaHost, SsaRewriter } from '@lanewise/ssa';
import { Behaviour } from '@lanewise/uniformity';
import type { Nodes } from './nodes.js';

/** The cells that a pointer leads to. */
export interface Place {
  readonly start: number;
  readonly count: number;
  /** Whether it is all of those cells, leaf for leaf, rather than some part of them. */
  readonly exact: boolean;
}

/** Each cell can need a phi with an operand for every edge of a join. These bound that product where a join is wide. */
const NARROW_JOIN = 64;
const MIN_FOLLOWED = 32;
const MAX_OPERANDS = 20_000;

/** An invocation's own memory, with a cell for each leaf, put in SSA form among the other nodes. */
export class Cells implements SsaHost {
  readonly #nodes: Nodes;
  readonly #rewriter: SsaRewriter;
  readonly #roots: Value[] = [];
  readonly #initial: number[] = [];
  readonly #written: boolean[] = [];
  /** The cells from this one on are not followed, and count as varying. */
  readonly #followed: number;
  /** The nodes that stand for what those hold. */
  readonly unknown = new Set<number>();

  constructor(graph: Graph, nodes: Nodes) {
    this.#nodes = nodes;
    this.#rewriter = new SsaRewriter(graph, this);
    let widest = 0;
    for (let block = 0; block < graph.blockCount; block++)
      widest = Math.max(widest, graph.predecessors(block).length);
    this.#followed = widest <= NARROW_JOIN ? Infinity : Math.max(MIN_FOLLOWED, MAX_OPERANDS / widest);
  }

  allocate(root: Value, count: number): Place {
    const start = this.#roots.length;
    for (let leaf = 0; leaf < count; leaf++) {
      this.#roots.push(root);
      const isFollowed = start + leaf < this.#followed;
      const initial = this.#nodes.addInput(root, isFollowed ? Behaviour.Operands : Behaviour.Divergent);
      if (!isFollowed) this.unknown.add(initial);
      this.#initial.push(initial);
      this.#written.push(false);
    }
    return { start, count, exact: true };
  }

  isWritten(cell: number): boolean {
    return this.#written[cell];
  }

  read(cell: number): number {
    if (cell >= this.#followed) return this.#nodes.add([this.#initial[cell]]);
    const node = this.#nodes.add([]);
    this.#rewriter.load(cell, this.#nodes.block, node);
    return node;
  }

  write(cell: number, node: number): void {
    this.#written[cell] = true;
    if (cell < this.#followed) this.#rewriter.store(cell, this.#nodes.block, node);
  }

  /** The `count` leaves behind a pointer. `address` is the pointer's own node. */
  load(place: Place, address: number, count: number): number[] {
    const contents: number[] = [];
    for (let leaf = 0; leaf < place.count; leaf++) contents.push(this.read(place.start + leaf));
    return place.exact ? contents : this.#nodes.addMany(count, [...contents, address]);
  }

  store(place: Place, address: number, leaves: readonly number[]): void {
    const stored = place.exact ? [] : this.#nodes.addMany(1, [...leaves, address]);
    for (let leaf = 0; leaf < place.count; leaf++) {
      const cell = place.start + leaf;
      this.write(cell, place.exact ? leaves[leaf] : this.#nodes.add([this.read(cell), ...stored]));
    }
  }

  finish(): void {
    this.#rewriter.finish();
  }

  initialValue(cell: number): number {
    return this.#initial[cell];
  }

  createPhi(block: number, cell: number): number {
    return this.#nodes.addPhi(block, this.#roots[cell]);
  }

  setPhiOperands(phi: number, operands: number[]): void {
    this.#nodes.program.setOperands(phi, operands);
  }

  /** The load stays as a copy, so that a chain of reasons passes through it. */
  replaceValue(load: number, replacement: number): void {
    this.#nodes.program.setOperands(load, [replacement]);
  }
}
