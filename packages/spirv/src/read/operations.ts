import {
  BOOL,
  checkedOperands,
  F32,
  I32,
  isInteger,
  NONE,
  Op,
  opInfo,
  type ScalarType,
  type Type,
  U32,
  type Value,
  vectorType,
  withScalar,
} from '@lanewise/ir';
import { type Counterpart, counterpartOf } from '../counterparts.js';
import { Spv } from '../opcodes.js';
import type { Body } from './body.js';
import { Kind, type Shape } from './shape.js';

/** WGSL takes counts of bits as `u32` and exponents as `i32`, whatever the first operand is. */
function laterOperand(body: Body, op: Op, index: number, scalar: ScalarType | undefined): Value {
  const isCount =
    op === Op.ShiftLeft ||
    op === Op.ShiftRight ||
    op === Op.ExtractBits ||
    (op === Op.InsertBits && index > 1);
  return body.signedAs(body.value(index), isCount ? U32 : op === Op.Ldexp ? I32 : scalar);
}

/** SPIR-V's opcode says whether integers are signed; in WGSL their types do. */
function readCounterpart(body: Body, { op, integer }: Counterpart): Value {
  const { type } = body.result;
  const first = body.value(0);
  const own = body.typeOf(first).scalar;
  const givesInteger = isInteger(type.scalar);
  const scalar = integer ?? (givesInteger && isInteger(own) ? type.scalar : own);
  const count = body.operandCount;
  const result = givesInteger ? withScalar(type, scalar === I32 ? I32 : U32) : type;
  const a = body.signedAs(first, scalar);
  let inst: Value;
  if (count === 1) inst = body.unary(op, result, a);
  else if (count === 2) inst = body.binary(op, result, a, laterOperand(body, op, 1, scalar));
  else {
    const args = [a];
    for (let i = 1; i < count; i++) args.push(laterOperand(body, op, i, scalar));
    inst = body.emit(op, result, args);
  }
  if (checkedOperands(op) !== 0) body.unguarded(inst);
  body.instance.stages &= opInfo(op).stages;
  return givesInteger ? body.signedAs(inst, type.scalar) : inst;
}

/** One swizzle for each run of components that come from the same vector. */
function readShuffle(body: Body, type: Type): Value {
  const first = body.value(0);
  const second = body.value(1);
  const { kind, count: split } = body.typeOf(first);
  if (
    type.kind !== 'vector' ||
    kind !== 'vector' ||
    body.typeOf(second).kind !== 'vector' ||
    body.operandCount !== type.count + 2
  )
    body.source.invalid('a shuffle takes two vectors and an index for each component');
  let runs: Value[] | undefined;
  let from = first;
  let lanes = 0;
  let length = 0;
  for (let i = 0; i < type.count; i++) {
    const index = body.word(i + 2);
    const isUndefined = index === 0xffffffff;
    const next = isUndefined ? from : index < split ? first : second;
    const lane = isUndefined ? 0 : index < split ? index : index - split;
    if (lane >= body.typeOf(next).count) body.source.invalid('a shuffle index is outside its vectors');
    if (next !== from && length > 0) {
      runs ??= [];
      runs.push(swizzled(body, from, lanes, length));
      lanes = length = 0;
    }
    from = next;
    lanes |= lane << (2 * length++);
  }
  const last = swizzled(body, from, lanes, length);
  runs?.push(last);
  return runs ? body.assemble(type, runs) : last;
}

const XYZW = 0b11100100;

/** `lanes` is packed as the immediate of a swizzle is. */
function swizzled(body: Body, vector: Value, lanes: number, length: number): Value {
  const { count, scalar } = body.typeOf(vector);
  if (length === 1) return body.pick(vector, lanes);
  if (length === count && lanes === (XYZW & ((1 << (2 * length)) - 1))) return vector;
  return body.unary(Op.Swizzle, vectorType(scalar as ScalarType, length), vector, lanes);
}

function readConstruct(body: Body, shape: Shape): Value {
  if (shape.kind !== Kind.Vector) {
    if (body.operandCount !== shape.count) body.source.invalid('a composite takes one operand for each part');
    return body.compose(shape, (i) => body.value(i));
  }
  const parts = new Array<Value>(Math.max(0, body.operandCount));
  let isSplat = parts.length === shape.count;
  for (let i = 0; i < parts.length; i++) {
    parts[i] = body.value(i);
    isSplat &&= parts[i] === parts[0];
  }
  isSplat &&= !body.fn.constantOf(parts[0]);
  return body.assemble(shape.type, isSplat ? [parts[0]] : parts);
}

function readExtract(body: Body): Value {
  let value = body.value(0);
  let shape = body.shape(0);
  for (let i = 1; i < body.operandCount; i++) {
    value = body.part(value, shape, body.word(i));
    shape = shape.part(body.word(i)).declared;
  }
  return value;
}

function inserted(body: Body, value: Value, shape: Shape, operand: number): Value {
  const index = body.word(operand);
  if (operand + 1 === body.operandCount) return body.withPart(value, shape, index, body.value(0));
  const part = body.part(value, shape, index);
  return body.withPart(value, shape, index, inserted(body, part, shape.part(index).declared, operand + 1));
}

/** WGSL selects only scalars and vectors. */
function selected(body: Body, shape: Shape, ifFalse: Value, ifTrue: Value, condition: Value): Value {
  if (shape.kind <= Kind.Vector) return body.emit(Op.Select, shape.type, [ifFalse, ifTrue, condition]);
  return body.compose(shape, (i) =>
    selected(
      body,
      shape.part(i).declared,
      body.part(ifFalse, shape, i),
      body.part(ifTrue, shape, i),
      condition,
    ),
  );
}

/** `c == c ? c : fallback` is how the writer gives an override a default that depends on others. */
function readSelect(body: Body): Value {
  const { fn } = body;
  const [condition, ifTrue, ifFalse] = [body.value(0), body.value(1), body.value(2)];
  const chosen = fn.pipelineOf(ifTrue);
  if (chosen?.kind === 'override' && fn.type(ifFalse) === chosen.type) {
    const test = body.lift(condition);
    const isSet =
      test?.kind === 'operation' && test.op === Op.Equal && test.args.every((arg) => arg === chosen);
    if (isSet && body.declarations.adoptDefault(chosen, () => body.lift(ifFalse))) return ifTrue;
  }
  return selected(body, body.shape(1), ifFalse, ifTrue, condition);
}

function readInsertDynamic(body: Body, type: Type): Value {
  if (type.kind !== 'vector') body.source.invalid('expected a vector');
  const indices = withScalar(type, U32);
  const index = body.emit(Op.Construct, indices, [body.unsigned(body.value(2))]);
  const chosen = compare(body, Op.Equal, index, body.constant(indices, [0, 1, 2, 3].slice(0, type.count)));
  return body.emit(Op.Select, type, [body.value(0), body.emit(Op.Construct, type, [body.value(1)]), chosen]);
}

export const compare = (body: Body, op: Op, left: Value, right: Value): Value =>
  body.binary(op, body.like(left, BOOL), left, right);

/** Comparisons that treat NaN the other way from WGSL's. */
function readUnordered(body: Body, opcode: Spv, type: Type): Value {
  const test = (op: Op): Value => body.binary(op, type, body.value(0), body.value(1));
  if (opcode > Spv.FOrdNotEqual) {
    const opposite = [Op.GreaterEqual, Op.LessEqual, Op.Greater, Op.Less][(opcode - Spv.FUnordLessThan) / 2];
    return body.unary(Op.Not, type, test(opposite));
  }
  const differs = body.combine(Op.Or, test(Op.Less), test(Op.Greater));
  return opcode === Spv.FOrdNotEqual ? differs : body.unary(Op.Not, type, differs);
}

/** By the bits, since a driver may assume that no comparison sees a NaN. */
function readClassify(body: Body, op: Op): Value {
  let value = body.value(0);
  if (body.typeOf(value).scalar !== F32) value = body.unary(Op.Convert, body.like(value, F32), value);
  const type = body.like(value, U32);
  const magnitude = body.combine(Op.And, body.unary(Op.Bitcast, type, value), body.filled(type, 0x7fffffff));
  return compare(body, op, magnitude, body.filled(type, 0x7f800000));
}

/** A remainder with the sign of the divisor. */
function readSignedModulo(body: Body): Value {
  const dividend = body.signedAs(body.value(0), I32);
  const divisor = body.signedAs(body.value(1), I32);
  const known = body.literal(divisor) ?? 0;
  if (known > 0 && (known & (known - 1)) === 0)
    return body.combine(Op.And, dividend, body.constant(I32, known - 1));
  const zero = body.filled(body.like(divisor, I32), 0);
  const remainder = body.unguarded(body.combine(Op.Remainder, dividend, divisor));
  const differs = compare(
    body,
    Op.Less,
    known > 0 ? remainder : body.combine(Op.Xor, remainder, divisor),
    zero,
  );
  const isOff =
    known > 0 ? differs : body.combine(Op.And, differs, compare(body, Op.NotEqual, remainder, zero));
  return body.emit(Op.Select, body.typeOf(remainder), [
    remainder,
    body.combine(Op.Add, remainder, divisor),
    isOff,
  ]);
}

/** The upper 32 bits of a product, from 16-bit halves. */
function upperProduct(body: Body, a: Value, b: Value, isSigned: boolean): Value {
  const type = body.like(a, U32);
  const low = (x: Value): Value => body.combine(Op.And, x, body.filled(type, 0xffff));
  const high = (x: Value): Value => body.combine(Op.ShiftRight, x, body.filled(type, 16));
  const fused = (x: Value, y: Value, addend: Value): Value =>
    body.combine(Op.Add, body.combine(Op.Multiply, x, y), addend);
  const [a0, a1, b0, b1] = [low(a), high(a), low(b), high(b)];
  const first = fused(a1, b0, high(body.combine(Op.Multiply, a0, b0)));
  const upper = fused(a1, b1, body.combine(Op.Add, high(first), high(fused(a0, b1, low(first)))));
  if (!isSigned) return upper;
  const sign = (x: Value): Value => body.combine(Op.ShiftRight, x, body.filled(type, 31));
  return body.combine(Op.Subtract, upper, fused(sign(a), b, body.combine(Op.Multiply, sign(b), a)));
}

function readExtendedArithmetic(body: Body, opcode: Spv, shape: Shape): Value {
  const a = body.unsigned(body.value(0));
  const b = body.unsigned(body.value(1));
  const low = body.combine(
    opcode === Spv.IAddCarry ? Op.Add : opcode === Spv.ISubBorrow ? Op.Subtract : Op.Multiply,
    a,
    b,
  );
  const carry = (x: Value, y: Value): Value =>
    body.unary(Op.Convert, body.typeOf(a), compare(body, Op.Less, x, y));
  const high =
    opcode === Spv.IAddCarry
      ? carry(low, a)
      : opcode === Spv.ISubBorrow
        ? carry(a, b)
        : upperProduct(body, a, b, opcode === Spv.SMulExtended);
  return body.compose(shape, (i) => body.signedAs(i === 0 ? low : high, shape.part(i).type.scalar));
}

/** Of vectors, or of words that hold four bytes. */
function readIntegerDot(body: Body, opcode: Spv): Value {
  const [a, b] = [body.unsigned(body.value(0)), body.unsigned(body.value(1))];
  if (body.typeOf(a) !== U32) return body.binary(Op.Dot, U32, a, b);
  if (opcode === Spv.SDot) return body.binary(Op.Dot4I8Packed, I32, a, b);
  if (opcode === Spv.UDot) return body.binary(Op.Dot4U8Packed, U32, a, b);
  const signed = body.unsigned(body.unary(Op.Unpack4xI8, vectorType(I32, 4), a));
  return body.binary(Op.Dot, U32, signed, body.unary(Op.Unpack4xU8, vectorType(U32, 4), b));
}

function readConvert(
  body: Body,
  type: Type,
  from: ScalarType | undefined,
  to: ScalarType | undefined,
): Value {
  const converted = body.unary(
    Op.Convert,
    to ? withScalar(type, to) : type,
    body.signedAs(body.value(0), from),
  );
  return body.signedAs(to ? body.unguarded(converted) : converted, type.scalar);
}

/** The value of the instruction, or `NONE` if `opcode` is not one of these. */
export function readOperation(body: Body, opcode: Spv): Value {
  const counterpart = counterpartOf(opcode);
  if (counterpart) return readCounterpart(body, counterpart);
  switch (opcode) {
    case Spv.VectorShuffle:
      return readShuffle(body, body.result.type);
    case Spv.CompositeConstruct:
      return readConstruct(body, body.result);
    case Spv.CompositeExtract:
      return readExtract(body);
    case Spv.CompositeInsert:
      return inserted(body, body.value(1), body.shape(1), 2);
    case Spv.VectorExtractDynamic:
      return body.partAt(body.value(0), body.shape(0), body.value(1));
    case Spv.VectorInsertDynamic:
      return readInsertDynamic(body, body.result.type);
    case Spv.CopyLogical:
      return body.reshape(body.value(0), body.shape(0), body.result);
    case Spv.Select:
      return readSelect(body);
    case Spv.Bitcast: {
      const { type } = body.result;
      const value = body.signedAs(body.value(0), type.scalar);
      return body.typeOf(value) === type ? value : body.unary(Op.Bitcast, type, value);
    }
    case Spv.ConvertFToU:
    case Spv.ConvertFToS:
      return readConvert(body, body.result.type, undefined, opcode === Spv.ConvertFToU ? U32 : I32);
    case Spv.ConvertSToF:
    case Spv.ConvertUToF:
    case Spv.FConvert:
      return readConvert(body, body.result.type, opcode === Spv.ConvertUToF ? U32 : I32, undefined);
    case Spv.SMod:
      return body.signedAs(readSignedModulo(body), body.result.type.scalar);
    case Spv.FMod: {
      const quotient = body.unary(
        Op.Floor,
        body.result.type,
        body.combine(Op.Divide, body.value(0), body.value(1)),
      );
      return body.combine(Op.Subtract, body.value(0), body.combine(Op.Multiply, body.value(1), quotient));
    }
    case Spv.OuterProduct:
      return body.compose(body.result, (i) =>
        body.combine(Op.Multiply, body.value(0), body.pick(body.value(1), i)),
      );
    case Spv.IAddCarry:
    case Spv.ISubBorrow:
    case Spv.UMulExtended:
    case Spv.SMulExtended:
      return readExtendedArithmetic(body, opcode, body.result);
    case Spv.SDot:
    case Spv.UDot:
    case Spv.SUDot:
      return body.signedAs(readIntegerDot(body, opcode), body.result.type.scalar);
    case Spv.IsNan:
    case Spv.IsInf:
      return readClassify(body, opcode === Spv.IsNan ? Op.Greater : Op.Equal);
    case Spv.FUnordEqual:
    case Spv.FOrdNotEqual:
    case Spv.FUnordLessThan:
    case Spv.FUnordGreaterThan:
    case Spv.FUnordLessThanEqual:
    case Spv.FUnordGreaterThanEqual:
      return readUnordered(body, opcode, body.result.type);
    default:
      return NONE;
  }
}
