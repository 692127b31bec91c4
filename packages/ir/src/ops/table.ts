/** The one table of operations. `parseOverloads` describes the notation of the signatures. */
import { Op, Trait } from '../op.js';
import type { Type } from '../terms.js';
import * as bits from './bits.js';
import * as composites from './composites.js';
import {
  ATOMIC,
  ATOMIC_READ,
  ATOMIC_WRITE,
  also,
  BARRIER,
  BUFFER,
  COMPONENTWISE,
  COMPOSITE,
  DERIVATIVE,
  DISCARD,
  EXCHANGE,
  type Family,
  FENCE,
  IMPLICIT_LEVEL,
  MATH,
  MIXING,
  PACKED_DOT,
  PACKING,
  PACKING_BYTES,
  PLAIN,
  QUERY,
  READ,
  REDUCTION,
  RELATIVE_SHUFFLE,
  TERMINATOR,
  TEXTURE,
  TEXTURE_BARRIER,
  TEXTURE_WRITE,
  UNIFORM_LOAD,
  UNPLACED,
  UPDATE,
  WIDE_ATOMIC,
  WRITE,
} from './families.js';
import { roundHalfEven } from './float-bits.js';
import {
  Divergence,
  type Evaluation,
  type OpInfo,
  type OverloadSource,
  ResultUniformity,
  StageBit,
  UniformityRule,
} from './info.js';
import * as linear from './linear-algebra.js';
import * as numeric from './numeric.js';
import * as operators from './operators.js';
import * as textures from './texture-overloads.js';

const table: OpInfo[] = [];
const traitBits: number[] = [];
const byName = new Map<string, Op>();

export const opInfo = (op: Op): OpInfo => table[op];

/** The `Trait` bits of `op`. */
export const traits = (op: Op): number => traitBits[op];

/** Whether `op` has any of the `Trait` bits in `mask`. */
export const hasTrait = (op: Op, mask: number): boolean => (traitBits[op] & mask) !== 0;

export const allOps = (): Op[] => table.map((info) => info.op);

/** The operation with this name in the IR's text form. */
export const opByName = (name: string): Op | undefined => byName.get(name);

/** The builtin function that WGSL calls by this name. */
export function builtinByName(name: string): Op | undefined {
  const op = byName.get(name);
  return op !== undefined && traitBits[op] & Trait.Builtin ? op : undefined;
}

export const builtinNames = (): string[] =>
  table.filter((info) => info.traits & Trait.Builtin).map((info) => info.name);

/** Whether this is a `textureLoad` of texels that the shader can also write, and so has `Trait.Reads`. */
export const readsStorageTexture = (op: Op, firstArgType: Type): boolean =>
  op === Op.TextureLoad && firstArgType.kind === 'texture' && firstArgType.texture.access === 'read_write';

const NO_OVERLOADS: readonly string[] = [];

function define(
  op: Op,
  name: string,
  family: Family,
  overloads: OverloadSource = NO_OVERLOADS,
  evaluation?: Evaluation,
  symbol = '',
): void {
  traitBits[op] = (family.traits ?? 0) | (overloads === NO_OVERLOADS ? 0 : Trait.Overloaded);
  byName.set(name, op);
  table[op] = {
    op,
    name,
    symbol,
    traits: traitBits[op],
    stages: family.stages ?? StageBit.All,
    enable: family.enable,
    requires: family.requires,
    rule: family.rule ?? UniformityRule.None,
    uniformOperand: family.uniformOperand ?? -1,
    result: family.result ?? ResultUniformity.Operands,
    divergence: family.divergence ?? Divergence.Operands,
    overloads,
    evaluation,
  };
}

function operator(
  op: Op,
  name: string,
  symbol: string,
  kind: number,
  overloads: OverloadSource,
  evaluation: Evaluation,
): void {
  define(op, name, also(COMPONENTWISE, kind), overloads, evaluation, symbol);
}

const { real } = numeric;

const FLOAT_1 = ['T=float*; e: {T} -> {T}'];
const FLOAT_2 = ['T=float*; e1: {T}, e2: {T} -> {T}'];
const FLOAT_3 = 'T=float*; e1: {T}, e2: {T}, e3: {T} -> {T}';
const SINGLE_1 = ['e: {f32} -> {f32}'];
const SIGNED_1 = ['T=signed*; e: {T} -> {T}'];
const INTEGER_1 = ['T=int; e: {T} -> {T}'];
const NUMBER_1 = ['T=number; e: {T} -> {T}'];
const NUMBER_2 = 'T=number*; e1: {T}, e2: {T} -> {T}';
const VOTE = ['e: {bool} -> bool'];
const SELECT = [
  'T=scalar*; f: {T}, t: {T}, cond: {bool} -> {T}',
  'T=scalar*; f: vecN<T>, t: vecN<T>, cond: bool -> vecN<T>',
];

const ARITHMETIC = [
  NUMBER_2,
  'T=number*; e1: vecN<T>, e2: T -> vecN<T>',
  'T=number*; e1: T, e2: vecN<T> -> vecN<T>',
];
const SUM = [...ARITHMETIC, 'T=float*; e1: matCxR<T>, e2: matCxR<T> -> matCxR<T>'];
const PRODUCT = [
  ...ARITHMETIC,
  'T=float*; e1: T, e2: matCxR<T> -> matCxR<T>',
  'T=float*; e1: matCxR<T>, e2: T -> matCxR<T>',
  'T=float*; e1: matCxR<T>, e2: vecC<T> -> vecR<T>',
  'T=float*; e1: vecR<T>, e2: matCxR<T> -> vecC<T>',
  'T=float*; e1: matKxR<T>, e2: matCxK<T> -> matCxR<T>',
];
const BITWISE = ['T=int*; e1: {T}, e2: {T} -> {T}'];
const BITWISE_OR_LOGICAL = [...BITWISE, 'e1: {bool}, e2: {bool} -> {bool}'];
const LOGICAL = ['e1: bool, e2: bool -> bool'];
const SHIFT = ['T=int*; e1: {T}, e2: {u32} -> {T}'];
const EQUALITY = ['T=scalar*; e1: {T}, e2: {T} -> {bool}'];
const ORDER = ['T=number*; e1: {T}, e2: {T} -> {bool}'];

const BUFFER_POINTER = 'p: ptr<storage|uniform|workgroup, buffer>';
const ATOMIC_POINTER = 'T=int; p: ptr<storage|workgroup, atomic<T>, read_write>';
const ATOMIC_UPDATE = [`${ATOMIC_POINTER}, v: T -> T`];
const WIDE_UPDATE = ['p: ptr<storage, atomic<vec2<u32>>, read_write>, v: vec2<u32> -> void'];
const BROADCAST = ['T=number I=int; e: {T}, const id: I -> {T}'];
const SHIFT_LANES = ['T=number; e: {T}, delta: u32 -> {T}'];

define(Op.Removed, 'removed', UNPLACED);
define(Op.Alias, 'alias', UNPLACED);
define(Op.Const, 'const', UNPLACED);
define(Op.Param, 'param', UNPLACED);
define(Op.Global, 'global', UNPLACED);
define(Op.Pipeline, 'pipeline', UNPLACED);
define(Op.Jump, 'jump', TERMINATOR);
define(Op.Branch, 'branch', TERMINATOR);
define(Op.Switch, 'switch', TERMINATOR);
define(Op.Return, 'return', TERMINATOR);
define(Op.Unreachable, 'unreachable', TERMINATOR);
define(Op.Phi, 'phi', PLAIN);
define(Op.Copy, 'copy', PLAIN, NO_OVERLOADS, composites.copy);
define(Op.Call, 'call', UPDATE);
define(Op.Discard, 'discard', DISCARD);
define(Op.Variable, 'variable', PLAIN);
define(Op.Field, 'field', PLAIN);
define(Op.Index, 'index', PLAIN);
define(Op.Load, 'load', READ);
define(Op.Store, 'store', WRITE);

define(Op.Construct, 'construct', COMPOSITE);
define(Op.Extract, 'extract', COMPOSITE, NO_OVERLOADS, composites.extract);
define(Op.ExtractAt, 'extractAt', COMPOSITE, NO_OVERLOADS, composites.extractAt);
define(Op.Insert, 'insert', COMPOSITE, NO_OVERLOADS, composites.insert);
define(Op.Swizzle, 'swizzle', COMPOSITE, NO_OVERLOADS, composites.swizzle);
define(Op.Convert, 'convert', COMPONENTWISE, NO_OVERLOADS, composites.convert);
define(Op.Bitcast, 'bitcast', MIXING, NO_OVERLOADS, composites.bitcast);

define(Op.StackCreate, 'stackCreate', also(PLAIN, Trait.Stack));
define(Op.StackPush, 'stackPush', also(WRITE, Trait.Stack));
define(Op.StackPop, 'stackPop', also(WRITE, Trait.Stack));
define(Op.StackTop, 'stackTop', also(READ, Trait.Stack));
define(Op.StackTopAdjoint, 'stackTopAdjoint', also(READ, Trait.Stack));
define(Op.StackAccumulate, 'stackAccumulate', also(UPDATE, Trait.Stack));

operator(Op.Negate, 'negate', '-', 0, SIGNED_1, operators.negate);
operator(Op.Not, 'not', '!', 0, ['e: {bool} -> {bool}'], operators.not);
operator(Op.Complement, 'complement', '~', 0, ['T=int*; e: {T} -> {T}'], operators.complement);
operator(Op.Add, 'add', '+', Trait.Arithmetic | Trait.Commutative, SUM, operators.add);
operator(Op.Subtract, 'subtract', '-', Trait.Arithmetic, SUM, operators.subtract);
operator(Op.Multiply, 'multiply', '*', Trait.Arithmetic | Trait.Commutative, PRODUCT, operators.multiply);
operator(Op.Divide, 'divide', '/', Trait.Arithmetic, ARITHMETIC, operators.divide);
operator(Op.Remainder, 'remainder', '%', Trait.Arithmetic, ARITHMETIC, operators.remainder);
operator(Op.And, 'and', '&', Trait.Bitwise | Trait.Commutative, BITWISE_OR_LOGICAL, operators.and);
operator(Op.Or, 'or', '|', Trait.Bitwise | Trait.Commutative, BITWISE_OR_LOGICAL, operators.or);
operator(Op.Xor, 'xor', '^', Trait.Bitwise | Trait.Commutative, BITWISE, operators.xor);
operator(Op.ShiftLeft, 'shiftLeft', '<<', Trait.Shift, SHIFT, operators.shiftLeft);
operator(Op.ShiftRight, 'shiftRight', '>>', Trait.Shift, SHIFT, operators.shiftRight);
operator(Op.Equal, 'equal', '==', Trait.Comparison | Trait.Commutative, EQUALITY, operators.equal);
operator(Op.NotEqual, 'notEqual', '!=', Trait.Comparison | Trait.Commutative, EQUALITY, operators.notEqual);
operator(Op.Less, 'less', '<', Trait.Comparison, ORDER, operators.less);
operator(Op.LessEqual, 'lessEqual', '<=', Trait.Comparison, ORDER, operators.lessEqual);
operator(Op.Greater, 'greater', '>', Trait.Comparison, ORDER, operators.greater);
operator(Op.GreaterEqual, 'greaterEqual', '>=', Trait.Comparison, ORDER, operators.greaterEqual);
operator(Op.LogicalAnd, 'logicalAnd', '&&', Trait.Logical | Trait.Commutative, LOGICAL, operators.and);
operator(Op.LogicalOr, 'logicalOr', '||', Trait.Logical | Trait.Commutative, LOGICAL, operators.or);

define(Op.Abs, 'abs', MATH, ['T=number*; e: {T} -> {T}'], numeric.abs);
define(Op.Acos, 'acos', MATH, FLOAT_1, numeric.acos);
define(Op.Acosh, 'acosh', MATH, FLOAT_1, numeric.acosh);
define(Op.All, 'all', MIXING, VOTE, numeric.all);
define(Op.Any, 'any', MIXING, VOTE, numeric.any);
define(Op.Asin, 'asin', MATH, FLOAT_1, numeric.asin);
define(Op.Asinh, 'asinh', MATH, FLOAT_1, real(Math.asinh));
define(Op.Atan, 'atan', MATH, FLOAT_1, real(Math.atan));
define(Op.Atan2, 'atan2', MATH, FLOAT_2, real(Math.atan2));
define(Op.Atanh, 'atanh', MATH, FLOAT_1, numeric.atanh);
define(Op.Ceil, 'ceil', MATH, FLOAT_1, real(Math.ceil));
define(Op.Clamp, 'clamp', MATH, ['T=number*; e: {T}, low: {T}, high: {T} -> {T}'], numeric.clamp);
define(Op.Cos, 'cos', MATH, FLOAT_1, real(Math.cos));
define(Op.Cosh, 'cosh', MATH, FLOAT_1, real(Math.cosh));
define(Op.CountLeadingZeros, 'countLeadingZeros', MATH, INTEGER_1, bits.countLeadingZeros);
define(Op.CountOneBits, 'countOneBits', MATH, INTEGER_1, bits.countOneBits);
define(Op.CountTrailingZeros, 'countTrailingZeros', MATH, INTEGER_1, bits.countTrailingZeros);
define(Op.Cross, 'cross', MIXING, ['T=float*; a: vec3<T>, b: vec3<T> -> vec3<T>'], linear.cross);
define(Op.Degrees, 'degrees', MATH, FLOAT_1, numeric.degrees);
define(Op.Determinant, 'determinant', MIXING, ['T=float*; e: matCxC<T> -> T'], linear.determinant);
define(
  Op.Distance,
  'distance',
  also(MIXING, Trait.Commutative),
  ['T=float*; e1: {T}, e2: {T} -> T'],
  linear.distance,
);
define(
  Op.Dot,
  'dot',
  also(MIXING, Trait.Commutative),
  ['T=number*; e1: vecN<T>, e2: vecN<T> -> T'],
  linear.dot,
);
define(Op.Dot4I8Packed, 'dot4I8Packed', PACKED_DOT, ['e1: u32, e2: u32 -> i32'], bits.dot4Packed(true));
define(Op.Dot4U8Packed, 'dot4U8Packed', PACKED_DOT, ['e1: u32, e2: u32 -> u32'], bits.dot4Packed(false));
define(Op.Exp, 'exp', MATH, FLOAT_1, real(Math.exp));
define(Op.Exp2, 'exp2', MATH, FLOAT_1, numeric.exp2);
define(
  Op.ExtractBits,
  'extractBits',
  MATH,
  ['T=int; e: {T}, offset: u32, count: u32 -> {T}'],
  bits.extractBits,
);
define(
  Op.FaceForward,
  'faceForward',
  MIXING,
  ['T=float*; e1: vecN<T>, e2: vecN<T>, e3: vecN<T> -> vecN<T>'],
  linear.faceForward,
);
define(Op.FirstLeadingBit, 'firstLeadingBit', MATH, INTEGER_1, bits.firstLeadingBit);
define(Op.FirstTrailingBit, 'firstTrailingBit', MATH, INTEGER_1, bits.firstTrailingBit);
define(Op.Floor, 'floor', MATH, FLOAT_1, real(Math.floor));
define(Op.Fma, 'fma', MATH, [FLOAT_3], numeric.fma);
define(Op.Fract, 'fract', MATH, FLOAT_1, numeric.fract);
define(Op.Frexp, 'frexp', MIXING, ['T=float*; e: {T} -> __frexp_result<{T}>'], numeric.frexp);
define(
  Op.InsertBits,
  'insertBits',
  MATH,
  ['T=int; e: {T}, newbits: {T}, offset: u32, count: u32 -> {T}'],
  bits.insertBits,
);
define(Op.InverseSqrt, 'inverseSqrt', MATH, FLOAT_1, numeric.inverseSqrt);
define(Op.Ldexp, 'ldexp', MATH, ['T=float* I=exponent*; e1: {T}, e2: {I} -> {T}'], numeric.ldexp);
define(Op.Length, 'length', MIXING, ['T=float*; e: {T} -> T'], linear.length);
define(Op.Log, 'log', MATH, FLOAT_1, numeric.log);
define(Op.Log2, 'log2', MATH, FLOAT_1, numeric.log2);
define(Op.Max, 'max', also(MATH, Trait.Commutative), [NUMBER_2], numeric.max);
define(Op.Min, 'min', also(MATH, Trait.Commutative), [NUMBER_2], numeric.min);
define(Op.Mix, 'mix', MATH, [FLOAT_3, 'T=float*; e1: vecN<T>, e2: vecN<T>, e3: T -> vecN<T>'], numeric.mix);
define(Op.Modf, 'modf', MIXING, ['T=float*; e: {T} -> __modf_result<{T}>'], numeric.modf);
define(Op.Normalize, 'normalize', MIXING, ['T=float*; e: vecN<T> -> vecN<T>'], linear.normalize);
define(Op.Pow, 'pow', MATH, FLOAT_2, numeric.pow);
define(Op.QuantizeToF16, 'quantizeToF16', MATH, SINGLE_1, numeric.quantizeToF16);
define(Op.Radians, 'radians', MATH, FLOAT_1, numeric.radians);
define(Op.Reflect, 'reflect', MIXING, ['T=float*; e1: vecN<T>, e2: vecN<T> -> vecN<T>'], linear.reflect);
define(
  Op.Refract,
  'refract',
  MIXING,
  ['T=float*; e1: vecN<T>, e2: vecN<T>, e3: T -> vecN<T>'],
  linear.refract,
);
define(Op.ReverseBits, 'reverseBits', MATH, INTEGER_1, bits.reverseBits);
define(Op.Round, 'round', MATH, FLOAT_1, real(roundHalfEven));
define(Op.Saturate, 'saturate', MATH, FLOAT_1, numeric.saturate);
define(Op.Select, 'select', MATH, SELECT, numeric.select);
define(Op.Sign, 'sign', MATH, SIGNED_1, numeric.sign);
define(Op.Sin, 'sin', MATH, FLOAT_1, real(Math.sin));
define(Op.Sinh, 'sinh', MATH, FLOAT_1, real(Math.sinh));
define(
  Op.Smoothstep,
  'smoothstep',
  MATH,
  ['T=float*; low: {T}, high: {T}, x: {T} -> {T}'],
  numeric.smoothstep,
);
define(Op.Sqrt, 'sqrt', MATH, FLOAT_1, numeric.sqrt);
define(Op.Step, 'step', MATH, ['T=float*; edge: {T}, x: {T} -> {T}'], numeric.step);
define(Op.Tan, 'tan', MATH, FLOAT_1, real(Math.tan));
define(Op.Tanh, 'tanh', MATH, FLOAT_1, real(Math.tanh));
define(Op.Transpose, 'transpose', MIXING, ['T=float*; e: matCxR<T> -> matRxC<T>'], linear.transpose);
define(Op.Trunc, 'trunc', MATH, FLOAT_1, real(Math.trunc));

define(Op.Pack2x16float, 'pack2x16float', PACKING, ['e: vec2<f32> -> u32'], bits.packHalves);
define(Op.Pack2x16snorm, 'pack2x16snorm', PACKING, ['e: vec2<f32> -> u32'], bits.packNormalized(-1, 32767));
define(Op.Pack2x16unorm, 'pack2x16unorm', PACKING, ['e: vec2<f32> -> u32'], bits.packNormalized(0, 65535));
define(Op.Pack4x8snorm, 'pack4x8snorm', PACKING, ['e: vec4<f32> -> u32'], bits.packNormalized(-1, 127));
define(Op.Pack4x8unorm, 'pack4x8unorm', PACKING, ['e: vec4<f32> -> u32'], bits.packNormalized(0, 255));
define(Op.Pack4xI8, 'pack4xI8', PACKING_BYTES, ['e: vec4<i32> -> u32'], bits.pack(Number));
define(
  Op.Pack4xI8Clamp,
  'pack4xI8Clamp',
  PACKING_BYTES,
  ['e: vec4<i32> -> u32'],
  bits.packClamped(-128, 127),
);
define(Op.Pack4xU8, 'pack4xU8', PACKING_BYTES, ['e: vec4<u32> -> u32'], bits.pack(Number));
define(Op.Pack4xU8Clamp, 'pack4xU8Clamp', PACKING_BYTES, ['e: vec4<u32> -> u32'], bits.packClamped(0, 255));
define(Op.Unpack2x16float, 'unpack2x16float', PACKING, ['e: u32 -> vec2<f32>'], bits.unpackHalves);
define(
  Op.Unpack2x16snorm,
  'unpack2x16snorm',
  PACKING,
  ['e: u32 -> vec2<f32>'],
  bits.unpackNormalized(-1, 32767),
);
define(
  Op.Unpack2x16unorm,
  'unpack2x16unorm',
  PACKING,
  ['e: u32 -> vec2<f32>'],
  bits.unpackNormalized(0, 65535),
);
define(Op.Unpack4x8snorm, 'unpack4x8snorm', PACKING, ['e: u32 -> vec4<f32>'], bits.unpackNormalized(-1, 127));
define(Op.Unpack4x8unorm, 'unpack4x8unorm', PACKING, ['e: u32 -> vec4<f32>'], bits.unpackNormalized(0, 255));
define(Op.Unpack4xI8, 'unpack4xI8', PACKING_BYTES, ['e: u32 -> vec4<i32>'], bits.unpack(true, Number));
define(Op.Unpack4xU8, 'unpack4xU8', PACKING_BYTES, ['e: u32 -> vec4<u32>'], bits.unpack(false, Number));

define(Op.ArrayLength, 'arrayLength', QUERY, ['p: ptr<storage|uniform|workgroup, array<E>> -> u32']);
define(Op.BufferLength, 'bufferLength', BUFFER, [`${BUFFER_POINTER} -> u32`]);
define(Op.BufferView, 'bufferView', BUFFER, [`I=int; ${BUFFER_POINTER}, offset: I -> view`]);
define(Op.BufferArrayView, 'bufferArrayView', BUFFER, [
  `I=int L=int; ${BUFFER_POINTER}, offset: I, size: L -> view`,
]);

define(Op.Dpdx, 'dpdx', DERIVATIVE, SINGLE_1);
define(Op.DpdxCoarse, 'dpdxCoarse', DERIVATIVE, SINGLE_1);
define(Op.DpdxFine, 'dpdxFine', DERIVATIVE, SINGLE_1);
define(Op.Dpdy, 'dpdy', DERIVATIVE, SINGLE_1);
define(Op.DpdyCoarse, 'dpdyCoarse', DERIVATIVE, SINGLE_1);
define(Op.DpdyFine, 'dpdyFine', DERIVATIVE, SINGLE_1);
define(Op.Fwidth, 'fwidth', DERIVATIVE, SINGLE_1);
define(Op.FwidthCoarse, 'fwidthCoarse', DERIVATIVE, SINGLE_1);
define(Op.FwidthFine, 'fwidthFine', DERIVATIVE, SINGLE_1);

define(Op.TextureDimensions, 'textureDimensions', TEXTURE, textures.dimensions);
define(Op.TextureGather, 'textureGather', TEXTURE, textures.gather);
define(Op.TextureGatherCompare, 'textureGatherCompare', TEXTURE, textures.gatherCompare);
define(Op.TextureLoad, 'textureLoad', TEXTURE, textures.load);
define(Op.TextureNumLayers, 'textureNumLayers', TEXTURE, textures.numLayers);
define(Op.TextureNumLevels, 'textureNumLevels', TEXTURE, textures.numLevels);
define(Op.TextureNumSamples, 'textureNumSamples', TEXTURE, textures.numSamples);
define(Op.TextureSample, 'textureSample', IMPLICIT_LEVEL, textures.sample);
define(Op.TextureSampleBaseClampToEdge, 'textureSampleBaseClampToEdge', TEXTURE, textures.sampleBase);
define(Op.TextureSampleBias, 'textureSampleBias', IMPLICIT_LEVEL, textures.sampleBias);
define(Op.TextureSampleCompare, 'textureSampleCompare', IMPLICIT_LEVEL, textures.sampleCompare);
define(Op.TextureSampleCompareLevel, 'textureSampleCompareLevel', TEXTURE, textures.sampleCompare);
define(Op.TextureSampleGrad, 'textureSampleGrad', TEXTURE, textures.sampleGrad);
define(Op.TextureSampleLevel, 'textureSampleLevel', TEXTURE, textures.sampleLevel);
define(Op.TextureStore, 'textureStore', TEXTURE_WRITE, textures.store);

define(Op.AtomicAdd, 'atomicAdd', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicAnd, 'atomicAnd', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicCompareExchangeWeak, 'atomicCompareExchangeWeak', ATOMIC, [
  `${ATOMIC_POINTER}, cmp: T, v: T -> __atomic_compare_exchange_result<T>`,
]);
define(Op.AtomicExchange, 'atomicExchange', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicLoad, 'atomicLoad', ATOMIC_READ, [`${ATOMIC_POINTER} -> T`]);
define(Op.AtomicMax, 'atomicMax', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicMin, 'atomicMin', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicOr, 'atomicOr', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicStore, 'atomicStore', ATOMIC_WRITE, [`${ATOMIC_POINTER}, v: T -> void`]);
define(Op.AtomicStoreMax, 'atomicStoreMax', WIDE_ATOMIC, WIDE_UPDATE);
define(Op.AtomicStoreMin, 'atomicStoreMin', WIDE_ATOMIC, WIDE_UPDATE);
define(Op.AtomicSub, 'atomicSub', ATOMIC, ATOMIC_UPDATE);
define(Op.AtomicXor, 'atomicXor', ATOMIC, ATOMIC_UPDATE);

define(Op.StorageBarrier, 'storageBarrier', BARRIER, [' -> void']);
define(Op.TextureBarrier, 'textureBarrier', TEXTURE_BARRIER, [' -> void']);
define(Op.WorkgroupBarrier, 'workgroupBarrier', BARRIER, [' -> void']);
define(Op.Fence, 'fence', FENCE);
define(Op.WorkgroupUniformLoad, 'workgroupUniformLoad', UNIFORM_LOAD, [
  'p: ptr<workgroup, E> -> E',
  'T=int; p: ptr<workgroup, atomic<T>> -> T',
]);

define(Op.SubgroupAdd, 'subgroupAdd', REDUCTION, NUMBER_1);
define(Op.SubgroupAll, 'subgroupAll', REDUCTION, ['e: bool -> bool']);
define(Op.SubgroupAnd, 'subgroupAnd', REDUCTION, INTEGER_1);
define(Op.SubgroupAny, 'subgroupAny', REDUCTION, ['e: bool -> bool']);
define(Op.SubgroupBallot, 'subgroupBallot', REDUCTION, ['e: bool -> vec4<u32>']);
define(Op.SubgroupBroadcast, 'subgroupBroadcast', REDUCTION, BROADCAST);
define(Op.SubgroupBroadcastFirst, 'subgroupBroadcastFirst', REDUCTION, NUMBER_1);
define(Op.SubgroupElect, 'subgroupElect', EXCHANGE, [' -> bool']);
define(Op.SubgroupExclusiveAdd, 'subgroupExclusiveAdd', EXCHANGE, NUMBER_1);
define(Op.SubgroupExclusiveMul, 'subgroupExclusiveMul', EXCHANGE, NUMBER_1);
define(Op.SubgroupInclusiveAdd, 'subgroupInclusiveAdd', EXCHANGE, NUMBER_1);
define(Op.SubgroupInclusiveMul, 'subgroupInclusiveMul', EXCHANGE, NUMBER_1);
define(Op.SubgroupMax, 'subgroupMax', REDUCTION, NUMBER_1);
define(Op.SubgroupMin, 'subgroupMin', REDUCTION, NUMBER_1);
define(Op.SubgroupMul, 'subgroupMul', REDUCTION, NUMBER_1);
define(Op.SubgroupOr, 'subgroupOr', REDUCTION, INTEGER_1);
define(Op.SubgroupShuffle, 'subgroupShuffle', EXCHANGE, ['T=number I=int; e: {T}, id: I -> {T}']);
define(Op.SubgroupShuffleDown, 'subgroupShuffleDown', RELATIVE_SHUFFLE, SHIFT_LANES);
define(Op.SubgroupShuffleUp, 'subgroupShuffleUp', RELATIVE_SHUFFLE, SHIFT_LANES);
define(Op.SubgroupShuffleXor, 'subgroupShuffleXor', RELATIVE_SHUFFLE, ['T=number; e: {T}, mask: u32 -> {T}']);
define(Op.SubgroupXor, 'subgroupXor', REDUCTION, INTEGER_1);
define(Op.QuadBroadcast, 'quadBroadcast', EXCHANGE, BROADCAST);
define(Op.QuadSwapDiagonal, 'quadSwapDiagonal', EXCHANGE, NUMBER_1);
define(Op.QuadSwapX, 'quadSwapX', EXCHANGE, NUMBER_1);
define(Op.QuadSwapY, 'quadSwapY', EXCHANGE, NUMBER_1);
