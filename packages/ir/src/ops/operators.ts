import { isMatrixProduct } from '../types.js';
import { type AbstractFunction, componentwise, DIVISION_BY_ZERO, fitAbstract } from './arithmetic.js';
import type { Evaluation } from './info.js';
import { matrixProduct } from './linear-algebra.js';

export const SHIFT_TOO_WIDE = 'a 32-bit value can be shifted by at most 31';
const BITS_LOST = 'significant bits are shifted out';

/** The lowest integer is its own negation, abstract ones included. */
export const negateAbstract = (a: bigint): bigint => BigInt.asIntN(64, -a);

export const negate: Evaluation = componentwise((n, a) => n.round(-a), negateAbstract);
export const not: Evaluation = componentwise((_, a) => a ^ 1);
export const complement: Evaluation = componentwise(
  (n, a) => n.round(~a),
  (a) => ~a,
);

export const add: Evaluation = componentwise(
  (n, a, b) => n.add(a, b),
  (a, b, _, outcome) => fitAbstract(a + b, outcome),
);
export const subtract: Evaluation = componentwise(
  (n, a, b) => n.subtract(a, b),
  (a, b, _, outcome) => fitAbstract(a - b, outcome),
);

const scale = componentwise(
  (n, a, b) => n.multiply(a, b),
  (a, b, _, outcome) => fitAbstract(a * b, outcome),
);

export const multiply: Evaluation = (type, argTypes, immediate, outcome) => {
  const isProduct = isMatrixProduct(argTypes[0], argTypes[1]);
  return (isProduct ? matrixProduct : scale)(type, argTypes, immediate, outcome);
};

function abstractDivision(result: (a: bigint, b: bigint) => bigint): AbstractFunction {
  return (a, b, _, outcome) => {
    if (b === 0n) {
      outcome.forbid(DIVISION_BY_ZERO);
      return a;
    }
    fitAbstract(a / b, outcome);
    return result(a, b);
  };
}

export const divide: Evaluation = componentwise(
  (n, a, b) => n.divide(a, b),
  abstractDivision((a, b) => a / b),
);
export const remainder: Evaluation = componentwise(
  (n, a, b) => n.remainder(a, b),
  abstractDivision((a, b) => a % b),
);

export const and: Evaluation = componentwise(
  (n, a, b) => n.round(a & b),
  (a, b) => a & b,
);
export const or: Evaluation = componentwise(
  (n, a, b) => n.round(a | b),
  (a, b) => a | b,
);
export const xor: Evaluation = componentwise(
  (n, a, b) => n.round(a ^ b),
  (a, b) => a ^ b,
);

export const shiftLeft: Evaluation = componentwise(
  (n, a, b) => {
    const shifted = n.round(a << b);
    if (b > 31) n.outcome.forbid(SHIFT_TOO_WIDE);
    else if ((n.isSigned ? shifted >> b : shifted >>> b) !== a) n.outcome.forbid(BITS_LOST);
    return shifted;
  },
  (a, b, _, outcome) => fitAbstract(a << (b < 64n ? b : 64n), outcome),
);
export const shiftRight: Evaluation = componentwise(
  (n, a, b) => {
    if (b > 31) n.outcome.forbid(SHIFT_TOO_WIDE);
    return n.isSigned ? a >> b : a >>> b;
  },
  (a, b) => a >> (b < 64n ? b : 64n),
);

export const equal: Evaluation = componentwise(
  (_, a, b) => (a === b ? 1 : 0),
  (a, b) => (a === b ? 1 : 0),
);
export const notEqual: Evaluation = componentwise(
  (_, a, b) => (a !== b ? 1 : 0),
  (a, b) => (a !== b ? 1 : 0),
);
export const less: Evaluation = componentwise(
  (_, a, b) => (a < b ? 1 : 0),
  (a, b) => (a < b ? 1 : 0),
);
export const lessEqual: Evaluation = componentwise(
  (_, a, b) => (a <= b ? 1 : 0),
  (a, b) => (a <= b ? 1 : 0),
);
export const greater: Evaluation = componentwise(
  (_, a, b) => (a > b ? 1 : 0),
  (a, b) => (a > b ? 1 : 0),
);
export const greaterEqual: Evaluation = componentwise(
  (_, a, b) => (a >= b ? 1 : 0),
  (a, b) => (a >= b ? 1 : 0),
);
