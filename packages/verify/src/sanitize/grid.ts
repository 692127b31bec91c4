import type { Invocation } from './finding.js';

/** A set of the axes along which two invocations differ, as bits: three of the workgroup, then three of the dispatch. */
export type Axes = number;

export const laneAxis = (axis: number): Axes => 1 << axis;
export const workgroupAxis = (axis: number): Axes => 8 << axis;
export const ACROSS_WORKGROUPS: Axes = 0b111000;

const coordinatesIn = ([x = 1, y = 1]: readonly number[], index: number): number[] => [
  index % x,
  Math.floor(index / x) % y,
  Math.floor(index / (x * y)),
];

function axesBetween([x = 1, y = 1]: readonly number[], a: number, b: number): Axes {
  const [rowA, rowB] = [Math.floor(a / x), Math.floor(b / x)];
  return (
    Number(a % x !== b % x) +
    2 * Number(rowA % y !== rowB % y) +
    4 * Number(Math.floor(rowA / y) !== Math.floor(rowB / y))
  );
}

/** How the invocations of a run are laid out. Those of a draw count as one row. */
export class Grid {
  readonly #width: number;

  constructor(
    readonly size: readonly number[] | undefined,
    readonly dispatch: readonly number[] = [],
  ) {
    this.#width = size?.reduce((a, b) => a * b) ?? Infinity;
  }

  invocation(index: number): Invocation {
    if (!this.size) return { index };
    const workgroup = coordinatesIn(this.dispatch, Math.floor(index / this.#width));
    return { index, local: coordinatesIn(this.size, index % this.#width), workgroup };
  }

  between(a: number, b: number): Axes {
    const width = this.#width;
    if (!this.size) return Number(a !== b);
    return (
      axesBetween(this.size, a % width, b % width) +
      8 * axesBetween(this.dispatch, Math.floor(a / width), Math.floor(b / width))
    );
  }
}
