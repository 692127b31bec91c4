import { type AnalysisCache, countUses } from '@lanewise/analysis';
import {
  Builder,
  type Constant,
  foldConstants,
  type IrFunction,
  NONE,
  Op,
  type Type,
  type Value,
} from '@lanewise/ir';
import { filled } from '../edit/constants.js';
import { canCall } from '../edit/hidden-builtins.js';

/**
 * A rule returns `NONE` if it does not apply, the instruction itself if it rewrote it in place, or another
 * value that replaces it. A result may depend only on what the instruction did, to keep WGSL's uniformity.
 */
export type Rule = (rewriter: Rewriter, inst: Value) => Value;

/** What the rules of `simplify` see and build with. */
export class Rewriter {
  readonly builder: Builder;
  changed = false;
  /** What is left of the budget of the instruction that is being simplified. */
  stepsLeft = 0;
  #uses: Int32Array | undefined;

  constructor(
    readonly fn: IrFunction,
    readonly analyses: AnalysisCache,
    readonly fastMath: boolean,
    /** Simplifies an instruction that a rule has just made. */
    readonly settle: (rewriter: Rewriter, inst: Value) => Value,
  ) {
    this.builder = new Builder(fn);
  }

  /** Whether taking `value` apart lets it die. The counts are not kept up to date, so this only guides. */
  isSingleUse(value: Value): boolean {
    this.#uses ??= countUses(this.fn);
    return value >= this.#uses.length - 1 || this.#uses[value] === 1;
  }

  /** Notes that `replacement` takes over the uses of `value`. */
  replace(value: Value, replacement: Value): void {
    const uses = this.#uses;
    if (uses && replacement < uses.length - 1)
      uses[replacement] += (uses[value] ?? 1) - (this.#isOperand(replacement, value) ? 1 : 0);
    this.fn.replace(value, replacement);
  }

  #isOperand(operand: Value, inst: Value): boolean {
    return this.fn.argCount(inst) > 0 && this.fn.arg(inst, 0) === operand;
  }

  canCall(builtin: string): boolean {
    return canCall(this.analyses, builtin);
  }

  /** A new instruction ahead of `at`, already simplified. */
  make(at: Value, op: Op, type: Type, args: readonly Value[], immediate = 0): Value {
    return this.settle(this, this.builder.before(at).emit(op, type, args, immediate));
  }

  /** The constant that `op` makes of the constants `args`, or `NONE` if it has no finite result. */
  folded(op: Op, type: Type, args: readonly Value[], immediate = 0): Value {
    const operands = args.map((operand) => this.fn.constantOf(operand) as Constant);
    const constant = foldConstants(op, type, operands, immediate);
    return constant ? this.fn.constant(constant) : NONE;
  }

  become(inst: Value, op: Op, args: readonly Value[], immediate = 0): Value {
    this.fn.rewrite(inst, op, args, immediate);
    return inst;
  }

  /** `value` as the result of `inst`: a scalar is repeated if that is a vector. */
  widened(inst: Value, value: Value): Value {
    return this.fn.type(value) === this.fn.type(inst) ? value : this.become(inst, Op.Construct, [value]);
  }

  filled(type: Type, scalar: number): Value {
    return filled(this.fn, type, scalar);
  }

  /** The number in every place of `value`, if it is such a constant scalar or vector. */
  uniformScalar(value: Value): number | undefined {
    const datum = this.fn.constantOf(value)?.value;
    if (typeof datum !== 'object') return datum as number | undefined;
    for (let i = 1; i < datum.length; i++) if (!Object.is(datum[i], datum[0])) return undefined;
    return typeof datum[0] === 'number' ? datum[0] : undefined;
  }

  /** Whether `value` is a vector that repeats one scalar. */
  isSplat(value: Value): boolean {
    const { fn } = this;
    const type = fn.type(value);
    if (type.kind !== 'vector') return false;
    if (fn.op(value) !== Op.Construct) return this.uniformScalar(value) !== undefined;
    return fn.argCount(value) === 1 && fn.type(fn.arg(value, 0)) === type.scalar;
  }

  /** The scalar that the vector `value` repeats, or `undefined`. */
  splatOf(value: Value): Value | undefined {
    const { fn } = this;
    if (!this.isSplat(value)) return undefined;
    return fn.op(value) === Op.Construct
      ? fn.arg(value, 0)
      : this.filled(fn.type(value).scalar as Type, this.uniformScalar(value) as number);
  }
}
