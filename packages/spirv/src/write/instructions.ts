import {
  type ArrayType,
  type Block,
  Flag,
  hasTrait,
  type IrFunction,
  isInteger,
  NONE,
  Op,
  type PointerType,
  swizzleLane,
  Trait,
  type Type,
  type Value,
} from '@lanewise/ir';
import { opcodeFor } from '../counterparts.js';
import { Spv } from '../opcodes.js';
import { compute } from './arithmetic.js';
import type { Argument, Calls } from './calls.js';
import { writeAtomic, writeBarrier, writeFence, writeSubgroup, writeUniformLoad } from './concurrency.js';
import { Emitter, Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import type { Globals } from './globals.js';
import { writeTextureCall } from './images.js';
import {
  arrayLength,
  byteLength,
  clampIndex,
  load,
  loadHandle,
  localPlace,
  type Place,
  partOf,
  store,
  view,
} from './memory.js';
import { Expressions } from './overrides.js';

/** Whether SPIR-V's instruction takes integers of either signedness, and WGSL's rules add nothing to it. */
function ignoresSignedness(op: Op, isGuarded: boolean): boolean {
  if (op === Op.ShiftLeft || op === Op.ShiftRight) return !isGuarded;
  if (op === Op.Negate || op === Op.Not || op === Op.Complement) return true;
  return hasTrait(op, Trait.Compound | Trait.Comparison) && op !== Op.Divide && op !== Op.Remainder;
}

/** Writes the instructions of one function, other than its phis and terminators. */
export class InstructionWriter extends Emitter {
  readonly expressions: Expressions;
  /** What each value of the IR has become. */
  readonly written: (Argument | undefined)[];

  constructor(
    readonly globals: Globals,
    readonly calls: Calls,
    readonly fn: IrFunction,
  ) {
    super(globals.types);
    this.expressions = new Expressions(this, globals.module, globals.overrides);
    this.written = new Array(fn.valueCount).fill(undefined);
  }

  #argument(value: Value): Argument {
    this.written[value] ??= this.#outside(value);
    return this.written[value];
  }

  /** A value that sits in no block. */
  #outside(value: Value): Argument {
    const expr = this.fn.pipelineOf(value);
    if (expr)
      return expr.kind === 'constant' ? this.constant(expr) : this.atTop(() => this.expressions.get(expr));
    return this.globals.place(
      this.fn.globalOf(value) ?? inexpressible('a value that is used before it is defined'),
    );
  }

  ref(value: Value): Ref {
    const argument = this.#argument(value);
    if (argument instanceof Ref) return argument;
    return loadHandle(this, argument);
  }

  #refs(inst: Value, first = 0): Ref[] {
    const refs: Ref[] = [];
    for (let i = first; i < this.fn.argCount(inst); i++) refs.push(this.ref(this.fn.arg(inst, i)));
    return refs;
  }

  #place(inst: Value): Place {
    return this.#argument(this.fn.arg(inst, 0)) as Place;
  }

  writeInstruction(inst: Value, block: Block): void {
    this.written[inst] = this.#translate(inst, block);
  }

  #translate(inst: Value, block: Block): Argument | undefined {
    const { fn } = this;
    const op = fn.op(inst);
    const type = fn.type(inst);
    const isGuarded = (fn.flags(inst) & Flag.Unguarded) === 0;
    switch (op) {
      case Op.Variable:
        return this.#declareVariable(inst, (type as PointerType).element, block === fn.entry);
      case Op.Field:
        return partOf(this, this.#place(inst), fn.immediate(inst));
      case Op.Index:
        return this.#index(this.#place(inst), this.ref(fn.arg(inst, 1)), isGuarded);
      case Op.Load:
        return load(this, this.#place(inst));
      case Op.Store:
        store(this, this.#place(inst), this.ref(fn.arg(inst, 1)));
        return undefined;
      case Op.Copy:
        return this.#argument(fn.arg(inst, 0));
      case Op.Call:
        return this.calls.call(
          this,
          fn.callee(inst),
          fn.args(inst).map((arg) => this.#argument(arg)),
        );
      case Op.ArrayLength:
        return arrayLength(this, this.#place(inst));
      case Op.BufferLength:
        return byteLength(this, this.#place(inst));
      case Op.BufferView:
      case Op.BufferArrayView: {
        const [start, size] = this.#refs(inst, 1);
        return view(this, this.#place(inst), (type as PointerType).element, start, size);
      }
      case Op.StorageBarrier:
      case Op.TextureBarrier:
      case Op.WorkgroupBarrier:
        writeBarrier(this, op);
        return undefined;
      case Op.Fence:
        writeFence(this, fn.immediate(inst));
        return undefined;
      case Op.WorkgroupUniformLoad:
        return writeUniformLoad(this, type, this.#place(inst));
      default:
        if (hasTrait(op, Trait.Subgroup)) return writeSubgroup(this, op, type, this.#refs(inst), fn.name);
        if (hasTrait(op, Trait.Atomic))
          return writeAtomic(this, op, type, this.#place(inst), this.#refs(inst, 1));
        if (hasTrait(op, Trait.Texture) || op === Op.TextureStore)
          return writeTextureCall(this, op, type, this.#refs(inst), isGuarded);
        return (
          this.#shortcut(inst, op, type, isGuarded) ??
          compute(this, op, type, this.#refs(inst), fn.immediate(inst), isGuarded)
        );
    }
  }

  #declareVariable(inst: Value, type: Type, runsOnce: boolean): Place {
    const given = this.fn.argCount(inst) > 0 ? this.ref(this.fn.arg(inst, 0)) : undefined;
    const initializer = given ?? new Ref(this.types.zero(type), type);
    const isStatic = runsOnce && (!given || given.known !== undefined);
    const place = localPlace(this.variable(type, isStatic ? initializer : undefined), type);
    this.assembler.name(place.root.id, this.fn.nameOf(inst));
    if (!isStatic) store(this, place, initializer);
    return place;
  }

  #index(place: Place, index: Ref, isGuarded: boolean): Place {
    const { count, countExpr } = place.type as ArrayType;
    if (index.known?.value === 0 || (!isGuarded && !(index.known && count)))
      return partOf(this, place, index);
    const length = count
      ? this.word(count)
      : countExpr
        ? this.globals.size(countExpr, 'an array size')
        : arrayLength(this, place);
    return partOf(this, place, clampIndex(this, index, length));
  }

  /** One instruction where the operands' definitions show that it does the work of several. */
  #shortcut(inst: Value, op: Op, type: Type, isGuarded: boolean): Ref | undefined {
    const { fn } = this;
    if (op === Op.Construct) return type.kind === 'vector' ? this.#shuffle(inst, type) : undefined;
    if (op === Op.Extract) return this.member(fn.arg(inst, 0), fn.immediate(inst));
    if (!ignoresSignedness(op, isGuarded)) return undefined;
    const args = fn.args(inst);
    const first = fn.type(args[0]);
    if (!isInteger(first.scalar) || args.some((arg) => fn.type(arg).kind !== first.kind)) return undefined;
    const isRecast = (arg: Value): boolean =>
      fn.op(arg) === Op.Bitcast && isInteger(fn.type(fn.arg(arg, 0)).scalar);
    return this.apply(
      opcodeFor(op, first.scalar),
      type,
      args.map((arg) => this.ref(isRecast(arg) ? fn.arg(arg, 0) : arg)),
    );
  }

  /** A part of a composite, taken from where the composite got it if that is plain to see. */
  member(composite: Value, index: number): Ref {
    const { fn } = this;
    const isBuilt = fn.op(composite) === Op.Construct && fn.argCount(composite) === fn.type(composite).count;
    return isBuilt ? this.ref(fn.arg(composite, index)) : this.extract(this.ref(composite), index);
  }

  /** A vector whose components all come from one or two others. */
  #shuffle(inst: Value, type: Type): Ref | undefined {
    const { fn } = this;
    const sources: Value[] = [];
    const lanes: number[] = [];
    for (const arg of fn.args(inst)) {
      const op = fn.op(arg);
      const picks = op === Op.Swizzle || (op === Op.Extract && fn.type(fn.arg(arg, 0)).kind === 'vector');
      const source = picks ? fn.arg(arg, 0) : fn.type(arg).kind === 'vector' ? arg : NONE;
      if (!sources.includes(source)) sources.push(source);
      if (source === NONE || sources.length > 2) return undefined;
      const base = source === sources[0] ? 0 : fn.type(sources[0]).count;
      for (let i = 0; i < (fn.type(arg).count || 1); i++)
        lanes.push(base + (picks ? swizzleLane(fn.immediate(arg), i) : i));
    }
    while (lanes.length < type.count) lanes.push(lanes[0]);
    return this.op(
      Spv.VectorShuffle,
      type,
      this.ref(sources[0]),
      this.ref(sources[1] ?? sources[0]),
      ...lanes,
    );
  }
}
