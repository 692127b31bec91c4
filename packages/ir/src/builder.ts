import type { IrFunction, SwitchCases } from './function.js';
import { Op } from './op.js';
import { packSwizzle } from './swizzle.js';
import { Constant, type PointerType, partType, type ScalarType, type Type } from './terms.js';
import { pointerType, VOID, vectorType } from './types.js';
import { type Block, NONE, type Value } from './value-table.js';
import type { Datum } from './values.js';

/** Adds instructions to a function at a movable position. It folds and checks nothing. */
export class Builder {
  block: Block;
  /** The span that new instructions get. */
  spanStart = 0;
  spanEnd = 0;
  #before: Value = NONE;

  constructor(readonly fn: IrFunction) {
    this.block = fn.entry;
  }

  /** Carries on at the end of `block`. */
  appendTo(block: Block): this {
    this.block = block;
    this.#before = NONE;
    return this;
  }

  /** Carries on just ahead of `inst`, with its span. */
  before(inst: Value): this {
    this.block = this.fn.blockOf(inst);
    this.#before = inst;
    this.spanStart = this.fn.spanStart(inst);
    this.spanEnd = this.fn.spanEnd(inst);
    return this;
  }

  #add(op: Op, type: Type, argCount: number, immediate: number): Value {
    const inst = this.fn.create(op, type, argCount, immediate);
    this.fn.setSpan(inst, this.spanStart, this.spanEnd);
    this.fn.place(inst, this.block, this.#before);
    return inst;
  }

  /** Any instruction. */
  emit(op: Op, type: Type, args: readonly Value[], immediate = 0): Value {
    const inst = this.#add(op, type, args.length, immediate);
    for (let i = 0; i < args.length; i++) this.fn.setArg(inst, i, args[i]);
    return inst;
  }

  unary(op: Op, type: Type, operand: Value, immediate = 0): Value {
    const inst = this.#add(op, type, 1, immediate);
    this.fn.setArg(inst, 0, operand);
    return inst;
  }

  binary(op: Op, type: Type, left: Value, right: Value, immediate = 0): Value {
    const inst = this.#add(op, type, 2, immediate);
    this.fn.setArg(inst, 0, left);
    this.fn.setArg(inst, 1, right);
    return inst;
  }

  constant(type: Type, value: Datum): Value {
    return this.fn.constant(new Constant(type, value));
  }

  zero(type: Type): Value {
    return this.fn.zero(type);
  }

  /** A phi at the top of `block`. Its operands may be given later with `setArgs`. */
  phi(block: Block, type: Type, incoming: readonly Value[] = []): Value {
    const phi = this.fn.create(Op.Phi, type, 0);
    this.fn.setArgs(phi, incoming);
    this.fn.setSpan(phi, this.spanStart, this.spanEnd);
    this.fn.place(phi, block, this.fn.first(block));
    return phi;
  }

  variable(name: string, type: Type, initializer: Value = NONE): Value {
    const pointer = pointerType('function', type, 'read_write');
    const variable =
      initializer === NONE
        ? this.#add(Op.Variable, pointer, 0, 0)
        : this.unary(Op.Variable, pointer, initializer);
    this.fn.setName(variable, name);
    return variable;
  }

  field(pointer: Value, index: number): Value {
    return this.unary(Op.Field, this.#partPointer(pointer, index), pointer, index);
  }

  index(pointer: Value, index: Value): Value {
    return this.binary(Op.Index, this.#partPointer(pointer, 0), pointer, index);
  }

  #partPointer(pointer: Value, index: number): Type {
    const { space, element, access } = this.fn.type(pointer) as PointerType;
    return pointerType(space, partType(element, index), access);
  }

  load(pointer: Value): Value {
    return this.unary(Op.Load, (this.fn.type(pointer) as PointerType).element, pointer);
  }

  store(pointer: Value, value: Value): Value {
    return this.binary(Op.Store, VOID, pointer, value);
  }

  extract(composite: Value, index: number): Value {
    return this.unary(Op.Extract, partType(this.fn.type(composite), index), composite, index);
  }

  insert(composite: Value, index: number, part: Value): Value {
    return this.binary(Op.Insert, this.fn.type(composite), composite, part, index);
  }

  /** The components `lanes` of a vector: a scalar for one lane, else a vector. */
  swizzle(vector: Value, lanes: readonly number[]): Value {
    if (lanes.length === 1) return this.extract(vector, lanes[0]);
    const type = vectorType(this.fn.type(vector).scalar as ScalarType, lanes.length);
    return this.unary(Op.Swizzle, type, vector, packSwizzle(lanes));
  }

  call(callee: IrFunction, args: readonly Value[]): Value {
    return this.emit(Op.Call, callee.returnType, args, this.fn.immediateFor(callee));
  }

  jump(target: Block): Value {
    this.fn.addEdge(this.block, target);
    return this.#add(Op.Jump, VOID, 0, 0);
  }

  branch(condition: Value, ifTrue: Block, ifFalse: Block, merge: Block = NONE): Value {
    this.fn.addEdge(this.block, ifTrue);
    this.fn.addEdge(this.block, ifFalse);
    this.fn.setMerge(this.block, merge);
    return this.unary(Op.Branch, VOID, condition);
  }

  switch(selector: Value, targets: readonly Block[], cases: SwitchCases, merge: Block = NONE): Value {
    for (const target of targets) this.fn.addEdge(this.block, target);
    this.fn.setMerge(this.block, merge);
    return this.unary(Op.Switch, VOID, selector, this.fn.immediateFor(cases));
  }

  return(value: Value = NONE): Value {
    return value === NONE ? this.#add(Op.Return, VOID, 0, 0) : this.unary(Op.Return, VOID, value);
  }

  unreachable(): Value {
    return this.#add(Op.Unreachable, VOID, 0, 0);
  }
}
