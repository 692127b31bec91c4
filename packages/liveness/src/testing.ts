import { dominatorTree, type Graph, ListGraph } from '@lanewise/cfg';
import { type Random, seededRandom } from '@lanewise/cfg/testing';
import { ProgramBuilder } from './builder.js';
import { NONE, type Program } from './program.js';

export interface RandomProgramOptions {
  /** The most routines. More than one brings calls. */
  readonly routines?: number;
  /** The most blocks in a routine. */
  readonly blocks?: number;
  /** The most instructions in a block. */
  readonly instructions?: number;
  /** Values of several registers, with alignments and fixed registers below 8, in two categories. */
  readonly wide?: boolean;
  /** Variables that are written many times, whole or through an address. */
  readonly variables?: boolean;
}

/**
 * A program for testing an allocator or an analysis. Edges go anywhere, so many graphs are irreducible
 * and have critical or repeated edges. Half are laid out in random order. Routine 0 calls no other.
 */
export function randomProgram(seed: number, options: RandomProgramOptions = {}): Program {
  const { routines = 4, blocks = 12, instructions = 10, wide = true, variables = true } = options;
  const random = seededRandom(seed);
  const generator = new Generator(random, instructions, wide, variables);
  for (let count = 1 + random(routines); count > 0; count--) generator.addRoutine(1 + random(blocks));
  return generator.builder.finish();
}

interface Kind {
  readonly category: number;
  readonly size: number;
  readonly alignment: number;
}

const SCALAR: Kind = { category: 0, size: 1, alignment: 1 };
const WIDE_KINDS: readonly Kind[] = [
  SCALAR,
  SCALAR,
  SCALAR,
  { category: 1, size: 1, alignment: 1 },
  { category: 1, size: 2, alignment: 2 },
  { category: 0, size: 2, alignment: 1 },
  { category: 0, size: 3, alignment: 4 },
  { category: 0, size: 4, alignment: 4 },
  { category: 0, size: 12, alignment: 4 },
];

class Generator {
  readonly builder = new ProgramBuilder();
  private readonly kinds: Kind[] = [];
  private readonly pinned = new Set<number>();
  private readonly signatures: { parameters: number[]; results: number[] }[] = [];
  /** What the block being filled may use. */
  private available: number[] = [];
  private variables: number[] = [];
  /** The block's instructions. They wait, since blocks are filled in one order and laid out in another. */
  private steps: (() => void)[] = [];

  constructor(
    private readonly random: Random,
    private readonly instructionLimit: number,
    private readonly wide: boolean,
    private readonly hasVariables: boolean,
  ) {}

  addRoutine(blockCount: number): void {
    const { builder, random } = this;
    const graph = this.randomGraph(blockCount);
    const dominators = dominatorTree(graph);
    const parameters = this.several(4, () => this.newValue());
    const results = this.several(3, () => this.newValue());
    const phis: number[][] = [];
    const atExit: number[][] = [];
    const steps: (() => void)[][] = [];
    for (const block of dominators.order) {
      this.steps = steps[block] = [];
      phis[block] = block === 0 ? [] : this.several(4, () => this.newValue(this.anyKind(), false));
      this.available = block === 0 ? [...parameters] : [...atExit[dominators.idom(block)], ...phis[block]];
      if (block === 0) this.declareVariables();
      for (let count = random(this.instructionLimit + 1); count > 0; count--) this.addInstruction();
      const returns = graph.successors(block).length === 0;
      const uses = returns ? results.map((result) => this.pick(this.kinds[result])) : this.operands(2);
      this.steps.push(() => (returns ? builder.return(uses) : builder.branch(uses)));
      atExit[block] = this.available;
    }
    const layout = [...dominators.order];
    for (let i = random(2) * (layout.length - 1); i > 0; i--) layout.push(...layout.splice(random(i + 1), 1));
    builder.routine(graph, { parameters, results });
    for (const block of layout) {
      builder.block(block);
      for (const phi of phis[block]) {
        // Repeated edges from one block carry the same value.
        const chosen = new Map<number, number>();
        for (const source of graph.predecessors(block)) {
          this.available = atExit[source] ?? [];
          chosen.set(source, this.pick(this.kinds[phi]));
        }
        builder.phi(
          phi,
          graph.predecessors(block).map((source) => chosen.get(source) ?? NONE),
        );
      }
      for (const step of steps[block]) step();
    }
    this.signatures.push({ parameters, results });
  }

  /** Block 0 is the entry, and the last block is unreachable. */
  private randomGraph(blockCount: number): Graph {
    const { random } = this;
    const graph = new ListGraph(blockCount + 1);
    for (let block = 1; block < blockCount; block++)
      graph.addEdge(block - 1 - random(Math.min(block, 3)), block);
    for (let extra = blockCount > 1 ? random(blockCount + 1) : 0; extra > 0; extra--) {
      graph.addEdge(random(blockCount + 1), 1 + random(blockCount - 1));
    }
    return graph;
  }

  private declareVariables(): void {
    const variables = this.hasVariables ? this.several(3, () => this.newValue(this.anyKind(), false)) : [];
    this.variables = variables;
    this.available.push(...variables);
    this.steps.push(() => this.builder.instruction(variables, []));
  }

  private addInstruction(): void {
    const { builder, random, steps } = this;
    const choice = random(12);
    const uses = this.operands(4);
    const defs: number[] = [];
    if (choice < 2) {
      const source = this.pick();
      defs.push(this.newValue(this.kinds[source]));
      steps.push(() => builder.copy(defs[0], source));
    } else if (choice < 4) {
      const tied = this.pick();
      defs.push(this.newValue(this.kinds[tied], !uses.some((use) => this.pinned.has(use))));
      steps.push(() => builder.twoAddress(defs[0], tied, uses));
    } else if (choice === 4 && this.signatures.length > 0) {
      const callee = random(this.signatures.length);
      const { parameters, results } = this.signatures[callee];
      const args = parameters.map((parameter) => this.pick(this.kinds[parameter]));
      for (const result of results) defs.push(random(5) === 0 ? NONE : this.newValue(this.kinds[result]));
      steps.push(() => builder.call(callee, defs, args));
    } else if (choice === 5 && this.variables.length > 0) {
      const variable = this.variables[random(this.variables.length)];
      const source = this.pick(this.kinds[variable]);
      const form = random(4);
      if (form === 0) defs.push(this.newValue(SCALAR, false, variable));
      steps.push(() => {
        if (form === 1) builder.twoAddress(variable, variable, uses);
        else if (form === 2) builder.copy(variable, source);
        else builder.instruction(form === 0 ? defs : variable, uses);
      });
    } else {
      for (let count = [0, 1, 1, 1, 1, 2][random(6)]; count > 0; count--) defs.push(this.newValue());
      steps.push(() => builder.instruction(defs, uses));
    }
    this.available.push(...defs.filter((def) => def !== NONE));
  }

  /** Makes up to `limit - 1` values, of which only one stays if several have fixed registers. */
  private several(limit: number, make: () => number): number[] {
    const made = Array.from({ length: this.random(limit) }, make);
    const pinned = made.find((value) => this.pinned.has(value));
    return made.filter((value) => value === pinned || !this.pinned.has(value));
  }

  private operands(limit: number): number[] {
    return this.several(limit, () => this.pick());
  }

  private anyKind(): Kind {
    return this.wide ? WIDE_KINDS[this.random(WIDE_KINDS.length)] : SCALAR;
  }

  private newValue(kind = this.anyKind(), mayBeFixed = true, base = NONE): number {
    const id = this.kinds.push(kind) - 1;
    // Neighbouring ids may be defined together, so they are never both fixed.
    const isFixed = this.wide && mayBeFixed && kind.size <= 4 && id % 5 === 0 && this.random(3) === 0;
    if (isFixed) this.pinned.add(id);
    const fixed = isFixed ? this.random(5) & -kind.alignment : NONE;
    return this.builder.value(kind.category, { size: kind.size, alignment: kind.alignment, fixed, base });
  }

  /** An available value, as often a recent one as any; now and then a constant. */
  private pick(kind?: Kind): number {
    const { random } = this;
    const pool = kind ? this.available.filter((value) => this.kinds[value] === kind) : this.available;
    if (pool.length === 0 || random(10) === 0) return NONE;
    return pool[pool.length - 1 - random(random(2) === 0 ? pool.length : Math.min(pool.length, 3))];
  }
}
