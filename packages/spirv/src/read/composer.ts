import {
  type ArrayType,
  Builder,
  Constant,
  type Datum,
  Flag,
  filledDatum,
  foldConstants,
  hasTrait,
  type IrFunction,
  isInteger,
  NONE,
  Op,
  type PipelineExpr,
  partType,
  type ScalarType,
  Trait,
  type Type,
  U32,
  type Value,
  withScalar,
} from '@lanewise/ir';
import { type Binary, MAX_NESTING } from './binary.js';
import type { Declarations } from './declarations.js';
import { Kind, type Shape } from './shape.js';

/** A builder that takes values apart and puts them together by their SPIR-V shapes. */
export class Composer extends Builder {
  readonly source: Binary;

  constructor(
    fn: IrFunction,
    readonly declarations: Declarations,
  ) {
    super(fn);
    this.source = declarations.binary;
  }

  typeOf(value: Value): Type {
    return this.fn.type(value);
  }

  /** Marks an operation whose edge cases SPIR-V leaves undefined. */
  unguarded(inst: Value): Value {
    this.fn.setFlags(inst, Flag.Unguarded);
    return inst;
  }

  /** A binary operation whose result has the type of `left`. */
  combine(op: Op, left: Value, right: Value): Value {
    return this.binary(op, this.typeOf(left), left, right);
  }

  filled(type: Type, scalar: number): Value {
    return this.constant(type, filledDatum(type, scalar));
  }

  /** A scalar or vector with the same count as `value`, made of `scalar`. */
  like(value: Value, scalar: ScalarType): Type {
    return withScalar(this.typeOf(value), scalar);
  }

  /** An integer `value` with the signedness of `scalar`. Any other value stays as it is. */
  signedAs(value: Value, scalar: ScalarType | undefined): Value {
    const from = this.typeOf(value).scalar;
    if (from === scalar || !isInteger(from) || !isInteger(scalar)) return value;
    const type = this.like(value, scalar as ScalarType);
    const known = this.fn.constantOf(value);
    if (known) return this.fn.constant(foldConstants(Op.Bitcast, type, [known]) as Constant);
    const isUndone = this.fn.op(value) === Op.Bitcast && this.typeOf(this.fn.arg(value, 0)) === type;
    return isUndone ? this.fn.arg(value, 0) : this.unary(Op.Bitcast, type, value);
  }

  unsigned(value: Value): Value {
    return this.signedAs(value, U32);
  }

  /** The value of a constant integer, or undefined. */
  literal(value: Value): number | undefined {
    const known = this.fn.constantOf(value);
    return known && typeof known.value === 'number' && isInteger(known.type) ? known.value : undefined;
  }

  /** `Op.Extract`, folded where that is immediate. */
  pick(value: Value, index: number): Value {
    const { fn } = this;
    if (!(index >= 0 && index < this.typeOf(value).count))
      this.source.invalid('an index is outside its composite');
    const known = fn.constantOf(value);
    return known ? fn.constant(known.part(index)) : this.extract(value, index);
  }

  /** Components `start` up to `end` of a scalar or vector. */
  slice(value: Value, start: number, end: number): Value {
    const { kind, count } = this.typeOf(value);
    if (kind !== 'vector' && kind !== 'scalar') this.source.invalid('expected a scalar or a vector');
    if (end > (count || 1)) this.source.invalid('a vector has too few components');
    if (end - start === (count || 1)) return value;
    return end - start === 1 ? this.pick(value, start) : this.swizzle(value, [0, 1, 2, 3].slice(start, end));
  }

  /** `Op.Construct` from one operand for each part, folded if they are all constants. */
  assemble(type: Type, parts: readonly Value[]): Value {
    const data: Datum[] = [];
    for (let i = 0; i < parts.length && parts.length === type.count; i++) {
      const known = this.fn.constantOf(parts[i]);
      if (known?.type !== partType(type, i)) break;
      data.push(known.value);
    }
    return data.length > 0 && data.length === type.count
      ? this.fn.constant(new Constant(type, data))
      : this.emit(Op.Construct, type, parts);
  }

  /** `value` as an override-expression, if it is computed from constants and overrides alone. */
  lift(
    value: Value,
    known = new Map<Value, PipelineExpr | undefined>(),
    depth = 0,
  ): PipelineExpr | undefined {
    const { fn } = this;
    const given = fn.pipelineOf(value) ?? known.get(value);
    if (given || known.has(value) || !hasTrait(fn.op(value), Trait.Foldable)) return given;
    if (depth > MAX_NESTING) return undefined;
    const args = fn.args(value).map((arg) => this.lift(arg, known, depth + 1));
    const expr = args.every((arg) => arg !== undefined)
      ? this.declarations.operation(fn.op(value), fn.type(value), args, fn.immediate(value))
      : undefined;
    known.set(value, expr);
    return expr;
  }

  checkPart(shape: Shape, index: number): void {
    if (!shape.isComposite || !(index >= 0 && index < shape.count))
      this.source.invalid('an index is outside its composite');
  }

  /** Part `index` of a composite, in the part's declared shape. */
  part(value: Value, shape: Shape, index: number): Value {
    this.checkPart(shape, index);
    if (shape.part(index).isEmpty) return this.zero(shape.part(index).type);
    return this.#unwrapped(this.pick(value, shape.slot(index)), shape, shape.part(index));
  }

  partAt(value: Value, shape: Shape, index: Value): Value {
    const known = this.literal(index);
    if (shape.kind === Kind.Struct || (known !== undefined && known >= 0 && known < shape.count))
      return this.part(value, shape, known ?? NONE);
    this.checkPart(shape, 0);
    if (shape.isEmpty) return value;
    const part = this.unguarded(this.binary(Op.ExtractAt, partType(shape.type, 0), value, index));
    return this.#unwrapped(part, shape, shape.part(0));
  }

  #unwrapped(value: Value, whole: Shape, part: Shape): Value {
    return this.reshape(whole.padded ? this.pick(value, 0) : value, part, part.declared);
  }

  #wrapped(value: Value, whole: Shape, index: number): Value {
    const part = whole.part(index);
    const stored = this.reshape(value, part.declared, part);
    return whole.padded ? this.assemble((whole.type as ArrayType).element, [stored]) : stored;
  }

  withPart(value: Value, shape: Shape, index: number, part: Value): Value {
    this.checkPart(shape, index);
    if (shape.part(index).isEmpty) return value;
    return this.insert(value, shape.slot(index), this.#wrapped(part, shape, index));
  }

  /** A composite of the parts that `part` gives in their declared shapes. */
  compose(shape: Shape, part: (index: number) => Value): Value {
    if (shape.isEmpty) return this.zero(shape.type);
    this.checkPart(shape, 0);
    this.declarations.spend(shape.count);
    const parts: Value[] = shape.hasPadding ? [this.zero(U32)] : [];
    for (let i = 0; i < shape.count; i++)
      if (!shape.part(i).isEmpty) parts[shape.slot(i)] = this.#wrapped(part(i), shape, i);
    return this.assemble(shape.type, parts);
  }

  /** The same logical value in another shape. */
  reshape(value: Value, from: Shape, to: Shape): Value {
    const isSame = from === to || (from.type === to.type && !from.transposed && !to.transposed);
    return isSame ? value : this.#rebuild(value, from, to);
  }

  #rebuild(value: Value, from: Shape, to: Shape): Value {
    if (from.kind === Kind.RowMajor) {
      const transpose = this.reshape(value, from.part(0), from.part(0).declared);
      return this.reshape(this.unary(Op.Transpose, from.declared.type, transpose), from.declared, to);
    }
    if (to.kind === Kind.RowMajor) {
      const { declared } = to.part(0);
      const transpose = this.unary(Op.Transpose, declared.type, this.reshape(value, from, to.declared));
      return this.reshape(transpose, declared, to.part(0));
    }
    if (from.kind !== to.kind || from.count !== to.count)
      this.source.invalid(`expected ${to.type.name}, found ${from.type.name}`);
    return this.compose(to, (i) =>
      this.reshape(this.part(value, from, i), from.part(i).declared, to.part(i).declared),
    );
  }
}
