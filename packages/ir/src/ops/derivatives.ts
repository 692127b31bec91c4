/**
 * The derivative column of the operation table.
 *
 * A formula is a WGSL expression, after any `let`s that it needs. It names the operands `a`, `b` and `c`, the result
 * `r`, and their types `A`, `B`, `C` and `R`. `d` is the derivative that it carries: going forward, the tangent of
 * one operand, and in reverse, the adjoint of the result.
 */
import { lazy } from '@lanewise/tables';
import type { Op } from '../op.js';
import type { Type } from '../terms.js';
import { opInfo } from './table.js';

export interface Derivative {
  /** For each operand, what its tangent adds to the result's. It is missing or '' where that is always zero. */
  readonly forward: readonly string[];
  /** For each operand, what it gains from the result's adjoint. Without these, there is only a forward mode. */
  readonly reverse: readonly string[] | undefined;
  /** Each component stands alone. `d` and the formula have type `R`, so a scalar operand is repeated or summed. */
  readonly isPointwise: boolean;
  /** It, or its derivative, can be infinite or NaN for finite operands. */
  readonly isSingular: boolean;
  /** Its result may be finite though an operand is not, since it picks among them. */
  readonly picks: boolean;
}

export type DerivativeRule = (operands: readonly Type[]) => Derivative;

const general = (forward: readonly string[], reverse: readonly string[] | undefined): Derivative => ({
  forward,
  reverse,
  isPointwise: false,
  isSingular: false,
  picks: false,
});
/** The Jacobian is its own transpose, so one formula serves both modes. */
const symmetric = (...formulas: string[]): Derivative => general(formulas, formulas);
const pointwise = (...formulas: string[]): Derivative => ({ ...symmetric(...formulas), isPointwise: true });
const singular = (...formulas: string[]): Derivative => ({ ...pointwise(...formulas), isSingular: true });
const picking = (...conditions: string[]): Derivative => ({
  ...pointwise(...conditions.map((condition) => `select(R(), d, ${condition})`)),
  picks: true,
});
/** Constant between its steps. */
const stepwise = (): Derivative => pointwise();

const eachColumn = ({ count }: Type, write: (column: number) => string): string[] =>
  Array.from({ length: count }, (_, column) => write(column));
const innerProduct = (matrix: Type, other: string): string =>
  eachColumn(matrix, (i) => `dot(d[${i}], ${other}[${i}])`).join(' + ');

function product([a, b]: readonly Type[]): Derivative {
  const forward = ['d * b', 'a * d'];
  switch (`${a.kind} ${b.kind}`) {
    case 'matrix matrix':
      return general(forward, ['d * transpose(b)', 'transpose(a) * d']);
    case 'matrix vector':
      return general(forward, [`A(${eachColumn(a, (i) => `d * b[${i}]`)})`, 'd * a']);
    case 'vector matrix':
      return general(forward, ['b * d', `B(${eachColumn(b, (i) => `a * d[${i}]`)})`]);
    case 'matrix scalar':
      return general(forward, ['d * b', innerProduct(a, 'a')]);
    case 'scalar matrix':
      return general(forward, [innerProduct(b, 'b'), 'a * d']);
    case 'vector scalar':
      return general(forward, ['d * b', 'dot(d, a)']);
    case 'scalar vector':
      return general(forward, ['dot(d, b)', 'a * d']);
    default:
      return pointwise(...forward);
  }
}

function lengthOf(type: Type, vector: string, signs: readonly string[]): Derivative {
  if (type.kind === 'scalar') return pointwise(...signs.map((sign) => `${sign}d * sign(${vector})`));
  return general(
    signs.map((sign) => `select(dot(${sign}d, ${vector}) / r, 0, r == 0)`),
    signs.map((sign) => `select(${sign}d / r, 0, r == 0) * (${vector})`),
  );
}

/** The matrix of cofactors, by the number of columns. */
const COFACTORS: Record<number, string> = {
  2: 'let m = A(a[1].y, -a[1].x, -a[0].y, a[0].x);',
  3: 'let m = A(cross(a[1], a[2]), cross(a[2], a[0]), cross(a[0], a[1]));',
  4: `let s = cross(a[0].xyz, a[1].xyz); let u = a[0].xyz * a[1].w - a[1].xyz * a[0].w;
    let t = cross(a[2].xyz, a[3].xyz); let v = a[2].xyz * a[3].w - a[3].xyz * a[2].w;
    let m = A(vec4(cross(a[1].xyz, v) + t * a[1].w, -dot(a[1].xyz, t)),
      vec4(cross(v, a[0].xyz) - t * a[0].w, dot(a[0].xyz, t)),
      vec4(cross(a[3].xyz, u) + s * a[3].w, -dot(a[3].xyz, s)),
      vec4(cross(u, a[2].xyz) - s * a[2].w, dot(a[2].xyz, s)));`,
};

function refraction(): Derivative {
  const shared = `let n = dot(b, a); let k = 1 - c * c * (1 - n * n); let s = sqrt(k);
    let by_n = c + c * c * n / s; let by_c = n - c * (1 - n * n) / s;`;
  const where = (type: string, formula: string): string => `${shared} select(${type}(), ${formula}, k > 0)`;
  const incident = where('R', 'c * d - by_n * dot(b, d) * b');
  return general(
    [incident, where('R', '-(c * n + s) * d - by_n * dot(d, a) * b'), where('R', 'd * (a - by_c * b)')],
    [incident, where('R', '-(c * n + s) * d - by_n * dot(d, b) * a'), where('C', 'dot(d, a - by_c * b)')],
  );
}

const SMOOTH = 'let t = clamp((c - a) / (b - a), R(), R(1)); let k = d * (6 * t * (1 - t) / (b - a));';
const RADIUS = 'let q = a * a + b * b;';
/** An invocation's place among the active ones of its subgroup. */
const RANK = 'let rank = subgroupExclusiveAdd(1u);';

const gathered = (forward: string, isSource: string): Derivative =>
  general([forward], [`${RANK} select(R(), subgroupAdd(d), ${isSource})`]);
/** Invocations that tie share the derivative. */
const extremum = (): Derivative => {
  const share = 'let won = select(R(), R(1), a == r); let share = won / subgroupAdd(won);';
  return general([`${share} subgroupAdd(d * share)`], [`${share} subgroupAdd(d) * share`]);
};
const linearAcrossLanes = (call: string) => (): Derivative => general([call], undefined);

/** By the name of the operation. One that takes floats and has no entry cannot be differentiated. */
const rules = /* @__PURE__ */ lazy(
  (): Readonly<Record<string, DerivativeRule | undefined>> => ({
    negate: () => pointwise('-d'),
    add: ([a]) => (a.kind === 'matrix' ? symmetric('d', 'd') : pointwise('d', 'd')),
    subtract: ([a]) => (a.kind === 'matrix' ? symmetric('d', '-1 * d') : pointwise('d', '-d')),
    multiply: product,
    divide: () => singular('d / b', '-d / b * r'),
    remainder: () => singular('d', '-d * trunc(a / b)'),

    abs: () => pointwise('d * sign(a)'),
    acos: () => singular('-d * inverseSqrt(1 - a * a)'),
    acosh: () => singular('d * inverseSqrt(a * a - 1)'),
    asin: () => singular('d * inverseSqrt(1 - a * a)'),
    asinh: () => pointwise('d * inverseSqrt(a * a + 1)'),
    atan: () => pointwise('d / (1 + a * a)'),
    atan2: () =>
      singular(`${RADIUS} select(d * b / q, R(), q == R())`, `${RADIUS} select(-d * a / q, R(), q == R())`),
    atanh: () => singular('d / (1 - a * a)'),
    ceil: stepwise,
    clamp: () => picking('(a >= b) & (a <= c)', '(a < b) & (b <= c)', 'max(a, b) > c'),
    cos: () => pointwise('-d * sin(a)'),
    cosh: () => singular('d * sinh(a)'),
    cross: () => general(['cross(d, b)', 'cross(a, d)'], ['cross(b, d)', 'cross(d, a)']),
    degrees: () => pointwise('degrees(d)'),
    determinant: ([a]) =>
      general([`${COFACTORS[a.count]} ${innerProduct(a, 'm')}`], [`${COFACTORS[a.count]} d * m`]),
    distance: ([a]) => lengthOf(a, 'a - b', ['', '-']),
    dot: () => general(['dot(d, b)', 'dot(a, d)'], ['d * b', 'd * a']),
    exp: () => singular('d * r'),
    exp2: () => singular('d * r * log(2)'),
    faceForward: () => symmetric('faceForward(d, b, c)'),
    floor: stepwise,
    fma: () => pointwise('d * b', 'a * d', 'd'),
    fract: () => pointwise('d'),
    // For these two, `R` is the type of the result's `fract`, the only member with a derivative.
    frexp: () => pointwise('ldexp(d, -frexp(a).exp)'),
    modf: () => pointwise('d'),
    inverseSqrt: () => singular('-0.5 * d * r / a'),
    ldexp: () => singular('ldexp(d, b)'),
    length: ([a]) => lengthOf(a, 'a', ['']),
    log: () => singular('d / a'),
    log2: () => singular('d / (a * log(2))'),
    max: () => picking('a >= b', 'a < b'),
    min: () => picking('a <= b', 'a > b'),
    mix: () => pointwise('d * (1 - c)', 'd * c', 'd * (b - a)'),
    normalize: () => ({ ...symmetric('(d - r * dot(r, d)) / length(a)'), isSingular: true }),
    pow: () =>
      singular(
        'select(select(d * b * pow(a, b - 1), d, b == R(1)), R(), b == R())',
        'select(d * r * log(a), R(), a == R())',
      ),
    quantizeToF16: () => pointwise('d'),
    radians: () => pointwise('radians(d)'),
    reflect: () =>
      general(
        ['reflect(d, b)', '-2 * (dot(d, a) * b + dot(b, a) * d)'],
        ['reflect(d, b)', '-2 * (dot(d, b) * a + dot(b, a) * d)'],
      ),
    refract: refraction,
    round: stepwise,
    saturate: () => picking('a == r'),
    select: () => picking('!c', 'c'),
    sign: stepwise,
    sin: () => pointwise('d * cos(a)'),
    sinh: () => singular('d * cosh(a)'),
    smoothstep: () => singular(`${SMOOTH} k * (t - 1)`, `${SMOOTH} -k * t`, `${SMOOTH} k`),
    sqrt: () => singular('select(0.5 * d / r, R(), r == R())'),
    step: stepwise,
    tan: () => singular('d * (1 + r * r)'),
    tanh: () => pointwise('d * (1 - r * r)'),
    transpose: () => symmetric('transpose(d)'),
    trunc: stepwise,

    dpdx: linearAcrossLanes('dpdx(d)'),
    dpdxCoarse: linearAcrossLanes('dpdxCoarse(d)'),
    dpdxFine: linearAcrossLanes('dpdxFine(d)'),
    dpdy: linearAcrossLanes('dpdy(d)'),
    dpdyCoarse: linearAcrossLanes('dpdyCoarse(d)'),
    dpdyFine: linearAcrossLanes('dpdyFine(d)'),
    fwidth: linearAcrossLanes('sign(dpdx(a)) * dpdx(d) + sign(dpdy(a)) * dpdy(d)'),
    fwidthCoarse: linearAcrossLanes(
      'sign(dpdxCoarse(a)) * dpdxCoarse(d) + sign(dpdyCoarse(a)) * dpdyCoarse(d)',
    ),
    fwidthFine: linearAcrossLanes('sign(dpdxFine(a)) * dpdxFine(d) + sign(dpdyFine(a)) * dpdyFine(d)'),

    subgroupAdd: () => symmetric('subgroupAdd(d)'),
    subgroupBroadcast: () => gathered('subgroupShuffle(d, b)', 'rank == subgroupShuffle(rank, b)'),
    subgroupBroadcastFirst: () => gathered('subgroupBroadcastFirst(d)', 'rank == 0'),
    subgroupExclusiveAdd: () =>
      general(['subgroupExclusiveAdd(d)'], ['subgroupAdd(d) - subgroupInclusiveAdd(d)']),
    subgroupInclusiveAdd: () =>
      general(['subgroupInclusiveAdd(d)'], ['subgroupAdd(d) - subgroupExclusiveAdd(d)']),
    subgroupMax: extremum,
    subgroupMin: extremum,
    subgroupShuffle: linearAcrossLanes('subgroupShuffle(d, b)'),
    subgroupShuffleDown: () =>
      general(['subgroupShuffleDown(d, b)'], [`${RANK} select(R(), subgroupShuffleUp(d, b), rank >= b)`]),
    subgroupShuffleUp: () =>
      general(
        ['subgroupShuffleUp(d, b)'],
        [`${RANK} select(R(), subgroupShuffleDown(d, b), rank + b < subgroupAdd(1u))`],
      ),
    subgroupShuffleXor: () => symmetric('subgroupShuffleXor(d, b)'),
    quadSwapDiagonal: () => symmetric('quadSwapDiagonal(d)'),
    quadSwapX: () => symmetric('quadSwapX(d)'),
    quadSwapY: () => symmetric('quadSwapY(d)'),
  }),
);

/** This column is not part of `opInfo`, so that a bundle which takes no derivatives can leave it out. */
export const derivativeRule = (op: Op): DerivativeRule | undefined => rules()[opInfo(op).name];
