import type { Outline } from '@lanewise/analysis';
import {
  type Block,
  Builder,
  I32,
  type IrFunction,
  NONE,
  Op,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';
import { exponentOf } from '../edit/constants.js';
import { type Atom, atomSum, isQuotient, keyOf, plus, type Quotient, type Sum, times } from './sum.js';

/** `dividend % modulus`, times `factor`. */
interface Remainder {
  readonly dividend: Sum;
  readonly modulus: number;
  readonly factor: number;
  readonly rank: number;
}

/**
 * Writes sums as instructions, always in one order and with the constant last, so that addresses which differ by a
 * constant share all the rest. An instruction that two arms need is moved ahead of them.
 */
export class SumEmitter {
  readonly #builder: Builder;
  readonly #known = new Map<string, Value>();

  constructor(
    readonly fn: IrFunction,
    readonly shape: Outline,
  ) {
    this.#builder = new Builder(fn);
  }

  /** Lets later sums reuse an arithmetic instruction. Instructions must be offered and rewritten in source order. */
  offer(inst: Value): void {
    const key = this.#keyOf(inst);
    const known = this.#known.get(key);
    const home = known === undefined ? NONE : this.fn.blockOf(known);
    if (home === NONE || !this.shape.inScope(home, this.fn.blockOf(inst))) this.#known.set(key, inst);
  }

  /** Replaces a leaf, such as `row * width`, by an equal one from an earlier arm. Returns whether there was one. */
  share(inst: Value): boolean {
    const known = this.#known.get(this.#keyOf(inst));
    const isShared = known !== undefined && this.#bringIntoScope(known, this.fn.blockOf(inst));
    if (isShared) this.fn.replace(inst, known);
    else this.offer(inst);
    return isShared;
  }

  /** Replaces `inst` by `sum`, which it equals modulo 2³². Returns whether that changed anything. */
  rewrite(inst: Value, sum: Sum): boolean {
    const { fn } = this;
    const firstNew = fn.valueCount;
    this.#builder.before(inst);
    const value = this.#sum(sum, fn.type(inst));
    if (value >= firstNew && fn.isInstruction(value) && this.#keyOf(value) === this.#keyOf(inst)) {
      fn.remove(value);
      this.offer(inst);
      return false;
    }
    fn.replace(inst, value);
    return true;
  }

  #keyOf(inst: Value): string {
    const { fn } = this;
    return instructionKey(fn.op(inst), fn.type(inst), fn.args(inst), fn.immediate(inst), fn.flags(inst));
  }

  #sum(sum: Sum, type: Type): Value {
    const { rest, remainders } = findRemainders(sum);
    const parts = [
      ...rest.terms.map(({ atom, factor }) => ({
        factor,
        rank: atom.rank,
        emit: () => this.#atom(atom, type),
      })),
      ...remainders.map((part) => ({
        ...part,
        emit: () => this.#divide(Op.Remainder, part.dividend, part.modulus, type),
      })),
    ].sort((a, b) => a.rank - b.rank || Number(a.factor < 0) - Number(b.factor < 0));
    let constant = rest.constant | 0;
    let total: Value = NONE;
    const first = parts.findIndex(({ factor }) => factor > 0);
    if (first > 0) parts.unshift(...parts.splice(first, 1));
    if (first < 0) [total, constant] = [this.#constant(type, constant), 0];
    for (const { factor, emit } of parts) {
      const size = Math.abs(factor);
      const term = size === 1 ? emit() : this.#make(Op.Multiply, type, emit(), this.#constant(type, size));
      total = total === NONE ? term : this.#make(factor > 0 ? Op.Add : Op.Subtract, type, total, term);
    }
    if (constant === 0) return total;
    return this.#make(
      constant > 0 ? Op.Add : Op.Subtract,
      type,
      total,
      this.#constant(type, Math.abs(constant)),
    );
  }

  #atom(atom: Atom, type: Type): Value {
    if (isQuotient(atom)) return this.#divide(Op.Divide, atom.dividend, atom.divisor, type);
    return this.#convert(this.fn.resolve(atom.value), type);
  }

  #divide(op: Op.Divide | Op.Remainder, dividend: Sum, divisor: number, type: Type): Value {
    const [first] = dividend.terms;
    // A sum keeps the type of its leaves, in which its range is known.
    const isSigned = !isQuotient(first.atom) && this.fn.type(first.atom.value) === I32;
    const left = this.#convert(this.#sum(dividend, isSigned ? I32 : U32), U32);
    const exponent = exponentOf(divisor);
    const [spelled, right] =
      exponent === undefined
        ? [op, divisor]
        : op === Op.Divide
          ? [Op.ShiftRight, exponent]
          : [Op.And, divisor - 1];
    return this.#convert(this.#make(spelled, U32, left, this.#constant(U32, right)), type);
  }

  #convert(value: Value, type: Type): Value {
    return this.fn.type(value) === type ? value : this.#make(Op.Convert, type, value);
  }

  #constant(type: Type, number: number): Value {
    return this.#builder.constant(type, type === I32 ? number | 0 : number >>> 0);
  }

  #make(op: Op, type: Type, ...args: Value[]): Value {
    const key = instructionKey(op, type, args);
    const known = this.#known.get(key);
    if (known !== undefined && this.#bringIntoScope(known, this.#builder.block)) return known;
    const inst = this.#builder.emit(op, type, args);
    this.#known.set(key, inst);
    return inst;
  }

  /** Moves `inst` out of as many selections as `use` needs, unless that would leave a loop or an operand. */
  #bringIntoScope(inst: Value, use: Block): boolean {
    const { fn, shape } = this;
    const home = fn.blockOf(inst);
    if (home === NONE) return false;
    let block = home;
    while (!shape.inScope(block, use)) {
      if (shape.headerOf(block) === block || shape.headerOf(block) === NONE) return false;
      block = shape.headerOf(block);
    }
    if (block === home) return true;
    const isReady = (operand: Value): boolean =>
      fn.blockOf(operand) === NONE || shape.inScope(fn.blockOf(operand), block);
    if (!fn.args(inst).every(isReady)) return false;
    fn.place(inst, block, fn.last(block));
    return true;
  }
}

const instructionKey = (op: Op, type: Type, args: readonly Value[], immediate = 0, flags = 0): string =>
  `${op} ${type.name} ${args} ${immediate} ${flags}`;

/** Takes each `x - c * (x / c)` out of a sum, since a remainder is cheaper and its range is plain to see. */
function findRemainders(sum: Sum): { rest: Sum; remainders: Remainder[] } {
  const remainders: Remainder[] = [];
  const quotients = sum.terms.map(({ atom }) => atom).filter(isQuotient);
  let rest = sum;
  for (const quotient of quotients) {
    for (const { dividend, modulus } of dividendsOf(quotient, quotients)) {
      const factor = -factorOf(rest, quotient) / modulus;
      const scaled = times(dividend, factor);
      if (
        factor === 0 ||
        !Number.isInteger(factor) ||
        !scaled.terms.every((term) => factorOf(rest, term.atom) === term.factor)
      )
        continue;
      rest = plus(plus(rest, scaled, -1), atomSum(quotient), factor * modulus);
      remainders.push({ dividend, modulus, factor, rank: quotient.rank });
    }
  }
  return { rest, remainders };
}

const factorOf = ({ terms }: Sum, atom: Atom): number =>
  terms.find((term) => term.atom === atom)?.factor ?? 0;

/** The ways to see a quotient: `x / 12` is also `(x / 3) / 4`. */
function dividendsOf(quotient: Quotient, others: readonly Quotient[]): { dividend: Sum; modulus: number }[] {
  const { dividend, divisor } = quotient;
  const finer = others.filter(
    (other) =>
      other !== quotient && divisor % other.divisor === 0 && keyOf(other.dividend) === keyOf(dividend),
  );
  return [
    { dividend, modulus: divisor },
    ...finer.map((other) => ({ dividend: atomSum(other), modulus: divisor / other.divisor })),
  ];
}
