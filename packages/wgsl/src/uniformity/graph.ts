import type { Span } from '../report.js';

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

/** The dependency graph of one function: an edge from a node to each that must be uniform for it to be. */
export class Graph {
  readonly roles: Role[] = [Role.None, Role.None];
  readonly places: (Span | undefined)[] = [undefined, undefined];
  // Each node's edges are a linked list in the two tables below.
  readonly #firstEdge: number[] = [-1, -1];
  readonly #nextEdge: number[] = [];
  readonly #targets: Node[] = [];
  #visits: number[] = [];
  #visit = 0;

  add(role: Role = Role.None, place?: Span): Node {
    this.roles.push(role);
    this.places.push(place);
    return this.#firstEdge.push(-1) - 1;
  }

  /** A new node with one edge. */
  after(target: Node, role: Role = Role.None, place?: Span): Node {
    const node = this.add(role, place);
    this.link(node, target);
    return node;
  }

  link(from: Node, to: Node): void {
    this.#nextEdge.push(this.#firstEdge[from]);
    this.#firstEdge[from] = this.#targets.push(to) - 1;
  }

  /** Forgets what has been reached. */
  startSearch(): void {
    if (this.#visit++ === 0) this.#visits = new Array<number>(this.#firstEdge.length).fill(0);
  }

  /** Adds all that `start` depends on to what has been reached. */
  reach(start: Node): void {
    const visits = this.#visits;
    const visit = this.#visit;
    if (visits[start] === visit) return;
    visits[start] = visit;
    const stack = [start];
    while (stack.length > 0) {
      for (let edge = this.#firstEdge[stack.pop() as Node]; edge >= 0; edge = this.#nextEdge[edge]) {
        const target = this.#targets[edge];
        if (visits[target] === visit) continue;
        visits[target] = visit;
        stack.push(target);
      }
    }
  }

  reached(node: Node): boolean {
    return this.#visits[node] === this.#visit;
  }

  /** For each node, the next on a shortest path to `goal`, or -1 if there is none. */
  pathsTo(goal: Node): Node[] {
    const dependents: Node[][] = this.#firstEdge.map(() => []);
    for (let node = 0; node < dependents.length; node++) {
      for (let edge = this.#firstEdge[node]; edge >= 0; edge = this.#nextEdge[edge])
        dependents[this.#targets[edge]].push(node);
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
