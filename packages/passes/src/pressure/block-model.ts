import type { Effects, Outline, PressureEstimate, Uses } from '@lanewise/analysis';
import { type Block, hasTrait, type IrFunction, NONE, Op, Trait, type Value } from '@lanewise/ir';
import { isPure } from '../edit/speculation.js';

/** An instruction of a block, or a value that comes into it from outside. */
export interface Item {
  readonly inst: Value;
  /** Its place in the block, or `NONE` if it comes from outside. */
  readonly index: number;
  /** The items whose values it reads, each once. */
  readonly operands: Item[];
  /** All that must come before it: its operands in this block, and the accesses to memory that it may not pass. */
  readonly after: Item[];
  readonly users: Item[];
  /** The registers that hold its value, numbered from 0 within the block. */
  readonly registers: readonly number[];
  readonly isLiveOut: boolean;
  /** Whether it stays in order with the others of its kind: a write, a barrier or the terminator. */
  isFixed: boolean;
  /** Whether it brings data into a lane's registers: a load, a texel or a call. */
  readonly isSource: boolean;
  /** Whether it is a source, or is computed from one of this block. */
  hasSource: boolean;
  /** The length of the longest chain of operands that leads to it in this block. */
  depth: number;
}

export interface Surroundings {
  readonly estimate: PressureEstimate;
  readonly shape: Outline;
  readonly users: Uses;
  readonly effects: Effects;
}

/** What the instructions of one block depend on, and which registers they hold. */
export class BlockModel {
  /** All but the phis, in their present order. */
  readonly items: Item[] = [];
  readonly incoming: Item[] = [];
  readonly #numbers = new Map<number, number>();

  constructor(
    private readonly fn: IrFunction,
    private readonly block: Block,
    private readonly around: Surroundings,
  ) {
    const byValue = new Map<Value, Item>();
    let lastWrite: Item | undefined;
    let reads: Item[] = [];
    for (let inst = fn.afterPhis(block); inst !== NONE; inst = fn.next(inst)) {
      const item = this.#item(inst, this.items.length);
      for (const arg of fn.args(inst)) {
        if (!fn.isInstruction(arg)) continue;
        let operand = byValue.get(arg);
        if (operand === undefined) {
          operand = this.#item(arg, NONE);
          byValue.set(arg, operand);
          this.incoming.push(operand);
        }
        if (operand.users.at(-1) === item) continue;
        operand.users.push(item);
        item.operands.push(operand);
        item.depth = Math.max(item.depth, operand.depth + 1);
        item.hasSource ||= operand.hasSource;
        if (operand.index !== NONE) item.after.push(operand);
      }
      if (!isPure(fn, around.effects, inst)) {
        const traits = around.effects.traitsOf(fn, inst);
        const onlyReads =
          traits & (Trait.Reads | Trait.Convergent) &&
          !(traits & (Trait.Writes | Trait.Barrier | Trait.Atomic));
        if (lastWrite) item.after.push(lastWrite);
        if (onlyReads) reads.push(item);
        else {
          item.isFixed = true;
          for (const read of reads) item.after.push(read);
          [lastWrite, reads] = [item, []];
        }
      }
      byValue.set(inst, item);
      this.items.push(item);
    }
  }

  get registerCount(): number {
    return this.#numbers.size;
  }

  #item(inst: Value, index: number): Item {
    const registers = this.around.estimate.registersOf(inst, this.fn).map((id) => {
      if (!this.#numbers.has(id)) this.#numbers.set(id, this.#numbers.size);
      return this.#numbers.get(id) as number;
    });
    const op = this.fn.op(inst);
    const isSource =
      index !== NONE &&
      registers.length > 0 &&
      (op === Op.Load || op === Op.Call || hasTrait(op, Trait.Texture));
    return {
      inst,
      index,
      isSource,
      hasSource: isSource,
      depth: 0,
      operands: [],
      after: [],
      users: [],
      registers,
      isLiveOut: this.#isLiveOut(inst),
      isFixed: false,
    };
  }

  #isLiveOut(value: Value): boolean {
    const { fn, block } = this;
    const { shape, users } = this.around;
    const loop = shape.loopOf(block);
    if (loop && shape.isOutside(loop, value)) return true;
    // Users are listed by block id, and one of the last is most often the answer.
    for (let i = users.count(value) - 1; i >= 0; i--) {
      const user = users.user(value, i);
      const isLater = shape.position(fn.blockOf(user)) > shape.position(block);
      if (isLater || (fn.op(user) === Op.Phi && fn.blockOf(user) === loop?.header)) return true;
    }
    return false;
  }
}

/** An order of a block's instructions as it is built, with the registers that are live at its end. */
export class Sequence {
  readonly order: Item[] = [];
  live = 0;
  peak = 0;
  readonly #isPlaced: Uint8Array;
  /** For each register, how many live values hold it. */
  readonly #holders: Int32Array;
  /** For each item, how many of its users are placed. */
  readonly #served = new Map<Item, number>();

  constructor({ items, incoming, registerCount }: BlockModel) {
    this.#isPlaced = new Uint8Array(items.length);
    this.#holders = new Int32Array(registerCount);
    for (const item of incoming) this.#hold(item, 1);
    this.peak = this.live;
  }

  has({ index }: Item): boolean {
    return index === NONE || this.#isPlaced[index] === 1;
  }

  push(item: Item): void {
    this.#step(item, 1);
    this.order.push(item);
    this.peak = Math.max(this.peak, this.live);
  }

  /** Whether these items would leave no more registers live than now, and need at most `rise` more on the way. */
  isFree(items: readonly Item[], rise: number): boolean {
    const before = this.live;
    let most = before;
    for (const item of items) {
      this.#step(item, 1);
      most = Math.max(most, this.live);
    }
    const isFree = this.live <= before && most <= before + rise;
    for (let i = items.length - 1; i >= 0; i--) this.#step(items[i], -1);
    return isFree;
  }

  /** Places an item or, with a direction of -1, takes it back. */
  #step(item: Item, direction: 1 | -1): void {
    this.#isPlaced[item.index] = Number(direction > 0);
    if (item.isLiveOut || item.users.length > 0) this.#hold(item, direction);
    for (const operand of item.operands) {
      const served = this.#served.get(operand) ?? 0;
      this.#served.set(operand, served + direction);
      if (!operand.isLiveOut && Math.max(served, served + direction) === operand.users.length)
        this.#hold(operand, -direction);
    }
  }

  #hold({ registers }: Item, change: number): void {
    for (const register of registers) {
      const before = this.#holders[register];
      this.#holders[register] += change;
      this.live += Math.sign(before + change) - Math.sign(before);
    }
  }
}
