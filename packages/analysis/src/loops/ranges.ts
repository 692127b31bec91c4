import {
  type Block,
  type Datum,
  hasTrait,
  type IrFunction,
  isComparison,
  isInteger,
  NONE,
  Op,
  Trait,
  type Value,
} from '@lanewise/ir';
import { EMPTY } from '@lanewise/tables';
import { type Analysis, type AnalysisCache, defineAnalysis } from '../cache.js';
import { dominators } from '../graph.js';
import { type Loop, type Outline, outline } from '../outline.js';
import { type BranchEdge, type Condition, Conditions } from './conditions.js';
import { type Induction, inductions, latchOf, preheaderOf } from './inductions.js';
import { builtinRange } from './inputs.js';
import { measureRun, normalized, type Sequence } from './progress.js';
import {
  combine,
  compareRanges,
  fullRange,
  hull,
  isSingle,
  isWithin,
  narrow,
  overlap,
  type Range,
  withoutWrapping,
} from './range.js';
import { simulateRepeats } from './simulate.js';

/** How often a loop runs each time it is entered. */
export interface TripCount {
  /**
   * The most times that it goes back to its header, or `Infinity` if it is not proved to end. Blocks up to
   * its test may run once more than this; the body of a `for` or a `while` does not.
   */
  readonly repeats: number;
  /** Whether it repeats just that often, unless it leaves by another way than `test`. */
  readonly isExact: boolean;
  /** Whether `test` passes in all but the last repeat, as it does for `for (var i = lane; i < 1000; i += 64)`. */
  readonly isNearlyExact: boolean;
  /** Whether it has no other way out: no further `break` and no `return`. */
  readonly hasOneExit: boolean;
  /** The edge that it takes each time that it repeats, and can take at most `repeats` times. */
  readonly test: BranchEdge | undefined;
  /** The induction variable that bounds it, if one does, and what `test` says of its phi or its update. */
  readonly counter: (Induction & { readonly condition: Condition }) | undefined;
}

const MAX_CONVERSIONS = 2;
const ZERO: Range = { min: 0, max: 0 };
const SIGNS: Range = { min: -1, max: 1 };
const MINUS_ONE: Range = { min: -1, max: -1 };

/**
 * Bounds on the integers of a function and on its loops, from one walk in source order. Nothing is iterated to
 * a fixed point: a loop's phi is bounded in closed form if it is an induction variable, and else not at all.
 */
export class ValueRanges {
  readonly #ranges: (Range | undefined)[];
  /** Induction variables that take only every so many values, counting from `origin`. */
  readonly #grids = new Map<Value, { readonly origin: number; readonly spacing: number }>();
  /** For an integer, its conversions to the other sign that cannot change it. A test of one is a test of it. */
  readonly #conversions = new Map<Value, Value[]>();
  readonly #trips = new Map<Loop, TripCount>();
  readonly #shape: Outline;
  readonly #conditions: Conditions;

  constructor(
    private readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.#shape = analyses.get(outline, fn);
    this.#conditions = new Conditions(fn, this.#shape, analyses.get(dominators, fn));
    this.#ranges = new Array<Range | undefined>(fn.valueCount).fill(undefined);
    const variables = analyses.get(inductions, fn);
    for (const block of this.#shape.order) {
      const loop = this.#shape.loopOf(block);
      if (loop?.header === block) {
        // The header often computes the bound, so it is first walked knowing nothing of its phis.
        this.#walk(block, fn.afterPhis(block));
        this.#boundLoop(loop, variables.get(loop) as readonly Induction[]);
        this.#walk(block, fn.afterPhis(block));
      } else this.#walk(block, fn.first(block));
    }
  }

  /** The range of an integer scalar or vector, wherever it is used. */
  of(value: Value): Range {
    const { fn } = this;
    const known = this.#ranges[value];
    if (known) return known;
    const full = fullRange(fn.type(value));
    if (fn.isInstruction(value) || !isInteger(fn.type(value).scalar)) return full;
    const constant = fn.constantOf(value);
    const range = constant ? rangeOfDatum(constant.value) : overlap(full, builtinRange(fn, value) ?? full);
    this.#ranges[value] = range;
    return range;
  }

  /** Its range in `block`, or on the edge from there to `next`, given the branches that lead there. */
  at(value: Value, block: Block, next: Block = NONE): Range {
    let range = this.of(value);
    for (const { op, other } of this.#conditions.on(value, block, next))
      range = narrow(range, op, this.of(other));
    for (const converted of this.#conversions.get(value) ?? EMPTY) {
      for (const { op, other } of this.#conditions.on(converted, block, next))
        range = narrow(range, op, this.of(other));
    }
    const grid = this.#grids.get(value);
    if (!grid) return range;
    const { origin, spacing } = grid;
    return overlap(range, {
      min: origin + Math.ceil((range.min - origin) / spacing) * spacing,
      max: origin + Math.floor((range.max - origin) / spacing) * spacing,
    });
  }

  /** The result of a comparison of integers, if it is always the same. For vectors, in every component. */
  outcome(comparison: Value): boolean | undefined {
    const { fn } = this;
    const op = fn.op(comparison);
    if (!isComparison(op) || !isInteger(fn.type(fn.arg(comparison, 0)).scalar)) return undefined;
    for (const known of this.#conditions.on(fn.arg(comparison, 0), fn.blockOf(comparison))) {
      if (known.other !== fn.arg(comparison, 1)) continue;
      // The known comparison bounds the sign of the operands' difference.
      const outcome = known.op === op || compareRanges(op, narrow(SIGNS, known.op, ZERO), ZERO);
      if (outcome !== undefined) return outcome;
    }
    return compareRanges(op, this.operand(comparison, 0), this.operand(comparison, 1));
  }

  /** What the bool `test` is in `block`, if the branches that lead there have settled it. */
  truthIn(test: Value, block: Block): boolean | undefined {
    return this.#conditions.outcomeOf(test, block);
  }

  /** The range of an operand where `inst` reads it. */
  operand(inst: Value, index: number): Range {
    return this.at(this.fn.arg(inst, index), this.fn.blockOf(inst));
  }

  /** The comparisons of `value` that are known to be true in `block`. */
  conditionsOn(value: Value, block: Block): readonly Condition[] {
    return this.#conditions.on(value, block);
  }

  trips(loop: Loop): TripCount {
    return this.#trips.get(loop) as TripCount;
  }

  #walk(block: Block, first: Value): void {
    const { fn } = this;
    for (let inst = first; inst !== NONE; inst = fn.next(inst)) {
      const type = fn.type(inst);
      if (isInteger(type.scalar)) this.#ranges[inst] = this.#rangeOf(inst, block, fullRange(type));
    }
  }

  #rangeOf(inst: Value, block: Block, full: Range): Range {
    const { fn } = this;
    const op = fn.op(inst);
    const divisor = op === Op.Subtract ? writtenOutDivisor(fn, inst) : undefined;
    if (divisor !== undefined)
      return combine(Op.Remainder, this.operand(inst, 0), { min: divisor, max: divisor }, full);
    if (hasTrait(op, Trait.Compound) || op === Op.Min || op === Op.Max)
      return combine(op, this.operand(inst, 0), this.operand(inst, 1), full);
    switch (op) {
      case Op.Phi:
        return fn
          .predecessors(block)
          .map((from, slot) => this.at(fn.arg(inst, slot), from, block))
          .reduce(hull);
      case Op.Extract:
      case Op.ExtractAt:
      case Op.Swizzle:
      case Op.Copy: {
        const axis = op === Op.Extract ? fn.immediate(inst) : NONE;
        const input = builtinRange(fn, inst) ?? builtinRange(fn, fn.arg(inst, 0), axis);
        return overlap(full, input ?? this.operand(inst, 0));
      }
      case Op.Construct:
        return fn
          .args(inst)
          .map((part) => this.at(part, block))
          .reduce(hull);
      case Op.Select:
        return hull(this.operand(inst, 0), this.operand(inst, 1));
      case Op.Convert:
      case Op.Bitcast:
        if (fn.type(fn.arg(inst, 0)).scalar?.name === 'bool') return { min: 0, max: 1 };
        this.#noteConversion(inst, full);
        return combine(Op.Add, this.operand(inst, 0), ZERO, full);
      case Op.Negate:
        return combine(Op.Subtract, ZERO, this.operand(inst, 0), full);
      case Op.Complement:
        return combine(
          Op.Subtract,
          full.min < 0 ? MINUS_ONE : { min: full.max, max: full.max },
          this.operand(inst, 0),
          full,
        );
      case Op.Abs: {
        const { min, max } = this.operand(inst, 0);
        return min >= 0 ? { min, max } : min === full.min ? full : { min: 0, max: Math.max(-min, max) };
      }
      case Op.Clamp: {
        // Crossed bounds may give either of them.
        const [low, high] = [this.operand(inst, 1), this.operand(inst, 2)];
        if (low.max > high.min) return hull(low, high);
        return combine(Op.Min, combine(Op.Max, this.operand(inst, 0), low, full), high, full);
      }
      case Op.CountLeadingZeros:
      case Op.CountOneBits:
      case Op.CountTrailingZeros:
        return { min: 0, max: 32 };
      case Op.ExtractBits:
        return full.min < 0 ? full : { min: 0, max: 2 ** Math.min(this.operand(inst, 2).max, 32) - 1 };
      case Op.Unpack4xU8:
        return { min: 0, max: 255 };
      case Op.Unpack4xI8:
        return { min: -128, max: 127 };
      default:
        return full;
    }
  }

  #noteConversion(inst: Value, full: Range): void {
    const source = this.fn.arg(inst, 0);
    const known = this.#conversions.get(source) ?? [];
    if (known.length < MAX_CONVERSIONS && isWithin(this.of(source), full))
      this.#conversions.set(source, [...known, inst]);
  }

  #boundLoop(loop: Loop, variables: readonly Induction[]): void {
    const { fn } = this;
    const preheader = preheaderOf(fn, this.#shape, loop);
    const latch = latchOf(fn, this.#shape, loop);
    const sequences = variables.map(({ phi, initial, op, step }) =>
      normalized({
        type: fn.type(phi),
        first: this.at(initial, preheader),
        op,
        step: this.at(step, preheader),
      }),
    );
    const hasOneExit = this.#countExits(loop) === 1;
    let best: TripCount = {
      repeats: latch === NONE ? 0 : Infinity,
      isExact: latch === NONE,
      isNearlyExact: latch === NONE,
      hasOneExit,
      counter: undefined,
      test: undefined,
    };
    const bounds: (Range | undefined)[] = [];
    for (const [index, counter] of variables.entries()) {
      const sequence = sequences[index];
      for (const tested of [counter.phi, counter.update]) {
        const values = tested === counter.phi ? sequence : afterOneStep(sequence);
        for (const test of this.#conditions.on(tested, latch, loop.header)) {
          const bound = this.at(test.other, preheader);
          const run = measureRun(values, test.op, bound);
          if (!run) continue;
          bounds[index] = hull(sequence.first, run.values);
          const isExact = run.isExact && test.isWhole && this.#failsToMerge(loop, test);
          if (run.length < best.repeats || (run.length === best.repeats && isExact))
            best = {
              repeats: run.length,
              isExact,
              isNearlyExact: isExact || (isSingle(bound) && startsWithinStep(values)),
              hasOneExit,
              counter: { ...counter, condition: test },
              test,
            };
        }
      }
    }
    const simulated = best.isExact ? undefined : simulateRepeats(fn, loop, latch);
    if (simulated !== undefined && simulated <= best.repeats) {
      const to = fn.successors(loop.header).find((block) => block !== loop.merge) as Block;
      best = {
        repeats: simulated,
        isExact: true,
        isNearlyExact: true,
        hasOneExit,
        counter: undefined,
        test: { from: loop.header, to },
      };
    }
    this.#trips.set(loop, best);
    for (const [index, { phi }] of variables.entries())
      this.#boundInduction(phi, sequences[index], best.repeats, bounds[index]);
  }

  #boundInduction(phi: Value, { type, first, op, step }: Sequence, repeats: number, byTest?: Range): void {
    const full = fullRange(type);
    let range = full;
    if (op === Op.Add && repeats !== Infinity) {
      range = combine(Op.Add, first, withoutWrapping(Op.Multiply, step, { min: 0, max: repeats }), full);
      if (range !== full && isSingle(first) && isSingle(step) && Math.abs(step.min) > 1)
        this.#grids.set(phi, { origin: first.min, spacing: Math.abs(step.min) });
    } else if (first.min >= 0 && (op === Op.ShiftRight || (op === Op.Divide && step.min >= 0))) {
      range = { min: 0, max: first.max };
    }
    this.#ranges[phi] = overlap(range, byTest ?? full);
  }

  /** Whether failing `test`, and nothing else, takes one of the ways out of `loop`. */
  #failsToMerge({ merge }: Loop, { from, to }: Condition): boolean {
    const { fn } = this;
    const [first, second] = fn.successors(from);
    const failed = first === to ? second : first;
    if (failed === merge) return true;
    const onward = fn.successors(failed);
    return fn.predecessors(failed).length === 1 && onward.length === 1 && onward[0] === merge;
  }

  #countExits(loop: Loop): number {
    const { fn } = this;
    let exits = loop.merge === NONE ? 0 : fn.predecessors(loop.merge).length;
    for (let position = loop.start; position < loop.end && exits < 2; position++) {
      if (fn.successors(this.#shape.order[position]).length === 0) exits++;
    }
    return exits;
  }
}

/** The constant `c`, if a subtraction is the remainder `x - x / c * c`. */
function writtenOutDivisor(fn: IrFunction, subtraction: Value): number | undefined {
  const product = fn.arg(subtraction, 1);
  if (fn.op(product) !== Op.Multiply) return undefined;
  const at = fn.op(fn.arg(product, 0)) === Op.Const ? 0 : 1;
  const [factor, quotient] = [fn.arg(product, at), fn.arg(product, 1 - at)];
  const divisor = fn.constantOf(factor)?.value;
  const divides =
    fn.op(quotient) === Op.Divide &&
    fn.arg(quotient, 0) === fn.arg(subtraction, 0) &&
    fn.arg(quotient, 1) === factor;
  return divides && typeof divisor === 'number' && divisor > 0 ? divisor : undefined;
}

const startsWithinStep = ({ first, op, step }: Sequence): boolean =>
  op === Op.Add && isSingle(step) && first.max - first.min < Math.abs(step.min);

/** The sequence of a variable's updates. */
function afterOneStep(sequence: Sequence): Sequence {
  return {
    ...sequence,
    first: combine(sequence.op, sequence.first, sequence.step, fullRange(sequence.type)),
  };
}

function rangeOfDatum(datum: Datum): Range {
  const scalars = (typeof datum === 'object' ? datum : [datum]) as readonly number[];
  return { min: Math.min(...scalars), max: Math.max(...scalars) };
}

/** Integer ranges and trip counts. They bound each other, so they are found together. */
export const valueRanges: Analysis<ValueRanges> = defineAnalysis({
  name: 'value-ranges',
  dependsOn: 'code',
  compute: (fn, analyses) => new ValueRanges(fn, analyses),
});
