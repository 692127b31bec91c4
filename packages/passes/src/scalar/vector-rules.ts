import {
  type Constant,
  hasTrait,
  type IrFunction,
  NONE,
  Op,
  packSwizzle,
  type ScalarType,
  swizzleLane,
  Trait,
  traits,
  type Value,
  vectorType,
} from '@lanewise/ir';
import { appended, EMPTY } from '@lanewise/tables';
import type { Rewriter, Rule } from './rewriter.js';

/** Neighbouring components that come from one vector, as its lanes. With no lanes, the source is a scalar. */
interface Run {
  readonly source: Value;
  lanes: readonly number[];
}

const SCALAR = -1;
const MAX_DEPTH = 8;

/** Where the components of a vector come from, past the instructions that only move components about. */
class Gathering {
  runs: readonly Run[] = EMPTY;
  /** Whether it stopped at a vector that `opens` would let it look into. */
  metVector = false;

  constructor(
    readonly rewriter: Rewriter,
    vector: Value,
    readonly opens: boolean,
  ) {
    for (let index = 0, { count } = rewriter.fn.type(vector); index < count; index++)
      this.#trace(vector, index, 0);
  }

  #add(source: Value, lane: number): void {
    const last = this.runs.length > 0 ? this.runs[this.runs.length - 1] : undefined;
    if (lane !== SCALAR && last?.source === source) last.lanes = appended(last.lanes, lane);
    else this.runs = appended(this.runs, { source, lanes: lane === SCALAR ? EMPTY : [lane] });
  }

  #addScalar(value: Value): void {
    const { fn } = this.rewriter;
    const isLane = fn.op(value) === Op.Extract && fn.type(fn.arg(value, 0)).kind === 'vector';
    if (isLane) this.#add(fn.arg(value, 0), fn.immediate(value));
    else this.#add(value, SCALAR);
  }

  #trace(value: Value, index: number, depth: number): void {
    const { fn } = this.rewriter;
    const op = fn.op(value);
    const isBuilt = op === Op.Construct || op === Op.Insert;
    if (op === Op.Const) this.#add(fn.constant((fn.constantOf(value) as Constant).part(index)), SCALAR);
    else if (depth > MAX_DEPTH || (!isBuilt && op !== Op.Swizzle)) this.#add(value, index);
    else if (op === Op.Swizzle)
      this.#trace(fn.arg(value, 0), swizzleLane(fn.immediate(value), index), depth + 1);
    else if (depth === 0 || this.opens) this.#traceInto(value, index, depth + 1);
    else {
      this.metVector = true;
      this.#add(value, index);
    }
  }

  #traceInto(built: Value, index: number, depth: number): void {
    const { fn } = this.rewriter;
    if (fn.op(built) === Op.Insert) {
      if (fn.immediate(built) === index) this.#addScalar(fn.arg(built, 1));
      else this.#trace(fn.arg(built, 0), index, depth);
      return;
    }
    let lane = this.rewriter.isSplat(built) ? 0 : index;
    let part = fn.arg(built, 0);
    for (let i = 1; lane >= (fn.type(part).count || 1); i++) {
      lane -= fn.type(part).count || 1;
      part = fn.arg(built, i);
    }
    if (fn.type(part).count === 0) this.#addScalar(part);
    else this.#trace(part, lane, depth);
  }
}

const isOwnIndex = (lane: number, index: number): boolean => lane === index;

const isWhole = (fn: IrFunction, { source, lanes }: Run): boolean =>
  lanes.length === fn.type(source).count && lanes.every(isOwnIndex);

/** The instructions and operands that it takes to gather `runs`. */
function costOf(fn: IrFunction, runs: readonly Run[]): number {
  if (isSplat(runs)) return 1;
  return runs.filter((run) => !isWhole(fn, run)).length * 2 + (runs.length > 1 ? 1 + runs.length : 0);
}

const isSplat = (runs: readonly Run[]): boolean =>
  runs.length > 1 && runs.every(({ source, lanes }) => lanes.length === 0 && source === runs[0].source);

/** Rewrites a vector `construct`, `insert` or `swizzle` as the simplest way to gather the same components. */
export const rebuildVector: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const { runs: shallow, metVector } = new Gathering(rewriter, inst, false);
  const deep = metVector ? new Gathering(rewriter, inst, true).runs : shallow;
  const isDeepBetter =
    metVector && (costOf(fn, deep) <= costOf(fn, shallow) || feedsOnlyThis(rewriter, shallow));
  const runs = isDeepBetter ? deep : shallow;

  if (runs.length === 1) return fromOneVector(rewriter, inst, runs[0]);
  if (isSplat(runs))
    return fn.op(inst) === Op.Construct && fn.argCount(inst) === 1
      ? NONE
      : rewriter.become(inst, Op.Construct, [runs[0].source]);
  if (fn.op(inst) === Op.Construct && !isDeepBetter && runs.length >= fn.argCount(inst)) return NONE;
  return fromParts(rewriter, inst, runs);
};

function fromOneVector(rewriter: Rewriter, inst: Value, run: Run): Value {
  const { fn } = rewriter;
  const { source, lanes } = run;
  if (isWhole(fn, run)) return source;
  if (lanes.every((lane) => lane === lanes[0])) return splatLane(rewriter, inst, source, lanes[0]);
  const immediate = packSwizzle(lanes);
  const isSame = fn.op(inst) === Op.Swizzle && fn.arg(inst, 0) === source && fn.immediate(inst) === immediate;
  return isSame ? NONE : rewriter.become(inst, Op.Swizzle, [source], immediate);
}

function fromParts(rewriter: Rewriter, inst: Value, runs: readonly Run[]): Value {
  const { fn } = rewriter;
  const scalar = fn.type(inst).scalar as ScalarType;
  const parts = runs.map((run) => {
    const { source, lanes } = run;
    if (isWhole(fn, run)) return source;
    const builder = rewriter.builder.before(inst);
    return lanes.length === 1
      ? builder.extract(source, lanes[0])
      : builder.unary(Op.Swizzle, vectorType(scalar, lanes.length), source, packSwizzle(lanes));
  });
  return rewriter.become(inst, Op.Construct, parts);
}

/** Whether the vectors that were left closed would die if they were opened. */
function feedsOnlyThis(rewriter: Rewriter, runs: readonly Run[]): boolean {
  const { fn } = rewriter;
  return runs.every(
    ({ source, lanes }) =>
      lanes.length === 0 ||
      (fn.op(source) !== Op.Construct && fn.op(source) !== Op.Insert) ||
      rewriter.isSingleUse(source),
  );
}

/** `v.xxx` as a repeated scalar, which the rules for arithmetic can then use as it is. */
function splatLane(rewriter: Rewriter, inst: Value, source: Value, index: number): Value {
  const { fn } = rewriter;
  if (fn.op(inst) !== Op.Swizzle && fn.op(inst) !== Op.Insert && fn.argCount(inst) === 1) return NONE;
  return rewriter.become(inst, Op.Construct, [
    rewriter.make(inst, Op.Extract, fn.type(inst).scalar as ScalarType, [source], index),
  ]);
}

/** An operation on vectors that repeat one scalar each is done once. Arithmetic and `mix` take a scalar as it is. */
export const simplifySplats: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const op = fn.op(inst);
  const type = fn.type(inst);
  if (type.kind !== 'vector' || !(traits(op) & Trait.Foldable) || !hasTrait(op, Trait.Componentwise))
    return NONE;
  const count = fn.argCount(inst);
  let splats = 0;
  let vectors = 0;
  for (let i = 0; i < count; i++) {
    const operand = fn.arg(inst, i);
    if (fn.type(operand).kind === 'matrix') return NONE;
    if (fn.type(operand).kind !== 'vector') continue;
    vectors++;
    if (rewriter.isSplat(operand)) splats++;
  }
  return splats === 0 ? NONE : withScalars(rewriter, inst, splats === vectors);
};

function withScalars(rewriter: Rewriter, inst: Value, areAllSplats: boolean): Value {
  const { fn } = rewriter;
  const op = fn.op(inst);
  const isArithmetic = hasTrait(op, Trait.Arithmetic);
  if (!areAllSplats && !isArithmetic && op !== Op.Mix && op !== Op.Select) return NONE;
  const args = fn.args(inst);
  const scalars = args.map((operand) => rewriter.splatOf(operand) ?? operand);
  if (areAllSplats)
    return rewriter.become(inst, Op.Construct, [
      rewriter.make(inst, op, fn.type(inst).scalar as ScalarType, scalars),
    ]);
  if (isArithmetic) return rewriter.become(inst, op, scalars);
  return scalars[2] === args[2] ? NONE : rewriter.become(inst, op, args.with(2, scalars[2]));
}
