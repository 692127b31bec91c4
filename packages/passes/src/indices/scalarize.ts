import { effects, outline, uniformityRequired } from '@lanewise/analysis';
import {
  BOOL,
  Builder,
  type IrFunction,
  isComparison,
  isInteger,
  Op,
  type Type,
  type Value,
} from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';

/**
 * Kernels keep coordinates in vectors, but each coordinate has a range of its own, and an address is a sum of them.
 * A GPU computes components one at a time, so splitting costs nothing.
 */
export const scalarizeIndices: FunctionPass<undefined> = definePass({
  name: 'scalarize-indices',
  summary:
    'Compute integer vectors by components, where they end in a component, a `dot`, an `all` or an `any`.',
  preserves: [effects, uniformityRequired],
  run(fn, { analyses }) {
    const insts = analyses.get(outline, fn).order.flatMap((block) => fn.insts(block));
    const split = new Set(insts.filter((inst) => reduces(fn, inst)));
    const takenApart = new Set(
      insts.filter((inst) => split.has(inst) || fn.op(inst) === Op.Extract).flatMap((inst) => fn.args(inst)),
    );
    for (const vector of takenApart) {
      const op = fn.op(vector);
      if (isIndexArithmetic(fn, vector)) split.add(vector);
      else if (op !== Op.Swizzle && op !== Op.Construct && op !== Op.Insert) continue;
      for (const operand of fn.args(vector)) takenApart.add(operand);
    }
    const builder = new Builder(fn);
    for (const inst of split)
      fn.replace(
        inst,
        fn.op(inst) === Op.Phi ? splitPhi(builder, inst) : byComponents(builder.before(inst), inst),
      );
    return split.size > 0;
  },
});

function reduces(fn: IrFunction, inst: Value): boolean {
  const op = fn.op(inst);
  if (op === Op.Dot) return isInteger(fn.type(inst));
  if (op !== Op.All && op !== Op.Any) return false;
  const tests = fn.arg(inst, 0);
  return fn.op(tests) === Op.Construct || isIndexArithmetic(fn, tests);
}

function isIndexArithmetic(fn: IrFunction, inst: Value): boolean {
  const { kind, scalar } = fn.type(inst);
  if (kind !== 'vector') return false;
  const op = fn.op(inst);
  switch (op) {
    case Op.Add:
    case Op.Subtract:
    case Op.Multiply:
    case Op.Divide:
    case Op.Remainder:
    case Op.Min:
    case Op.Max:
    case Op.Clamp:
    case Op.Select:
    case Op.Phi:
      return isInteger(scalar);
    case Op.And:
    case Op.Or:
    case Op.Not:
      return scalar === BOOL;
    case Op.Convert:
      return isInteger(scalar) && isInteger(fn.type(fn.arg(inst, 0)).scalar);
    default:
      return isComparison(op) && isInteger(fn.type(fn.arg(inst, 0)).scalar);
  }
}

function byComponents(builder: Builder, inst: Value): Value {
  const { fn } = builder;
  const op = fn.op(inst);
  const type = fn.type(inst);
  const scalar = type.scalar as Type;
  const lanes = Array.from({ length: type.count || fn.type(fn.arg(inst, 0)).count }, (_, lane) =>
    fn
      .args(inst)
      .map((operand) => (fn.type(operand).kind === 'vector' ? builder.extract(operand, lane) : operand)),
  );
  const joined = (joint: Op, parts: Value[]): Value =>
    parts.reduce((a, b) => builder.binary(joint, scalar, a, b));
  if (op === Op.Dot)
    return joined(
      Op.Add,
      lanes.map((operands) => builder.emit(Op.Multiply, scalar, operands)),
    );
  if (op === Op.All || op === Op.Any) return joined(op === Op.All ? Op.And : Op.Or, lanes.flat());
  return builder.emit(
    Op.Construct,
    type,
    lanes.map((operands) => builder.emit(op, scalar, operands)),
  );
}

function splitPhi(builder: Builder, phi: Value): Value {
  const { fn } = builder;
  const block = fn.blockOf(phi);
  const type = fn.type(phi);
  const lanes = Array.from({ length: type.count }, (_, lane) => {
    const incoming = fn
      .predecessors(block)
      .map((from, slot) => builder.before(fn.last(from)).extract(fn.arg(phi, slot), lane));
    const component = builder.before(phi).phi(block, type.scalar as Type, incoming);
    if (fn.hasName(phi)) fn.setName(component, `${fn.nameOf(phi)}_${'xyzw'[lane]}`);
    return component;
  });
  return builder.before(fn.afterPhis(block)).emit(Op.Construct, type, lanes);
}
