import { appended, EMPTY, grownInts } from '@lanewise/tables';
import type { Global } from './declarations.js';
import { Op, Trait } from './op.js';
import { hasTrait, traits } from './ops/table.js';
import type { Constant, PipelineExpr, Type } from './terms.js';
import { pointerType, zeroConstant } from './types.js';

/** A dense integer id. A plain number converts to one, but ids of different kinds do not mix. */
type Id<Kind> = number & { readonly __id?: Kind };

/** An instruction, or a constant, parameter, global or override as one function sees it. */
export type Value = Id<'Value'>;
export type Block = Id<'Block'>;

/** No value, or no block. */
export const NONE = -1;

/** The words of one value's record. */
export const enum Slot {
  Op,
  Flags,
  Immediate,
  FirstArg,
  ArgCount,
  Block,
  Previous,
  Next,
  SpanStart,
  SpanEnd,
  Name,
  Stride,
}

const NO_INTS = new Int32Array(0);
const FIRST_CAPACITY = 64;
/** Enough words for a bit for each operation. */
const OP_WORDS = 8;

/** What each value of a function is. `IrFunction` adds where it sits. */
export class ValueTable {
  protected records: Int32Array = NO_INTS;
  /** Until a value is replaced, no read of an operand has to look for a forwarding link. */
  protected hasAliases = false;
  /** The objects that immediates of constants, globals, calls and switches refer to. */
  protected payloads: readonly unknown[] = EMPTY;
  #operands: Int32Array = NO_INTS;
  #operandCount = 0;
  #types: Type[] = [];
  #valueCount = 0;
  /** A record holds one more than its name's index. */
  #names: readonly string[] = EMPTY;
  /** Constants by hash, chained through `Slot.Next`; globals and pipeline expressions by identity; zeros by type. */
  readonly #interned = new Map<number | object, Value>();
  /** The operations that values have been given, as bits, and their traits. Most searches end here. */
  readonly #opsSeen = new Int32Array(OP_WORDS);
  #traitsSeen = 0;

  /** One more than the highest id, for sizing side tables. */
  get valueCount(): number {
    return this.#valueCount;
  }

  op(value: Value): Op {
    return this.records[value * Slot.Stride + Slot.Op];
  }

  /** False only if no value has the operation `op`. It takes constant time. */
  mayHave(op: Op): boolean {
    return (this.#opsSeen[op >> 5] & (1 << op)) !== 0;
  }

  /** False only if no value has any of the `Trait` bits in `mask`. It takes constant time. */
  mayHaveTrait(mask: number): boolean {
    return (this.#traitsSeen & mask) !== 0;
  }

  /** The values that have the operation `op` and are not removed, by rising id, as a new array. */
  valuesOf(op: Op): Value[] {
    const found: Value[] = [];
    if (!this.mayHave(op)) return found;
    const { records } = this;
    for (let value = 0, count = this.#valueCount; value < count; value++)
      if (records[value * Slot.Stride + Slot.Op] === op) found.push(value);
    if (found.length === 0) this.#opsSeen[op >> 5] &= ~(1 << op);
    return found;
  }

  #setOp(value: Value, op: Op): void {
    this.records[value * Slot.Stride + Slot.Op] = op;
    this.#opsSeen[op >> 5] |= 1 << op;
    this.#traitsSeen |= traits(op);
  }

  type(value: Value): Type {
    return this.#types[value];
  }

  immediate(value: Value): number {
    return this.records[value * Slot.Stride + Slot.Immediate];
  }

  /** A set of `Flag` bits. */
  flags(value: Value): number {
    return this.records[value * Slot.Stride + Slot.Flags];
  }

  /** The author's name for the value, or ''. Names are hints and need not be unique. */
  nameOf(value: Value): string {
    const name = this.records[value * Slot.Stride + Slot.Name];
    return name === 0 ? '' : this.#names[name - 1];
  }

  hasName(value: Value): boolean {
    return this.records[value * Slot.Stride + Slot.Name] !== 0;
  }

  /** Where the value comes from in the source, in UTF-16 offsets. Both are 0 when unknown. */
  spanStart(value: Value): number {
    return this.records[value * Slot.Stride + Slot.SpanStart];
  }

  spanEnd(value: Value): number {
    return this.records[value * Slot.Stride + Slot.SpanEnd];
  }

  argCount(value: Value): number {
    return this.records[value * Slot.Stride + Slot.ArgCount];
  }

  arg(value: Value, index: number): Value {
    const at = this.records[value * Slot.Stride + Slot.FirstArg] + index;
    const operand = this.#operands[at];
    return this.hasAliases && this.op(operand) === Op.Alias ? this.#forward(at) : operand;
  }

  #forward(at: number): Value {
    const replacement = this.resolve(this.#operands[at]);
    this.#operands[at] = replacement;
    return replacement;
  }

  /** The operands, as a new array. */
  args(value: Value): Value[] {
    const args: Value[] = [];
    for (let i = 0, count = this.argCount(value); i < count; i++) args.push(this.arg(value, i));
    return args;
  }

  /** What stands for `value` now, after any replacements. Needed only for ids kept in side tables. */
  resolve(value: Value): Value {
    const { records } = this;
    let target = value;
    while (records[target * Slot.Stride + Slot.Op] === Op.Alias)
      target = records[target * Slot.Stride + Slot.Immediate];
    for (let link = value; link !== target; ) {
      const next = records[link * Slot.Stride + Slot.Immediate];
      records[link * Slot.Stride + Slot.Immediate] = target;
      link = next;
    }
    return target;
  }

  /** Whether the value is an instruction, as opposed to a constant, parameter, global or override. */
  isInstruction(value: Value): boolean {
    return !hasTrait(this.op(value), Trait.Unplaced);
  }

  constantOf(value: Value): Constant | undefined {
    return this.op(value) === Op.Const ? (this.payloads[this.immediate(value)] as Constant) : undefined;
  }

  globalOf(value: Value): Global | undefined {
    return this.op(value) === Op.Global ? (this.payloads[this.immediate(value)] as Global) : undefined;
  }

  /** The const- or override-expression that `value` is. */
  pipelineOf(value: Value): PipelineExpr | undefined {
    const op = this.op(value);
    return op === Op.Const || op === Op.Pipeline
      ? (this.payloads[this.immediate(value)] as PipelineExpr)
      : undefined;
  }

  /** The value for a constant. Equal constants get one value. */
  constant(constant: Constant): Value {
    const key = constant.hash >> 1;
    const head = this.#interned.get(key) ?? NONE;
    for (let known = head; known !== NONE; known = this.records[known * Slot.Stride + Slot.Next]) {
      if (constant.equals(this.payloads[this.immediate(known)] as Constant)) return known;
    }
    const value = this.#intern(key, Op.Const, constant.type, constant);
    this.records[value * Slot.Stride + Slot.Next] = head;
    return value;
  }

  /** The zero value of `type`, which is built only once. */
  zero(type: Type): Value {
    const known = this.#interned.get(type);
    if (known !== undefined) return known;
    const value = this.constant(zeroConstant(type));
    this.#interned.set(type, value);
    return value;
  }

  global(global: Global): Value {
    const known = this.#interned.get(global);
    if (known !== undefined) return known;
    const type =
      global.space === 'handle' ? global.type : pointerType(global.space, global.type, global.access);
    return this.#intern(global, Op.Global, type, global);
  }

  pipeline(expr: PipelineExpr): Value {
    if (expr.kind === 'constant') return this.constant(expr);
    return this.#interned.get(expr) ?? this.#intern(expr, Op.Pipeline, expr.type, expr);
  }

  #intern(key: number | object, op: Op, type: Type, payload: object): Value {
    const value = this.create(op, type, 0, this.addPayload(payload));
    this.#interned.set(key, value);
    return value;
  }

  protected addPayload(payload: object): number {
    this.payloads = appended(this.payloads, payload);
    return this.payloads.length - 1;
  }

  /** Makes this a copy of `other`, in which each function and global that `renamed` lists is replaced. */
  protected copyValues(other: ValueTable, renamed: ReadonlyMap<unknown, object>): void {
    this.records = other.records.slice();
    this.hasAliases = other.hasAliases;
    this.payloads = other.payloads.map((payload) => renamed.get(payload) ?? payload);
    this.#operands = other.#operands.slice();
    this.#operandCount = other.#operandCount;
    this.#types = other.#types.slice();
    this.#valueCount = other.#valueCount;
    this.#names = other.#names.slice();
    this.#opsSeen.set(other.#opsSeen);
    this.#traitsSeen = other.#traitsSeen;
    for (const [key, value] of other.#interned) this.#interned.set(renamed.get(key) ?? key, value);
  }

  /** Makes room for `count` values in all, which saves copying the tables as they grow. */
  reserve(count: number): void {
    if (count <= this.#types.length) return;
    this.records = grownInts(this.records, count * Slot.Stride);
    if (this.#valueCount === 0) this.#types = new Array<Type>(this.records.length / Slot.Stride);
    else this.#types.length = this.records.length / Slot.Stride;
    if (count * 2 > this.#operands.length) this.#operands = grownInts(this.#operands, count * 2);
  }

  /** Makes a value that sits in no block yet. Its `argCount` operands must be set before they are read. */
  create(op: Op, type: Type, argCount: number, immediate = 0): Value {
    const value = this.#valueCount;
    const at = value * Slot.Stride;
    if (at === this.records.length) this.reserve(Math.max(value + 1, FIRST_CAPACITY));
    this.#valueCount = value + 1;
    this.#types[value] = type;
    const { records } = this;
    this.#setOp(value, op);
    records[at + Slot.Immediate] = immediate;
    records[at + Slot.FirstArg] = this.#allotOperands(argCount);
    records[at + Slot.ArgCount] = argCount;
    records[at + Slot.Block] = NONE;
    return value;
  }

  #allotOperands(count: number): number {
    const first = this.#operandCount;
    this.#operandCount += count;
    if (this.#operandCount > this.#operands.length)
      this.#operands = grownInts(this.#operands, this.#operandCount);
    return first;
  }

  setArg(inst: Value, index: number, operand: Value): void {
    this.#operands[this.records[inst * Slot.Stride + Slot.FirstArg] + index] = operand;
  }

  setArgs(inst: Value, args: readonly Value[]): void {
    const at = inst * Slot.Stride;
    if (args.length > this.argCount(inst))
      this.records[at + Slot.FirstArg] = this.#allotOperands(args.length);
    this.records[at + Slot.ArgCount] = args.length;
    for (let i = 0; i < args.length; i++) this.setArg(inst, i, args[i]);
  }

  /** Turns `inst` into another operation with the same result. Its uses, place, span and name stay. */
  rewrite(inst: Value, op: Op, args: readonly Value[], immediate = 0): void {
    const at = inst * Slot.Stride;
    this.#setOp(inst, op);
    this.records[at + Slot.Immediate] = immediate;
    this.records[at + Slot.Flags] = 0;
    this.setArgs(inst, args);
  }

  setType(value: Value, type: Type): void {
    this.#types[value] = type;
  }

  setFlags(inst: Value, flags: number): void {
    this.records[inst * Slot.Stride + Slot.Flags] = flags;
  }

  setName(value: Value, name: string): void {
    if (name !== '') this.#names = appended(this.#names, name);
    this.records[value * Slot.Stride + Slot.Name] = name === '' ? 0 : this.#names.length;
  }

  /** Passes the name of `from` on to `to`, if that is an instruction without one. */
  inheritName(to: Value, from: Value): void {
    const at = to * Slot.Stride + Slot.Name;
    if (this.records[at] === 0 && this.isInstruction(to))
      this.records[at] = this.records[from * Slot.Stride + Slot.Name];
  }

  setSpan(value: Value, start: number, end: number): void {
    this.records[value * Slot.Stride + Slot.SpanStart] = start;
    this.records[value * Slot.Stride + Slot.SpanEnd] = end;
  }
}
