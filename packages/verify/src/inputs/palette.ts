import {
  BOOL,
  hasTrait,
  I32,
  type IrFunction,
  isFloat,
  isInteger,
  Op,
  type ScalarType,
  Trait,
} from '@lanewise/ir';
import { Random } from '../random.js';
import { fitted } from './names.js';

/** The numbers that a shader compares or divides its values by, which chance alone would rarely give it. */
export interface Landmarks {
  readonly floats: readonly number[];
  readonly integers: readonly number[];
}

export const NO_LANDMARKS: Landmarks = { floats: [0], integers: [0] };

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

/** The lengths of runtime-sized arrays. A long one keeps indices in bounds; a short one keeps loops over it short. */
const LENGTHS = [1024, 64, 4096, 253];

/** What one seed's inputs are like. Values that agree with each other reach more code than independent ones. */
export interface Character {
  /** Without a range, each value picks its own. */
  readonly floats: Range | undefined;
  /** The range of floats in bulk data, if it is not `floats`. */
  readonly floatData?: Range;
  /** The range of integers that are sizes, counts and modes, and of those in bulk data. */
  readonly settings: Range | undefined;
  readonly data: Range;
  /** What each integer setting is multiplied by. */
  readonly unit?: number;
  /** How often a value is a landmark instead. */
  readonly oddity: number;
  /** Whether floats are multiples of a half, so that some are whole and some are equal. */
  readonly isCoarse: boolean;
  /** Whether matrices are close to the identity, which keeps what they transform in view. */
  readonly hasMildMatrices: boolean;
  readonly hasNonFinite: boolean;
  /** Whether uniforms that are named like a tensor's shape, strides and size are made to agree. */
  readonly hasTensors: boolean;
  /** The length of the last two axes of every tensor. By default they vary. */
  readonly tensorAxis?: number;
  readonly variesOverrides: boolean;
  /** The length of each runtime-sized array. */
  readonly length: number;
  /** Whether an array whose length the shader never asks for is far longer, so that made-up sizes fit in it. */
  readonly isRoomy: boolean;
  readonly subgroupSize: number;
  readonly texelScale: number;
  /** The number of workgroups along each axis, given the size of one. */
  readonly dispatch: (size: readonly number[], random: Random) => number[];
}

/** Few seeds use an axis that the workgroup lacks, since a shader may not expect it. */
function someWorkgroups([x, y, z]: readonly number[], random: Random): number[] {
  const across = (size: number): number => (random.chance(size > 1 ? 0.6 : 0.3) ? 2 : 1);
  return [x * y * z < 8 ? random.integer(3, 8) : random.pick([1, 2, 2, 3, 5]), across(y), across(z)];
}

/** Characters that differ as much as they can, sensible or not. */
export function variedCharacter(seed: number, nonFinite = false): Character {
  return {
    floats: FLOAT_RANGES[seed % FLOAT_RANGES.length],
    settings: SETTING_RANGES[seed % SETTING_RANGES.length],
    data: DATA_RANGES[seed % DATA_RANGES.length],
    oddity: [0, 0, 0.15, 0.4][seed % 4],
    isCoarse: seed % 11 === 4 || seed % 11 === 8,
    hasMildMatrices: seed % 7 > 3,
    hasNonFinite: nonFinite && seed % 8 === 7,
    hasTensors: seed % 6 !== 5,
    variesOverrides: seed % 2 === 1,
    length: LENGTHS[(seed >> 1) % LENGTHS.length],
    isRoomy: seed % 7 === 3,
    subgroupSize: [32, 8, 64, 4, 16][seed % 5],
    texelScale: seed % 9 === 7 ? 20 : 1,
    dispatch: seed % 3 === 0 ? () => [1, 1, 1] : someWorkgroups,
  };
}

/** Draws the scalars of one seed's inputs. */
export class Palette {
  constructor(
    readonly seed: number,
    readonly landmarks: Landmarks,
    readonly character: Character,
  ) {}

  /** The stream for one input, which is the same whatever else the shader declares. */
  stream(...keys: readonly (number | string)[]): Random {
    return new Random(this.seed, ...keys);
  }

  /** A scalar of bulk data. */
  data(scalar: ScalarType, random: Random): number {
    const { hasNonFinite, data, floats, floatData = floats, oddity } = this.character;
    if (hasNonFinite && isFloat(scalar) && random.chance(0.03)) return random.pick(NON_FINITE);
    return this.#draw(scalar, random, data, floatData, oddity / 2);
  }

  /** A scalar that steers the shader: a size, a count, a mode. */
  setting(scalar: ScalarType, random: Random): number {
    const { settings = random.pick(MIXED_SETTINGS), floats, oddity, unit = 1 } = this.character;
    return this.#draw(scalar, random, settings, floats, oddity) * (isInteger(scalar) ? unit : 1);
  }

  #draw(
    scalar: ScalarType,
    random: Random,
    integers: Range,
    floats: Range | undefined,
    oddity: number,
  ): number {
    if (scalar === BOOL) return random.integer(0, 1);
    const isOdd = oddity > 0 && random.chance(oddity);
    if (isFloat(scalar)) {
      const range = floats ?? random.pick(MIXED_FLOATS);
      const real = isOdd ? random.pick(this.landmarks.floats) : random.real(range[0], range[1]);
      return fitted(scalar, this.character.isCoarse ? Math.ceil(real * 2) / 2 + 0 : real);
    }
    const value = isOdd ? random.pick(this.landmarks.integers) : random.integer(integers[0], integers[1]);
    return scalar === I32 ? value | 0 : Math.abs(value);
  }
}
