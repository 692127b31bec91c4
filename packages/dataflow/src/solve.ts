import type { Graph } from '@lanewise/cfg';
import { type Direction, Worklist } from './worklist.js';

/** A join-semilattice. The solver treats facts as immutable. */
export interface Lattice<Fact> {
  /** What is known of code that nothing has reached: the identity of `join`. */
  readonly bottom: Fact;
  join(a: Fact, b: Fact): Fact;
  equals(a: Fact, b: Fact): boolean;
}

/** A monotone dataflow problem. It has a solution if the lattice has no endless ascent, or `widen` cuts each one short. */
export interface Problem<Fact> {
  readonly direction: Direction;
  readonly lattice: Lattice<Fact>;
  /** The fact before the entry or, going backward, after each block without successors. Bottom by default. */
  readonly boundary?: Fact;
  /** The graph's reverse post-order, if it is already known. */
  readonly order?: readonly number[];
  /** Carries a fact through a block, in the problem's direction. */
  transfer(block: number, fact: Fact): Fact;
  /** Carries a fact over the edge `from -> to`, as for a branch condition or phi operands. */
  transferEdge?(from: number, to: number, fact: Fact): Fact;
  /** Replaces `next` as the fact flowing into a block that was visited before with `previous`. */
  widen?(block: number, previous: Fact, next: Fact): Fact;
}

/** The facts at the top and at the bottom of each block, whatever the direction. Unreachable blocks have bottom. */
export interface Solution<Fact> {
  readonly before: readonly Fact[];
  readonly after: readonly Fact[];
}

/** The least fixed point of a problem. */
export function solve<Fact>(graph: Graph, problem: Problem<Fact>): Solution<Fact> {
  const { lattice } = problem;
  const forward = problem.direction === 'forward';
  const boundary = problem.boundary === undefined ? lattice.bottom : problem.boundary;
  const input = new Array<Fact>(graph.blockCount).fill(lattice.bottom);
  const output = input.slice();
  const visited = new Array<boolean>(graph.blockCount).fill(false);
  const worklist = new Worklist(graph, problem.direction, problem.order);

  for (let block = worklist.take(); block >= 0; block = worklist.take()) {
    let fact = worklist.isBoundary(block) ? boundary : lattice.bottom;
    for (const source of worklist.sources(block)) {
      if (!worklist.isReachable(source)) continue;
      let arriving = output[source];
      if (problem.transferEdge) {
        arriving = forward
          ? problem.transferEdge(source, block, arriving)
          : problem.transferEdge(block, source, arriving);
      }
      fact = lattice.join(fact, arriving);
    }
    if (problem.widen && visited[block]) fact = problem.widen(block, input[block], fact);
    visited[block] = true;
    input[block] = fact;
    const result = problem.transfer(block, fact);
    if (lattice.equals(result, output[block])) continue;
    output[block] = result;
    worklist.changed(block);
  }
  return forward ? { before: input, after: output } : { before: output, after: input };
}
