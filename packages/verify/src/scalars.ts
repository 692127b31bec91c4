import {
  BOOL,
  F16,
  F32,
  hasTrait,
  I32,
  type IrFunction,
  isFloat,
  Op,
  roundF16,
  type ScalarType,
  Trait,
} from '@lanewise/ir';
import { Random } from './random.js';

/** The numbers that a shader compares or divides its values by, which chance alone would rarely give it. */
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
      if (!hasTrait(op, Trait.Comparison) && op !== Op.Divide && op !== Op.Remainder) continue;
      for (const arg of fn.args(inst)) {
        const { type, value } = fn.constantOf(arg) ?? {};
        if (typeof value !== 'number' || Math.abs(value) > MAX_LANDMARK) continue;
        if (isFloat(type)) floats.add(value);
        else integers.add(value).add(value + 1);
      }
    }
  }
  return { floats: [...floats], integers: [...integers] };
}

type Range = readonly [low: number, high: number];

// A seed takes the next of each list. The lengths differ, so that the pairings keep changing.
// Without a range, each value picks its own.
const FLOAT_RANGES: readonly (Range | undefined)[] = [
  [0.05, 1],
  [-1, 1],
  undefined,
  [0.1, 0.6],
  [0, 3],
  [-1, 1],
  undefined,
  [0.3, 1.2],
  [-6, 6],
];
const SETTING_RANGES: readonly (Range | undefined)[] = [
  [4, 4],
  [1, 3],
  undefined,
  [1, 1],
  [0, 2],
  [1, 8],
  [2, 2],
  undefined,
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
const MIXED_FLOATS: readonly Range[] = [
  [0, 1],
  [0, 1],
  [0, 1],
  [-1, 1],
  [-1, 1],
  [0, 0.05],
  [0.9, 1],
  [1, 4],
  [5, 60],
];
const MIXED_SETTINGS: readonly Range[] = [
  [0, 1],
  [1, 1],
  [1, 3],
  [1, 3],
  [2, 6],
  [7, 20],
  [30, 70],
];
const NON_FINITE = [Number.NaN, Infinity, -Infinity];

/** The character of one seed's inputs. Values that agree with each other reach more code than independent ones. */
export class Palette {
  /** Whether matrices are close to the identity, which keeps what they transform in view. */
  readonly hasMildMatrices: boolean;
  readonly #floats: Range | undefined;
  readonly #settings: Range | undefined;
  readonly #data: Range;
  /** How often a value is a landmark instead. */
  readonly #oddity: number;
  readonly #hasNonFinite: boolean;
  /** Whether floats are multiples of a half, so that some are whole and some are equal. */
  readonly #isCoarse: boolean;

  constructor(
    readonly seed: number,
    readonly landmarks: Landmarks,
    nonFinite: boolean,
  ) {
    this.hasMildMatrices = seed % 7 > 3;
    this.#floats = FLOAT_RANGES[seed % FLOAT_RANGES.length];
    this.#settings = SETTING_RANGES[seed % SETTING_RANGES.length];
    this.#data = DATA_RANGES[seed % DATA_RANGES.length];
    this.#oddity = [0, 0, 0.15, 0.4][seed % 4];
    this.#isCoarse = seed % 11 === 4 || seed % 11 === 8;
    this.#hasNonFinite = nonFinite && seed % 8 === 7;
  }

  /** The stream for one input, which is the same whatever else the shader declares. */
  stream(...keys: readonly (number | string)[]): Random {
    return new Random(this.seed, ...keys);
  }

  /** A scalar of bulk data. */
  data(scalar: ScalarType, random: Random): number {
    if (this.#hasNonFinite && isFloat(scalar) && random.chance(0.03)) return random.pick(NON_FINITE);
    return this.#draw(scalar, random, this.#data, this.#oddity / 2);
  }

  /** A scalar that steers the shader: a size, a count, a mode. */
  setting(scalar: ScalarType, random: Random): number {
    return this.#draw(scalar, random, this.#settings ?? random.pick(MIXED_SETTINGS), this.#oddity);
  }

  #draw(scalar: ScalarType, random: Random, integers: Range, oddity: number): number {
    if (scalar === BOOL) return random.integer(0, 1);
    const isOdd = oddity > 0 && random.chance(oddity);
    if (isFloat(scalar)) {
      const range = this.#floats ?? random.pick(MIXED_FLOATS);
      const real = isOdd ? random.pick(this.landmarks.floats) : random.real(range[0], range[1]);
      return fitted(scalar, this.#isCoarse ? Math.ceil(real * 2) / 2 + 0 : real);
    }
    const value = isOdd ? random.pick(this.landmarks.integers) : random.integer(integers[0], integers[1]);
    return scalar === I32 ? value | 0 : Math.abs(value);
  }
}

export const fitted = (scalar: ScalarType, value: number): number =>
  scalar === F32 ? Math.fround(value) : scalar === F16 ? roundF16(value) : value;
