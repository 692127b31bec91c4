import { ListGraph } from '@lanewise/cfg';
import { BOOL, isFloat, NONE, Op } from '@lanewise/ir';
import { type Program, ProgramBuilder } from '@lanewise/liveness';
import { intTable } from '@lanewise/tables';
import { analyzeUniformity, Behaviour, ProgramBuilder as UniformityBuilder } from '@lanewise/uniformity';
import { type MachineBlock, type MachineCode, Motion, type Node, NodeKind } from './machine.js';
import type { Memory } from './memory.js';

export const enum RegisterCategory {
  /** One copy serves a whole subgroup. */
  Uniform,
  /** Each lane has its own. */
  Divergent,
}

const enum Fact {
  Needed = 1,
  Varies = 2,
  InLanes = 4,
  Placed = 8,
}

/** Drops the machine code that no effect needs, gives the rest its places and its kinds of register, and numbers it. */
export class Layout {
  readonly program: Program;
  /** The nodes that are needed, in source order. */
  readonly nodes: Node[];
  /** The node behind each of the program's values, and at each of its positions. */
  readonly values: Node[] = [];
  readonly nodeAt: (Node | undefined)[] = [];
  readonly #facts: Int32Array;
  readonly #valueOf: number[];
  readonly #positions: number[];
  /** Where each node that moves has gone. */
  readonly #homes = new Map<Node, MachineBlock>();
  readonly #graph: ListGraph;
  readonly #builder = new ProgramBuilder();

  constructor(
    private readonly code: MachineCode,
    private readonly memory: Memory,
  ) {
    this.#facts = new Int32Array(code.nodeCount);
    this.#valueOf = intTable(code.nodeCount, NONE);
    this.#positions = intTable(code.nodeCount, NONE);
    this.#graph = new ListGraph(code.blocks.length);
    for (const block of code.blocks)
      for (const predecessor of block.predecessors) this.#graph.addEdge(predecessor.id, block.id);
    this.#markNeeded();
    this.nodes = code.nodes.filter((node) => this.isNeeded(node));
    this.#classify();
    this.#sink();
    this.program = this.#number();
  }

  isNeeded(node: Node): boolean {
    return this.#has(node, Fact.Needed);
  }

  /** Whether a node's result can differ between lanes. */
  varies(node: Node): boolean {
    return this.#has(node, Fact.Varies);
  }

  /** Whether each lane computes a node for itself. */
  isInLanes(node: Node): boolean {
    return this.#has(node, Fact.InLanes);
  }

  /** The program's value for a node, or `NONE` if it takes no register. */
  valueOf(node: Node): number {
    return this.#valueOf[(node.partner ?? node).id];
  }

  /** Where a node is computed, or `NONE` if it is not. */
  positionOf(node: Node): number {
    return this.#positions[node.id];
  }

  /** The block in which a node is computed. */
  homeOf(node: Node): MachineBlock {
    return this.#homes.get(node) ?? (node.block as MachineBlock);
  }

  #has(node: Node, fact: Fact): boolean {
    return (this.#facts[node.id] & fact) !== 0;
  }

  #markNeeded(): void {
    const pending = this.code.nodes.filter((node) => node.hasEffect);
    for (const { branch } of this.code.blocks) if (branch) pending.push(branch.condition);
    for (const [cell, variable] of this.memory.owners) if (variable.isInMemory) pending.push(cell);
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.isRemoved || this.isNeeded(node)) continue;
      this.#facts[node.id] |= Fact.Needed;
      for (const arg of node.args) pending.push(arg);
      if (node.partner) pending.push(node.partner);
    }
  }

  #classify(): void {
    const { nodes } = this;
    const facts = this.#facts;
    const program = new UniformityBuilder(this.#graph);
    const ids = intTable(this.code.nodeCount, NONE);
    const idOf = (node: Node): number => {
      if (ids[node.id] === NONE) ids[node.id] = program.add(NONE, [], node.behaviour);
      return ids[node.id];
    };
    for (const node of nodes) {
      const block = (node.block as MachineBlock).id;
      ids[node.id] =
        node.kind === NodeKind.Phi ? program.addPhi(block) : program.add(block, [], node.behaviour);
    }
    for (const node of nodes) program.setOperands(ids[node.id], node.args.map(idOf));
    for (const { id, branch } of this.code.blocks)
      if (branch) program.setCondition(id, idOf(branch.condition));
    const uniformity = analyzeUniformity(program);

    for (const node of nodes) {
      if (uniformity.isDivergent(ids[node.id])) facts[node.id] |= Fact.Varies | Fact.InLanes;
      else if (this.#staysInLanes(node)) facts[node.id] |= Fact.InLanes;
      // What is read after a loop that lanes leave one by one needs a copy in each.
      for (const arg of node.args) {
        if (!arg.block?.loop || arg.block.loop === node.block?.loop || this.#has(arg, Fact.InLanes)) continue;
        if (uniformity.isDivergentUse(ids[arg.id], (node.block as MachineBlock).id))
          facts[arg.id] |= Fact.InLanes;
      }
    }
  }

  /** Whether a uniform result is computed in each lane all the same. */
  #staysInLanes(node: Node): boolean {
    if (node.needsLanes) return true;
    if (node.kind === NodeKind.Phi && isFloat(node.type)) return true;
    if (node.behaviour === Behaviour.Uniform || (node.kind === NodeKind.Tuple && node.op === Op.Load))
      return false;
    return node.args.some((arg) => arg.type !== BOOL && this.#has(arg, Fact.InLanes));
  }

  /** Users are seen before what they use, so a chain of nodes moves together. */
  #sink(): void {
    const homes = this.#homes;
    const use = (used: Node, block: MachineBlock): void => {
      const node = used.kind === NodeKind.Result ? used.args[0] : used;
      if (node.motion !== Motion.None) homes.set(node, homes.get(node)?.commonDominator(block) ?? block);
    };
    for (const block of this.code.blocks) if (block.branch) use(block.branch.condition, block);
    for (const node of this.nodes) {
      if (node.kind === NodeKind.Phi)
        for (const [slot, arg] of node.args.entries())
          use(arg, (node.block as MachineBlock).predecessors[slot]);
    }
    for (const node of this.nodes.toReversed()) {
      if (node.kind === NodeKind.Phi || node.kind === NodeKind.Result) continue;
      if (homes.has(node)) homes.set(node, outsideLoops(this.homeOf(node), node.block as MachineBlock));
      for (const arg of node.args) use(arg, this.homeOf(node));
      if (node.op === Op.Variable)
        for (const first of node.results) for (const arg of first?.args ?? []) use(arg, this.homeOf(node));
    }
  }

  #number(): Program {
    const builder = this.#builder;
    const { blocks } = this.code;
    const byBlock = blocks.map((): Node[] => []);
    for (const [cell, variable] of this.memory.owners)
      if (this.isNeeded(cell) && !variable.isInMemory) this.#addValue(cell, true);
    for (const node of this.nodes) {
      if (node.type.kind === 'scalar' && node.type !== BOOL && !node.partner)
        this.#addValue(node, this.#has(node, Fact.InLanes));
      if (node.kind !== NodeKind.Result) byBlock[this.homeOf(node).id].push(node);
    }
    builder.routine(this.#graph);
    for (const block of blocks) {
      builder.block(block.id);
      const nodes = byBlock[block.id];
      // What has come from another block goes first.
      for (const node of nodes) if (node.motion !== Motion.ToUse) this.#place(node, block);
      for (const node of nodes) this.#place(node, block);
      builder.branch(block.branch ? this.#uses([block.branch.condition]) : []);
    }
    return builder.finish();
  }

  #addValue(node: Node, inLanes: boolean): void {
    this.#valueOf[node.id] = this.#builder.value(
      inLanes ? RegisterCategory.Divergent : RegisterCategory.Uniform,
    );
    this.values.push(node);
  }

  #uses(args: readonly Node[]): number[] {
    const uses: number[] = [];
    for (const arg of args) if (this.valueOf(arg) !== NONE) uses.push(this.valueOf(arg));
    return uses;
  }

  /** Numbers a node, after those of its operands that wait for their first use. */
  #place(root: Node, block: MachineBlock): void {
    const stack = [root];
    while (stack.length > 0) {
      const node = stack[stack.length - 1];
      const height = stack.length;
      for (let i = node.kind === NodeKind.Phi ? -1 : node.args.length - 1; i >= 0; i--) {
        const arg = node.args[i].kind === NodeKind.Result ? node.args[i].args[0] : node.args[i];
        if (arg.motion !== Motion.None && !this.#has(arg, Fact.Placed) && this.homeOf(arg) === block)
          stack.push(arg);
      }
      if (stack.length > height) continue;
      stack.pop();
      if (!this.#has(node, Fact.Placed)) this.#emit(node, block);
    }
  }

  #emit(node: Node, block: MachineBlock): void {
    const builder = this.#builder;
    this.#facts[node.id] |= Fact.Placed;
    const own = this.#valueOf[node.id];
    if (node.kind === NodeKind.Phi) {
      if (own !== NONE)
        builder.phi(
          own,
          node.args.map((arg) => this.valueOf(arg)),
        );
      return;
    }
    const results = node.results.filter((result) => result !== undefined && this.isNeeded(result)) as Node[];
    if (node.op === Op.Variable) {
      for (const assignment of results) this.#place(assignment, block);
      return;
    }
    const defs =
      own === NONE ? results.map(({ id }) => this.#valueOf[id]).filter((value) => value !== NONE) : [own];
    const uses = this.#uses(node.args);
    const isCopy = node.op === Op.Copy && defs.length === 1 && uses.length === 1;
    const position = isCopy ? builder.copy(defs[0], uses[0]) : builder.instruction(defs, uses);
    this.#positions[node.id] = position;
    this.nodeAt[position] = node;
  }
}

/** The last block on the way from `source` to `target` that is in the same loop as `source`. */
function outsideLoops(target: MachineBlock, source: MachineBlock): MachineBlock {
  let block = target;
  while (block.loop !== source.loop) {
    if (block.loop === undefined || block.depth <= source.depth) return source;
    block = block.loop.preheader;
  }
  return source.dominates(block) ? block : source;
}
