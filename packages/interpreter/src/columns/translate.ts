import {
  BOOL,
  F16,
  F32,
  hasTrait,
  I32,
  isComparison,
  isFloat,
  isMatrixProduct,
  Op,
  partType,
  type ScalarType,
  swizzleLane,
  Trait,
  type Type,
} from '@lanewise/ir';
import type { Register } from '../registers.js';
import type { Column, Layout, RegisterFile } from './file.js';
import { Code, type ColumnOp } from './run.js';

type Columns = readonly Column[];

/** An instruction as operations on columns. One that only rearranges its operands needs none. */
export interface Translation {
  readonly code: ColumnOp[];
  readonly columns: Columns;
}

/** Gives nothing for an instruction that has to be evaluated lane by lane. */
export function translate(
  file: RegisterFile,
  op: Op,
  type: Type,
  immediate: number,
  args: readonly Register[],
): Translation | undefined {
  if (!type.constructible || !file.layoutOf(type) || args.some((arg) => arg.wholes)) return undefined;
  const code: ColumnOp[] = [];
  const scalar = args[0]?.type.scalar;
  const columns =
    rearranged(file, op, type, immediate, args) ??
    (scalar && new Translator(file, scalar, code).translate(op, type, args));
  return columns && { code, columns };
}

const scalarCount = (file: RegisterFile, type: Type): number =>
  (file.layoutOf(type) as Layout).scalars.length;

/** Which of a composite's scalars is the first of part `index`. */
function firstScalar(file: RegisterFile, composite: Type, index: number): number {
  if (composite.kind !== 'struct') return index * scalarCount(file, partType(composite, 0));
  return composite.members.slice(0, index).reduce((count, { type }) => count + scalarCount(file, type), 0);
}

const row = (matrix: Columns, rows: number, index: number): Columns =>
  matrix.filter((_, i) => i % rows === index);

const times = <T>(count: number, make: (index: number) => T): T[] => {
  const items: T[] = [];
  for (let i = 0; i < count; i++) items.push(make(i));
  return items;
};

/**
 * Sharing columns is safe because a definition dominates its uses: a lane that computes an operand again also
 * passes this instruction again before it uses the result.
 */
function rearranged(
  file: RegisterFile,
  op: Op,
  type: Type,
  immediate: number,
  args: readonly Register[],
): Columns | undefined {
  const [first, second] = args;
  switch (op) {
    case Op.Copy:
      return first.columns;
    case Op.Construct: {
      const columns = args.flatMap((arg) => arg.columns);
      return columns.length === 1 ? times(scalarCount(file, type), () => columns[0]) : columns;
    }
    case Op.Extract: {
      const start = firstScalar(file, first.type, immediate);
      return first.columns.slice(start, start + scalarCount(file, type));
    }
    case Op.Insert:
      return first.columns.toSpliced(
        firstScalar(file, type, immediate),
        second.columns.length,
        ...second.columns,
      );
    case Op.Swizzle:
      return times(type.count, (i) => first.columns[swizzleLane(immediate, i)]);
    case Op.Transpose:
      return times(type.count, (i) => row(first.columns, type.count, i)).flat();
    case Op.Bitcast:
      return type.scalar === F16 || first.type.scalar === F16 ? undefined : first.columns;
    case Op.Convert:
      return type.scalar === BOOL || isFloat(type.scalar) || isFloat(first.type.scalar)
        ? undefined
        : first.columns;
    default:
      return undefined;
  }
}

/** Component `index` of a composite. A scalar stands for all of its own. */
const component = (columns: Columns, index: number): Column => columns[columns.length === 1 ? 0 : index];

const CODES: Partial<Record<Op, Code>> = {
  [Op.Select]: Code.Select,
  [Op.Add]: Code.Add,
  [Op.Subtract]: Code.Subtract,
  [Op.Multiply]: Code.Multiply,
  [Op.Divide]: Code.Divide,
  [Op.Remainder]: Code.Remainder,
  [Op.And]: Code.And,
  [Op.Or]: Code.Or,
  [Op.Xor]: Code.Xor,
  [Op.ShiftLeft]: Code.ShiftLeft,
  [Op.ShiftRight]: Code.ShiftRight,
  [Op.Equal]: Code.Equal,
  [Op.NotEqual]: Code.NotEqual,
  [Op.Less]: Code.Less,
  [Op.LessEqual]: Code.LessEqual,
  // These two take their operands the other way round.
  [Op.Greater]: Code.Less,
  [Op.GreaterEqual]: Code.LessEqual,
  [Op.Min]: Code.Min,
  [Op.Max]: Code.Max,
  [Op.Negate]: Code.Negate,
  [Op.Abs]: Code.Abs,
  [Op.Floor]: Code.Floor,
  [Op.Sqrt]: Code.Sqrt,
  [Op.Convert]: Code.FromSigned,
};

/** Where an unsigned operand needs another code. A bool counts as unsigned. */
const UNSIGNED_CODES: Partial<Record<Op, Code>> = {
  [Op.Divide]: Code.DivideUnsigned,
  [Op.Remainder]: Code.RemainderUnsigned,
  [Op.ShiftRight]: Code.ShiftRightUnsigned,
  [Op.Convert]: Code.FromUnsigned,
};

const SIGN_BIT = 1 << 31;

/** Writes the code for one instruction whose first operand is made of `scalar`. */
class Translator {
  constructor(
    readonly file: RegisterFile,
    readonly scalar: ScalarType,
    readonly code: ColumnOp[],
  ) {}

  #emit(op: Op, left: Column, right: Column, out = this.file.column(), condition?: Column): Column {
    const { scalar } = this;
    const isUnsigned = !isFloat(scalar) && scalar !== I32;
    const code = (isUnsigned ? UNSIGNED_CODES[op] : undefined) ?? (CODES[op] as Code);
    const [a, b] = op === Op.Greater || op === Op.GreaterEqual ? [right, left] : [left, right];
    const c = condition ?? (isUnsigned ? SIGN_BIT : 0);
    this.code.push({
      code,
      isFloat: op === Op.Convert || (isFloat(scalar) && op !== Op.Select),
      out,
      a,
      b,
      c,
    });
    // An `f32` has bits enough that rounding to it first changes no `f16` result.
    if (scalar === F16 && (hasTrait(op, Trait.Arithmetic) || op === Op.Sqrt))
      this.code.push({ code: Code.RoundToHalf, isFloat: true, out, a: out, b: out, c });
    return out;
  }

  #each(op: Op, a: Columns, b = a): Columns {
    return times(Math.max(a.length, b.length), (i) => this.#emit(op, component(a, i), component(b, i)));
  }

  #constant(value: number): Columns {
    return [this.file.constant(this.scalar, value)];
  }

  #dot(a: Columns, b: Columns): Column {
    const sum = this.#emit(Op.Multiply, a[0], b[0]);
    for (let i = 1; i < a.length; i++)
      this.#emit(Op.Add, sum, this.#emit(Op.Multiply, a[i], b[i], this.file.scratch), sum);
    return sum;
  }

  #length(a: Columns): Columns {
    return a.length === 1 ? this.#each(Op.Abs, a) : this.#each(Op.Sqrt, [this.#dot(a, a)]);
  }

  #clamp(x: Columns, low: Columns, high: Columns): Columns {
    return this.#each(Op.Min, this.#each(Op.Max, x, low), high);
  }

  /** A vector counts as one row on the left, and as one column on the right. */
  #product({ type, columns: left }: Register, right: Columns): Columns {
    const inner = type.count;
    const rows = times(left.length / inner, (i) => row(left, left.length / inner, i));
    return times(right.length / inner, (i) => right.slice(i * inner, (i + 1) * inner)).flatMap((column) =>
      rows.map((each) => this.#dot(each, column)),
    );
  }

  translate(op: Op, type: Type, args: readonly Register[]): Columns | undefined {
    const [a, b, c] = args.map((arg) => arg.columns);
    if (op === Op.Select)
      return a.map((_, i) => this.#emit(op, a[i], b[i], this.file.column(), component(c, i)));
    if (isComparison(op) || op === Op.Min || op === Op.Max) return this.#each(op, a, b);
    if (op === Op.Multiply && isMatrixProduct(args[0].type, args[1].type)) return this.#product(args[0], b);
    if (hasTrait(op, Trait.Arithmetic) && op !== Op.Remainder) return this.#each(op, a, b);
    if (op === Op.Dot) return [this.#dot(a, b)];
    if (op === Op.Clamp) return this.#clamp(a, b, c);
    return isFloat(this.scalar) ? this.#onFloats(op, a, b, c) : this.#onIntegers(op, type, a, b);
  }

  #onIntegers(op: Op, type: Type, a: Columns, b: Columns): Columns | undefined {
    if (hasTrait(op, Trait.Compound)) return this.#each(op, a, b);
    if (op === Op.Not) return this.#each(Op.Xor, a, this.#constant(1));
    if (op === Op.All || op === Op.Any)
      return [a.reduce((x, y) => this.#emit(op === Op.All ? Op.And : Op.Or, x, y))];
    return op === Op.Convert && type.scalar === F32 ? this.#each(op, a) : undefined;
  }

  #onFloats(op: Op, a: Columns, b: Columns, c: Columns): Columns | undefined {
    switch (op) {
      case Op.Negate:
      case Op.Abs:
      case Op.Floor:
      case Op.Sqrt:
        return this.#each(op, a);
      case Op.Fract:
        return this.#each(Op.Subtract, a, this.#each(Op.Floor, a));
      case Op.Saturate:
        return this.#clamp(a, this.#constant(0), this.#constant(1));
      case Op.Fma:
        return this.#each(Op.Add, this.#each(Op.Multiply, a, b), c);
      case Op.Mix: {
        const rest = this.#each(Op.Subtract, this.#constant(1), c);
        return this.#each(Op.Add, this.#each(Op.Multiply, a, rest), this.#each(Op.Multiply, b, c));
      }
      case Op.Length:
        return this.#length(a);
      case Op.Normalize:
        return this.#each(Op.Divide, a, this.#length(a));
      case Op.Cross: {
        const turned = (v: Columns, by: number): Columns => v.map((_, i) => v[(i + by) % 3]);
        const term = (by: number): Columns => this.#each(Op.Multiply, turned(a, by), turned(b, 3 - by));
        return this.#each(Op.Subtract, term(1), term(2));
      }
      default:
        return undefined;
    }
  }
}
