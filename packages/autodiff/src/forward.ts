import { type IrFunction, NONE, Op, type Value } from '@lanewise/ir';
import { type Activity, isSingular } from './activity.js';
import { Code, hasFloats } from './code.js';
import type { Context } from './context.js';
import { derivativeOf, derivativeType, isStructural } from './formulas.js';
import { memberIndex } from './signatures.js';

/** Adds, beside each active value of a function in canonical form, its tangent: its derivative along the inputs' tangents. */
export class Tangents {
  readonly #fn: IrFunction;
  readonly #code: Code;
  readonly #tangents: Map<Value, Value>;

  /** For an input that is a pointer, `inputs` has a pointer to its tangent. */
  constructor(
    readonly context: Context,
    readonly activity: Activity,
    inputs: ReadonlyMap<Value, Value>,
  ) {
    this.#fn = activity.tree.fn;
    this.#code = new Code(this.#fn);
    this.#tangents = new Map(inputs);
  }

  add(): this {
    const fn = this.#fn;
    const { activity } = this;
    const phis: Value[] = [];
    for (const inst of activity.tree.instructions) {
      if (!activity.isActive(fn.op(inst) === Op.Store ? fn.arg(inst, 0) : inst)) continue;
      if (fn.op(inst) === Op.Phi) phis.push(inst);
      const tangent = this.#tangentOf(inst);
      if (fn.hasName(inst)) this.#code.named(`d_${fn.nameOf(inst)}`, tangent);
      this.#tangents.set(inst, tangent);
    }
    for (const phi of phis)
      fn.setArgs(
        this.of(phi),
        fn.args(phi).map((arg) => this.of(arg)),
      );
    return this;
  }

  of(value: Value): Value {
    return this.#tangents.get(value) ?? this.#code.zero(this.#fn.type(value));
  }

  #tangentOf(inst: Value): Value {
    const fn = this.#fn;
    const op = fn.op(inst);
    const code = this.#code.before(fn.next(inst)).at(fn, inst);
    const args = fn.args(inst);
    if (op === Op.Phi) return code.phi(fn.blockOf(inst), fn.type(inst));
    if (op === Op.Call) return this.#call(inst);
    if (op === Op.Variable)
      return code.variable('', code.pointee(inst), args.length > 0 ? this.of(args[0]) : NONE);
    if (op === Op.Index) return code.index(this.of(args[0]), args[1]);
    if (op === Op.Field) return code.field(this.of(args[0]), fn.immediate(inst));
    if (!isStructural(op) && op !== Op.Load && op !== Op.Store) return this.#formulas(inst);
    const operands = args.map((arg, index) => (op === Op.ExtractAt && index === 1 ? arg : this.of(arg)));
    return code.emit(op, fn.type(inst), operands, fn.immediate(inst));
  }

  #call(call: Value): Value {
    const fn = this.#fn;
    const code = this.#code;
    const args = fn.args(call);
    const tangents = args.filter((arg) => hasFloats(fn.type(arg))).map((arg) => this.of(arg));
    const forward = this.context.derivativeOf(fn.callee(call), 'forward');
    const dual = code.call(forward, [...args, ...tangents]);
    return code.extract(dual, memberIndex(forward.returnType, 'derivative'));
  }

  #formulas(inst: Value): Value {
    const fn = this.#fn;
    const code = this.#code;
    const type = derivativeType(fn, inst);
    const isPointwise = derivativeOf(fn, inst)?.isPointwise;
    const shares = this.activity.activeOperands(inst).map((operand) => {
      const formula = this.context.formulas.of(fn, inst, operand, 'forward');
      let tangent = this.of(fn.arg(inst, operand));
      if (isPointwise && fn.type(tangent) !== type) tangent = code.unary(Op.Construct, type, tangent);
      const share = formula.emit(code, tangent, (value) => value);
      return isPointwise && isSingular(fn, inst) ? code.zeroWhereZero(share, tangent) : share;
    });
    const sum = shares.reduce((left, right) => code.apply(Op.Add, left, right));
    return type === fn.type(inst) ? sum : code.insert(code.zero(fn.type(inst)), 0, sum);
  }
}
