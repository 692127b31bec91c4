import type { Op } from './op.js';
import type { Span } from './sources.js';
import { ABSTRACT_INT, partType, type Type } from './types.js';

/**
 * A value without its type. A bool is 0 or 1, an `i32` is signed, a `u32` is unsigned, a float is already
 * rounded to its type and an abstract integer is a bigint. A composite is the array of its parts
 * (a matrix, of its columns). Parts may be shared, so a datum is never changed in place.
 */
export type Datum = number | bigint | readonly Datum[];

/**
 * A typed value known at compile time. Its floats are finite, so a JavaScript number holds them exactly;
 * an infinity or a NaN is the `bitcast` of an integer constant, which keeps every bit of the payload.
 */
export class Constant {
  readonly kind = 'constant';
  #hash = 0;

  constructor(
    readonly type: Type,
    readonly value: Datum,
    /** The name of the `const` that declared it, as a hint for writers. */
    readonly name: string = '',
    /** Where that name is declared. */
    readonly span: Span | undefined = undefined,
  ) {}

  get hash(): number {
    this.#hash ||= hashDatum(this.value) | 1;
    return this.#hash;
  }

  equals(other: Constant): boolean {
    return this === other || (this.type === other.type && sameDatum(this.value, other.value));
  }

  part(index: number): Constant {
    return new Constant(partType(this.type, index), (this.value as readonly Datum[])[index]);
  }
}

/** A pipeline-overridable constant. */
export interface Override {
  readonly kind: 'override';
  readonly name: string;
  readonly type: Type;
  readonly id: number | undefined;
  readonly initializer: PipelineExpr | undefined;
  /** Where its name is declared. */
  readonly span?: Span | undefined;
}

/** An operation on overrides and constants. `op`, `args` and `immediate` mean what they do in an instruction. */
export interface PipelineOperation {
  readonly kind: 'operation';
  readonly op: Op;
  readonly type: Type;
  readonly args: readonly PipelineExpr[];
  readonly immediate: number;
}

/** A value that is fixed by the time a pipeline is created: a const- or override-expression. */
export type PipelineExpr = Constant | Override | PipelineOperation;

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);
/** For all but short lists of scalars, since shared parts can make a small datum stand for a huge value. */
const hashes = new WeakMap<object, number>();

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** Every bit of every scalar counts: constants that collide are compared one by one. */
function hashDatum(datum: Datum): number {
  if (typeof datum !== 'object') {
    float[0] = Number(datum);
    return mixed(mixed(1, halves[0]), halves[1]);
  }
  const isShort = datum.length <= 4 && datum.every((part) => typeof part !== 'object');
  let hash = isShort ? undefined : hashes.get(datum);
  if (hash === undefined) {
    hash = 1;
    for (const part of datum) hash = mixed(hash, hashDatum(part));
    if (!isShort) hashes.set(datum, hash);
  }
  return hash;
}

export function sameDatum(a: Datum, b: Datum): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return Object.is(a, b);
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) {
    const repeats = i > 0 && typeof a[i] === 'object' && a[i] === a[i - 1] && b[i] === b[i - 1];
    if (!repeats && !sameDatum(a[i], b[i])) return false;
  }
  return true;
}

/** Whether every scalar in `datum` passes `test`. A run of one shared part is tested once. */
export function everyScalar(datum: Datum, test: (scalar: number | bigint) => boolean): boolean {
  if (typeof datum !== 'object') return test(datum);
  for (let i = 0; i < datum.length; i++) {
    const repeats = i > 0 && typeof datum[i] === 'object' && datum[i] === datum[i - 1];
    if (!repeats && !everyScalar(datum[i], test)) return false;
  }
  return true;
}

const isPositiveZero = (scalar: number | bigint): boolean => Object.is(scalar, 0) || scalar === 0n;

/** Whether `datum` is its type's zero value. A negative zero is not. */
export const isZeroDatum = (datum: Datum): boolean => everyScalar(datum, isPositiveZero);

/** The datum of `type` whose every scalar is `scalar`. */
export function filledDatum(type: Type, scalar: number): Datum {
  if (type.kind === 'scalar') return type === ABSTRACT_INT ? BigInt(scalar) : scalar;
  if (type.kind === 'atomic') return filledDatum(type.element, scalar);
  if (type.kind === 'struct') return type.members.map((member) => filledDatum(member.type, scalar));
  return new Array<Datum>(type.count).fill(filledDatum(partType(type, 0), scalar));
}

export const zeroConstant = (type: Type): Constant => new Constant(type, filledDatum(type, 0));
