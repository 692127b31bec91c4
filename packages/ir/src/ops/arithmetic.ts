import type { Type } from '../terms.js';
import { ABSTRACT_FLOAT, ABSTRACT_INT, F16, F32, I32 } from '../types.js';
import type { Datum } from '../values.js';
import { roundF16, truncateF16 } from './float-bits.js';
import type { Evaluation, Evaluator } from './info.js';
import type { Outcome } from './outcome.js';

const enum Representation {
  F32,
  I32,
  U32,
  F16,
  F64,
}

/** Arithmetic in one scalar type. Every step is rounded, so an overflow on the way is noticed. */
export class Arithmetic {
  readonly isFloat: boolean;
  readonly isSigned: boolean;
  readonly #representation: Representation;

  constructor(
    representation: Representation,
    readonly name: string,
    /** The highest exponent of a finite float. */
    readonly bias: number,
    readonly outcome: Outcome,
  ) {
    this.isFloat = bias > 0;
    this.isSigned = representation !== Representation.U32;
    this.#representation = representation;
  }

  get #overflow(): string {
    return `the result does not fit in ${this.name}`;
  }

  /** Wraps an integer, or rounds a float. */
  round(x: number): number {
    switch (this.#representation) {
      case Representation.F32:
        return this.finite(Math.fround(x));
      case Representation.I32:
        return x | 0;
      case Representation.U32:
        return x >>> 0;
      case Representation.F16:
        return this.finite(this.outcome.constant ? truncateF16(x) : roundF16(x));
      default:
        return this.finite(x);
    }
  }

  finite(x: number): number {
    if (!Number.isFinite(x)) this.outcome.leaveOpen(this.#overflow);
    return x;
  }

  /** Rounds a float on its way to a result, without the narrow range of `f16`. */
  roundWide(x: number): number {
    return this.#representation === Representation.F64 ? x : Math.fround(x);
  }

  add(a: number, b: number): number {
    return this.round(a + b);
  }

  subtract(a: number, b: number): number {
    return this.round(a - b);
  }

  multiply(a: number, b: number): number {
    return this.round(this.isFloat ? a * b : Math.imul(a, b));
  }

  divide(a: number, b: number): number {
    return this.#divides(a, b) ? this.round(a / b) : a;
  }

  remainder(a: number, b: number): number {
    if (!this.#divides(a, b)) return 0;
    return this.round(this.isFloat ? a - this.roundWide(b * Math.trunc(this.roundWide(a / b))) : a % b);
  }

  /** False where WGSL gives an integer division a special result. */
  #divides(a: number, b: number): boolean {
    if (b === 0) this.outcome.forbid(DIVISION_BY_ZERO);
    else if (b === -1 && a === -0x80000000 && !this.isFloat) this.outcome.forbid(this.#overflow);
    else return true;
    return this.isFloat;
  }
}

export const DIVISION_BY_ZERO = 'the divisor is zero';

/** The arithmetic of the components of `type`. A bool counts as unsigned. */
export function arithmeticOf({ scalar }: Type, outcome: Outcome): Arithmetic {
  if (scalar === F32) return new Arithmetic(Representation.F32, 'f32', 127, outcome);
  if (scalar === I32) return new Arithmetic(Representation.I32, 'i32', 0, outcome);
  if (scalar === ABSTRACT_FLOAT)
    return new Arithmetic(Representation.F64, 'an abstract float', 1023, outcome);
  if (scalar === F16) return new Arithmetic(Representation.F16, 'f16', 15, outcome);
  return new Arithmetic(Representation.U32, 'u32', 0, outcome);
}

/** Checks that an abstract integer has 64 bits. */
export function fitAbstract(x: bigint, outcome: Outcome): bigint {
  if (BigInt.asIntN(64, x) !== x) outcome.leaveOpen('the result does not fit in an abstract integer');
  return x;
}

/** Part `index` of a composite. A scalar stands for all of its own components. */
export const partOf = (datum: Datum, index: number): Datum =>
  typeof datum === 'object' ? datum[index] : datum;

/** A scalar to compute with. Here a bigint is a NaN with a payload. */
export const numberOf = (datum: Datum): number => (typeof datum === 'number' ? datum : Number.NaN);

export type ScalarFunction = (n: Arithmetic, a: number, b: number, c: number, d: number) => number;
export type AbstractFunction = (a: bigint, b: bigint, c: bigint, outcome: Outcome) => bigint | number;

/** Applies an evaluator of scalars to each component of `shape`. */
export function eachComponent(shape: Type, scalar: Evaluator): Evaluator {
  if (shape.kind !== 'vector' && shape.kind !== 'matrix') return scalar;
  const part = eachComponent(shape.element, scalar);
  const { count } = shape;
  return (a, b, c, d) => {
    const parts = new Array<Datum>(count);
    for (let i = 0; i < count; i++) parts[i] = part(partOf(a, i), partOf(b, i), partOf(c, i), partOf(d, i));
    return parts;
  };
}

const bigintOf = (datum: Datum | undefined): bigint => BigInt((datum ?? 0) as number | bigint);

/** An operation that works on each component alone, in the arithmetic of its first operand. */
export function componentwise(concrete: ScalarFunction, abstract?: AbstractFunction): Evaluation {
  return (type, argTypes, _, outcome) => {
    if (abstract && argTypes[0].scalar === ABSTRACT_INT)
      return eachComponent(type, (a, b, c) => abstract(a as bigint, bigintOf(b), bigintOf(c), outcome));
    const n = arithmeticOf(argTypes[0], outcome);
    return eachComponent(type, (a, b, c, d) =>
      concrete(n, numberOf(a), numberOf(b), numberOf(c), numberOf(d)),
    );
  };
}
