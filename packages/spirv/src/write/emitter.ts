import {
  BOOL,
  Constant,
  type Datum,
  filledDatum,
  foldConstants,
  Op,
  partType,
  type ScalarType,
  type Type,
  U32,
  withScalar,
} from '@lanewise/ir';
import { opcodeFor } from '../counterparts.js';
import { Decoration, Storage } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Assembler } from './assembler.js';
import { KnownIds } from './known-ids.js';
import { Section } from './section.js';
import { Layout, type Types } from './types.js';

/** A SPIR-V value. A constant is declared only if something asks for its id. */
export class Ref {
  #id: number;

  constructor(
    id: number,
    readonly type: Type,
    readonly known?: Constant,
    readonly types?: Types,
  ) {
    this.#id = id;
  }

  get id(): number {
    this.#id ||= (this.types as Types).constant(this.known as Constant);
    return this.#id;
  }
}

/** A number is a literal, or the id of something that is no value. */
export type Operand = Ref | number;

export function idsOf(operands: readonly Operand[]): number[] {
  const ids = new Array<number>(operands.length);
  for (let i = 0; i < ids.length; i++) {
    const operand = operands[i];
    ids[i] = typeof operand === 'number' ? operand : operand.id;
  }
  return ids;
}

const isFloatArithmetic = (opcode: Spv): boolean =>
  (opcode >= Spv.FRem && opcode <= Spv.Dot) ||
  [Spv.FNegate, Spv.FAdd, Spv.FSub, Spv.FMul, Spv.FDiv].includes(opcode);

/** Writes the instructions of one function. */
export class Emitter {
  /** The `OpVariable`s, then what is computed once at the top, then the rest. */
  readonly variables = new Section();
  readonly top = new Section();
  readonly body = new Section();
  code: Section = this.body;
  /** The block being written. */
  label = 0;
  /** The operands of the `OpLoopMerge` that the current block still has to write. */
  pendingLoop: number[] | undefined = undefined;
  /** The variable that holds a value for indexing, and the block that last stored it there. */
  readonly spills = new Map<Ref, { readonly variable: number; readonly label: number }>();
  readonly assembler: Assembler;
  readonly #narrowed = new Map<Ref, number>();
  #once: KnownIds | undefined;

  constructor(readonly types: Types) {
    this.assembler = types.assembler;
  }

  /** An instruction with no result. */
  put(opcode: Spv, ...operands: Operand[]): void {
    this.code.put(opcode, idsOf(operands));
  }

  /** An instruction whose result has the type with the id `type`. */
  result(opcode: Spv, type: number, operands: readonly number[]): number {
    const id = this.assembler.newId();
    if (opcode > Spv.Glsl)
      this.code.put(Spv.ExtInst, [this.assembler.glsl, opcode - Spv.Glsl, ...operands], type, id);
    else this.code.put(opcode, operands, type, id);
    if (!this.assembler.mayContract && isFloatArithmetic(opcode))
      this.assembler.decorate(id, Decoration.NoContraction);
    return id;
  }

  apply(opcode: Spv, type: Type, operands: readonly Operand[]): Ref {
    return new Ref(this.result(opcode, this.types.of(type), idsOf(operands)), type);
  }

  op(opcode: Spv, type: Type, ...operands: Operand[]): Ref {
    return this.apply(opcode, type, operands);
  }

  /** The one instruction for `op`, with no guard, on operands and a result of one type. */
  plain(op: Op, ...args: Ref[]): Ref {
    const { type } = args[0];
    const known =
      args.every((arg) => arg.known) &&
      foldConstants(
        op,
        type,
        args.map((arg) => arg.known as Constant),
      );
    return known ? this.constant(known) : this.apply(opcodeFor(op, type.scalar), type, args);
  }

  compare(op: Op, left: Ref, right: Ref): Ref {
    return this.op(opcodeFor(op, left.type.scalar), withScalar(left.type, BOOL), left, right);
  }

  constant(constant: Constant): Ref {
    return new Ref(0, constant.type, constant, this.types);
  }

  datum(type: Type, datum: Datum): Ref {
    return this.constant(new Constant(type, datum));
  }

  filled(type: Type, scalar: number): Ref {
    return this.datum(type, filledDatum(type, scalar));
  }

  word(value: number): Ref {
    return this.datum(U32, value);
  }

  /** An integer value with the signedness of `scalar`. */
  signedAs(value: Ref, scalar: ScalarType): Ref {
    const type = withScalar(value.type, scalar);
    if (type === value.type) return value;
    return value.known
      ? this.constant(foldConstants(Op.Bitcast, type, [value.known]) as Constant)
      : this.op(Spv.Bitcast, type, value);
  }

  /** Under `widensHalves`, the id of `value` as the 16-bit `type` that memory holds. */
  narrow(value: Ref, type: Type): number {
    return (
      this.#narrowed.get(value) ?? this.result(Spv.FConvert, this.types.of(type, Layout.Explicit), [value.id])
    );
  }

  widen(id: number, type: Type): Ref {
    const value = this.op(Spv.FConvert, type, id);
    this.#narrowed.set(value, id);
    return value;
  }

  /** A scalar repeated to the width of `like`. Any other value stays as it is. */
  spread(value: Ref, like: Type): Ref {
    if (value.type.kind !== 'scalar' || like.kind !== 'vector') return value;
    const type = withScalar(like, value.type);
    if (value.known) return this.datum(type, new Array(like.count).fill(value.known.value));
    return this.apply(Spv.CompositeConstruct, type, new Array(like.count).fill(value));
  }

  extract(value: Ref, index: number): Ref {
    return value.known
      ? this.constant(value.known.part(index))
      : this.op(Spv.CompositeExtract, partType(value.type, index), value, index);
  }

  /** A composite with the parts that `part` gives. */
  compose(type: Type, part: (index: number) => Ref): Ref {
    return this.apply(
      Spv.CompositeConstruct,
      type,
      Array.from({ length: type.count }, (_, i) => part(i)),
    );
  }

  variable(type: Type, initializer?: Ref): number {
    const id = this.assembler.newId();
    const operands = [this.types.pointer(Storage.Function, this.types.of(type)), id, Storage.Function];
    this.variables.put(Spv.Variable, initializer ? [...operands, initializer.id] : operands);
    return id;
  }

  /** Runs `write` with its instructions going to the top of the function, where they dominate all others. */
  atTop<T>(write: () => T): T {
    const { code, label } = this;
    this.code = this.top;
    this.label = 0;
    const result = write();
    this.code = code;
    this.label = label;
    return result;
  }

  /** An instruction that is written once in a block or, if its operands are all global, once in the function. */
  shared(opcode: Spv, type: number, operands: readonly number[], isGlobal: boolean): number {
    const scope = isGlobal ? 0 : this.label;
    this.#once ??= new KnownIds();
    const known = this.#once.get(opcode, scope, operands);
    if (known !== undefined) return known;
    const id = isGlobal
      ? this.atTop(() => this.result(opcode, type, operands))
      : this.result(opcode, type, operands);
    return this.#once.add(opcode, scope, operands, id);
  }

  startBlock(label: number): void {
    this.label = label;
    this.put(Spv.Label, label);
  }

  /** Writes the pending `OpLoopMerge`, which has to come just ahead of a branch. */
  mergeLoop(): void {
    if (this.pendingLoop) this.code.put(Spv.LoopMerge, this.pendingLoop);
    this.pendingLoop = undefined;
  }

  /** Ends the block and carries on in a new one. */
  splitBlock(next = this.assembler.newId()): void {
    this.mergeLoop();
    this.put(Spv.Branch, next);
    this.startBlock(next);
  }

  /** `for (i = start; i < end; i += step) write(i)` */
  loop(start: Ref, end: Ref, step: Ref, write: (index: Ref) => void): void {
    if (this.pendingLoop) this.splitBlock();
    const [inside, continuing, merge, next] = [0, 1, 2, 3].map(() => this.assembler.newId());
    const before = this.label;
    this.splitBlock();
    const header = this.label;
    const index = this.op(Spv.Phi, U32, start, before, next, continuing);
    const more = this.compare(Op.Less, index, end);
    this.put(Spv.LoopMerge, merge, continuing, 0);
    this.put(Spv.BranchConditional, more, inside, merge);
    this.startBlock(inside);
    write(index);
    this.splitBlock(continuing);
    this.put(Spv.IAdd, this.types.of(U32), next, index, step);
    this.put(Spv.Branch, header);
    this.startBlock(merge);
  }
}
