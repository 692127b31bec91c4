import type { Graph } from '@lanewise/cfg';
import { type Block, NONE, type Value } from '@lanewise/ir';
import { Behaviour, ProgramBuilder } from '@lanewise/uniformity';

/** Past this many edges, results share one node that gathers their operands. */
const MAX_DIRECT_EDGES = 64;

/**
 * The program that stands for a function, with a node for each leaf of each value. Two leaves share a node
 * only if they are equal: a phi of one node counts as uniform at any join.
 */
export class Nodes {
  readonly program: ProgramBuilder;
  /** By node: the IR value that it comes from. */
  readonly origins: Value[] = [];
  /** Where new nodes go, and what they come from. */
  block: Block = NONE;
  origin: Value = NONE;

  constructor(graph: Graph) {
    this.program = new ProgramBuilder(graph);
  }

  add(operands: readonly number[], behaviour = Behaviour.Operands): number {
    this.origins.push(this.origin);
    return this.program.add(this.block, operands, behaviour);
  }

  /** Nodes that each depend on all of `operands`. */
  addMany(count: number, operands: readonly number[], behaviour = Behaviour.Operands): number[] {
    const shared = count > 1 && count * operands.length > MAX_DIRECT_EDGES ? [this.add(operands)] : operands;
    const nodes: number[] = [];
    while (nodes.length < count) nodes.push(this.add(shared, behaviour));
    return nodes;
  }

  /** A node outside all blocks: a constant or an input. */
  addInput(origin: Value, behaviour = Behaviour.Operands): number {
    this.origins.push(origin);
    return this.program.add(NONE, [], behaviour);
  }

  addPhi(block: Block, origin: Value): number {
    this.origins.push(origin);
    return this.program.addPhi(block);
  }
}
