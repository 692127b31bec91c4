import { stronglyConnectedComponents } from '@lanewise/cfg';
import { grownInts, intTable } from '@lanewise/tables';
import type { SsaHost } from './host.js';

/** A value of the host if it is 0 or more; otherwise the node `~definition` of a `PhiWeb`. */
export type Definition = number;

const NO_VALUE = -1;
const NO_LINK = -1;

/** The words of one node. */
const enum Slot {
  Variable,
  Block,
  /** What the node is a copy of; the node itself while it is not a copy. */
  CopyOf,
  HostValue,
  FirstOperand,
  LastUser,
  Stride,
}

const at = (node: Definition, slot: Slot): number => ~node * Slot.Stride + slot;

/**
 * Candidate phis, kept apart from the host so that those that prove needless cost it nothing.
 * A node is either a phi or, once it is known to equal another definition, a copy of that.
 */
export class PhiWeb {
  readonly #host: SsaHost;
  // Flat tables: with an array for each phi, a large function spends most of its time in the collector.
  #nodes: Int32Array = new Int32Array(16 * Slot.Stride);
  #count = 0;
  /** Lists of operands, each after its length; and links, each of which is a user and then the link before. */
  #pool: Int32Array = new Int32Array(32);
  #poolUsed = 0;
  readonly #initialValues = new Map<number, number>();
  readonly #suspects: Definition[] = [];

  constructor(host: SsaHost) {
    this.#host = host;
  }

  /** A new node without operands. `hostValue` is the value that already stands for it, if any. */
  add(variable: number, block: number, hostValue = NO_VALUE): Definition {
    const node = ~this.#count++;
    if (at(node, 0) === this.#nodes.length) this.#nodes = grownInts(this.#nodes);
    const nodes = this.#nodes;
    nodes[at(node, Slot.Variable)] = variable;
    nodes[at(node, Slot.Block)] = block;
    nodes[at(node, Slot.CopyOf)] = node;
    nodes[at(node, Slot.HostValue)] = hostValue;
    nodes[at(node, Slot.LastUser)] = NO_LINK;
    return node;
  }

  variable(node: Definition): number {
    return this.#nodes[at(node, Slot.Variable)];
  }

  block(node: Definition): number {
    return this.#nodes[at(node, Slot.Block)];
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
    const nodes = this.#nodes;
    let end = definition;
    while (end < 0 && nodes[at(end, Slot.CopyOf)] !== end) end = nodes[at(end, Slot.CopyOf)];
    for (let node = definition; node !== end; ) {
      const next = nodes[at(node, Slot.CopyOf)];
      nodes[at(node, Slot.CopyOf)] = end;
      node = next;
    }
    return end;
  }

  /** Completes a phi. `removeTrivialPhis` will look at it. */
  setOperands(phi: Definition, operands: Definition[]): void {
    const first = this.#allot(operands.length + 1) + 1;
    this.#nodes[at(phi, Slot.FirstOperand)] = first;
    this.#pool[first - 1] = operands.length;
    for (let index = 0; index < operands.length; index++) {
      this.#pool[first + index] = operands[index];
      this.#addUser(this.resolve(operands[index]), phi);
    }
    this.#suspects.push(phi);
  }

  /** Makes a node a copy. Only in unreachable code can it be a copy of itself, and there any value will do. */
  setCopy(node: Definition, source: Definition): void {
    let original = this.resolve(source);
    if (original === node) original = this.initialValue(this.variable(node));
    this.#nodes[at(node, Slot.CopyOf)] = original;
    for (let link = this.#nodes[at(node, Slot.LastUser)]; link !== NO_LINK; link = this.#pool[link + 1]) {
      const user = this.#pool[link];
      if (!this.#isPhi(user)) continue;
      this.#addUser(original, user);
      this.#suspects.push(user);
    }
    this.#nodes[at(node, Slot.LastUser)] = NO_LINK;
  }

  /** What a phi's operands have become, as a new array. */
  #operandsOf(phi: Definition): Definition[] {
    const first = this.#nodes[at(phi, Slot.FirstOperand)];
    const operands = intTable(this.#pool[first - 1], 0);
    for (let index = 0; index < operands.length; index++)
      operands[index] = this.resolve(this.#pool[first + index]);
    return operands;
  }

  /** Turns each phi that merges only itself and one other definition into a copy, and then looks at its users. */
  removeTrivialPhis(): void {
    for (let phi = this.#suspects.pop(); phi !== undefined; phi = this.#suspects.pop()) {
      if (!this.#isPhi(phi)) continue;
      let only = phi;
      let index = this.#nodes[at(phi, Slot.FirstOperand)];
      const end = index + this.#pool[index - 1];
      for (; index < end; index++) {
        const operand = this.resolve(this.#pool[index]);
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
    if (this.#nodes[at(definition, Slot.HostValue)] === NO_VALUE) {
      this.#nodes[at(definition, Slot.HostValue)] = this.#host.createPhi(
        this.block(definition),
        this.variable(definition),
      );
    }
    return this.#nodes[at(definition, Slot.HostValue)];
  }

  /** Once every node is complete: removes all needless phis, and tells the host the outcome. */
  commit(): void {
    this.removeTrivialPhis();
    const count = this.#count;
    const phis: Definition[] = [];
    for (let index = 0; index < count; index++) if (this.#isPhi(~index)) phis.push(~index);
    if (phis.length > 1) this.#removeRedundantCycles(phis);

    for (const phi of phis) if (this.#isPhi(phi)) this.materialise(phi);
    for (const phi of phis) {
      if (!this.#isPhi(phi)) continue;
      const operands = this.#operandsOf(phi);
      for (let index = 0; index < operands.length; index++)
        operands[index] = this.materialise(operands[index]);
      this.#host.setPhiOperands(this.#nodes[at(phi, Slot.HostValue)], operands, this.block(phi));
    }
    for (let index = 0; index < count; index++) {
      if (this.#isPhi(~index) || this.#nodes[at(~index, Slot.HostValue)] === NO_VALUE) continue;
      this.#host.replaceValue(
        this.#nodes[at(~index, Slot.HostValue)],
        this.materialise(this.resolve(~index)),
      );
    }
  }

  #isPhi(node: Definition): boolean {
    return this.#nodes[at(node, Slot.CopyOf)] === node;
  }

  #addUser(definition: Definition, user: Definition): void {
    if (definition >= 0 || definition === user) return;
    const last = this.#nodes[at(definition, Slot.LastUser)];
    if (last !== NO_LINK && this.#pool[last] === user) return;
    const link = this.#allot(2);
    this.#pool[link] = user;
    this.#pool[link + 1] = last;
    this.#nodes[at(definition, Slot.LastUser)] = link;
  }

  /** The start of `count` new words of the pool. */
  #allot(count: number): number {
    this.#poolUsed += count;
    if (this.#poolUsed > this.#pool.length) this.#pool = grownInts(this.#pool, this.#poolUsed);
    return this.#poolUsed - count;
  }

  /**
   * Section 3.2 of Braun et al.: phis that merge only each other and one outside definition all equal it.
   * Irreducible graphs give such cycles, and so do copies between variables. If a cycle has several outside
   * definitions, those of its phis that have none may still hold a smaller cycle.
   */
  #removeRedundantCycles(phis: readonly Definition[]): void {
    const position = intTable(this.#count, -1);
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
    const edges = phis.map((phi) => {
      const operands = this.#operandsOf(phi);
      let count = 0;
      for (const operand of operands)
        if (operand < 0 && position[~operand] >= 0) operands[count++] = position[~operand];
      return count === operands.length ? operands : operands.slice(0, count);
    });
    for (const phi of phis) position[~phi] = -1;
    return stronglyConnectedComponents({ blockCount: phis.length, successors: (index) => edges[index] })
      .filter((component) => component.length > 1)
      .map((component) => component.map((index) => phis[index]))
      .reverse();
  }
}
