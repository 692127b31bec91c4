/** The operations that only compute, with the guards that WGSL's run-time rules need. */
import {
  BOOL,
  everyScalar,
  F16,
  I32,
  isFloat,
  isInteger,
  MAX_F16,
  Op,
  opInfo,
  partType,
  type ScalarType,
  swizzleLane,
  type Type,
  U32,
  vectorType,
  withScalar,
} from '@lanewise/ir';
import { opcodeFor } from '../counterparts.js';
import { Capability } from '../enums.js';
import { Spv } from '../opcodes.js';
import { type Emitter, Ref } from './emitter.js';
import { inexpressible } from './errors.js';
import { extractAt } from './memory.js';

const MIN_I32 = -0x80000000;

const holds = ({ known }: Ref, test: (scalar: number) => boolean): boolean =>
  known !== undefined && everyScalar(known.value, test as (scalar: number | bigint) => boolean);

/** Whether both are constants, and all of `low` lies below all of `high`. */
const areOrdered = (low: Ref, high: Ref): boolean => holds(low, (a) => holds(high, (b) => a < b));

const select = (out: Emitter, condition: Ref, ifTrue: Ref, ifFalse: Ref): Ref =>
  out.op(Spv.Select, ifTrue.type, out.spread(condition, ifTrue.type), ifTrue, ifFalse);

/** WGSL divides by 1 in place of 0, and in place of -1 where the quotient would overflow. */
function divide(out: Emitter, op: Op, dividend: Ref, given: Ref): Ref {
  const { type } = dividend;
  const isSigned = type.scalar === I32;
  let divisor = given;
  if (!holds(given, (x) => x !== 0 && x !== -1)) {
    const equals = (value: Ref, scalar: number): Ref =>
      out.compare(Op.Equal, value, out.filled(type, scalar));
    let isBad = equals(given, 0);
    if (isSigned)
      isBad = out.plain(Op.Or, isBad, out.plain(Op.And, equals(dividend, MIN_I32), equals(given, -1)));
    divisor = select(out, isBad, out.filled(type, 1), given);
  }
  if (op === Op.Divide || !isSigned) return out.plain(op, dividend, divisor);
  // Vulkan leaves OpSRem undefined for negative operands.
  return out.plain(
    Op.Subtract,
    dividend,
    out.plain(Op.Multiply, out.plain(Op.Divide, dividend, divisor), divisor),
  );
}

function multiplyFloats(out: Emitter, type: Type, left: Ref, right: Ref): Ref {
  if (left.type.kind === 'scalar' && right.type.kind !== 'scalar')
    return multiplyFloats(out, type, right, left);
  const { kind } = right.type;
  if (left.type.kind === 'matrix')
    return out.op(
      kind === 'scalar'
        ? Spv.MatrixTimesScalar
        : kind === 'vector'
          ? Spv.MatrixTimesVector
          : Spv.MatrixTimesMatrix,
      type,
      left,
      right,
    );
  return out.op(
    kind === left.type.kind ? Spv.FMul : kind === 'scalar' ? Spv.VectorTimesScalar : Spv.VectorTimesMatrix,
    type,
    left,
    right,
  );
}

function arithmetic(
  out: Emitter,
  op: Op,
  type: Type,
  [left, right]: readonly Ref[],
  isGuarded: boolean,
): Ref {
  if (op === Op.Multiply && isFloat(type.scalar)) return multiplyFloats(out, type, left, right);
  if (type.kind === 'matrix')
    return out.compose(type, (i) => out.plain(op, out.extract(left, i), out.extract(right, i)));
  const [a, b] = [out.spread(left, type), out.spread(right, type)];
  if (isGuarded && (op === Op.Divide || op === Op.Remainder) && isInteger(type.scalar))
    return divide(out, op, a, b);
  return out.op(opcodeFor(op, type.scalar), type, a, b);
}

export function convert(out: Emitter, type: Type, value: Ref, isGuarded: boolean): Ref {
  const from = value.type.scalar;
  const to = type.scalar as ScalarType;
  if (from === to) return value;
  if (type.kind === 'matrix')
    return out.compose(type, (i) => convert(out, type.element, out.extract(value, i), isGuarded));
  if (from === BOOL) return select(out, value, out.filled(type, 1), out.filled(type, 0));
  if (to === BOOL) return out.compare(Op.NotEqual, value, out.filled(value.type, 0));
  if (!isFloat(from))
    return isFloat(to)
      ? out.op(from === I32 ? Spv.ConvertSToF : Spv.ConvertUToF, type, value)
      : out.signedAs(value, to);
  if (isFloat(to) && out.types.widensHalves)
    return to === F16 ? out.widen(out.narrow(value, type), type) : new Ref(value.id, type);
  if (isFloat(to)) return out.op(Spv.FConvert, type, value);
  // The ends are the outermost integers that the float type holds too.
  const low = to === U32 ? 0 : from === F16 ? -MAX_F16 : MIN_I32;
  const high = from === F16 ? MAX_F16 : to === U32 ? 0xffffff00 : 0x7fffff80;
  const inRange = isGuarded
    ? out.plain(Op.Clamp, value, out.filled(value.type, low), out.filled(value.type, high))
    : value;
  return out.op(to === U32 ? Spv.ConvertFToU : Spv.ConvertFToS, type, inRange);
}

function dot(out: Emitter, left: Ref, right: Ref): Ref {
  const type = partType(left.type, 0);
  return isFloat(type)
    ? out.op(Spv.Dot, type, left, right)
    : reduce(out, Op.Add, out.plain(Op.Multiply, left, right));
}

function reduce(out: Emitter, op: Op, vector: Ref): Ref {
  let result = out.extract(vector, 0);
  for (let i = 1; i < vector.type.count; i++) result = out.plain(op, result, out.extract(vector, i));
  return result;
}

function packBytes(out: Emitter, value: Ref, clamps: boolean): Ref {
  const low = value.type.scalar === I32 ? -128 : 0;
  const inRange = clamps
    ? out.plain(Op.Clamp, value, out.filled(value.type, low), out.filled(value.type, low + 255))
    : value;
  const type = vectorType(U32, 4);
  const bytes = out.plain(Op.And, out.signedAs(inRange, U32), out.filled(type, 255));
  return reduce(out, Op.Or, out.plain(Op.ShiftLeft, bytes, out.datum(type, [0, 8, 16, 24])));
}

function unpackBytes(out: Emitter, value: Ref, scalar: ScalarType): Ref {
  const type = vectorType(U32, 4);
  const raised = out.plain(Op.ShiftLeft, out.spread(value, type), out.datum(type, [24, 16, 8, 0]));
  return out.plain(Op.ShiftRight, out.signedAs(raised, scalar), out.filled(type, 24));
}

/** `extractBits` and `insertBits`, whose last two operands WGSL keeps inside the word. */
function bitField(out: Emitter, op: Op, type: Type, args: readonly Ref[]): Ref {
  const offset = out.plain(Op.Min, args[args.length - 2], out.word(32));
  const count = out.plain(Op.Min, args[args.length - 1], out.plain(Op.Subtract, out.word(32), offset));
  return out.op(opcodeFor(op, type.scalar), type, ...args.slice(0, -2), offset, count);
}

/** SPIR-V's own is undefined when `low` is not below `high`. */
function smoothstep(out: Emitter, type: Type, [low, high, x]: readonly Ref[]): Ref {
  const ratio = out.plain(Op.Divide, out.plain(Op.Subtract, x, low), out.plain(Op.Subtract, high, low));
  const t = out.plain(Op.Clamp, ratio, out.filled(type, 0), out.filled(type, 1));
  const rise = out.plain(Op.Subtract, out.filled(type, 3), out.plain(Op.Multiply, out.filled(type, 2), t));
  return out.plain(Op.Multiply, out.plain(Op.Multiply, t, t), rise);
}

/** The operations that need more than their opcode only under WGSL's run-time rules. */
function guarded(out: Emitter, op: Op, type: Type, args: readonly Ref[]): Ref | undefined {
  const [a, b, c] = args;
  switch (op) {
    case Op.ShiftLeft:
    case Op.ShiftRight:
      return out.op(opcodeFor(op, type.scalar), type, a, out.plain(Op.And, b, out.filled(b.type, 31)));
    case Op.ExtractBits:
    case Op.InsertBits:
      return bitField(out, op, type, args);
    case Op.Clamp:
      return areOrdered(b, c) ? undefined : out.plain(Op.Min, out.plain(Op.Max, a, b), c);
    case Op.Smoothstep:
      return areOrdered(a, b) ? undefined : smoothstep(out, type, args);
    default:
      return undefined;
  }
}

/** Any operation that touches no memory and no other invocation's values, or a derivative. */
export function compute(
  out: Emitter,
  op: Op,
  type: Type,
  args: readonly Ref[],
  immediate: number,
  isGuarded: boolean,
): Ref {
  const [a, b, c] = args;
  switch (op) {
    case Op.Copy:
      return a;
    case Op.Construct:
      if (type.kind === 'vector' && args.length === 1) return out.spread(a, type);
      return out.apply(Spv.CompositeConstruct, type, args);
    case Op.Extract:
      return out.extract(a, immediate);
    case Op.ExtractAt:
      return extractAt(out, a, b, isGuarded);
    case Op.Insert:
      return out.op(Spv.CompositeInsert, type, b, a, immediate);
    case Op.Swizzle:
      return out.op(
        Spv.VectorShuffle,
        type,
        a,
        a,
        ...Array.from({ length: type.count }, (_, i) => swizzleLane(immediate, i)),
      );
    case Op.Convert:
      return convert(out, type, a, isGuarded);
    case Op.Bitcast:
      return a.type === type ? a : out.op(Spv.Bitcast, type, a);
    case Op.Add:
    case Op.Subtract:
    case Op.Multiply:
    case Op.Divide:
    case Op.Remainder:
      return arithmetic(out, op, type, args, isGuarded);
    case Op.LogicalAnd:
    case Op.LogicalOr:
      return out.plain(op === Op.LogicalAnd ? Op.And : Op.Or, a, b);
    case Op.Select:
      return select(out, c, b, a);
    case Op.Mix:
      return out.op(Spv.FMix, type, a, b, out.spread(c, type));
    case Op.Saturate:
      return out.plain(Op.Clamp, a, out.filled(type, 0), out.filled(type, 1));
    case Op.Dot:
      return dot(out, a, b);
    case Op.Frexp:
    case Op.Modf:
      return out.op(op === Op.Frexp ? Spv.FrexpStruct : Spv.ModfStruct, type, a);
    case Op.CountLeadingZeros:
      return out.op(
        Spv.ISub,
        type,
        out.filled(type, 31),
        out.plain(Op.FirstLeadingBit, out.signedAs(a, U32)),
      );
    case Op.CountTrailingZeros: {
      const lowest = out.plain(Op.FirstTrailingBit, out.signedAs(a, U32));
      return out.signedAs(
        out.plain(Op.Min, lowest, out.filled(withScalar(type, U32), 32)),
        type.scalar as ScalarType,
      );
    }
    case Op.Dot4I8Packed:
    case Op.Dot4U8Packed:
      return dot(out, unpackBytes(out, a, type as ScalarType), unpackBytes(out, b, type as ScalarType));
    case Op.Pack4xI8:
    case Op.Pack4xU8:
    case Op.Pack4xI8Clamp:
    case Op.Pack4xU8Clamp:
      return packBytes(out, a, op === Op.Pack4xI8Clamp || op === Op.Pack4xU8Clamp);
    case Op.Unpack4xI8:
    case Op.Unpack4xU8:
      return unpackBytes(out, a, type.scalar as ScalarType);
    default:
      return (isGuarded && guarded(out, op, type, args)) || direct(out, op, type, args);
  }
}

function direct(out: Emitter, op: Op, type: Type, args: readonly Ref[]): Ref {
  const first = args[0]?.type;
  if ((op === Op.Abs && type.scalar === U32) || ((op === Op.All || op === Op.Any) && first === BOOL))
    return args[0];
  const opcode = opcodeFor(op, first?.scalar) || inexpressible(`the operation ${opInfo(op).name}`);
  if (opcode >= Spv.DPdxFine && opcode <= Spv.FwidthCoarse) out.assembler.need(Capability.DerivativeControl);
  return out.apply(opcode, type, args);
}
