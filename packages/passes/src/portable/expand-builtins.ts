import type { AnalysisCache } from '@lanewise/analysis';
import { BOOL, Builder, F16, F32, I32, Op, type Type, U32, type Value, vectorType } from '@lanewise/ir';
import { definePass, type FunctionPass } from '@lanewise/pass-manager';
import { isHidden } from '../edit/hidden-builtins.js';
import { asUnsigned, bitcast } from './arithmetic.js';
import { regroupsHalves } from './rules.js';

export const expandBuiltins: FunctionPass<undefined> = definePass({
  name: 'expand-builtins',
  summary: 'Write the builtins and overloads that naga lacks in terms of those that it has.',
  run(fn, { analyses }) {
    const builder = new Builder(fn);
    let changed = false;
    for (const inst of fn.insts()) changed = expand(analyses, builder.before(inst), inst) || changed;
    return changed;
  },
});

function expand(analyses: AnalysisCache, builder: Builder, inst: Value): boolean {
  const { fn } = builder;
  switch (fn.op(inst)) {
    case Op.Bitcast: {
      const operand = fn.arg(inst, 0);
      const type = fn.type(inst);
      if (!regroupsHalves(fn, inst)) return false;
      if (isHidden(analyses, type.scalar === F16 ? 'unpack2x16float' : 'pack2x16float')) return false;
      fn.replace(inst, (type.scalar === F16 ? unpackHalves : packHalves)(builder, operand, type));
      return true;
    }
    case Op.SubgroupElect: {
      if (isHidden(analyses, 'subgroupExclusiveAdd')) return false;
      const earlier = builder.unary(Op.SubgroupExclusiveAdd, U32, builder.constant(U32, 1));
      fn.setFlags(earlier, fn.flags(inst));
      fn.replace(inst, builder.binary(Op.Equal, BOOL, earlier, builder.zero(U32)));
      return true;
    }
    case Op.SubgroupBroadcast:
    case Op.SubgroupShuffle:
    case Op.QuadBroadcast:
      if (fn.type(fn.arg(inst, 1)) !== I32) return false;
      fn.setArg(inst, 1, asUnsigned(builder, fn.arg(inst, 1)));
      return true;
    default:
      return false;
  }
}

// Every f16 is an f32, so neither direction rounds.

function unpackHalves(builder: Builder, operand: Value, type: Type): Value {
  const words = type.count === 2 ? [operand] : [0, 1].map((i) => builder.extract(operand, i));
  const pairs = words.map((word) =>
    builder.unary(Op.Unpack2x16float, vectorType(F32, 2), bitcast(builder, word, U32)),
  );
  const wide = pairs.length === 1 ? pairs[0] : builder.emit(Op.Construct, vectorType(F32, 4), pairs);
  return builder.unary(Op.Convert, type, wide);
}

function packHalves(builder: Builder, operand: Value, type: Type): Value {
  const wide = builder.unary(Op.Convert, vectorType(F32, builder.fn.type(operand).count), operand);
  const pack = (pair: Value): Value => builder.unary(Op.Pack2x16float, U32, pair);
  if (type.kind === 'scalar') return bitcast(builder, pack(wide), type);
  const words = [0, 2].map((first) => pack(builder.swizzle(wide, [first, first + 1])));
  return bitcast(builder, builder.emit(Op.Construct, vectorType(U32, 2), words), type);
}
