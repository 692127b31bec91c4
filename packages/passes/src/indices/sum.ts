import type { Range } from '@lanewise/analysis';
import type { Value } from '@lanewise/ir';

/** `constant + factor * atom + …`, in unbounded integers. */
export interface Sum {
  /** In order of their atoms' ranks. No factor is zero. */
  readonly terms: readonly Term[];
  readonly constant: number;
}

export interface Term {
  readonly atom: Atom;
  readonly factor: number;
}

/** What a sum does not look into. Equal atoms are one object. */
export type Atom = Leaf | Quotient;

interface Ranked {
  readonly id: number;
  /** Greater for an atom that changes more often, so a sum starts with what a loop does not change. */
  readonly rank: number;
}

export interface Leaf extends Ranked {
  readonly value: Value;
}

/** `dividend / divisor`, rounded down. Wherever it is used, the dividend lies between 0 and 2³² - 1. */
export interface Quotient extends Ranked {
  readonly dividend: Sum;
  readonly divisor: number;
}

export const isQuotient = (atom: Atom): atom is Quotient => 'dividend' in atom;

export const constantSum = (constant: number): Sum => ({ terms: [], constant });

export const atomSum = (atom: Atom): Sum => ({ terms: [{ atom, factor: 1 }], constant: 0 });

/** The one atom that `sum` is, if it is no more than that. */
export const soleAtom = ({ terms, constant }: Sum): Atom | undefined =>
  terms.length === 1 && terms[0].factor === 1 && constant === 0 ? terms[0].atom : undefined;

/** `a + factor * b`. */
export function plus(a: Sum, b: Sum, factor = 1): Sum {
  const factors = new Map(a.terms.map((term) => [term.atom, term.factor]));
  for (const term of b.terms) factors.set(term.atom, (factors.get(term.atom) ?? 0) + factor * term.factor);
  const terms = [...factors].flatMap(([atom, factor]) => (factor === 0 ? [] : { atom, factor }));
  terms.sort((x, y) => x.atom.rank - y.atom.rank || x.atom.id - y.atom.id);
  return { terms, constant: a.constant + factor * b.constant };
}

export const times = (sum: Sum, factor: number): Sum => plus(constantSum(0), sum, factor);

/** Beyond this, a product of two factors could not be exact in a double. */
const isSmall = (number: number): boolean => Math.abs(number) <= 2 ** 32;

export const hasSmallFactors = ({ terms, constant }: Sum): boolean =>
  isSmall(constant) && terms.every(({ factor }) => isSmall(factor));

const ANY: Range = { min: -Infinity, max: Infinity };

/** The range of `sum`, taking its atoms to be independent. */
export function rangeOfSum({ terms, constant }: Sum, rangeOfLeaf: (value: Value) => Range): Range {
  let [min, max] = [constant, constant];
  for (const { atom, factor } of terms) {
    const range = isQuotient(atom) ? rangeOfQuotient(atom, rangeOfLeaf) : rangeOfLeaf(atom.value);
    const ends = [factor * range.min, factor * range.max];
    // Past this, the additions could round.
    if (ends.some((end) => Math.abs(end) > 2 ** 48)) return ANY;
    min += Math.min(...ends);
    max += Math.max(...ends);
  }
  return { min, max };
}

function rangeOfQuotient({ dividend, divisor }: Quotient, rangeOfLeaf: (value: Value) => Range): Range {
  const { min, max } = rangeOfSum(dividend, rangeOfLeaf);
  return {
    min: Math.floor(Math.max(min, 0) / divisor),
    max: Math.floor(Math.min(max, 2 ** 32 - 1) / divisor),
  };
}

/** `sum` as `divisor * whole + rest`, where `whole` takes each term that `divisor` divides. */
export function splitBy({ terms, constant }: Sum, divisor: number): { whole: Sum; rest: Sum } {
  const wholes = terms.filter(({ factor }) => factor % divisor === 0);
  const carried = Math.floor(constant / divisor);
  return {
    whole: {
      terms: wholes.map(({ atom, factor }) => ({ atom, factor: factor / divisor })),
      constant: carried,
    },
    rest: {
      terms: terms.filter(({ factor }) => factor % divisor !== 0),
      constant: constant - carried * divisor,
    },
  };
}

export const keyOf = ({ terms, constant }: Sum): string =>
  `${terms.map(({ atom, factor }) => `${factor}*${atom.id}`).join()}+${constant}`;
