import { countUses, type Effects } from '@lanewise/analysis';
import {
  type Constant,
  hasTrait,
  type IrFunction,
  isHandle,
  isInteger,
  NONE,
  Op,
  opInfo,
  Trait,
  UniformityRule,
  type Value,
} from '@lanewise/ir';
import { intTable } from '@lanewise/tables';
import { isPure } from '../edit/speculation.js';

/** Gives equal numbers to equal things, across the functions of a module. */
export class Numbering {
  readonly #numbers = new Map<unknown, number>();
  readonly #constants = new Map<number, Constant[]>();

  of(key: unknown): number {
    const number = this.#numbers.get(key) ?? this.#numbers.size;
    this.#numbers.set(key, number);
    return number;
  }

  ofConstant(constant: Constant): number {
    const bucket = this.#constants.get(constant.hash) ?? [];
    const equal = bucket.find((known) => known.equals(constant));
    if (!equal) this.#constants.set(constant.hash, [...bucket, constant]);
    return this.of(equal ?? constant);
  }
}

/**
 * The *shape* of each value of a function that could move into another function. Two constants have the same shape
 * if they are equal, and two instructions if they differ only in operands that parameters could bring.
 */
export class Shapes {
  readonly uses: Int32Array;
  readonly #shapes: number[];

  constructor(
    readonly fn: IrFunction,
    effects: Effects,
    numbering: Numbering,
  ) {
    this.uses = countUses(fn);
    this.#shapes = intTable(fn.valueCount, NONE);
    for (let value = 0; value < fn.valueCount; value++) {
      const constant = this.uses[value] > 0 ? fn.constantOf(value) : undefined;
      if (constant) this.#shapes[value] = numbering.ofConstant(constant);
    }
    for (const inst of fn.insts()) {
      if (!this.#canMove(inst, effects)) continue;
      const operands = fn.args(inst).map((operand) => {
        if (!this.#isFixed(inst, operand)) return fn.type(operand).name;
        return fn.globalOf(operand) ? numbering.of(fn.globalOf(operand)) : this.#shapes[operand];
      });
      const detail = fn.op(inst) === Op.Call ? numbering.of(fn.callee(inst)) : fn.immediate(inst);
      const key = `${fn.op(inst)} ${detail} ${fn.flags(inst)} ${fn.type(inst).name} ${operands.join(' ')}`;
      this.#shapes[inst] = numbering.of(key);
    }
  }

  /** `NONE` for a value that has to stay where it is. */
  of(value: Value): number {
    return this.#shapes[value];
  }

  /** Which operands of `inst` parameters could bring. */
  openPositions(inst: Value): number[] {
    return this.fn.args(inst).flatMap((operand, position) => (this.#isFixed(inst, operand) ? [] : position));
  }

  /** A texture's offset and component must be written as constants. */
  #isFixed(inst: Value, operand: Value): boolean {
    const { fn } = this;
    if (!hasTrait(fn.op(inst), Trait.Texture)) return false;
    return isHandle(fn.type(operand)) || (fn.op(operand) === Op.Const && isInteger(fn.type(operand).scalar));
  }

  /** A derivative may move within its block, where the same invocations run it. */
  #canMove(inst: Value, effects: Effects): boolean {
    const { fn } = this;
    const op = fn.op(inst);
    if (op === Op.Copy || !fn.type(inst).scalar) return false;
    if (!isPure(fn, effects, inst) && opInfo(op).rule !== UniformityRule.Derivative) return false;
    return fn
      .args(inst)
      .every((operand) => fn.type(operand).scalar || (this.#isFixed(inst, operand) && fn.globalOf(operand)));
  }
}
