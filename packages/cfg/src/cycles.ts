import { type Column, column, intTable } from '@lanewise/tables';
import type { Graph } from './graph.js';
import { type DepthFirstSearch, depthFirstSearch } from './order.js';

/**
 * The nested cycles of a graph, reducible or not.
 *
 * An outermost cycle is a strongly connected component that has an edge. Its header is the block that a
 * depth-first search meets first, and its children are the cycles that remain once the header is taken out.
 * A cycle that can be entered only at its header is reducible: a natural loop. The headers of the others
 * depend on the order of successors. Cycles are numbered from 0, outer before inner; -1 stands for none.
 */
export class CycleForest {
  /** A reverse post-order of the reachable blocks in which each cycle is contiguous and starts with its header. */
  readonly order: readonly number[];
  readonly #graph: Graph;
  readonly #position: Column;
  readonly #cycleOf: Column;
  readonly #header: number[] = [];
  readonly #parent: number[] = [];
  readonly #depth: number[] = [];
  readonly #start: number[] = [];
  readonly #end: number[] = [];
  readonly #sideEntries: ReadonlyMap<number, number[]> | undefined;
  #exits: (readonly number[] | undefined)[] | undefined;

  constructor(graph: Graph) {
    const search = depthFirstSearch(graph);
    const { enclosing, size, sideEntries } = findCycles(graph, search);
    const { postOrder, preIndex } = search;
    const order = intTable(postOrder.length, 0);
    const position = column(graph.blockCount, -1);
    const cycleOf = column(graph.blockCount, -1);
    // Reverse post-order already puts siblings in flow order, so each only needs room in its parent's range.
    // `#end` moves up as a range fills.
    let outermostEnd = 0;
    for (let index = postOrder.length - 1; index >= 0; index--) {
      const block = postOrder[index];
      const node = preIndex[block];
      const around = enclosing[node] < 0 ? -1 : cycleOf[search.preOrder[enclosing[node]]];
      const start = around < 0 ? outermostEnd : this.#end[around];
      const end = start + Math.max(size[node], 1);
      if (around < 0) outermostEnd = end;
      else this.#end[around] = end;
      order[start] = block;
      position[block] = start;
      cycleOf[block] = size[node] === 0 ? around : this.#add(block, around, start);
    }
    this.order = order;
    this.#graph = graph;
    this.#position = position;
    this.#cycleOf = cycleOf;
    this.#sideEntries = sideEntries;
  }

  get count(): number {
    return this.#header.length;
  }

  /** Whether every cycle is reducible. */
  get reducible(): boolean {
    return this.#sideEntries === undefined;
  }

  /** The innermost cycle that holds a block, or -1. */
  cycleOf(block: number): number {
    return this.#cycleOf[block];
  }

  /** A block's index in `order`; -1 if it is unreachable. */
  position(block: number): number {
    return this.#position[block];
  }

  isHeader(block: number): boolean {
    return this.#cycleOf[block] >= 0 && this.#header[this.#cycleOf[block]] === block;
  }

  header(cycle: number): number {
    return this.#header[cycle];
  }

  parent(cycle: number): number {
    return this.#parent[cycle];
  }

  /** 1 for an outermost cycle, and 0 for -1. */
  depth(cycle: number): number {
    return cycle < 0 ? 0 : this.#depth[cycle];
  }

  /** The cycles directly inside this one; for -1, the outermost cycles. */
  children(cycle: number): number[] {
    const children: number[] = [];
    const end = cycle < 0 ? this.order.length : this.#end[cycle];
    for (let index = cycle < 0 ? 0 : this.#start[cycle]; index < end; ) {
      const inner = this.#cycleOf[this.order[index]];
      if (inner !== cycle) children.push(inner);
      index = inner === cycle ? index + 1 : this.#end[inner];
    }
    return children;
  }

  isReducible(cycle: number): boolean {
    return this.#sideEntries === undefined || !this.#sideEntries.has(this.#header[cycle]);
  }

  /** In constant time. Blocks of inner cycles count. */
  contains(cycle: number, block: number): boolean {
    const position = this.#position[block];
    return position >= this.#start[cycle] && position < this.#end[cycle];
  }

  /** How many blocks the cycle holds. They follow one another in `order`, from the header on. */
  size(cycle: number): number {
    return this.#end[cycle] - this.#start[cycle];
  }

  blocks(cycle: number): number[] {
    return this.order.slice(this.#start[cycle], this.#end[cycle]);
  }

  /** The blocks at which control can come in from outside, the header first. */
  entries(cycle: number): number[] {
    return [this.#header[cycle], ...(this.#sideEntries?.get(this.#header[cycle]) ?? [])];
  }

  /** The blocks outside the cycle that it has edges to. */
  exits(cycle: number): readonly number[] {
    this.#exits ??= new Array<undefined>(this.count).fill(undefined);
    this.#exits[cycle] ??= this.#findExits(cycle);
    return this.#exits[cycle];
  }

  /**
   * A post-order in which each cycle is contiguous and starts with its header. Read backwards, it gives
   * a cycle's body, then the header that the body returns to, and only then the exits.
   */
  postOrder(): number[] {
    const blocks = intTable(this.order.length, 0);
    let next = blocks.length;
    for (let index = 0; index < blocks.length; index++) {
      const block = this.order[index];
      if (!this.isHeader(block)) blocks[--next] = block;
      for (
        let cycle = this.#cycleOf[block];
        cycle >= 0 && this.#end[cycle] === index + 1;
        cycle = this.#parent[cycle]
      ) {
        blocks[--next] = this.#header[cycle];
      }
    }
    return blocks;
  }

  #add(header: number, parent: number, start: number): number {
    this.#parent.push(parent);
    this.#depth.push(this.depth(parent) + 1);
    this.#start.push(start);
    this.#end.push(start + 1);
    return this.#header.push(header) - 1;
  }

  #findExits(cycle: number): number[] {
    const exits: number[] = [];
    for (let index = this.#start[cycle]; index < this.#end[cycle]; index++) {
      const block = this.order[index];
      const inner = this.#cycleOf[block];
      // An inner cycle whose exits are known need not be walked again.
      const known = inner === cycle || this.#header[inner] !== block ? undefined : this.#exits?.[inner];
      for (const target of known ?? this.#graph.successors(block))
        if (!this.contains(cycle, target)) exits.push(target);
      if (known !== undefined) index = this.#end[inner] - 1;
    }
    return exits.length === 1 ? [exits[0]] : [...new Set(exits)];
  }
}

/** The cycle forest, in near-linear time. */
export function cycleForest(graph: Graph): CycleForest {
  return new CycleForest(graph);
}

/** Blocks go by their depth-first numbers here, except in `sideEntries`. */
interface Nesting {
  /** The header of the innermost cycle around a block, not counting the one it heads; or -1. */
  readonly enclosing: Column;
  /** How many blocks are in the cycle that a block heads, or 0. */
  readonly size: Column;
  /** For the header of each irreducible cycle, the other entries. */
  readonly sideEntries: Map<number, number[]> | undefined;
}

/**
 * Havlak (1997). Inner headers come first; each gathers the search descendants that lead back to it,
 * and a finished cycle then stands as one block in a union-find.
 */
function findCycles(graph: Graph, { preOrder, preIndex, parent }: DepthFirstSearch): Nesting {
  const count = preOrder.length;
  const lastDescendant = column(count, 0);
  const enclosing = column(count, -1);
  const mergedInto = column(count, -1);
  const size = column(count, 0);
  const pending: number[] = [];
  let sideEntries: Map<number, number[]> | undefined;

  for (let header = count - 1; header >= 0; header--) {
    const last = Math.max(lastDescendant[header], header);
    if (header > 0 && lastDescendant[parent[header]] < last) lastDescendant[parent[header]] = last;
    queueDescendants(graph.predecessors(preOrder[header]), preIndex, header, last, pending);
    if (pending.length === 0) continue;
    size[header] = 1;
    let entries: number[] | undefined;
    while (pending.length > 0) {
      const member = representative(mergedInto, pending.pop() as number);
      if (member === header) continue;
      mergedInto[member] = enclosing[member] = header;
      size[header] += Math.max(size[member], 1);
      const innerEntries = sideEntries?.get(preOrder[member]);
      for (let index = -1; index < (innerEntries?.length ?? 0); index++) {
        const block = innerEntries === undefined || index < 0 ? preOrder[member] : innerEntries[index];
        if (queueDescendants(graph.predecessors(block), preIndex, header, last, pending)) continue;
        entries ??= [];
        entries.push(block);
      }
    }
    if (entries === undefined) continue;
    sideEntries ??= new Map();
    sideEntries.set(preOrder[header], entries);
  }
  return { enclosing, size, sideEntries };
}

/** Queues those of `blocks` that are numbered `first .. last`. Returns whether all the reachable ones were. */
function queueDescendants(
  blocks: readonly number[],
  preIndex: number[],
  first: number,
  last: number,
  queue: number[],
): boolean {
  let all = true;
  for (let index = 0; index < blocks.length; index++) {
    const node = preIndex[blocks[index]];
    if (node >= first && node <= last) queue.push(node);
    else if (node >= 0) all = false;
  }
  return all;
}

function representative(mergedInto: Column, start: number): number {
  let node = start;
  while (mergedInto[node] >= 0) {
    const above = mergedInto[node];
    if (mergedInto[above] >= 0) mergedInto[node] = mergedInto[above];
    node = mergedInto[node];
  }
  return node;
}
