import { type DominatorTree, dominatorTree, ListGraph } from '@lanewise/cfg';
import { type Block, type IrFunction, NONE, Op } from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { Loops } from './loops.js';
import { runTask, type Task } from './tasks.js';

/** An item takes the positions `start .. end - 1`. Each block has one, and so has each empty continuing region. */
interface Extent {
  readonly start: number;
  readonly end: number;
}

export interface BlockItem extends Extent {
  readonly kind: 'block';
  readonly block: Block;
  /** For each successor, the code written in that arm. If there is none, the arm only jumps. */
  readonly arms: Item[][];
}

export interface LoopItem extends Extent {
  readonly kind: 'loop';
  readonly header: Block;
  readonly body: Item[];
  readonly continuing: Item[];
  /** The position that `continue` goes to. */
  readonly continueAt: number;
}

/** A region that runs once and can be left early. */
export interface OnceItem extends Extent {
  readonly kind: 'once';
  readonly body: Item[];
}

export type Item = BlockItem | LoopItem | OnceItem;

/** From this depth on, the largest arm follows its branch instead of nesting in it, to stay within WGSL's limit. */
const DEEP = 16;
const NOWHERE = 2 ** 30;

/**
 * Where each block will be written: a tree of nested sequences in which every edge but a back edge leads
 * forward (after Ramsey, "Beyond Relooper", 2022). A block with one way in is an arm of its predecessor, and
 * any other follows its immediate dominator. Among its siblings, a loop counts as a single block.
 */
export class Outline {
  readonly items: Item[] = [];
  /** By position: the block that an edge to it leads to in the end. */
  readonly blockAt: Block[] = [];
  readonly #fn: IrFunction;
  readonly #loops: Loops;
  /** Nodes are the blocks and then, from this number on, the loops. */
  readonly #firstLoop: number;
  readonly #graph: ListGraph;
  readonly #tree: DominatorTree;
  readonly #continuing: Block[];
  readonly #continueAt: number[];
  readonly #position: number[];
  /** By node: the least depth of a sibling that is jumped to from the nodes that it dominates. */
  readonly #reach: number[];
  /** By block and successor: the sibling node that the edge leads to, or -1. */
  readonly #siblings: number[][] = [];

  constructor(fn: IrFunction) {
    const loops = new Loops(fn);
    this.#fn = fn;
    this.#loops = loops;
    this.#firstLoop = fn.blockCount;
    this.#graph = new ListGraph(fn.blockCount + loops.cycles.count, fn.entry);
    this.#continuing = loops.parent.map((_, loop) => loops.continuing(loop));
    this.#continueAt = intTable(loops.cycles.count, -1);
    this.#position = intTable(fn.blockCount, -1);
    this.#reach = intTable(this.#graph.blockCount, NOWHERE);
    // The search then ends with the first successor, which puts that first in reverse post-order.
    for (const from of loops.cycles.order) {
      this.#siblings[from] = fn
        .successors(from)
        .toReversed()
        .map((to) => this.#addEdge(from, to))
        .reverse();
    }
    for (const [loop, block] of this.#continuing.entries())
      if (block !== NONE) this.#graph.addEdge(this.#firstLoop + loop, block);
    this.#tree = dominatorTree(this.#graph);
    this.#findReach();
    runTask(this.#layOut([fn.entry], this.items, 0));
  }

  positionOf(block: Block): number {
    return this.#position[block];
  }

  /** The position that an edge leads to. A back edge goes to its loop's continuing region. */
  target(from: Block, to: Block): number {
    return this.#isBackEdge(from, to) ? this.#continueAt[this.#loops.loopOf[to]] : this.#position[to];
  }

  #isBackEdge(from: Block, to: Block): boolean {
    const { cycles } = this.#loops;
    return cycles.isHeader(to) && cycles.contains(cycles.cycleOf(to), from);
  }

  /** The loop that a node is directly in. */
  #level(node: number): number {
    return node < this.#firstLoop ? this.#loops.loopOf[node] : this.#loops.parent[node - this.#firstLoop];
  }

  /** Joins the siblings that hold the two ends of an edge. Returns the second if `from` itself is the first. */
  #addEdge(from: Block, to: Block): number {
    let source: number = from;
    let target: number = to;
    while (this.#level(source) !== this.#level(target)) {
      if (this.#loops.depth(this.#level(source)) >= this.#loops.depth(this.#level(target))) {
        source = this.#firstLoop + this.#level(source);
      } else {
        const loop = this.#level(target);
        if (target !== this.#continuing[loop]) this.#graph.addEdge(this.#firstLoop + loop, target);
        target = this.#firstLoop + loop;
      }
    }
    if (this.#isBackEdge(from, to) || target === this.#continuing[this.#level(target)]) {
      this.#reach[source] = 0;
      return -1;
    }
    this.#graph.addEdge(source, target);
    return source === from ? target : -1;
  }

  #findReach(): void {
    const tree = this.#tree;
    const reach = this.#reach;
    for (const node of tree.order.toReversed()) {
      for (const next of this.#graph.successors(node)) {
        if (this.#level(next) === this.#level(node)) reach[node] = Math.min(reach[node], tree.depth(next));
      }
      const above = tree.idom(node);
      if (above >= 0 && this.#level(above) === this.#level(node))
        reach[above] = Math.min(reach[above], reach[node]);
    }
  }

  /** Appends nodes to a sequence, each with all that follows it. */
  *#layOut(nodes: readonly number[], sequence: Item[], depth: number): Task {
    const pending = nodes.toReversed();
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const start = this.blockAt.length;
      const children = this.#tree.children(node);
      let followers: readonly number[];
      if (node >= this.#firstLoop) {
        const loop = node - this.#firstLoop;
        const header = this.#loops.cycles.header(loop);
        const first = this.#continuing[loop];
        const body: Item[] = [];
        const continuing: Item[] = [];
        yield this.#layOut(
          children.filter((child) => this.#level(child) === loop && child !== first),
          body,
          depth + 1,
        );
        const continueAt = this.blockAt.length;
        this.#continueAt[loop] = continueAt;
        if (first === NONE) this.blockAt.push(header);
        else yield this.#layOut([first], continuing, depth + 1);
        sequence.push({
          kind: 'loop',
          start,
          end: this.blockAt.length,
          header,
          body,
          continuing,
          continueAt,
        });
        followers = children.filter((child) => this.#level(child) !== loop);
      } else {
        this.#position[node] = this.blockAt.push(node) - 1;
        const heads = this.#siblings[node].map((next) =>
          next >= 0 && this.#graph.predecessors(next).length === 1 ? next : -1,
        );
        const flattened = this.#armToFlatten(node, heads, depth);
        const arms = heads.map((): Item[] => []);
        for (const [index, head] of heads.entries())
          if (head >= 0 && head !== flattened) yield this.#layOut([head], arms[index], depth + 1);
        sequence.push({ kind: 'block', start, end: this.blockAt.length, block: node, arms });
        const joins = children.filter((child) => this.#graph.predecessors(child).length > 1);
        followers = flattened < 0 ? joins : [flattened, ...joins];
      }
      for (let index = followers.length - 1; index >= 0; index--) pending.push(followers[index]);
    }
  }

  /** The arm that is better written after its branch than inside it, as the rest is after `if c { return; }`; or -1. */
  #armToFlatten(block: Block, heads: readonly number[], depth: number): number {
    const tree = this.#tree;
    const size = (head: number): number => (head < 0 ? 0 : tree.subtreeSize(head));
    const largest = heads.reduce((best, head) => (size(head) >= size(best) ? head : best), -1);
    if (heads.length === 1 || depth >= DEEP) return largest;
    if (this.#fn.op(this.#fn.last(block)) !== Op.Branch) return -1;
    const level = this.#level(block);
    const carriesOn = heads.map((head, index) => {
      if (head >= 0) return this.#reach[head] <= tree.depth(head);
      return (
        this.#siblings[block][index] >= 0 ||
        (level >= 0 && this.#loops.contains(level, this.#fn.successors(block)[index]))
      );
    });
    if (carriesOn[0] !== carriesOn[1]) return heads[carriesOn[0] ? 0 : 1];
    return carriesOn[0] ? -1 : largest;
  }
}
