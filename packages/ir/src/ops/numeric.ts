import { ABSTRACT_FLOAT, F16 } from '../types.js';
import { type Datum, everyScalar } from '../values.js';
import { arithmeticOf, componentwise, eachComponent, numberOf } from './arithmetic.js';
import { exponentOf, powerOfTwo } from './float-bits.js';
import type { Evaluation } from './info.js';
import { negateAbstract } from './operators.js';

/** A float function that is computed in double precision and rounded once. */
export const real = (compute: (a: number, b: number) => number): Evaluation =>
  componentwise((n, a, b) => n.round(compute(a, b)));

function partial(
  compute: (a: number) => number,
  inDomain: (a: number) => boolean,
  domain: string,
): Evaluation {
  const reason = `the argument must be ${domain}`;
  return componentwise((n, a) => {
    if (!inDomain(a)) n.outcome.leaveOpen(reason);
    return n.round(compute(a));
  });
}

const isUnit = (a: number): boolean => Math.abs(a) <= 1;
const isPositive = (a: number): boolean => a > 0;

export const acos: Evaluation = partial(Math.acos, isUnit, 'from -1 to 1');
export const asin: Evaluation = partial(Math.asin, isUnit, 'from -1 to 1');
export const acosh: Evaluation = partial(Math.acosh, (a) => a >= 1, 'at least 1');
export const atanh: Evaluation = partial(Math.atanh, (a) => Math.abs(a) < 1, 'strictly between -1 and 1');
export const log: Evaluation = partial(Math.log, isPositive, 'positive');
export const log2: Evaluation = partial(Math.log2, isPositive, 'positive');
export const sqrt: Evaluation = partial(Math.sqrt, (a) => a >= 0, 'at least 0');

export const inverseSqrt: Evaluation = componentwise((n, a) => {
  if (a <= 0) n.outcome.leaveOpen('the argument must be positive');
  return n.divide(1, n.round(Math.sqrt(a)));
});

/** Devices compute `exp2(b * log2(a))`, so a negative base has no power. */
export const pow: Evaluation = componentwise((n, a, b) => {
  if (a > 0 || (a === 0 && b > 0)) return n.round(a ** b);
  n.outcome.leaveOpen(a === 0 ? 'a base of zero needs a positive exponent' : 'the base must not be negative');
  return a === 0 && b < 0 ? Infinity : Number.NaN;
});

export const exp2: Evaluation = real((a) => (Number.isInteger(a) ? scaleByPowerOfTwo(1, a) : 2 ** a));
export const fract: Evaluation = real((a) => a - Math.floor(a));
export const step: Evaluation = real((edge, x) => (edge <= x ? 1 : 0));
export const degrees: Evaluation = componentwise((n, a) => n.multiply(a, n.divide(180, n.round(Math.PI))));
export const radians: Evaluation = componentwise((n, a) => n.multiply(a, n.divide(n.round(Math.PI), 180)));
export const fma: Evaluation = componentwise((n, a, b, c) => n.add(n.multiply(a, b), c));
export const quantizeToF16: Evaluation = componentwise((n, a) => arithmeticOf(F16, n.outcome).round(a));

export const mix: Evaluation = componentwise((n, a, b, t) =>
  n.add(n.multiply(a, n.subtract(1, t)), n.multiply(b, t)),
);

export const abs: Evaluation = componentwise(
  (n, a) => n.round(Math.abs(a)),
  (a) => (a < 0n ? negateAbstract(a) : a),
);
export const sign: Evaluation = componentwise(
  (_, a) => (a > 0 ? 1 : a < 0 ? -1 : 0),
  (a) => (a > 0n ? 1n : a < 0n ? -1n : 0n),
);

// Given one NaN, these return the other operand.
const lower = <T extends number | bigint>(a: T, b: T): T => (b < a || Number.isNaN(a) ? b : a);
const higher = <T extends number | bigint>(a: T, b: T): T => (a < b || Number.isNaN(a) ? b : a);

export const clamped = <T extends number | bigint>(x: T, low: T, high: T): T => lower(higher(x, low), high);

export const min: Evaluation = componentwise((_, a, b) => lower(a, b), lower);
export const max: Evaluation = componentwise((_, a, b) => higher(a, b), higher);
export const saturate: Evaluation = componentwise((_, a) => clamped(a, 0, 1));

const CROSSED_BOUNDS = 'the low bound is above the high bound';

export const clamp: Evaluation = componentwise(
  (n, x, low, high) => {
    // For floats a device may take the median instead.
    if (low > high) n.outcome[n.isFloat ? 'leaveOpen' : 'forbid'](CROSSED_BOUNDS);
    return clamped(x, low, high);
  },
  (x, low, high, outcome) => {
    if (low > high) outcome.forbid(CROSSED_BOUNDS);
    return clamped(x, low, high);
  },
);

export const smoothstep: Evaluation = componentwise((n, low, high, x) => {
  if (low === high) n.outcome.leaveOpen('the two edges are equal');
  const t = clamped(n.divide(n.subtract(x, low), n.subtract(high, low)), 0, 1);
  return n.multiply(n.multiply(t, t), n.subtract(3, n.multiply(2, t)));
});

/** `x * 2^exponent`, in steps that are each a normal number, the one that may round last. */
function scaleByPowerOfTwo(x: number, exponent: number): number {
  const total = clamped(exponent, -3000, 3000);
  let scaled = x * powerOfTwo(total % 1000);
  for (let left = Math.trunc(total / 1000); left !== 0; left -= Math.sign(left))
    scaled *= powerOfTwo(1000 * Math.sign(left));
  return scaled;
}

export const ldexp: Evaluation = (type, _argTypes, _immediate, outcome) => {
  const n = arithmeticOf(type, outcome);
  return eachComponent(type, (a, b) => {
    // Chrome wraps an abstract exponent to 32 bits; beside an abstract float, only after checking it.
    const exponent = typeof b === 'bigint' ? Number(BigInt.asIntN(32, b)) : (b as number);
    const checked = type.scalar === ABSTRACT_FLOAT ? Number(b) : exponent;
    if (checked > n.bias + 1) n.outcome.leaveOpen(`the exponent must be at most ${n.bias + 1}`);
    return n.round(scaleByPowerOfTwo(numberOf(a), exponent));
  });
};

/** An operation whose result is a struct of two componentwise parts. */
function split(first: (a: number) => Datum, second: (a: number, isAbstract: boolean) => Datum): Evaluation {
  return (_, [argType]) => {
    const firstPart = eachComponent(argType, (a) => first(numberOf(a)));
    const secondPart = eachComponent(argType, (a) => second(numberOf(a), argType.scalar === ABSTRACT_FLOAT));
    return (a) => [firstPart(a, 0, 0, 0), secondPart(a, 0, 0, 0)];
  };
}

const frexpExponent = (a: number): number => (a === 0 || !Number.isFinite(a) ? 0 : exponentOf(a) + 1);

export const frexp: Evaluation = split(
  (a) => scaleByPowerOfTwo(a, -frexpExponent(a)),
  (a, isAbstract) => (isAbstract ? BigInt(frexpExponent(a)) : frexpExponent(a)),
);
export const modf: Evaluation = split((a) => a - Math.trunc(a), Math.trunc);

export const all: Evaluation = () => (a) => (everyScalar(a, (x) => x !== 0) ? 1 : 0);
export const any: Evaluation = () => (a) => (everyScalar(a, (x) => x === 0) ? 0 : 1);

const choose = (ifFalse: Datum, ifTrue: Datum, condition: Datum): Datum => (condition ? ifTrue : ifFalse);

export const select: Evaluation = (_, argTypes) => eachComponent(argTypes[2], choose);
