import { BOOL, F16, F32, I32, type IrFunction, isFloat, Op, roundF16, type ScalarType } from '@lanewise/ir';
import { Random } from './random.js';

/** The numbers that a shader tests its values against, which chance alone would rarely give it. */
export interface Landmarks {
  readonly floats: readonly number[];
  readonly integers: readonly number[];
}

/** A larger integer is more likely to make a loop endless than to reach a block. */
const MAX_LANDMARK = 300;

export function landmarksOf(functions: readonly IrFunction[]): Landmarks {
  const floats = new Set([0, 1]);
  const integers = new Set([0, 1]);
  for (const fn of functions) {
    for (const inst of fn.insts()) {
      const op = fn.op(inst);
      if (op === Op.Switch) for (const selector of fn.cases(inst).selectors.flat()) integers.add(selector);
      if (op < Op.Equal || op > Op.GreaterEqual) continue;
      for (const arg of fn.args(inst)) {
        const { type, value } = fn.constantOf(arg) ?? {};
        if (typeof value === 'number' && Math.abs(value) <= MAX_LANDMARK)
          (isFloat(type) ? floats : integers).add(value);
      }
    }
  }
  return { floats: [...floats], integers: [...integers] };
}

type Range = readonly [low: number, high: number];

// A seed takes the next of each list. The lengths differ, so that the pairings keep changing.
const FLOAT_RANGES: readonly Range[] = [
  [0.05, 1],
  [-1, 1],
  [0.1, 0.6],
  [0, 3],
  [-1, 1],
  [0.3, 1.2],
  [-6, 6],
];
const SETTING_RANGES: readonly Range[] = [
  [4, 4],
  [1, 3],
  [1, 1],
  [0, 2],
  [2, 2],
  [1, 8],
  [0, 1],
  [2, 5],
  [16, 16],
  [-1, 4],
  [3, 40],
];
const DATA_RANGES: readonly Range[] = [
  [0, 3],
  [0, 1],
  [0, 2 ** 32 - 1],
  [0, 40],
  [-2, 8],
];

/** The character of one seed's inputs. Values that agree with each other reach more code than independent ones. */
export class Palette {
  readonly #floats: Range;
  readonly #settings: Range;
  readonly #data: Range;
  /** How often a value is a landmark instead. */
  readonly #oddity: number;

  constructor(
    readonly seed: number,
    readonly landmarks: Landmarks,
  ) {
    this.#floats = FLOAT_RANGES[seed % FLOAT_RANGES.length];
    this.#settings = SETTING_RANGES[seed % SETTING_RANGES.length];
    this.#data = DATA_RANGES[seed % DATA_RANGES.length];
    this.#oddity = [0, 0, 0.15, 0.4][seed % 4];
  }

  /** The stream for one input, which is the same whatever else the shader declares. */
  stream(...keys: readonly (number | string)[]): Random {
    return new Random(this.seed, ...keys);
  }

  /** A scalar of bulk data. */
  data(scalar: ScalarType, random: Random): number {
    return this.#draw(scalar, random, this.#data, this.#oddity / 3);
  }

  /** A scalar that steers the shader: a size, a count, a mode. */
  setting(scalar: ScalarType, random: Random): number {
    return this.#draw(scalar, random, this.#settings, this.#oddity);
  }

  #draw(scalar: ScalarType, random: Random, [low, high]: Range, oddity: number): number {
    if (scalar === BOOL) return random.integer(0, 1);
    const isOdd = random.chance(oddity);
    if (isFloat(scalar))
      return fitted(scalar, isOdd ? random.pick(this.landmarks.floats) : random.real(...this.#floats));
    const value = isOdd ? random.pick(this.landmarks.integers) : random.integer(low, high);
    return scalar === I32 ? value | 0 : Math.abs(value);
  }
}

export const fitted = (scalar: ScalarType, value: number): number =>
  scalar === F32 ? Math.fround(value) : scalar === F16 ? roundF16(value) : value;
