import {
  type Constant,
  type IrFunction,
  NONE,
  Op,
  type PointerType,
  swizzleLane,
  type Value,
} from '@lanewise/ir';
import type { Rewriter, Rule } from './rewriter.js';
import { rebuildVector } from './vector-rules.js';

/** A chain of inserts is followed this far, which keeps a long one from costing its square. */
const MAX_CHAIN = 64;

export const simplifyExtract: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const index = fn.immediate(inst);
  const whole = fn.arg(inst, 0);
  switch (fn.op(whole)) {
    case Op.Insert: {
      let source = whole;
      for (let step = 0; step < MAX_CHAIN && fn.op(source) === Op.Insert; step++) {
        if (fn.immediate(source) === index) return fn.arg(source, 1);
        source = fn.arg(source, 0);
      }
      return fn.op(source) === Op.Insert ? NONE : rewriter.become(inst, Op.Extract, [source], index);
    }
    case Op.Swizzle:
      return rewriter.become(inst, Op.Extract, [fn.arg(whole, 0)], swizzleLane(fn.immediate(whole), index));
    case Op.Construct:
      return fn.type(whole).kind === 'vector'
        ? extractLane(rewriter, inst, whole, index)
        : fn.arg(whole, index);
    case Op.Load:
      return rewriter.isSingleUse(whole) ? narrowLoad(rewriter, whole, index) : NONE;
    default:
      return NONE;
  }
};

function extractLane(rewriter: Rewriter, inst: Value, vector: Value, index: number): Value {
  const { fn } = rewriter;
  const splat = rewriter.splatOf(vector);
  if (splat !== undefined) return splat;
  let lane = index;
  for (let i = 0; ; i++) {
    const part = fn.arg(vector, i);
    const width = fn.type(part).count;
    if (lane < (width || 1)) return width === 0 ? part : rewriter.become(inst, Op.Extract, [part], lane);
    lane -= width || 1;
  }
}

/** Loads only the part that is wanted, at the place where the whole was loaded. */
function narrowLoad({ fn, builder }: Rewriter, load: Value, index: number): Value {
  builder.before(load);
  return builder.load(builder.field(fn.arg(load, 0), index));
}

/** An index that is constant and in range makes a fixed access. */
export const simplifyIndex: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const base = fn.arg(inst, 0);
  const index = fn.constantOf(fn.arg(inst, 1))?.value as number | undefined;
  const isPointer = fn.op(inst) === Op.Index;
  const { count } = isPointer ? (fn.type(base) as PointerType).element : fn.type(base);
  if (index === undefined || index < 0 || index >= count) return NONE;
  return rewriter.become(inst, isPointer ? Op.Field : Op.Extract, [base], index);
};

export const simplifyConstruct: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  if (fn.type(inst).kind === 'vector') return rebuildVector(rewriter, inst);
  const whole = fn.op(fn.arg(inst, 0)) === Op.Extract ? fn.arg(fn.arg(inst, 0), 0) : NONE;
  if (whole === NONE || fn.type(whole) !== fn.type(inst)) return NONE;
  return fn.args(inst).every((part, index) => isPartOf(fn, part, whole, index)) ? whole : NONE;
};

const isPartOf = (fn: IrFunction, part: Value, whole: Value, index: number): boolean =>
  fn.op(part) === Op.Extract && fn.immediate(part) === index && fn.arg(part, 0) === whole;

/** A struct or array this small is rebuilt rather than updated. */
const MAX_REBUILT_PARTS = 16;

export const simplifyInsert: Rule = (rewriter, inst) => {
  const { fn } = rewriter;
  const type = fn.type(inst);
  const whole = fn.arg(inst, 0);
  const part = fn.arg(inst, 1);
  const index = fn.immediate(inst);
  if (isPartOf(fn, part, whole, index)) return whole;
  if (type.kind === 'vector') return rebuildVector(rewriter, inst);
  if (fn.op(whole) === Op.Insert && fn.immediate(whole) === index)
    return rewriter.become(inst, Op.Insert, [fn.arg(whole, 0), part], index);
  if (type.count > MAX_REBUILT_PARTS) return NONE;
  const constant: Constant | undefined = fn.constantOf(whole);
  if (!constant && !(fn.op(whole) === Op.Construct && rewriter.isSingleUse(whole))) return NONE;
  const parts = constant
    ? Array.from({ length: type.count }, (_, i) => fn.constant(constant.part(i)))
    : fn.args(whole);
  return rewriter.become(inst, Op.Construct, parts.with(index, part));
};
