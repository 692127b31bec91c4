import { ABSTRACT_INT } from '../types.js';
import type { Datum } from '../values.js';
import { type Arithmetic, arithmeticOf, fitAbstract, numberOf } from './arithmetic.js';
import type { Evaluation } from './info.js';

type Vector = readonly number[];
type Matrix = readonly Vector[];

/** The components of a vector or a scalar, to compute with. */
function vectorOf(datum: Datum): Vector {
  if (typeof datum !== 'object') return [numberOf(datum)];
  for (let i = 0; i < datum.length; i++) if (typeof datum[i] !== 'number') return datum.map(numberOf);
  return datum as Vector;
}

const matrixOf = (datum: Datum): Matrix => (datum as readonly Datum[]).map(vectorOf);

function geometric(compute: (n: Arithmetic, a: Vector, b: Vector, c: Vector) => Datum): Evaluation {
  return (type, { length: arity }, _, outcome) => {
    const n = arithmeticOf(type, outcome);
    return (a, b, c) =>
      compute(n, vectorOf(a), arity > 1 ? vectorOf(b) : NO_VECTOR, arity > 2 ? vectorOf(c) : NO_VECTOR);
  };
}

const NO_VECTOR: Vector = [];

function dotOf(n: Arithmetic, a: Vector, b: Vector): number {
  let sum = n.multiply(a[0], b[0]);
  for (let i = 1; i < a.length; i++) sum = n.add(sum, n.multiply(a[i], b[i]));
  return sum;
}

const lengthOf = (n: Arithmetic, a: Vector): number =>
  a.length === 1 ? Math.abs(a[0]) : n.round(Math.sqrt(dotOf(n, a, a)));

const difference = (n: Arithmetic, a: Vector, b: Vector): Vector => a.map((x, i) => n.subtract(x, b[i]));
const scaled = (n: Arithmetic, factor: number, a: Vector): Vector => a.map((x) => n.multiply(factor, x));

/** `a * d - b * c` */
const minor = (n: Arithmetic, a: number, b: number, c: number, d: number): number =>
  n.subtract(n.multiply(a, d), n.multiply(b, c));

const abstractDot: Evaluation = (_type, _argTypes, _immediate, outcome) => (a, b) => {
  const right = b as readonly bigint[];
  const fit = (x: bigint): bigint => fitAbstract(x, outcome);
  return (a as readonly bigint[]).reduce((sum, x, i) => fit(sum + fit(x * right[i])), 0n);
};

const concreteDot = geometric(dotOf);

export const dot: Evaluation = (type, ...rest) =>
  (type === ABSTRACT_INT ? abstractDot : concreteDot)(type, ...rest);

export const length: Evaluation = geometric(lengthOf);
export const distance: Evaluation = geometric((n, a, b) => lengthOf(n, difference(n, a, b)));

export const normalize: Evaluation = geometric((n, a) => {
  const size = lengthOf(n, a);
  if (size === 0) n.outcome.leaveOpen('the vector has no length');
  return a.map((x) => n.divide(x, size));
});

export const cross: Evaluation = geometric((n, a, b) => [
  minor(n, a[1], a[2], b[1], b[2]),
  minor(n, a[2], a[0], b[2], b[0]),
  minor(n, a[0], a[1], b[0], b[1]),
]);

export const faceForward: Evaluation = geometric((n, a, b, c) => (dotOf(n, b, c) < 0 ? a : a.map((x) => -x)));

export const reflect: Evaluation = geometric((n, incident, normal) =>
  difference(n, incident, scaled(n, n.multiply(2, dotOf(n, normal, incident)), normal)),
);

export const refract: Evaluation = geometric((n, incident, normal, [ratio]) => {
  const cosine = dotOf(n, normal, incident);
  const k = n.subtract(1, n.multiply(n.multiply(ratio, ratio), n.subtract(1, n.multiply(cosine, cosine))));
  if (k < 0) return incident.map(() => 0);
  const along = n.add(n.multiply(ratio, cosine), n.round(Math.sqrt(k)));
  return difference(n, scaled(n, ratio, incident), scaled(n, along, normal));
});

/** Expands along the first row. */
function determinantOf(n: Arithmetic, columns: Matrix): number {
  if (columns.length === 1) return columns[0][0];
  let sum = 0;
  for (let i = 0; i < columns.length; i++) {
    const rest = columns.filter((_, j) => j !== i).map((column) => column.slice(1));
    const term = n.multiply(columns[i][0], determinantOf(n, rest));
    sum = i % 2 === 0 ? n.add(sum, term) : n.subtract(sum, term);
  }
  return sum;
}

export const determinant: Evaluation = (type, _argTypes, _immediate, outcome) => (a) =>
  determinantOf(arithmeticOf(type, outcome), matrixOf(a));

export const transpose: Evaluation = () => (a) => {
  const columns = a as Matrix;
  return columns[0].map((_, row) => columns.map((column) => column[row]));
};

function transform(n: Arithmetic, columns: Matrix, vector: Vector): Vector {
  return columns[0].map((first, row) => {
    let sum = n.multiply(first, vector[0]);
    for (let i = 1; i < vector.length; i++) sum = n.add(sum, n.multiply(columns[i][row], vector[i]));
    return sum;
  });
}

export const matrixProduct: Evaluation = (type, [left, right], _, outcome) => {
  const n = arithmeticOf(type, outcome);
  if (left.kind === 'vector') return (a, b) => matrixOf(b).map((column) => dotOf(n, vectorOf(a), column));
  if (right.kind === 'vector') return (a, b) => transform(n, matrixOf(a), vectorOf(b));
  return (a, b) => matrixOf(b).map((column) => transform(n, matrixOf(a), column));
};
