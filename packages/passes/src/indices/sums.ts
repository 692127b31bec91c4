import {
  type AnalysisCache,
  type Effects,
  effects,
  fullRange,
  type Induction,
  inductions,
  isWithin,
  type Loop,
  type Outline,
  outline,
  type Range,
  type ValueRanges,
  valueRanges,
} from '@lanewise/analysis';
import { type Block, I32, type IrFunction, NONE, Op, U32, type Value } from '@lanewise/ir';
import { exponentOf } from '../edit/constants.js';
import { isPure } from '../edit/speculation.js';
import { strideOf } from '../loops/strides.js';
import {
  type Atom,
  atomSum,
  constantSum,
  hasSmallFactors,
  isQuotient,
  keyOf,
  plus,
  type Quotient,
  rangeOfSum,
  type Sum,
  soleAtom,
  splitBy,
  times,
} from './sum.js';

/** A value equals its sum modulo 2³². If it `isExact`, nothing has wrapped and they are simply equal. */
interface Form {
  readonly sum: Sum;
  readonly isExact: boolean;
}

/** A longer sum is cut, which keeps the work linear. Tensors have up to six axes. */
const MAX_TERMS = 10;
const MAX_NESTING = 4;
const DIVIDENDS: Range = fullRange(U32);

/**
 * Each integer scalar of a function as a sum of atoms. A remainder `x % c` is `x - c * (x / c)`, so an index that is
 * split into coordinates and joined again cancels by addition alone:
 *
 *     (x / 64) * 64 + x % 64  =  64 * (x / 64) + x - 64 * (x / 64)  =  x
 */
export class Sums {
  readonly #forms = new Map<Value, Form>();
  readonly #atoms = new Map<Value | string, Atom>();
  readonly #ranks: Float64Array;
  readonly shape: Outline;
  readonly ranges: ValueRanges;
  readonly inductions: ReadonlyMap<Loop, readonly Induction[]>;

  constructor(
    readonly fn: IrFunction,
    analyses: AnalysisCache,
  ) {
    this.shape = analyses.get(outline, fn);
    this.ranges = analyses.get(valueRanges, fn);
    this.inductions = analyses.get(inductions, fn);
    this.#ranks = rankValues(fn, this.shape, analyses.getModule(effects));
    for (const block of this.shape.order) {
      for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
        const form = fn.type(inst) === I32 || fn.type(inst) === U32 ? this.#formOf(inst, block) : undefined;
        if (form && form.sum.terms.length <= MAX_TERMS && hasSmallFactors(form.sum))
          this.#forms.set(inst, form);
      }
    }
  }

  /** The sum that the instruction equals modulo 2³², if it is more than a leaf. Its leaves are in scope there. */
  of(inst: Value): Sum | undefined {
    return this.#forms.get(inst)?.sum;
  }

  #leaf(value: Value): Form {
    if (!this.#atoms.has(value))
      this.#atoms.set(value, { value, id: this.#atoms.size, rank: this.#ranks[value] });
    return { sum: atomSum(this.#atoms.get(value) as Atom), isExact: true };
  }

  #operand(inst: Value, index: number): Form {
    return this.#formIn(this.fn.blockOf(inst), this.fn.arg(inst, index));
  }

  #formIn(block: Block, value: Value): Form {
    const { fn } = this;
    const constant = fn.constantOf(value);
    if (constant) return { sum: constantSum(constant.value as number), isExact: true };
    const form = this.#forms.get(value);
    return form && this.shape.inScope(fn.blockOf(value), block) ? form : this.#leaf(value);
  }

  #formOf(inst: Value, block: Block): Form | undefined {
    const { fn } = this;
    const op = fn.op(inst);
    if (op === Op.Convert || op === Op.Bitcast) return this.#converted(inst, block);
    if (op === Op.Phi) return this.#counted(inst, block);
    if (fn.argCount(inst) !== 2) return undefined;
    const right = fn.constantOf(fn.arg(inst, 1))?.value as number | undefined;
    switch (op) {
      case Op.Add:
      case Op.Subtract:
      case Op.Multiply:
      case Op.ShiftLeft:
        return this.#combined(inst, block);
      case Op.Divide:
      case Op.Remainder:
        return right !== undefined && right > 1
          ? this.#divided(inst, block, right, op === Op.Remainder)
          : undefined;
      case Op.ShiftRight:
        return right !== undefined && right > 0 && right < 31
          ? this.#divided(inst, block, 2 ** right, false)
          : undefined;
      case Op.And:
        return right && right < 2 ** 30 && exponentOf(right + 1)
          ? this.#divided(inst, block, right + 1, true)
          : undefined;
      default:
        return undefined;
    }
  }

  #rangeIn(block: Block, sum: Sum): Range {
    return rangeOfSum(sum, (value) => this.ranges.at(value, block));
  }

  /** In a loop of known length, a variable with a fixed step, in terms of the counter that goes up from zero by one. */
  #counted(phi: Value, header: Block): Form | undefined {
    const { fn } = this;
    const loop = this.shape.loopOf(header);
    if (loop?.header !== header || !this.ranges.trips(loop).isExact) return undefined;
    const variables = this.inductions.get(loop) ?? [];
    const counter = variables.find(
      (other) => strideOf(fn, other) === 1 && fn.constantOf(other.initial)?.value === 0,
    );
    const variable = variables.find((other) => other.phi === phi);
    const stride = variable && strideOf(fn, variable);
    if (!counter || !variable || counter === variable || stride === undefined) return undefined;
    const sum = plus(this.#formIn(header, variable.initial).sum, this.#leaf(counter.phi).sum, stride);
    return this.#checked(phi, header, sum, false);
  }

  #converted(inst: Value, block: Block): Form | undefined {
    const { fn } = this;
    const source = fn.arg(inst, 0);
    if (fn.type(source) !== I32 && fn.type(source) !== U32) return undefined;
    // An id that turns negative is better as a leaf: what branches say of it holds only after the conversion.
    if (!this.#forms.has(source) && !isWithin(this.ranges.of(source), fullRange(fn.type(inst))))
      return undefined;
    const { sum, isExact } = this.#operand(inst, 0);
    return this.#checked(inst, block, sum, isExact);
  }

  #combined(inst: Value, block: Block): Form | undefined {
    const op = this.fn.op(inst);
    const [a, b] = [this.#operand(inst, 0), this.#operand(inst, 1)];
    let sum: Sum;
    if (op === Op.Add || op === Op.Subtract) sum = plus(a.sum, b.sum, op === Op.Add ? 1 : -1);
    else if (op === Op.Multiply && a.sum.terms.length === 0) sum = times(b.sum, a.sum.constant);
    else if (b.sum.terms.length > 0) return undefined;
    else sum = times(a.sum, op === Op.Multiply ? b.sum.constant : 2 ** (b.sum.constant & 31));
    return this.#checked(inst, block, sum, a.isExact && b.isExact);
  }

  /** A range narrower than the type shows that nothing wrapped. Even if something did, a sum that fits is exact. */
  #checked(inst: Value, block: Block, sum: Sum, wasExact: boolean): Form {
    const full = fullRange(this.fn.type(inst));
    const mayWrap = isWithin(full, this.ranges.of(inst));
    return { sum, isExact: (wasExact && !mayWrap) || isWithin(this.#rangeIn(block, sum), full) };
  }

  #divided(inst: Value, block: Block, divisor: number, isRemainder: boolean): Form | undefined {
    const form = this.#operand(inst, 0);
    const dividend = form.isExact ? form.sum : this.#leaf(this.fn.arg(inst, 0)).sum;
    const { whole, rest } = splitBy(dividend, divisor);
    const isMultiple = rest.terms.length === 0 && rest.constant === 0;
    // Signed division rounds down only what is not negative.
    if (!isMultiple && this.ranges.operand(inst, 0).min < 0) return undefined;
    const quotient = isMultiple ? whole : this.#floorDivide(dividend, divisor, block);
    if (nestingOf(quotient) > MAX_NESTING) return undefined;
    return { sum: isRemainder ? plus(dividend, quotient, -divisor) : quotient, isExact: true };
  }

  /** `dividend` is known to be a possible `u32`. So is every dividend in the result. */
  #floorDivide(dividend: Sum, divisor: number, block: Block): Sum {
    const { whole, rest } = splitBy(dividend, divisor);
    const range = this.#rangeIn(block, rest);
    const least = Math.floor(range.min / divisor);
    if (Number.isFinite(least) && least === Math.floor(range.max / divisor))
      return plus(whole, constantSum(least));
    if (keyOf(rest) !== keyOf(dividend) && isWithin(range, DIVIDENDS))
      return plus(whole, this.#floorDivide(rest, divisor, block));

    // (x / 3) / 4 is x / 12.
    const inner = soleAtom(dividend);
    if (inner && isQuotient(inner) && inner.divisor * divisor < 2 ** 31)
      return this.#floorDivide(inner.dividend, inner.divisor * divisor, block);
    // (4 * x + 3) / 12 is x / 3.
    for (const { factor } of dividend.terms) {
      const common = gcd(Math.abs(factor), divisor);
      if (common === 1 || common === divisor) continue;
      const parts = splitBy(dividend, common);
      if (isWithin(this.#rangeIn(block, parts.rest), { min: 0, max: common - 1 }))
        return this.#floorDivide(parts.whole, divisor / common, block);
    }
    return atomSum(this.#quotient(dividend, divisor));
  }

  #quotient(dividend: Sum, divisor: number): Quotient {
    const key = `${keyOf(dividend)}/${divisor}`;
    const rank = dividend.terms.at(-1)?.atom.rank ?? 0;
    if (!this.#atoms.has(key)) this.#atoms.set(key, { dividend, divisor, id: this.#atoms.size, rank });
    return this.#atoms.get(key) as Quotient;
  }
}

/** Orders values by the depth of the innermost loop that changes them, wherever they are computed, and then as in the source. */
function rankValues(fn: IrFunction, shape: Outline, known: Effects): Float64Array {
  const depths = new Uint8Array(fn.valueCount);
  const ranks = new Float64Array(fn.valueCount);
  let position = 0;
  for (const block of shape.order) {
    const depth = shape.loopOf(block)?.depth ?? 0;
    for (let inst = fn.first(block); inst !== NONE; inst = fn.next(inst)) {
      let changesAt = isPure(fn, known, inst) ? 0 : depth;
      for (let i = fn.argCount(inst) - 1; i >= 0; i--)
        changesAt = Math.max(changesAt, depths[fn.arg(inst, i)]);
      depths[inst] = Math.min(depth, changesAt);
      ranks[inst] = depths[inst] * fn.valueCount + ++position;
    }
  }
  return ranks;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** How many divisions deep a sum is. */
const nestingOf = ({ terms }: Sum): number =>
  Math.max(0, ...terms.map(({ atom }) => (isQuotient(atom) ? 1 + nestingOf(atom.dividend) : 0)));
