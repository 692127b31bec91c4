import { type AnalysisCache, isComponentWise, type Outline, outline } from '@lanewise/analysis';
import {
  type Block,
  BOOL,
  F16,
  type IrFunction,
  isComparison,
  isFloat,
  isInteger,
  Op,
  type PointerType,
  partAt,
  partOffset,
  swizzleLane,
  Trait,
  type Type,
  traits,
  type Value,
} from '@lanewise/ir';
import { Flows, Kind, type Source } from './flows.js';
import { pathTo, setWord, uniformPlaces, type WordMap } from './words.js';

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

/** A scalar of `value`, `offset` bytes into it, whose sources are wanted. */
interface Demand extends Source {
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
  readonly #flows: Flows;
  /** The demands that have been followed, by function or by list of sources. */
  readonly #seen = new Map<object, Set<string>>();
  readonly #pending: Demand[] = [];
  #wordCount = 0;

  constructor(entry: IrFunction, analyses: AnalysisCache) {
    this.#flows = new Flows(entry, analyses);
    const sinks = this.#flows.functions.flatMap((fn) => {
      const shape = analyses.get(outline, fn);
      return fn
        .insts()
        .flatMap((inst) =>
          sinksOf(fn, inst, fn.op(inst) !== Op.Branch || this.#decides(fn, shape, fn.blockOf(inst))),
        );
    });
    for (const use of USES) {
      for (const sink of sinks) if (sink.use === use) this.#pending.push(sink);
      for (let demand = this.#pending.pop(); demand; demand = this.#pending.pop()) this.#follow(demand);
    }
    if (!paysForTest([...this.words.values()].flatMap((uses) => [...uses.values()]))) this.words.clear();
  }

  /** Whether knowing the uniforms may settle the branch that ends `block`, or give its loop a known length. */
  #decides(fn: IrFunction, shape: Outline, block: Block): boolean {
    const merge = shape.loopOf(block)?.merge;
    const leaves = (arm: Block): boolean =>
      arm === merge || (fn.op(fn.last(arm)) === Op.Jump && fn.successors(arm)[0] === merge);
    return (
      fn.successors(block).some(leaves) || this.#flows.kindOf(fn, fn.arg(fn.last(block), 0)) === Kind.Fixed
    );
  }

  #isNew(owner: object, key: string): boolean {
    const seen = this.#seen.get(owner) ?? new Set();
    this.#seen.set(owner, seen);
    return !seen.has(key) && Boolean(seen.add(key));
  }

  /** Passes a demand on to all that a parameter, a call or a variable may hold. */
  #wantAll(demand: Demand, sources: readonly Source[]): void {
    const wanted = demand.fn.type(demand.value);
    if (!this.#isNew(sources, `${wanted.name} ${demand.offset} ${demand.factorsOnly}`)) return;
    for (const source of sources) {
      const type = source.fn.type(source.value);
      for (const offset of type === wanted ? [demand.offset] : componentOffsets(type))
        this.#pending.push({ ...demand, ...source, offset });
    }
  }

  #follow(demand: Demand): void {
    const { fn, value, offset, factorsOnly } = demand;
    if (!fn.isInstruction(value) && fn.op(value) !== Op.Param) return;
    if (!this.#isNew(fn, `${value} ${offset} ${factorsOnly}`)) return;
    if (factorsOnly && this.#flows.kindOf(fn, value) === Kind.Fixed) return;
    const want = (source: Value, at: number): void => {
      this.#pending.push({ ...demand, value: source, offset: at });
    };
    const type = fn.type(value);
    switch (fn.op(value)) {
      case Op.Param:
        this.functions.add(fn);
        this.#wantAll(demand, this.#flows.argumentsFor(fn, value));
        return;
      case Op.Call:
        this.#wantAll(demand, this.#flows.resultsOf(fn.callee(value)));
        return;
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
    if (space === 'function' || space === 'private') this.#wantAll(demand, this.#flows.storesTo(fn, pointer));
    const places =
      this.#flows.kindOf(fn, value) === Kind.Fixed ? uniformPlaces(fn, pointer, MAX_ELEMENTS) : undefined;
    if (!places) return;
    const { scalar } = pathTo(fn.type(value), offset);
    if (scalar === F16 || (isFloat(scalar) && !paysForTest([use]))) return;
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
    if (this.#flows.kindOf(fn, value) === Kind.Data && !factorsOnly && !joinsTests) return;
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
    return this.#flows.kindOf(fn, source) === Kind.Fixed;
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
