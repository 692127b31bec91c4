import { type Loop, type Outline, outline, takenSuccessor } from '@lanewise/analysis';
import {
  type Block,
  type Constant,
  foldConstants,
  type IrFunction,
  type IrModule,
  NONE,
  Op,
  Trait,
  traits,
  type Value,
} from '@lanewise/ir';
import { definePass } from '@lanewise/pass-manager';
import { isLeftToDevice } from './invariance.js';

export const sccp = definePass({
  name: 'sccp',
  summary: 'Find the values that are constant on every path that can run, around loops too.',
  run(fn, { analyses, module }) {
    const shape = analyses.get(outline, fn);
    // Without a phi there is nothing here that `simplify` does not find.
    if (!shape.order.some((block) => fn.op(fn.first(block)) === Op.Phi)) return false;
    return new Propagation(module, fn, shape).run();
  },
});

/** After this many trips round one loop its phis are given up, which keeps the pass linear. */
const MAX_TRIPS = 6;

/**
 * Wegman and Zadeck's conditional constant propagation. Source order visits every definition before its
 * uses, bar those along back edges, so it needs no use lists: a loop is swept again while its phis change.
 */
class Propagation {
  /** `undefined` until a value is reached, then its constant, and `null` once it is known to vary. */
  readonly #values: (Constant | null | undefined)[];
  /** For each block that has run, the one successor that it takes, or `NONE` for any. */
  readonly #taken: (Block | undefined)[];
  readonly #trips = new Map<Loop, number>();

  constructor(
    readonly module: IrModule,
    readonly fn: IrFunction,
    readonly shape: Outline,
  ) {
    this.#values = new Array(fn.valueCount).fill(undefined);
    this.#taken = new Array(fn.blockCount).fill(undefined);
  }

  run(): boolean {
    const { fn, shape } = this;
    for (let position = 0; position < shape.order.length; ) {
      const block = shape.order[position++];
      if (block === fn.entry || fn.predecessors(block).some((from) => this.#canTake(from, block)))
        this.#visit(block);
      for (let loop = shape.loopOf(block); loop?.end === position; loop = loop.parent) {
        if (!this.#needsAnotherTrip(loop)) continue;
        position = loop.start;
        break;
      }
    }
    let changed = false;
    this.#values.forEach((constant, value) => {
      if (!constant) return;
      fn.replace(value, fn.constant(constant));
      changed = true;
    });
    return changed;
  }

  #canTake(from: Block, to: Block): boolean {
    return this.#taken[from] === NONE || this.#taken[from] === to;
  }

  #known(value: Value): Constant | null | undefined {
    return this.fn.isInstruction(value) ? this.#values[value] : (this.fn.constantOf(value) ?? null);
  }

  #visit(block: Block): void {
    const { fn } = this;
    const terminator = fn.last(block);
    for (let inst = fn.first(block); inst !== terminator; inst = fn.next(inst)) {
      if (this.#values[inst] !== null)
        this.#update(inst, fn.op(inst) === Op.Phi ? this.#meet(inst) : this.#evaluate(inst));
    }
    const selector = fn.successors(block).length > 1 ? this.#known(fn.arg(terminator, 0)) : null;
    this.#taken[block] = selector ? takenSuccessor(fn, block, selector) : NONE;
  }

  /** Returns whether the value moved down the lattice. */
  #update(inst: Value, constant: Constant | null): boolean {
    const before = this.#values[inst];
    if (before === null || (before && constant?.equals(before))) return false;
    this.#values[inst] = before === undefined ? constant : null;
    return true;
  }

  #meet(phi: Value): Constant | null {
    const { fn } = this;
    const block = fn.blockOf(phi);
    const predecessors = fn.predecessors(block);
    let met: Constant | null = null;
    for (let i = 0; i < predecessors.length; i++) {
      if (!this.#canTake(predecessors[i], block)) continue;
      const incoming = this.#known(fn.arg(phi, i));
      if (!incoming || (met && !met.equals(incoming))) return null;
      met = incoming;
    }
    return met;
  }

  #evaluate(inst: Value): Constant | null {
    const { fn } = this;
    const op = fn.op(inst);
    if (op === Op.Copy) return this.#known(fn.arg(inst, 0)) ?? null;
    if (!(traits(op) & Trait.Foldable)) return null;
    const count = fn.argCount(inst);
    for (let i = 0; i < count; i++) if (!this.#known(fn.arg(inst, i))) return null;
    if (isLeftToDevice(this.module, fn, inst)) return null;
    const operands = fn.args(inst).map((operand) => this.#known(operand) as Constant);
    return foldConstants(op, fn.type(inst), operands, fn.immediate(inst)) ?? null;
  }

  #needsAnotherTrip(loop: Loop): boolean {
    const { fn } = this;
    if (this.#taken[loop.header] === undefined) return false;
    const trips = (this.#trips.get(loop) ?? 0) + 1;
    let changed = false;
    for (let phi = fn.first(loop.header); fn.op(phi) === Op.Phi; phi = fn.next(phi)) {
      changed = this.#update(phi, trips > MAX_TRIPS ? null : this.#meet(phi)) || changed;
    }
    if (changed) this.#trips.set(loop, trips);
    return changed;
  }
}
