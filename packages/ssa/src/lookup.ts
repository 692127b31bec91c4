import {
  type BlockLists,
  type DominatorTree,
  dominanceFrontiers,
  dominatorTree,
  type Graph,
} from '@lanewise/cfg';
import { countBelow, intTable } from '@lanewise/tables';
import type { Definition, PhiWeb } from './phi-web.js';

/** How many dominators are tried one by one before it pays to index the variable's blocks. */
const SHORT_WALK = 12;

/** The words of one block. Each of the first three holds the current variable to say yes. */
const enum Note {
  IsWritten,
  IsJoin,
  HasPhi,
  LastWrite,
  Phi,
  Stride,
}

/** What a graph's dominators say, computed only if a lookup has to leave its block. */
interface Dominance {
  readonly tree: DominatorTree;
  readonly frontiers: BlockLists;
}

/**
 * Braun et al.'s backward search for a definition, on a finished graph, one variable at a time.
 *
 * Their search visits every block between a read and the writes, and leaves a note in each. But a phi is
 * trivial unless its block is in the iterated dominance frontier of the writes, so this one goes straight
 * to the nearest dominator that is in that frontier or holds a write. Phis are still made only on demand,
 * and the tables are reused from one variable to the next.
 */
export class Lookup {
  readonly #graph: Graph;
  readonly #web: PhiWeb;
  readonly #givenTree: DominatorTree | undefined;
  #dominance: Dominance | undefined;
  #preOrder: number[] | undefined;
  #variable = -1;
  /** By block, side by side, since one variable's blocks are scattered over the graph. */
  readonly #notes: Int32Array;
  /** The reachable blocks that are written or, once `#joinsKnown`, joins. */
  #marked: number[] = [];
  #joinsKnown = false;
  /** From the tree position `#rangeStart[i]` on, the nearest marked dominator is `#rangeOwner[i]`. */
  #rangeStart: number[] | undefined;
  #rangeOwner: number[] = [];
  readonly #incomplete: Definition[] = [];

  constructor(graph: Graph, web: PhiWeb, dominators?: DominatorTree) {
    if (graph.predecessors(graph.entry).length > 0) {
      throw new Error('SSA construction needs an entry block without predecessors');
    }
    this.#graph = graph;
    this.#web = web;
    this.#givenTree = dominators;
    this.#notes = new Int32Array(graph.blockCount * Note.Stride).fill(-1);
  }

  /** Turns to a variable that has not had its turn. Give all its writes before searching. */
  begin(variable: number): void {
    this.#variable = variable;
    this.#marked = [];
    this.#joinsKnown = false;
    this.#rangeStart = undefined;
  }

  write(block: number, definition: Definition): void {
    if (!this.isWritten(block)) this.#marked.push(block);
    this.#notes[block * Note.Stride + Note.IsWritten] = this.#variable;
    this.#notes[block * Note.Stride + Note.LastWrite] = definition;
  }

  isWritten(block: number): boolean {
    return this.#notes[block * Note.Stride + Note.IsWritten] === this.#variable;
  }

  lastWrite(block: number): Definition {
    return this.#notes[block * Note.Stride + Note.LastWrite];
  }

  /** The definition that reaches the top of a block. */
  atTop(block: number): Definition {
    if (block === this.#graph.entry) return this.#web.initialValue(this.#variable);
    const tree = this.#findJoins();
    const definition =
      this.#notes[block * Note.Stride + Note.IsJoin] === this.#variable
        ? this.#phiAt(block)
        : this.#atBottom(tree.idom(block), tree);
    this.#completeAll(tree);
    return definition;
  }

  /** Gives operands to a phi of the current variable that was made elsewhere. */
  complete(phi: Definition): void {
    this.#incomplete.push(phi);
    this.#completeAll(this.#findJoins());
  }

  #completeAll(tree: DominatorTree): void {
    for (let phi = this.#incomplete.pop(); phi !== undefined; phi = this.#incomplete.pop()) {
      const predecessors = this.#graph.predecessors(this.#web.block(phi));
      const operands = intTable(predecessors.length, phi);
      for (let index = 0; index < predecessors.length; index++) {
        if (tree.isReachable(predecessors[index]))
          operands[index] = this.#atBottom(predecessors[index], tree);
      }
      this.#web.setOperands(phi, operands);
    }
  }

  #atBottom(start: number, tree: DominatorTree): Definition {
    for (let block = start, steps = 0; block >= 0; steps++) {
      if (this.isWritten(block)) return this.#notes[block * Note.Stride + Note.LastWrite];
      if (this.#notes[block * Note.Stride + Note.IsJoin] === this.#variable) return this.#phiAt(block);
      block = steps < SHORT_WALK ? tree.idom(block) : this.#nearestMarked(block, tree);
    }
    return this.#web.initialValue(this.#variable);
  }

  #phiAt(block: number): Definition {
    if (this.#notes[block * Note.Stride + Note.HasPhi] !== this.#variable) {
      this.#notes[block * Note.Stride + Note.HasPhi] = this.#variable;
      this.#notes[block * Note.Stride + Note.Phi] = this.#web.add(this.#variable, block);
      this.#incomplete.push(this.#notes[block * Note.Stride + Note.Phi]);
    }
    return this.#notes[block * Note.Stride + Note.Phi];
  }

  #findJoins(): DominatorTree {
    if (this.#dominance === undefined) {
      const tree = this.#givenTree ?? dominatorTree(this.#graph);
      this.#dominance = { tree, frontiers: dominanceFrontiers(this.#graph, tree) };
    }
    const { tree, frontiers } = this.#dominance;
    if (this.#joinsKnown) return tree;
    this.#joinsKnown = true;
    const marked = this.#marked;
    for (let index = 0; index < marked.length; index++) {
      for (const join of frontiers[marked[index]]) {
        if (this.#notes[join * Note.Stride + Note.IsJoin] === this.#variable) continue;
        this.#notes[join * Note.Stride + Note.IsJoin] = this.#variable;
        if (!this.isWritten(join)) marked.push(join);
      }
    }
    return tree;
  }

  #nearestMarked(block: number, tree: DominatorTree): number {
    this.#rangeStart ??= this.#indexMarked(tree);
    return this.#rangeOwner[countBelow(this.#rangeStart, tree.preIndex(block) + 1) - 1];
  }

  /** Subtrees are nested ranges of the tree's pre-order, so one sweep finds the innermost over each position. */
  #indexMarked(tree: DominatorTree): number[] {
    const starts = [0];
    const owners = [-1];
    const open = [-1];
    const closeUpTo = (block: number): void => {
      while (open.length > 1 && (block < 0 || !tree.dominates(open[open.length - 1], block))) {
        const closed = open.pop() as number;
        starts.push(tree.preIndex(closed) + tree.subtreeSize(closed));
        owners.push(open[open.length - 1]);
      }
    };
    this.#preOrder ??= tree.preOrder();
    const positions = new Int32Array(this.#marked.length);
    for (let index = 0; index < positions.length; index++)
      positions[index] = tree.preIndex(this.#marked[index]);
    for (const position of positions.sort()) {
      if (position < 0) continue;
      const block = this.#preOrder[position];
      closeUpTo(block);
      open.push(block);
      starts.push(position);
      owners.push(block);
    }
    closeUpTo(-1);
    this.#rangeOwner = owners;
    return starts;
  }
}
