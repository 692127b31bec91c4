import {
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
import type { Rewriter, Rule } from './rewriter.js';

/** Where one component comes from: a lane of a vector, or with `SCALAR` the value itself. */
interface Lane {
  readonly source: Value;
  readonly index: number;
}

const SCALAR = -1;
const MAX_DEPTH = 8;

/** Follows component `index` of `value` back through the instructions that only move components about. */
function trace(
  rewriter: Rewriter,
  value: Value,
  index: number,
  depth: number,
  opens: (vector: Value) => boolean,
): Lane {
  const { fn } = rewriter;
  const op = fn.op(value);
  const follow = (source: Value, lane: number): Lane => trace(rewriter, source, lane, depth + 1, opens);
  if (index === SCALAR) {
    const isLane = op === Op.Extract && fn.type(fn.arg(value, 0)).kind === 'vector';
    return isLane ? { source: fn.arg(value, 0), index: fn.immediate(value) } : { source: value, index };
  }
  const constant = fn.constantOf(value);
  if (constant) return { source: fn.constant(constant.part(index)), index: SCALAR };
  if (depth > MAX_DEPTH) return { source: value, index };
  if (op === Op.Swizzle) return follow(fn.arg(value, 0), swizzleLane(fn.immediate(value), index));
  if ((op !== Op.Construct && op !== Op.Insert) || (depth > 0 && !opens(value)))
    return { source: value, index };
  if (op === Op.Insert)
    return fn.immediate(value) === index ? follow(fn.arg(value, 1), SCALAR) : follow(fn.arg(value, 0), index);
  if (rewriter.splatOf(value) !== undefined) return follow(fn.arg(value, 0), SCALAR);
  let lane = index;
  for (let i = 0; ; i++) {
    const width = fn.type(fn.arg(value, i)).count;
    if (lane < (width || 1)) return follow(fn.arg(value, i), width === 0 ? SCALAR : lane);
    lane -= width || 1;
  }
}

/** The runs of neighbouring lanes that come from one vector. A scalar is a run of its own. */
function runsOf(lanes: readonly Lane[]): Lane[][] {
  const runs: Lane[][] = [];
  for (const lane of lanes) {
    const last = runs.at(-1);
    if (last && lane.index !== SCALAR && last[0].source === lane.source) last.push(lane);
    else runs.push([lane]);
  }
  return runs;
}

const isWhole = (fn: IrFunction, run: readonly Lane[]): boolean =>
  run[0].index === SCALAR ||
  (run.length === fn.type(run[0].source).count && run.every(({ index }, i) => index === i));

/** The instructions and operands that it takes to gather `runs`. */
function costOf(fn: IrFunction, runs: readonly Lane[][]): number {
  if (isSplat(runs)) return 1;
  return runs.filter((run) => !isWhole(fn, run)).length * 2 + (runs.length > 1 ? 1 + runs.length : 0);
}

const isSplat = (runs: readonly Lane[][]): boolean =>
  runs.length > 1 && runs.every(([lane]) => lane.index === SCALAR && lane.source === runs[0][0].source);

/** Rewrites a vector `construct`, `insert` or `swizzle` as the simplest way to gather the same components. */
export const rebuildVector: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const { count, scalar } = fn.type(inst);
  const gather = (opens: (vector: Value) => boolean): Lane[][] => {
    const lanes: Lane[] = [];
    for (let index = 0; index < count; index++) lanes.push(trace(rewriter, inst, index, 0, opens));
    return runsOf(lanes);
  };
  let metVector = false;
  const shallow = gather(() => {
    metVector = true;
    return false;
  });
  const deep = metVector ? gather(() => true) : shallow;
  const isDeepBetter =
    deep !== shallow && (costOf(fn, deep) <= costOf(fn, shallow) || feedsOnlyThis(rewriter, shallow));
  const runs = isDeepBetter ? deep : shallow;

  const [first] = runs;
  if (runs.length === 1) {
    if (isWhole(fn, first)) return first[0].source;
    const immediate = packSwizzle(first.map(({ index }) => index));
    if (first.every(({ index }) => index === first[0].index)) return splatLane(rewriter, inst, first[0]);
    const isSame =
      fn.op(inst) === Op.Swizzle && fn.arg(inst, 0) === first[0].source && fn.immediate(inst) === immediate;
    return isSame ? NONE : rewriter.become(inst, Op.Swizzle, [first[0].source], immediate);
  }
  if (isSplat(runs))
    return fn.op(inst) === Op.Construct && fn.argCount(inst) === 1
      ? NONE
      : rewriter.become(inst, Op.Construct, [first[0].source]);
  if (fn.op(inst) === Op.Construct && !isDeepBetter && runs.length >= fn.argCount(inst)) return NONE;
  // `v.y = a` is shorter than rebuilding `v` around `a`.
  const kept = runs.reduce(
    (sum, run) => sum + (fn.op(inst) === Op.Insert && isKept(fn, inst, run) ? run.length : 0),
    0,
  );
  if (rewriter.forSize && kept > 1) return NONE;

  const parts = runs.map((run) => {
    const [{ source, index }] = run;
    if (isWhole(fn, run)) return source;
    const builder = rewriter.builder.before(inst);
    return run.length === 1
      ? builder.extract(source, index)
      : builder.unary(
          Op.Swizzle,
          vectorType(scalar as ScalarType, run.length),
          source,
          packSwizzle(run.map((lane) => lane.index)),
        );
  });
  return rewriter.become(inst, Op.Construct, parts);
};

function isKept(fn: IrFunction, insert: Value, [{ source }]: readonly Lane[]): boolean {
  let base = insert;
  for (let depth = 0; depth < MAX_DEPTH && fn.op(base) === Op.Insert && base !== source; depth++)
    base = fn.arg(base, 0);
  return base === source;
}

/** Whether the vectors that were left closed would die if they were opened. */
function feedsOnlyThis(rewriter: Rewriter, runs: readonly Lane[][]): boolean {
  const { fn } = rewriter;
  return runs.every(
    ([{ source, index }]) =>
      index === SCALAR ||
      (fn.op(source) !== Op.Construct && fn.op(source) !== Op.Insert) ||
      rewriter.isSingleUse(source),
  );
}

/** `v.xxx` as a repeated scalar, which the rules for arithmetic can then use as it is. */
function splatLane(rewriter: Rewriter, inst: Value, { source, index }: Lane): Value {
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
    if (rewriter.splatOf(operand) !== undefined) splats++;
  }
  if (splats === 0) return NONE;
  const args = fn.args(inst);
  const scalars = args.map((operand) => rewriter.splatOf(operand) ?? operand);
  if (splats === vectors)
    return rewriter.become(inst, Op.Construct, [rewriter.make(inst, op, type.scalar, scalars)]);
  if (hasTrait(op, Trait.Arithmetic)) return rewriter.become(inst, op, scalars);
  const takesScalarLast = (op === Op.Mix || op === Op.Select) && scalars[2] !== args[2];
  return takesScalarLast ? rewriter.become(inst, op, args.with(2, scalars[2])) : NONE;
};
