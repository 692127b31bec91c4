import { hasTrait, type IrFunction, Op, swizzleLane, Trait, type Value, VOID } from '@lanewise/ir';
import { type Activity, isSingular } from '../activity.js';
import type { StatementTree } from '../canonical/statements.js';
import type { Code } from '../code.js';
import { derivativeOf, type Formulas, isStructural } from '../formulas.js';
import { stepsTo } from '../integers.js';
import { memberIndex } from '../signatures.js';
import type { Adjoints } from './adjoints.js';
import type { Demands } from './plan.js';
import { PlainShadow, type Shadow, type Step } from './shadow.js';

/** Gives one of the original's values in the reverse sweep. */
type Primal = (value: Value) => Value;

export interface PullbackParts {
  readonly code: Code;
  readonly activity: Activity;
  readonly adjoints: Adjoints;
  readonly formulas: Formulas;
  /** See `certainValues`. */
  readonly certain: ReadonlySet<Value>;
  /** For the active buffers and workgroup variables. */
  readonly shadows: ReadonlyMap<Value, Shadow>;
  backwardOf(callee: IrFunction): IrFunction;
}

/** The reverse of each instruction: what it adds to the adjoints of its operands, and what it needs for that. */
export class Pullbacks implements Demands {
  readonly #tree: StatementTree;
  readonly #fn: IrFunction;

  constructor(readonly parts: PullbackParts) {
    this.#tree = parts.activity.tree;
    this.#fn = this.#tree.fn;
  }

  isReversed(inst: Value): boolean {
    const fn = this.#fn;
    const { activity, shadows } = this.parts;
    const op = fn.op(inst);
    if (hasTrait(op, Trait.Barrier) && fn.entryPoint) return true;
    if (op === Op.Store) return activity.isActive(fn.arg(inst, 0)) || shadows.has(this.#tree.memoryOf(inst));
    return activity.isActive(inst) && (fn.type(inst).kind !== 'pointer' || op === Op.Variable);
  }

  needsOf(inst: Value): readonly Value[] {
    const fn = this.#fn;
    const op = fn.op(inst);
    if (op === Op.Call) return fn.args(inst);
    if (op === Op.ExtractAt) return [fn.arg(inst, 1)];
    if (isAccess(op)) {
      const steps = op === Op.Store || this.parts.activity.isActive(inst) ? stepsTo(fn, fn.arg(inst, 0)) : [];
      return steps.flatMap((step) => fn.args(step).slice(1));
    }
    if (isStructural(op) || op === Op.Variable || hasTrait(op, Trait.Barrier)) return [];
    const { activity, formulas } = this.parts;
    return activity
      .activeOperands(inst)
      .flatMap((operand) => formulas.of(fn, inst, operand, 'reverse').needs);
  }

  emit(inst: Value, primal: Primal): void {
    const fn = this.#fn;
    const op = fn.op(inst);
    const code = this.parts.code.at(fn, inst);
    if (op === Op.WorkgroupUniformLoad) {
      code.emit(Op.WorkgroupBarrier, VOID, []);
      if (this.parts.activity.isActive(inst)) this.#access(inst, primal);
      code.emit(Op.WorkgroupBarrier, VOID, []);
    } else if (hasTrait(op, Trait.Barrier)) code.emit(op, VOID, []);
    else if (isAccess(op)) this.#access(inst, primal);
    else if (op === Op.Call) this.#call(inst, primal);
    else if (isStructural(op) || op === Op.Variable) this.#structural(inst, primal);
    else this.#formulas(inst, primal);
  }

  #access(inst: Value, primal: Primal): void {
    const fn = this.#fn;
    const { code, activity, adjoints, shadows, certain } = this.parts;
    const root = this.#tree.memoryOf(inst);
    const shadow = shadows.get(root) ?? new PlainShadow(code, adjoints.of(root), false);
    const steps = stepsTo(fn, fn.arg(inst, 0)).map(
      (step): Step =>
        fn.op(step) === Op.Field ? { field: fn.immediate(step) } : { index: primal(fn.arg(step, 1)) },
    );
    if (fn.op(inst) !== Op.Store) shadow.add(steps, adjoints.of(inst), !certain.has(inst));
    else shadow.take(steps, activity.isActive(fn.arg(inst, 1)) ? adjoints.of(fn.arg(inst, 1)) : undefined);
  }

  #call(call: Value, primal: Primal): void {
    const fn = this.#fn;
    const { code, activity, adjoints, certain } = this.parts;
    const callee = fn.callee(call);
    const backward = this.parts.backwardOf(callee);
    const seed = adjoints.of(call);
    const emit = (): void => {
      const gradient = code.call(backward, [...fn.args(call).map(primal), code.load(seed)]);
      const held = code.variable('', backward.returnType, gradient);
      for (const operand of activity.activeOperands(call)) {
        const member = memberIndex(backward.returnType, callee.nameOf(callee.params[operand]));
        adjoints.add(fn.arg(call, operand), code.field(held, member));
      }
    };
    if (certain.has(call)) emit();
    else code.when(code.holdsNonZero(seed), emit);
  }

  #structural(inst: Value, primal: Primal): void {
    const fn = this.#fn;
    const { code, adjoints } = this.parts;
    const adjoint = adjoints.of(inst);
    const [first, second] = fn.args(inst);
    const part = fn.immediate(inst);
    const op = fn.op(inst);
    if (op === Op.Extract) code.addInto(code.field(adjoints.of(first), part), adjoint);
    else if (op === Op.ExtractAt) code.addInto(code.index(adjoints.of(first), primal(second)), adjoint);
    else if (op === Op.Convert)
      code.update(adjoints.of(first), Op.Add, code.convert(code.load(adjoint), fn.type(first)));
    else if (op === Op.Construct) this.#construct(inst);
    else if (op === Op.Swizzle) {
      for (let lane = 0; lane < fn.type(inst).count; lane++)
        code.addInto(code.field(adjoints.of(first), swizzleLane(part, lane)), code.field(adjoint, lane));
    } else if (op === Op.Insert) {
      adjoints.add(second, code.field(adjoint, part));
      code.store(code.field(adjoint, part), code.zero(fn.type(second)));
      adjoints.add(first, adjoint);
    } else if (first !== undefined) adjoints.add(first, adjoint);
  }

  #construct(inst: Value): void {
    const fn = this.#fn;
    const { code, adjoints, activity } = this.parts;
    const adjoint = adjoints.of(inst);
    const type = fn.type(inst);
    const parts = fn.args(inst);
    if (type.kind === 'vector' && parts.length === 1 && fn.type(parts[0]).kind === 'scalar') {
      code.update(adjoints.of(parts[0]), Op.Add, sumOf(code, code.load(adjoint)));
      return;
    }
    let next = 0;
    for (const part of parts) {
      const width = type.kind === 'vector' ? fn.type(part).count : 0;
      if (width === 0) adjoints.add(part, code.field(adjoint, next));
      else if (activity.isActive(part)) {
        const lanes = Array.from({ length: width }, (_, lane) => next + lane);
        code.update(adjoints.of(part), Op.Add, code.swizzle(code.load(adjoint), lanes));
      }
      next += Math.max(width, 1);
    }
  }

  #formulas(inst: Value, primal: Primal): void {
    const fn = this.#fn;
    const { code, activity, adjoints, formulas, certain } = this.parts;
    const whole = code.load(adjoints.of(inst));
    const adjoint = fn.type(inst).kind === 'struct' ? code.extract(whole, 0) : whole;
    const derivative = derivativeOf(fn, inst);
    const mayBeDropped = !certain.has(inst) && !hasTrait(fn.op(inst), Trait.Convergent) && !derivative?.picks;
    for (const operand of activity.activeOperands(inst)) {
      const formula = formulas.of(fn, inst, operand, 'reverse');
      const isGuarded =
        mayBeDropped && (isSingular(fn, inst) || formula.needs.some((value) => activity.isRisky(value)));
      const target = adjoints.of(fn.arg(inst, operand));
      const add = (): void => {
        let share = formula.emit(code, adjoint, primal);
        if (isGuarded && derivative?.isPointwise) share = code.zeroWhereZero(share, adjoint);
        code.update(
          target,
          Op.Add,
          code.fn.type(share) === code.pointee(target) ? share : sumOf(code, share),
        );
      };
      if (isGuarded && !derivative?.isPointwise) code.when(code.isNonZero(adjoint), add);
      else add();
    }
  }
}

const isAccess = (op: Op): boolean => op === Op.Load || op === Op.Store || op === Op.WorkgroupUniformLoad;

function sumOf(code: Code, vector: Value): Value {
  const lanes = Array.from({ length: code.fn.type(vector).count }, (_, lane) => code.extract(vector, lane));
  return lanes.reduce((sum, lane) => code.apply(Op.Add, sum, lane));
}
