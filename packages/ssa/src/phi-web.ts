import { intTable, stronglyConnectedComponents } from '@lanewise/cfg';
import type { SsaHost } from './host.js';

/** A value of the host if it is 0 or more; otherwise the node `~definition` of a `PhiWeb`. */
export type Definition = number;

const NO_VALUE = -1;
const NO_LINK = -1;

/**
 * Candidate phis, kept apart from the host so that those that prove needless cost it nothing.
 * A node is either a phi or, once it is known to equal another definition, a copy of that.
 */
export class PhiWeb {
  readonly #host: SsaHost;
  readonly #variable: number[] = [];
  readonly #block: number[] = [];
  /** What the node is a copy of; the node itself while it is not a copy. */
  readonly #copyOf: Definition[] = [];
  readonly #hostValue: number[] = [];
  // Lists share pools: with an array for each phi, a large function spends most of its time in the collector.
  /** By node: where its operands start in `#operands`, just after their count. */
  readonly #firstOperand: number[] = [];
  readonly #operands: Definition[] = [];
  /** By node: its latest link in `#links`, each of which is a user and then the link before. */
  readonly #lastUser: number[] = [];
  readonly #links: number[] = [];
  readonly #initialValues = new Map<number, number>();
  readonly #suspects: Definition[] = [];

  constructor(host: SsaHost) {
    this.#host = host;
  }

  /** A new node without operands. `hostValue` is the value that already stands for it, if any. */
  add(variable: number, block: number, hostValue = NO_VALUE): Definition {
    const node = ~this.#block.length;
    this.#variable.push(variable);
    this.#block.push(block);
    this.#copyOf.push(node);
    this.#hostValue.push(hostValue);
    this.#firstOperand.push(0);
    this.#lastUser.push(NO_LINK);
    return node;
  }

  variable(node: Definition): number {
    return this.#variable[~node];
  }

  block(node: Definition): number {
    return this.#block[~node];
  }

  initialValue(variable: number): number {
    let value = this.#initialValues.get(variable);
    if (value === undefined) {
      value = this.#host.initialValue(variable);
      this.#initialValues.set(variable, value);
    }
    return value;
  }

  /** Follows a chain of copies to its end, and shortens it. */
  resolve(definition: Definition): Definition {
    const copyOf = this.#copyOf;
    let end = definition;
    while (end < 0 && copyOf[~end] !== end) end = copyOf[~end];
    for (let node = definition; node !== end; ) {
      const next = copyOf[~node];
      copyOf[~node] = end;
      node = next;
    }
    return end;
  }

  /** Completes a phi. `removeTrivialPhis` will look at it. */
  setOperands(phi: Definition, operands: Definition[]): void {
    this.#firstOperand[~phi] = this.#operands.push(operands.length);
    for (const operand of operands) {
      this.#operands.push(operand);
      this.#addUser(this.resolve(operand), phi);
    }
    this.#suspects.push(phi);
  }

  /** Makes a node a copy. Only in unreachable code can it be a copy of itself, and there any value will do. */
  setCopy(node: Definition, source: Definition): void {
    let original = this.resolve(source);
    if (original === node) original = this.initialValue(this.variable(node));
    this.#copyOf[~node] = original;
    for (let link = this.#lastUser[~node]; link !== NO_LINK; link = this.#links[link + 1]) {
      const user = this.#links[link];
      if (!this.#isPhi(user)) continue;
      this.#addUser(original, user);
      this.#suspects.push(user);
    }
    this.#lastUser[~node] = NO_LINK;
  }

  /** What a phi's operands have become, as a new array. */
  #operandsOf(phi: Definition): Definition[] {
    const first = this.#firstOperand[~phi];
    const operands = intTable(this.#operands[first - 1], 0);
    for (let index = 0; index < operands.length; index++)
      operands[index] = this.resolve(this.#operands[first + index]);
    return operands;
  }

  /** Turns each phi that merges only itself and one other definition into a copy, and then looks at its users. */
  removeTrivialPhis(): void {
    for (let phi = this.#suspects.pop(); phi !== undefined; phi = this.#suspects.pop()) {
      if (!this.#isPhi(phi)) continue;
      let only = phi;
      let index = this.#firstOperand[~phi];
      const end = index + this.#operands[index - 1];
      for (; index < end; index++) {
        const operand = this.resolve(this.#operands[index]);
        if (operand === phi || operand === only) continue;
        if (only !== phi) break;
        only = operand;
      }
      if (index === end) this.setCopy(phi, only);
    }
  }

  /** The host's value for a definition that `resolve` gave. Makes a phi in the host if it has to. */
  materialise(definition: Definition): number {
    if (definition >= 0) return definition;
    if (this.#hostValue[~definition] === NO_VALUE) {
      this.#hostValue[~definition] = this.#host.createPhi(this.block(definition), this.variable(definition));
    }
    return this.#hostValue[~definition];
  }

  /** Once every node is complete: removes all needless phis, and tells the host the outcome. */
  commit(): void {
    this.removeTrivialPhis();
    const count = this.#block.length;
    const phis: Definition[] = [];
    for (let index = 0; index < count; index++) if (this.#isPhi(~index)) phis.push(~index);
    if (phis.length > 1) this.#removeRedundantCycles(phis);

    for (const phi of phis) if (this.#isPhi(phi)) this.materialise(phi);
    for (const phi of phis) {
      if (!this.#isPhi(phi)) continue;
      const operands = this.#operandsOf(phi);
      for (let index = 0; index < operands.length; index++)
        operands[index] = this.materialise(operands[index]);
      this.#host.setPhiOperands(this.#hostValue[~phi], operands, this.block(phi));
    }
    for (let index = 0; index < count; index++) {
      if (this.#isPhi(~index) || this.#hostValue[index] === NO_VALUE) continue;
      this.#host.replaceValue(this.#hostValue[index], this.materialise(this.resolve(~index)));
    }
  }

  #isPhi(node: Definition): boolean {
    return this.#copyOf[~node] === node;
  }

  #addUser(definition: Definition, user: Definition): void {
    if (definition >= 0 || definition === user) return;
    const last = this.#lastUser[~definition];
    if (last === NO_LINK || this.#links[last] !== user)
      this.#lastUser[~definition] = this.#links.push(user, last) - 2;
  }

  /**
   * Section 3.2 of Braun et al.: phis that merge only each other and one outside definition all equal it.
   * Irreducible graphs give such cycles, and so do copies between variables. If a cycle has several outside
   * definitions, those of its phis that have none may still hold a smaller cycle.
   */
  #removeRedundantCycles(phis: readonly Definition[]): void {
    const position = intTable(this.#block.length, -1);
    const pending = this.#components(phis, position);
    for (let cycle = pending.pop(); cycle !== undefined; cycle = pending.pop()) {
      const members = cycle.filter((phi) => this.#isPhi(phi));
      for (const phi of members) position[~phi] = 0;
      const inner: Definition[] = [];
      let outside: Definition | undefined;
      let several = false;
      for (const phi of members) {
        let isInner = true;
        for (const operand of this.#operandsOf(phi)) {
          if (operand < 0 && position[~operand] >= 0) continue;
          isInner = false;
          outside ??= operand;
          several ||= operand !== outside;
        }
        if (isInner) inner.push(phi);
      }
      for (const phi of members) position[~phi] = -1;
      if (!several) {
        for (const phi of members) this.setCopy(phi, outside ?? members[0]);
        this.removeTrivialPhis();
      } else if (inner.length > 1) {
        for (const smaller of this.#components(inner, position)) pending.push(smaller);
      }
    }
  }

  /** The cycles among `phis`, users before their operands. `position` is scratch space, all -1. */
  #components(phis: readonly Definition[], position: number[]): Definition[][] {
    for (let index = 0; index < phis.length; index++) position[~phis[index]] = index;
    // `map` makes arrays of just the size needed, where `push` would leave each room for 17.
    const edges = phis.map((phi) =>
      this.#operandsOf(phi)
        .filter((operand) => operand < 0 && position[~operand] >= 0)
        .map((operand) => position[~operand]),
    );
    for (const phi of phis) position[~phi] = -1;
    return stronglyConnectedComponents({ blockCount: phis.length, successors: (index) => edges[index] })
      .filter((component) => component.length > 1)
      .map((component) => component.map((index) => phis[index]))
      .reverse();
  }
}
