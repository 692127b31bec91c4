/** How far the WGSL specification lets a device's float result lie from the true one. */
import { F16, Op, type Type } from '@lanewise/ir';

export type Range = readonly [low: number, high: number];

export interface Accuracy {
  /** Where each float argument is drawn from. The last range serves for the rest. */
  readonly domains: readonly Range[];
  /** The error allowed in a result. `ulp` gives the unit in the last place at a magnitude. */
  readonly bound: (result: number, ulp: (x: number) => number, isHalf: boolean) => number;
}

const WIDE: Range = [-40, 40];
const SMALL: Range = [-2, 2];
const POSITIVE: Range = [0.01, 50];

const ulps = (single: number, half: number, ...domains: Range[]): Accuracy => ({
  domains,
  bound: (result, ulp, isHalf) => (isHalf ? half : single) * ulp(result),
});

/** An inherited accuracy: `steps` roundings of intermediate values up to `magnitude`. */
const inherited = (steps: number, magnitude: number, ...domains: Range[]): Accuracy => ({
  domains,
  bound: (result, ulp) => steps * ulp(Math.max(magnitude, Math.abs(result))),
});

const absolute = (single: number, half: number, ...domains: Range[]): Accuracy => ({
  domains,
  bound: (_result, _ulp, isHalf) => (isHalf ? half : single),
});

const worseOf = (a: Accuracy, b: Accuracy): Accuracy => ({
  domains: a.domains,
  bound: (...args) => Math.max(a.bound(...args), b.bound(...args)),
});

const EXACT = ulps(0, 0, WIDE);
const ROUNDED = ulps(1, 1, WIDE);
const ARC_TANGENT = ulps(4096, 5, WIDE);
const LOGARITHM = worseOf(ulps(3, 3, POSITIVE), absolute(2 ** -21, 2 ** -7));
const WAVE = absolute(2 ** -11, 2 ** -7, [-Math.PI, Math.PI]);
const EXPONENTIAL = (log: (x: number) => number): Accuracy => ({
  domains: [[-8, 8]],
  bound: (result, ulp, isHalf) => ((isHalf ? 1 : 3) + 2 * Math.abs(log(result))) * ulp(result),
});
const SUM_OF_PRODUCTS = inherited(7, 8, SMALL);
const LANE_SUM = inherited(16, 8, SMALL);
const LANE_PRODUCT = ulps(32, 32, [0.7, 1.3]);

const ACCURACIES: Partial<Record<Op, Accuracy>> = {
  [Op.Add]: ROUNDED,
  [Op.Subtract]: ROUNDED,
  [Op.Multiply]: ROUNDED,
  [Op.Divide]: ulps(2.5, 2.5, WIDE, POSITIVE),
  [Op.Remainder]: inherited(2, 4, [-4, 4], [0.9, 3]),
  [Op.Convert]: ROUNDED,
  [Op.Acos]: worseOf(absolute(6.77e-5, 3.91e-3, [-1, 1]), ARC_TANGENT),
  [Op.Acosh]: worseOf(inherited(6, 1, [1.2, 20]), LOGARITHM),
  [Op.Asin]: worseOf(absolute(6.81e-5, 3.91e-3, [-1, 1]), ARC_TANGENT),
  [Op.Asinh]: worseOf(inherited(24, 1, [-1, 20]), LOGARITHM),
  [Op.Atan]: ARC_TANGENT,
  [Op.Atan2]: ARC_TANGENT,
  [Op.Atanh]: worseOf(inherited(6, 1, [-0.9, 0.9]), LOGARITHM),
  [Op.Clamp]: ulps(0, 0, WIDE, [-30, 0], [0, 30]),
  [Op.Cos]: WAVE,
  [Op.Cosh]: inherited(8, 1, SMALL),
  [Op.Cross]: inherited(3, 4, SMALL),
  [Op.Degrees]: ulps(2, 2, WIDE),
  // The specification sets no bound; this is that of the plain expansion.
  [Op.Determinant]: inherited(24, 2, [-1, 1]),
  [Op.Distance]: ulps(8, 8, WIDE),
  [Op.Dot]: SUM_OF_PRODUCTS,
  [Op.Exp]: EXPONENTIAL(Math.log),
  [Op.Exp2]: EXPONENTIAL(Math.log2),
  [Op.Fma]: inherited(2, 4, SMALL),
  [Op.Fract]: inherited(1, 0.5, WIDE),
  [Op.InverseSqrt]: ulps(2, 2, POSITIVE),
  [Op.Length]: ulps(7, 7, WIDE),
  [Op.Log]: LOGARITHM,
  [Op.Log2]: LOGARITHM,
  [Op.Mix]: inherited(4, 4, SMALL),
  [Op.Normalize]: ulps(10, 10, WIDE),
  [Op.Pow]: ulps(30, 30, [0.25, 4], SMALL),
  [Op.QuantizeToF16]: ulps(2 ** 13, 1, WIDE),
  [Op.Radians]: ulps(2, 2, WIDE),
  [Op.Reflect]: inherited(9, 4, [-1, 1]),
  [Op.Refract]: inherited(16, 2, [-1, 1], [-0.5, 0.5], [0.2, 0.9]),
  [Op.Saturate]: ulps(0, 0, SMALL),
  [Op.Sin]: WAVE,
  [Op.Sinh]: inherited(8, 1, SMALL),
  [Op.Smoothstep]: inherited(10, 1, [-2, -0.5], [0.5, 2], SMALL),
  [Op.Sqrt]: ulps(4.5, 4.5, POSITIVE),
  [Op.Tan]: absolute(5 * 2 ** -11, 5 * 2 ** -7, [-1, 1]),
  [Op.Tanh]: worseOf(inherited(18, 1, SMALL), absolute(1e-5, 1e-5)),
  [Op.Pack2x16snorm]: ulps(0, 0, [-1.2, 1.2]),
  [Op.Pack2x16unorm]: ulps(0, 0, [-0.2, 1.2]),
  [Op.Pack4x8snorm]: ulps(0, 0, [-1.2, 1.2]),
  [Op.Pack4x8unorm]: ulps(0, 0, [-0.2, 1.2]),
  [Op.Unpack2x16snorm]: ulps(3, 3, WIDE),
  [Op.Unpack2x16unorm]: ulps(3, 3, WIDE),
  [Op.Unpack4x8snorm]: ulps(3, 3, WIDE),
  [Op.Unpack4x8unorm]: ulps(3, 3, WIDE),
  [Op.SubgroupAdd]: LANE_SUM,
  [Op.SubgroupExclusiveAdd]: LANE_SUM,
  [Op.SubgroupInclusiveAdd]: LANE_SUM,
  [Op.SubgroupMul]: LANE_PRODUCT,
  [Op.SubgroupExclusiveMul]: LANE_PRODUCT,
  [Op.SubgroupInclusiveMul]: LANE_PRODUCT,
};

export function accuracyOf(op: Op, params: readonly Type[]): Accuracy {
  if (op === Op.Multiply && params.some((type) => type.kind === 'matrix')) return SUM_OF_PRODUCTS;
  return ACCURACIES[op] ?? EXACT;
}

/** The unit in the last place of a float type. */
export function ulpOf(scalar: Type): (x: number) => number {
  const [bits, lowest] = scalar === F16 ? [10, -14] : [23, -126];
  return (x) => 2 ** (Math.max(Math.floor(Math.log2(Math.abs(x))), lowest) - bits);
}
