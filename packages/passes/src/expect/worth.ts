import {
  type AnalysisCache,
  builtinOf,
  callOrder,
  isComponentWise,
  type Outline,
  outline,
  rootOf,
} from '@lanewise/analysis';
import {
  type Block,
  BOOL,
  F16,
  type IrFunction,
  isComparison,
  isFloat,
  isInteger,
  NONE,
  Op,
  type PointerType,
  swizzleLane,
  Trait,
  type Type,
  traits,
  type Value,
} from '@lanewise/ir';
import type { CallSite } from '../calls/call-sites.js';
import { partAt, partOffset, pathTo, setWord, uniformPlaces, type WordMap } from './words.js';

/**
 * What knowing a word would settle. A word that serves several ends is listed under the first of these:
 * - a divisor;
 * - a condition that ends a loop, or that depends on uniforms alone;
 * - an index into a local array or a vector;
 * - a bound, which is any other comparison with an index;
 * - a stride, or some other part of an address.
 */
export type WordUse = (typeof USES)[number];

const USES = ['divisor', 'condition', 'index', 'bound', 'stride'] as const;

/** Whether these save more than their test costs. Bounds and strides only add to what the other uses save. */
export const paysForTest = (uses: readonly WordUse[]): boolean =>
  uses.some((use) => use !== 'bound' && use !== 'stride');

/** Each word costs a comparison in every invocation. */
const MAX_WORDS = 128;
/** A longer array is not expected to be unrolled over. */
const MAX_ELEMENTS = 64;

/** What a value is computed from. Each kind includes those before it. */
const enum Kind {
  /** Constants and uniforms alone. */
  Fixed,
  /** Ids and loop counters too, by integer arithmetic. */
  Index,
  /** Anything, such as the contents of a buffer or a hash. */
  Data,
}

/** A scalar of `value`, `offset` bytes into it, whose sources are wanted. */
interface Demand {
  readonly fn: IrFunction;
  readonly value: Value;
  readonly offset: number;
  readonly use: WordUse;
  /** Whether only its factors are wanted. Knowing what is added to an address saves nothing. */
  readonly factorsOnly: boolean;
}

/**
 * The words of uniform buffers that an entry point would run faster for knowing: those that its divisors, conditions,
 * trip counts and strides are computed from. Each further word is one more reason for the test to fail, so seeds,
 * offsets, thresholds for data, and floats that take part in arithmetic are left out.
 */
export class WorthFixing {
  readonly words: WordMap<WordUse> = new Map();
  /** The functions in which those words are read or used. */
  readonly functions = new Set<IrFunction>();
  readonly #kinds = new Map<IrFunction, Uint8Array>();
  readonly #calls = new Map<IrFunction, CallSite[]>();
  /** What is stored in each private variable, and in each function's locals. */
  readonly #stores = new Map<object, Map<Value, { fn: IrFunction; value: Value }[]>>();
  readonly #seen = new Map<IrFunction, Set<string>>();
  readonly #pending: Demand[] = [];
  #wordCount = 0;

  constructor(entry: IrFunction, analyses: AnalysisCache) {
    const sinks: Demand[] = [];
    for (const fn of callOrder(entry, analyses).reverse()) {
      this.#kinds.set(fn, new Uint8Array(fn.valueCount));
      this.#seen.set(fn, new Set());
      for (const [index, param] of fn.params.entries()) this.#classifyParam(fn, param, index);
      const shape = analyses.get(outline, fn);
      for (const block of shape.order) {
        for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
          this.#note(fn, inst);
          sinks.push(...sinksOf(fn, inst, fn.op(inst) !== Op.Branch || this.#decides(fn, shape, block)));
        }
      }
    }
    for (const use of USES) {
      for (const sink of sinks) if (sink.use === use) this.#pending.push(sink);
      for (let demand = this.#pending.pop(); demand; demand = this.#pending.pop()) this.#follow(demand);
    }
    if (!paysForTest([...this.words.values()].flatMap((uses) => [...uses.values()]))) this.words.clear();
  }

  #kind(fn: IrFunction, value: Value): Kind {
    return (this.#kinds.get(fn) as Uint8Array)[value];
  }

  /** Whether knowing the uniforms may settle the branch that ends `block`, or give its loop a known length. */
  #decides(fn: IrFunction, shape: Outline, block: Block): boolean {
    const merge = shape.loopOf(block)?.merge;
    const leaves = (arm: Block): boolean =>
      arm === merge || (fn.op(fn.last(arm)) === Op.Jump && fn.successors(arm)[0] === merge);
    return fn.successors(block).some(leaves) || this.#kind(fn, fn.arg(fn.last(block), 0)) === Kind.Fixed;
  }

  #classifyParam(fn: IrFunction, param: Value, index: number): void {
    const isId = builtinOf(fn, param) !== undefined || fn.type(param).kind === 'struct';
    let kind = fn.entryPoint && isId ? Kind.Index : Kind.Data;
    // One call with a fixed argument is reason enough.
    for (const { caller, call } of this.#calls.get(fn) ?? [])
      kind = Math.min(kind, this.#kind(caller, caller.arg(call, index)));
    (this.#kinds.get(fn) as Uint8Array)[param] = kind;
  }

  #note(fn: IrFunction, inst: Value): void {
    (this.#kinds.get(fn) as Uint8Array)[inst] = this.#classify(fn, inst);
    const op = fn.op(inst);
    if (op === Op.Store) this.#storesTo(fn, fn.arg(inst, 0)).push({ fn, value: fn.arg(inst, 1) });
    if (op === Op.Variable && fn.argCount(inst) > 0)
      this.#storesTo(fn, inst).push({ fn, value: fn.arg(inst, 0) });
    if (op !== Op.Call) return;
    if (!this.#calls.has(fn.callee(inst))) this.#calls.set(fn.callee(inst), []);
    this.#calls.get(fn.callee(inst))?.push({ caller: fn, call: inst });
  }

  #storesTo(fn: IrFunction, pointer: Value): { fn: IrFunction; value: Value }[] {
    const root = rootOf(fn, pointer);
    const global = fn.globalOf(root);
    const byRoot = this.#stores.get(global ?? fn) ?? new Map();
    const stores = byRoot.get(global ? NONE : root) ?? [];
    this.#stores.set(global ?? fn, byRoot.set(global ? NONE : root, stores));
    return stores;
  }

  #classify(fn: IrFunction, inst: Value): Kind {
    const op = fn.op(inst);
    let kind = Kind.Fixed;
    for (let i = fn.argCount(inst) - 1; i >= 0; i--) kind = Math.max(kind, this.#kind(fn, fn.arg(inst, i)));
    if (op === Op.Load) {
      const { space } = fn.type(fn.arg(inst, 0)) as PointerType;
      // An index into uniforms that is not data may become a constant as its loop is unrolled.
      if (space === 'uniform') return kind === Kind.Data ? kind : Kind.Fixed;
      return space === 'function' || space === 'private' ? Kind.Index : Kind.Data;
    }
    if (op === Op.Phi || op === Op.Call) return Math.max(kind, Kind.Index);
    if (fn.type(inst).kind === 'pointer') return kind;
    if (!(traits(op) & Trait.Foldable)) return Kind.Data;
    const scrambles = op === Op.Xor || isFloat(fn.type(inst).scalar);
    return kind === Kind.Index && scrambles ? Kind.Data : kind;
  }

  #follow(demand: Demand): void {
    const { fn, value, offset, factorsOnly } = demand;
    const seen = this.#seen.get(fn) as Set<string>;
    const key = `${value} ${offset} ${factorsOnly}`;
    if (seen.has(key) || (!fn.isInstruction(value) && fn.op(value) !== Op.Param)) return;
    seen.add(key);
    if (factorsOnly && this.#kind(fn, value) === Kind.Fixed) return;
    const want = (source: Value, at: number, owner = fn): void => {
      this.#pending.push({ ...demand, fn: owner, value: source, offset: at });
    };
    const type = fn.type(value);
    switch (fn.op(value)) {
      case Op.Param:
        this.functions.add(fn);
        for (const { caller, call } of this.#calls.get(fn) ?? [])
          want(caller.arg(call, fn.params.indexOf(value)), offset, caller);
        return;
      case Op.Call: {
        const callee = fn.callee(value);
        for (const inst of callee.insts())
          if (callee.op(inst) === Op.Return) want(callee.arg(inst, 0), offset, callee);
        return;
      }
      case Op.Load:
        this.#followLoad(demand);
        return;
      case Op.Phi:
      case Op.Copy:
        for (const source of fn.args(value)) want(source, offset);
        return;
      case Op.Extract:
        want(fn.arg(value, 0), partOffset(fn.type(fn.arg(value, 0)), fn.immediate(value)) + offset);
        return;
      case Op.ExtractAt: {
        const whole = fn.type(fn.arg(value, 0));
        for (let index = 0; index < whole.count && whole.count <= MAX_ELEMENTS; index++)
          want(fn.arg(value, 0), partOffset(whole, index) + offset);
        return;
      }
      case Op.Swizzle:
        want(fn.arg(value, 0), partOffset(type, swizzleLane(fn.immediate(value), partAt(type, offset))));
        return;
      case Op.Insert:
        if (partAt(type, offset) !== fn.immediate(value)) want(fn.arg(value, 0), offset);
        else want(fn.arg(value, 1), offset - partOffset(type, fn.immediate(value)));
        return;
      case Op.Construct:
        want(...constructedFrom(fn, value, offset));
        return;
      default:
        this.#followOperation(demand);
    }
  }

  #followLoad(demand: Demand): void {
    const { fn, value, offset, use } = demand;
    const pointer = fn.arg(value, 0);
    const { space } = fn.type(pointer) as PointerType;
    if (space === 'function' || space === 'private') {
      for (const store of this.#storesTo(fn, pointer)) {
        const type = store.fn.type(store.value);
        for (const at of type === fn.type(value) ? [offset] : componentOffsets(type))
          this.#pending.push({ ...demand, ...store, offset: at });
      }
    }
    const places =
      this.#kind(fn, value) === Kind.Fixed ? uniformPlaces(fn, pointer, MAX_ELEMENTS) : undefined;
    if (!places || pathTo(fn.type(value), offset).scalar === F16) return;
    this.functions.add(fn);
    for (const place of places.offsets) {
      if (this.#wordCount === MAX_WORDS || this.words.get(places.global)?.has(place + offset)) continue;
      setWord(this.words, places.global, place + offset, use);
      this.#wordCount++;
    }
  }

  #followOperation(demand: Demand): void {
    const { fn, value, offset, factorsOnly } = demand;
    const op = fn.op(value);
    const type = fn.type(value);
    if (!(traits(op) & Trait.Foldable) || !(isInteger(type.scalar) || type.scalar === BOOL)) return;
    const joinsTests = type.scalar === BOOL && !isComparison(op);
    if (this.#kind(fn, value) === Kind.Data && !factorsOnly && !joinsTests) return;
    const scales = op === Op.Multiply || op === Op.Dot || op === Op.ShiftLeft;
    const operands = fn.args(value);
    // A float that is compared with a constant is a flag. One that is compared with anything else is a measure.
    const isMeasure = isComparison(op) && !operands.some((operand) => fn.op(operand) === Op.Const);
    for (const operand of operands) {
      const operandType = fn.type(operand);
      if (isMeasure && isFloat(operandType.scalar)) continue;
      const keepsLane = operandType.kind === 'vector' && isComponentWise(fn, value);
      for (const at of keepsLane
        ? [partOffset(operandType, partAt(type, offset))]
        : componentOffsets(operandType)) {
        const isFactor = scales && this.#isFixedAt(fn, operand, at);
        this.#pending.push({ ...demand, value: operand, offset: at, factorsOnly: factorsOnly && !isFactor });
      }
    }
  }

  #isFixedAt(fn: IrFunction, value: Value, offset: number): boolean {
    const source = fn.op(value) === Op.Construct ? constructedFrom(fn, value, offset)[0] : value;
    return this.#kind(fn, source) === Kind.Fixed;
  }
}

/** What `inst` would do better for knowing. */
function sinksOf(fn: IrFunction, inst: Value, decides: boolean): Demand[] {
  const operand = (index: number, use: WordUse, factorsOnly = false): Demand[] => {
    const value = fn.arg(inst, index);
    return componentOffsets(fn.type(value)).map((offset) => ({ fn, value, offset, use, factorsOnly }));
  };
  switch (fn.op(inst)) {
    case Op.Divide:
    case Op.Remainder:
      return isInteger(fn.type(inst).scalar) ? [...operand(1, 'divisor'), ...operand(0, 'stride')] : [];
    case Op.Branch:
    case Op.Switch:
      return operand(0, decides ? 'condition' : 'bound');
    case Op.Select:
      return operand(2, 'bound');
    case Op.ExtractAt:
      return operand(1, 'index');
    case Op.Index: {
      // A constant index lets a local leave memory, or another uniform be known.
      const { space } = fn.type(inst) as PointerType;
      if (space === 'function' || space === 'private') return operand(1, 'index');
      return operand(1, 'stride', space !== 'uniform');
    }
    default:
      return [];
  }
}

/** The offsets of the components of a scalar or a vector. */
function componentOffsets(type: Type): number[] {
  if (type.kind === 'scalar') return [0];
  return type.kind === 'vector'
    ? Array.from({ length: type.count }, (_, lane) => partOffset(type, lane))
    : [];
}

/** The operand of a `construct` that gives the scalar at `offset`, and the offset within it. */
function constructedFrom(fn: IrFunction, construct: Value, offset: number): [Value, number] {
  const type = fn.type(construct);
  if (type.kind !== 'vector') {
    const index = partAt(type, offset);
    return [fn.arg(construct, index), offset - partOffset(type, index)];
  }
  let rest = offset;
  for (const part of fn.args(construct)) {
    if (rest < fn.type(part).size) return [part, rest];
    rest -= fn.type(part).size;
  }
  return [fn.arg(construct, 0), 0];
}
