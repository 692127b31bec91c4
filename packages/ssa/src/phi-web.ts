import { intTable, stronglyConnectedComponents } from '@lanewise/cfg';
import type { SsaHost } from './host.js';

/** A value of the host if it is 0 or more; otherwise the node `~definition` of a `PhiWeb`. */
export type Definition = number;

const NO_VALUE = -1;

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
  readonly #operands: (Definition[] | undefined)[] = [];
  readonly #users: (Definition[] | undefined)[] = [];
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
    this.#operands.push(undefined);
    this.#users.push(undefined);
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
    this.#operands[~phi] = operands;
    for (const operand of operands) this.#addUser(this.resolve(operand), phi);
    this.#suspects.push(phi);
  }

  /** Makes a node a copy. Only in unreachable code can it be a copy of itself, and there any value will do. */
  setCopy(node: Definition, source: Definition): void {
    let original = this.resolve(source);
    if (original === node) original = this.initialValue(this.variable(node));
    this.#copyOf[~node] = original;
    const users = this.#users[~node];
    if (users === undefined) return;
    for (const user of users) {
      if (!this.#isPhi(user)) continue;
      this.#addUser(original, user);
      this.#suspects.push(user);
    }
    this.#users[~node] = undefined;
  }

  /** Turns each phi that merges only itself and one other definition into a copy, and then looks at its users. */
  removeTrivialPhis(): void {
    for (let phi = this.#suspects.pop(); phi !== undefined; phi = this.#suspects.pop()) {
      if (!this.#isPhi(phi)) continue;
      const operands = this.#operands[~phi] as Definition[];
      let only = phi;
      let index = 0;
      for (; index < operands.length; index++) {
        const operand = this.resolve(operands[index]);
        if (operand === phi || operand === only) continue;
        if (only !== phi) break;
        only = operand;
      }
      if (index === operands.length) this.setCopy(phi, only);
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
      const operands = this.#operands[~phi] as Definition[];
      for (let index = 0; index < operands.length; index++)
        operands[index] = this.materialise(this.resolve(operands[index]));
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
    const users = this.#users[~definition];
    if (users === undefined) this.#users[~definition] = [user];
    else if (users[users.length - 1] !== user) users.push(user);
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
        for (const written of this.#operands[~phi] as Definition[]) {
          const operand = this.resolve(written);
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
    const edges = phis.map((phi) => {
      const targets: number[] = [];
      for (const written of this.#operands[~phi] as Definition[]) {
        const operand = this.resolve(written);
        if (operand < 0 && position[~operand] >= 0) targets.push(position[~operand]);
      }
      return targets;
    });
    for (const phi of phis) position[~phi] = -1;
    return stronglyConnectedComponents({ blockCount: phis.length, successors: (index) => edges[index] })
      .filter((component) => component.length > 1)
      .map((component) => component.map((index) => phis[index]))
      .reverse();
  }
}
