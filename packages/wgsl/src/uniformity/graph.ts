import type { Place } from '../syntax/ast.js';

/** A value, or a point of control flow, whose uniformity is in question. */
export type Node = number;

/** What may differ between invocations. A node that reaches it is not uniform. */
export const VARYING: Node = 0;
/** Control flow as the function is entered. */
export const ENTRY: Node = 1;

/** What a node stands for, where that helps to explain a failure. */
export const enum Role {
  None,
  /** Sources: an identifier that reads a stage input or mutable memory, and a call's result. */
  Input,
  Memory,
  Result,
  /** The contents of a pointer argument, after the call. */
  Written,
  /** Steps on the way. */
  Declaration,
  Assignment,
  Branch,
  Exit,
}

/** The nodes and edges of all the graphs of one analysis, so that a small function's graph costs little. */
export class GraphTables {
  readonly roles: Role[] = [];
  readonly places: (Place | undefined)[] = [];
  readonly visits: number[] = [];
  // Each node's edges are a linked list.
  readonly firstEdge: number[] = [];
  readonly nextEdge: number[] = [];
  readonly targets: Node[] = [];
  readonly stack: Node[] = [];
}

/**
 * The dependency graph of one function: an edge from a node to each that must be uniform for it to be.
 * It must be complete before another starts on the same tables.
 */
export class Graph {
  readonly #tables: GraphTables;
  readonly #base: number;
  #size = 0;
  #visit = 0;

  constructor(tables: GraphTables) {
    this.#tables = tables;
    this.#base = tables.roles.length;
    while (this.#size <= ENTRY) this.add();
  }

  role(node: Node): Role {
    return this.#tables.roles[this.#base + node];
  }

  place(node: Node): Place | undefined {
    return this.#tables.places[this.#base + node];
  }

  add(role: Role = Role.None, place?: Place): Node {
    const tables = this.#tables;
    tables.roles.push(role);
    tables.places.push(place);
    tables.visits.push(0);
    tables.firstEdge.push(-1);
    return this.#size++;
  }

  /** A new node with one edge. */
  after(target: Node, role: Role = Role.None, place?: Place): Node {
    const node = this.add(role, place);
    this.link(node, target);
    return node;
  }

  link(from: Node, to: Node): void {
    const { firstEdge, nextEdge, targets } = this.#tables;
    nextEdge.push(firstEdge[this.#base + from]);
    firstEdge[this.#base + from] = targets.push(to) - 1;
  }

  /** Forgets what has been reached. */
  startSearch(): void {
    this.#visit++;
  }

  /** Adds all that `start` depends on to what has been reached. */
  reach(start: Node): void {
    const { visits, firstEdge, nextEdge, targets, stack } = this.#tables;
    stack[0] = start;
    for (let height = 1; height > 0; ) {
      const at = this.#base + stack[--height];
      if (visits[at] === this.#visit) continue;
      visits[at] = this.#visit;
      for (let edge = firstEdge[at]; edge >= 0; edge = nextEdge[edge]) stack[height++] = targets[edge];
    }
  }

  reached(node: Node): boolean {
    return this.#tables.visits[this.#base + node] === this.#visit;
  }

  /** For each node, the next on a shortest path to `goal`, or -1 if there is none. */
  pathsTo(goal: Node): Node[] {
    const { firstEdge, nextEdge, targets } = this.#tables;
    const dependents = Array.from({ length: this.#size }, (): Node[] => []);
    for (let node = 0; node < this.#size; node++) {
      for (let edge = firstEdge[this.#base + node]; edge >= 0; edge = nextEdge[edge])
        dependents[targets[edge]].push(node);
    }
    const next = dependents.map(() => -1);
    next[goal] = goal;
    const queue = [goal];
    for (const node of queue) {
      for (const dependent of dependents[node]) {
        if (next[dependent] >= 0) continue;
        next[dependent] = node;
        queue.push(dependent);
      }
    }
    return next;
  }
}
