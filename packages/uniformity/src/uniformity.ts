import type { CycleForest, DominatorTree } from '@lanewise/cfg';
import { type Column, column } from '@lanewise/tables';
import { Behaviour, type Program } from './program.js';
import type { Reason } from './reason.js';
import { type DivergentExit, SyncDependence } from './sync-dependence.js';
import { Uses } from './uses.js';

export interface UniformityOptions {
  /** Analyses of the program's graph that are already at hand. */
  readonly cycles?: CycleForest;
  readonly dominators?: DominatorTree;
  /** The sources of divergence, in place of the program's own. */
  readonly sources?: readonly number[];
  /** An earlier analysis of the same program. What does not depend on the sources is taken from it. */
  readonly reuse?: Uniformity;
}

/** Why a node is divergent. */
const enum Cause {
  None,
  Source,
  Operand,
  Join,
  Temporal,
  Cycle,
}

/**
 * Which values and branches can differ between lanes that run together.
 *
 * Lanes are taken to reconverge as early as they can: at each join, and at a cycle's header in each
 * iteration. Divergence spreads breadth first from the sources, so the cause that is kept for each value
 * lies on a shortest chain.
 */
export class Uniformity {
  readonly program: Program;
  readonly cycles: CycleForest;
  readonly #sync: SyncDependence;
  readonly #uses: Uses;
  /** Nodes are the values and then, from this number on, each block's branch. */
  readonly #firstBranch: number;
  readonly #cause: Column;
  /** The operand, for `Operand` and `Temporal`; the branch's block, for `Join`; the cycle, for `Cycle`. */
  readonly #culprit: Column;
  /** Every divergent node, in the order found. */
  readonly #divergent: number[] = [];
  readonly #phisDiverge: Column;
  /** By cycle, the first branch that: made lanes leave it apart; did so for the code after it; made all of it divergent. */
  readonly #leftBy: Column;
  readonly #exitBranch: Column;
  readonly #tangleBranch: Column;
  /** By `Temporal` node: the cycle. */
  readonly #escapedCycle: Column;
  /** Branches that each group of lanes takes as one, but that groups which are out of step take differently. */
  readonly #forks: number[] = [];

  constructor(program: Program, options: UniformityOptions = {}) {
    const { graph, valueCount } = program;
    this.program = program;
    const { reuse } = options;
    this.#sync = reuse ? reuse.#sync : new SyncDependence(graph, options.cycles, options.dominators);
    this.cycles = this.#sync.cycles;
    this.#uses = reuse ? reuse.#uses : new Uses(program, this.cycles);
    this.#firstBranch = valueCount;
    this.#cause = column(valueCount + graph.blockCount, Cause.None);
    this.#culprit = column(valueCount + graph.blockCount, -1);
    this.#escapedCycle = column(this.cycles.count > 0 ? valueCount + graph.blockCount : 0, -1);
    this.#phisDiverge = column(graph.blockCount, 0);
    this.#exitBranch = column(this.cycles.count, -1);
    this.#tangleBranch = column(this.cycles.count, -1);
    this.#leftBy = column(this.cycles.count, -1);
    this.#propagate(options.sources ?? this.#uses.sources);
  }

  /** Whether anything at all is divergent. */
  get hasDivergence(): boolean {
    return this.#divergent.length > 0;
  }

  /** Whether a value can differ between the lanes that compute it together. */
  isDivergent(value: number): boolean {
    return this.#cause[value] !== Cause.None;
  }

  /** Whether a value can differ between lanes that use it together in `block`. A phi uses its operands in its own block. */
  isDivergentUse(value: number, block: number): boolean {
    return this.isDivergent(value) || this.#escapedFrom(value, block) >= 0;
  }

  /** Whether lanes can leave a block by different edges. */
  isDivergentBranch(block: number): boolean {
    return this.#cause[this.#firstBranch + block] !== Cause.None;
  }

  /** A branch that makes lanes leave a cycle in different iterations, or -1 if there is none. */
  divergentExitBranch(cycle: number): number {
    return this.#leftBy[cycle] >= 0 ? this.#leftBy[cycle] : this.#exitBranch[cycle];
  }

  /** Whether an irreducible cycle is divergent as a whole, because lanes can be out of step in it. */
  isDivergentCycle(cycle: number): boolean {
    return this.#tangleBranch[cycle] >= 0;
  }

  /** A branch that makes a cycle divergent as a whole, or -1. */
  divergentCycleBranch(cycle: number): number {
    return this.#tangleBranch[cycle];
  }

  /** A shortest chain of reasons from a value back to a source; empty if the value is uniform. */
  explain(value: number): Reason[] {
    return this.#explainNode(value, []);
  }

  explainBranch(block: number): Reason[] {
    return this.#explainNode(this.#firstBranch + block, []);
  }

  explainUse(value: number, block: number): Reason[] {
    const cycle = this.isDivergent(value) ? -1 : this.#escapedFrom(value, block);
    if (cycle < 0) return this.explain(value);
    const branch = this.#exitBranch[cycle];
    return this.#explainNode(this.#firstBranch + branch, [{ kind: 'temporal', value, cycle, branch }]);
  }

  /** The values that the program itself names as sources. */
  get programSources(): readonly number[] {
    return this.#uses.sources;
  }

  #propagate(sources: readonly number[]): void {
    const { users } = this.#uses;
    for (const source of sources) this.#mark(source, Cause.Source, -1);
    for (let index = 0; index < this.#divergent.length; index++) {
      const node = this.#divergent[index];
      if (node >= this.#firstBranch) this.#spreadFromBranch(node - this.#firstBranch);
      else
        for (let link = users.first(node); link >= 0; link = users.next(link))
          this.#mark(users.item(link), Cause.Operand, node);
    }
  }

  /** Returns whether the node was uniform until now. */
  #mark(node: number, cause: Cause, culprit: number): boolean {
    if (this.#cause[node] !== Cause.None) return false;
    if (node < this.#firstBranch && this.program.behaviour(node) === Behaviour.Uniform) return false;
    this.#cause[node] = cause;
    this.#culprit[node] = culprit;
    this.#divergent.push(node);
    return true;
  }

  #spreadFromBranch(branch: number): void {
    for (let fork: number | undefined = branch; fork !== undefined; fork = this.#forks.pop()) {
      const { joins, exits } = this.#sync.effectsOf(fork);
      for (const join of joins) {
        if (!this.#phisDiverge[join]) this.#markPhis(join, branch, -1);
        this.#phisDiverge[join] = 1;
        if (!this.cycles.reducible) this.#markCycle(this.#cycleOutOfStep(fork, join), branch);
      }
      for (const exit of exits) this.#markExit(exit, branch);
    }
  }

  /** Marks the phis of a block that choose between values, on the edges from inside `cycle` or, for -1, on all. */
  #markPhis(block: number, branch: number, cycle: number): void {
    const { program } = this;
    const { definitions } = this.#uses;
    const predecessors = program.graph.predecessors(block);
    for (let link = definitions.first(block); link >= 0; link = definitions.next(link)) {
      const phi = definitions.item(link);
      if (this.isDivergent(phi) || !program.isPhi(phi)) continue;
      let only = -1;
      for (let index = 0; index < predecessors.length; index++) {
        const operand = program.operand(phi, index);
        if (operand === phi || operand === only) continue;
        if (cycle >= 0 && !this.cycles.contains(cycle, predecessors[index])) continue;
        if (only >= 0 && this.#mark(phi, Cause.Join, branch)) break;
        only = operand;
      }
    }
  }

  #markExit({ cycle, block }: DivergentExit, branch: number): void {
    const { cycles } = this;
    // Lanes that leave in different iterations may also leave by different edges.
    if (!this.#phisDiverge[block]) this.#markPhis(block, branch, cycle);
    let outermost = cycle;
    for (let left = cycle; left >= 0 && !cycles.contains(left, block); left = cycles.parent(left)) {
      if (this.#leftBy[left] < 0) this.#leftBy[left] = branch;
      outermost = left;
    }
    // These lanes never see the code between an inner cycle and the outermost, so only its values matter.
    this.#markEscapes(outermost, branch);
  }

  #markEscapes(cycle: number, branch: number): void {
    if (this.#exitBranch[cycle] >= 0) return;
    this.#exitBranch[cycle] = branch;
    const { escapes } = this.#uses;
    for (let link = escapes.first(cycle); link >= 0; link = escapes.next(escapes.next(link))) {
      const user = escapes.item(link);
      if (this.#mark(user, Cause.Temporal, escapes.item(escapes.next(link))))
        this.#escapedCycle[user] = cycle;
    }
  }

  /**
   * The outermost cycle in which a join may put lanes out of step, or -1. In an irreducible cycle,
   * paths can meet without agreeing on how often they have passed the header.
   */
  #cycleOutOfStep(branch: number, join: number): number {
    const { cycles } = this;
    let entered = -1;
    let shared = cycles.cycleOf(join);
    for (; shared >= 0 && !cycles.contains(shared, branch); shared = cycles.parent(shared)) entered = shared;

    // From inside: the paths may pass a header on their way to the join, unless one block guards both.
    if (
      shared >= 0 &&
      !cycles.isReducible(shared) &&
      !this.#sync.dominators.strictlyDominates(branch, join)
    ) {
      let outermost = -1;
      for (
        ;
        shared >= 0 && !this.#sync.dominators.strictlyDominates(cycles.header(shared), join);
        shared = cycles.parent(shared)
      ) {
        outermost = shared;
      }
      if (outermost >= 0) return outermost;
    }
    // From outside: the paths come in at different entries.
    return entered >= 0 && !cycles.isReducible(entered) ? entered : -1;
  }

  #markCycle(cycle: number, branch: number): void {
    if (cycle < 0 || this.#tangleBranch[cycle] >= 0) return;
    const { definitions } = this.#uses;
    for (const block of this.cycles.blocks(cycle)) {
      const inner = this.cycles.cycleOf(block);
      if (this.#tangleBranch[inner] < 0) this.#tangleBranch[inner] = branch;
      for (let link = definitions.first(block); link >= 0; link = definitions.next(link)) {
        this.#mark(definitions.item(link), Cause.Cycle, cycle);
      }
      // Even an always-uniform value differs between the groups of lanes that compute it at different times.
      const condition = this.program.condition(block);
      const home = condition < 0 ? -1 : this.program.blockOf(condition);
      if (home < 0 || this.isDivergent(condition) || !this.cycles.contains(cycle, home)) continue;
      if (home === block) this.#forks.push(block);
      else if (this.#mark(this.#firstBranch + block, Cause.Temporal, condition))
        this.#escapedCycle[this.#firstBranch + block] = cycle;
    }
    this.#markEscapes(cycle, branch);
  }

  /** The innermost cycle with a divergent exit that holds the value's definition but not `block`, or -1. */
  #escapedFrom(value: number, block: number): number {
    const { cycles } = this;
    const home = this.program.blockOf(value);
    if (home < 0) return -1;
    for (
      let cycle = cycles.cycleOf(home);
      cycle >= 0 && !cycles.contains(cycle, block);
      cycle = cycles.parent(cycle)
    ) {
      if (this.#exitBranch[cycle] >= 0) return cycle;
    }
    return -1;
  }

  #explainNode(start: number, chain: Reason[]): Reason[] {
    if (this.#cause[start] === Cause.None) return chain;
    let node = start;
    while (this.#cause[node] !== Cause.Source) {
      const cause = this.#cause[node];
      const culprit = this.#culprit[node];
      let branch = -1;
      if (cause === Cause.Join) {
        branch = culprit;
        chain.push({ kind: 'join', value: node, branch });
      } else if (cause === Cause.Cycle) {
        branch = this.#tangleBranch[culprit];
        chain.push({ kind: 'cycle', value: node, cycle: culprit, branch });
      } else if (node < this.#firstBranch) {
        chain.push({ kind: 'operand', value: node, operand: culprit });
      } else {
        chain.push({ kind: 'branch', block: node - this.#firstBranch, condition: culprit });
      }
      if (cause === Cause.Temporal) {
        const cycle = this.#escapedCycle[node];
        branch = this.#exitBranch[cycle];
        chain.push({ kind: 'temporal', value: culprit, cycle, branch });
      }
      node = branch < 0 ? culprit : this.#firstBranch + branch;
    }
    chain.push({ kind: 'source', value: node });
    return chain;
  }
}

/** Finds the values and branches of a program that can differ between lanes. */
export function analyzeUniformity(program: Program, options?: UniformityOptions): Uniformity {
  return new Uniformity(program, options);
}
