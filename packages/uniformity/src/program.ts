import type { Graph } from '@lanewise/cfg';

/** How a value's uniformity comes about. */
export const enum Behaviour {
  /** Uniform when its operands are. */
  Operands,
  /** A source of divergence, such as the invocation's index. */
  Divergent,
  /** The same for all lanes that compute it together, whatever its operands: a subgroup reduction, say. */
  Uniform,
}

/** A function in SSA form. Values are the dense ids `0 .. valueCount - 1`. */
export interface Program {
  readonly graph: Graph;
  readonly valueCount: number;
  /** The block that defines a value; -1 for constants, parameters and unused ids. */
  blockOf(value: number): number;
  /** A phi has one operand for each predecessor of its block, in their order. */
  isPhi(value: number): boolean;
  operandCount(value: number): number;
  operand(value: number, index: number): number;
  behaviour(value: number): Behaviour;
  /** The value by which a block chooses its successor, or -1 if there is none. */
  condition(block: number): number;
}

/** A `Program` in plain tables, for an IR whose values do not map one to one onto those to be analysed. */
export class ProgramBuilder implements Program {
  readonly graph: Graph;
  readonly #block: number[] = [];
  readonly #isPhi: boolean[] = [];
  readonly #behaviour: Behaviour[] = [];
  readonly #operands: (readonly number[])[] = [];
  readonly #conditions: number[] = [];

  constructor(graph: Graph) {
    this.graph = graph;
    for (let block = 0; block < graph.blockCount; block++) this.#conditions.push(-1);
  }

  get valueCount(): number {
    return this.#block.length;
  }

  /** Adds a value to a block or, for a constant or a parameter, to -1. */
  add(block: number, operands: readonly number[] = [], behaviour = Behaviour.Operands): number {
    this.#isPhi.push(false);
    this.#behaviour.push(behaviour);
    this.#operands.push(operands);
    return this.#block.push(block) - 1;
  }

  addPhi(block: number, operands: readonly number[] = []): number {
    const phi = this.add(block, operands);
    this.#isPhi[phi] = true;
    return phi;
  }

  setOperands(value: number, operands: readonly number[]): void {
    this.#operands[value] = operands;
  }

  setCondition(block: number, value: number): void {
    this.#conditions[block] = value;
  }

  blockOf(value: number): number {
    return this.#block[value];
  }

  isPhi(value: number): boolean {
    return this.#isPhi[value];
  }

  operands(value: number): readonly number[] {
    return this.#operands[value];
  }

  operandCount(value: number): number {
    return this.#operands[value].length;
  }

  operand(value: number, index: number): number {
    return this.#operands[value][index];
  }

  behaviour(value: number): Behaviour {
    return this.#behaviour[value];
  }

  condition(block: number): number {
    return this.#conditions[block];
  }
}
