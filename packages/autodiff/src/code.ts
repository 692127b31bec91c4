import {
  BOOL,
  Builder,
  type Global,
  holdsType,
  type IrFunction,
  inferType,
  isFloat,
  NONE,
  Op,
  type PipelineExpr,
  type PointerType,
  type SwitchCases,
  type Type,
  U32,
  type Value,
} from '@lanewise/ir';

const nothing = (): void => {};

/**
 * Builds structured code statement by statement. Nothing that it builds is left early, and what a later statement
 * needs of an earlier construct goes through a variable, which `promote` then turns into phis.
 */
export class Code extends Builder {
  /** An operator or builtin whose result type follows from its operands. */
  apply(op: Op, ...args: Value[]): Value {
    const types = args.map((arg) => this.fn.type(arg));
    return this.emit(op, inferType(op, types, 0, 0) as Type, args);
  }

  u32(value: number): Value {
    return this.constant(U32, value);
  }

  convert(value: Value, type: Type): Value {
    return this.fn.type(value) === type ? value : this.unary(Op.Convert, type, value);
  }

  pointee(pointer: Value): Type {
    return (this.fn.type(pointer) as PointerType).element;
  }

  /** `*pointer = *pointer op operand`. */
  update(pointer: Value, op: Op, operand: Value): void {
    this.store(pointer, this.apply(op, this.load(pointer), operand));
  }

  named(name: string, value: Value): Value {
    if (this.fn.isInstruction(value) && !this.fn.hasName(value)) this.fn.setName(value, name);
    return value;
  }

  /** Marks this place, so that `ahead` can add declarations there once they are known to be needed. */
  anchor(): Value {
    return this.unary(Op.Copy, U32, this.u32(0));
  }

  ahead(inst: Value): Code {
    return new Code(this.fn).before(inst);
  }

  /** Gives new instructions the span of one in `source`. */
  at(source: IrFunction, inst: Value): this {
    this.spanStart = source.spanStart(inst);
    this.spanEnd = source.spanEnd(inst);
    return this;
  }

  /** This function's value for a constant, override or global of `source`. */
  imported(source: IrFunction, value: Value): Value {
    return source.op(value) === Op.Global
      ? this.fn.global(source.globalOf(value) as Global)
      : this.fn.pipeline(source.pipelineOf(value) as PipelineExpr);
  }

  /** A copy of an instruction of `source`, on other operands. A pointer takes the address space of its operand. */
  copyOf(source: IrFunction, inst: Value, args: readonly Value[]): Value {
    const op = source.op(inst);
    let copy: Value;
    if (op === Op.Copy) return args[0];
    if (op === Op.Field) copy = this.field(args[0], source.immediate(inst));
    else if (op === Op.Index) copy = this.index(args[0], args[1]);
    else if (op === Op.Call) copy = this.call(source.callee(inst), args);
    else copy = this.emit(op, source.type(inst), args, source.immediate(inst));
    this.fn.setFlags(copy, source.flags(inst));
    this.fn.setName(copy, source.nameOf(inst));
    return copy;
  }

  when(condition: Value, then: () => void): void {
    this.select(condition, undefined, 2, (arm) => arm === 0 && then());
  }

  /** A `switch` or, without cases, an `if` whose arm 0 is taken for true. */
  select(selector: Value, cases: SwitchCases | undefined, arms: number, arm: (index: number) => void): void {
    const starts = Array.from({ length: arms }, () => this.fn.addBlock());
    const merge = this.fn.addBlock();
    if (cases) this.switch(selector, starts, cases, merge);
    else this.branch(selector, starts[0], starts[1], merge);
    for (const [index, start] of starts.entries()) {
      this.appendTo(start);
      arm(index);
      this.jump(merge);
    }
    this.appendTo(merge);
  }

  /** `for (; test(); step()) { body() }`. The test is straight-line code. */
  while(test: () => Value, body: () => void, step: () => void = nothing, unroll = 0): void {
    const [header, first, continuing, merge] = Array.from({ length: 4 }, () => this.fn.addBlock());
    this.jump(header);
    this.fn.setLoop(header, { merge, continuing, unroll });
    this.appendTo(header).branch(test(), first, merge, NONE);
    this.appendTo(first);
    body();
    this.jump(continuing);
    this.appendTo(continuing);
    step();
    this.jump(header);
    this.appendTo(merge);
  }

  /** Runs `body` for each index from 0 up to `count`. */
  repeat(count: number, body: (index: Value) => void): void {
    const counter = this.variable('i', U32);
    this.while(
      () => this.apply(Op.Less, this.load(counter), this.u32(count)),
      () => body(this.load(counter)),
      () => this.update(counter, Op.Add, this.u32(1)),
    );
  }

  /** Visits the float scalars, vectors and matrices behind some pointers to one type, side by side. */
  eachLeaf(pointers: readonly Value[], visit: (leaves: readonly Value[]) => void): void {
    const type = this.pointee(pointers[0]);
    if (!hasFloats(type)) return;
    if (type.scalar) visit(pointers);
    else if (type.kind === 'array' && type.count > MAX_UNROLLED)
      this.repeat(type.count, (index) =>
        this.eachLeaf(
          pointers.map((pointer) => this.index(pointer, index)),
          visit,
        ),
      );
    else
      for (let part = 0; part < type.count; part++)
        this.eachLeaf(
          pointers.map((pointer) => this.field(pointer, part)),
          visit,
        );
  }

  /** `*target += *source`, for the floats of any type. */
  addInto(target: Value, source: Value): void {
    this.eachLeaf([target, source], ([to, from]) => this.update(to, Op.Add, this.load(from)));
  }

  /** `value`, but zero in each component where `derivative` is, so that nothing times a NaN stays nothing. */
  zeroWhereZero(value: Value, derivative: Value): Value {
    const zero = this.zero(this.fn.type(value));
    return this.apply(Op.Select, value, zero, this.apply(Op.Equal, derivative, zero));
  }

  /** Whether any float behind `pointer` is other than zero. */
  holdsNonZero(pointer: Value): Value {
    const found = this.variable('found', BOOL);
    this.eachLeaf([pointer], ([leaf]) => this.update(found, Op.Or, this.isNonZero(this.load(leaf))));
    return this.load(found);
  }

  /** Whether any component of a scalar, vector or matrix is other than zero. */
  isNonZero(value: Value): Value {
    const type = this.fn.type(value);
    if (type.kind === 'matrix')
      return Array.from({ length: type.count }, (_, i) => this.isNonZero(this.extract(value, i))).reduce(
        (left, right) => this.apply(Op.Or, left, right),
      );
    const differs = this.apply(Op.NotEqual, value, this.zero(type));
    return type.kind === 'vector' ? this.apply(Op.Any, differs) : differs;
  }
}

/** An array that is indexed only by constants can leave memory, so a short one is walked without a loop. */
export const MAX_UNROLLED = 16;

/** Whether a type, or the memory that it points to, holds a scalar that passes `test`. */
export const holdsScalar = (type: Type, test: (scalar: Type | undefined) => boolean): boolean =>
  holdsType(type, ({ scalar }) => test(scalar));

export const hasFloats = (type: Type): boolean =>
  type.scalar ? isFloat(type.scalar) : holdsScalar(type, isFloat);
