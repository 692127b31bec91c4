/** What corresponds one to one between WGSL and SPIR-V. The reader and the writer share these tables. */

import { allOps, BOOL, I32, Op, type ScalarType, type Stage, U32 } from '@lanewise/ir';
import { lazy } from '@lanewise/tables';
import { BuiltIn } from './enums.js';
import { Spv } from './opcodes.js';

type Row = readonly [op: Op, float: Spv, signed?: Spv, unsigned?: Spv, bool?: Spv];

/** Each operation's opcode, by the component type of its operands. */
const ROWS: readonly Row[] = [
  [Op.Negate, Spv.FNegate, Spv.SNegate],
  [Op.Not, 0, 0, 0, Spv.LogicalNot],
  [Op.Complement, 0, Spv.Not, Spv.Not],
  [Op.Add, Spv.FAdd, Spv.IAdd, Spv.IAdd],
  [Op.Subtract, Spv.FSub, Spv.ISub, Spv.ISub],
  [Op.Multiply, Spv.FMul, Spv.IMul, Spv.IMul],
  [Op.Divide, Spv.FDiv, Spv.SDiv, Spv.UDiv],
  [Op.Remainder, Spv.FRem, Spv.SRem, Spv.UMod],
  [Op.And, 0, Spv.BitwiseAnd, Spv.BitwiseAnd, Spv.LogicalAnd],
  [Op.Or, 0, Spv.BitwiseOr, Spv.BitwiseOr, Spv.LogicalOr],
  [Op.Xor, 0, Spv.BitwiseXor, Spv.BitwiseXor],
  [Op.ShiftLeft, 0, Spv.ShiftLeftLogical, Spv.ShiftLeftLogical],
  [Op.ShiftRight, 0, Spv.ShiftRightArithmetic, Spv.ShiftRightLogical],
  [Op.Equal, Spv.FOrdEqual, Spv.IEqual, Spv.IEqual, Spv.LogicalEqual],
  [Op.NotEqual, Spv.FUnordNotEqual, Spv.INotEqual, Spv.INotEqual, Spv.LogicalNotEqual],
  [Op.Less, Spv.FOrdLessThan, Spv.SLessThan, Spv.ULessThan],
  [Op.LessEqual, Spv.FOrdLessThanEqual, Spv.SLessThanEqual, Spv.ULessThanEqual],
  [Op.Greater, Spv.FOrdGreaterThan, Spv.SGreaterThan, Spv.UGreaterThan],
  [Op.GreaterEqual, Spv.FOrdGreaterThanEqual, Spv.SGreaterThanEqual, Spv.UGreaterThanEqual],
  [Op.Abs, Spv.FAbs, Spv.SAbs],
  [Op.All, 0, 0, 0, Spv.All],
  [Op.Any, 0, 0, 0, Spv.Any],
  [Op.Clamp, Spv.NClamp, Spv.SClamp, Spv.UClamp],
  [Op.CountOneBits, 0, Spv.BitCount, Spv.BitCount],
  [Op.ExtractBits, 0, Spv.BitFieldSExtract, Spv.BitFieldUExtract],
  [Op.FirstLeadingBit, 0, Spv.FindSMsb, Spv.FindUMsb],
  [Op.FirstTrailingBit, 0, Spv.FindILsb, Spv.FindILsb],
  [Op.InsertBits, 0, Spv.BitFieldInsert, Spv.BitFieldInsert],
  [Op.Max, Spv.NMax, Spv.SMax, Spv.UMax],
  [Op.Min, Spv.NMin, Spv.SMin, Spv.UMin],
  [Op.Mix, Spv.FMix],
  [Op.ReverseBits, 0, Spv.BitReverse, Spv.BitReverse],
  [Op.Round, Spv.RoundEven],
  [Op.Sign, Spv.FSign, Spv.SSign],
  [Op.Smoothstep, Spv.SmoothStep],
  [Op.Acos, Spv.Acos],
  [Op.Acosh, Spv.Acosh],
  [Op.Asin, Spv.Asin],
  [Op.Asinh, Spv.Asinh],
  [Op.Atan, Spv.Atan],
  [Op.Atan2, Spv.Atan2],
  [Op.Atanh, Spv.Atanh],
  [Op.Ceil, Spv.Ceil],
  [Op.Cos, Spv.Cos],
  [Op.Cosh, Spv.Cosh],
  [Op.Cross, Spv.Cross],
  [Op.Degrees, Spv.Degrees],
  [Op.Determinant, Spv.Determinant],
  [Op.Distance, Spv.Distance],
  [Op.Dot, Spv.Dot],
  [Op.Exp, Spv.Exp],
  [Op.Exp2, Spv.Exp2],
  [Op.FaceForward, Spv.FaceForward],
  [Op.Floor, Spv.Floor],
  [Op.Fma, Spv.Fma],
  [Op.Fract, Spv.Fract],
  [Op.InverseSqrt, Spv.InverseSqrt],
  [Op.Ldexp, Spv.Ldexp],
  [Op.Length, Spv.Length],
  [Op.Log, Spv.Log],
  [Op.Log2, Spv.Log2],
  [Op.Normalize, Spv.Normalize],
  [Op.Pow, Spv.Pow],
  [Op.QuantizeToF16, Spv.QuantizeToF16],
  [Op.Radians, Spv.Radians],
  [Op.Reflect, Spv.Reflect],
  [Op.Refract, Spv.Refract],
  [Op.Sin, Spv.Sin],
  [Op.Sinh, Spv.Sinh],
  [Op.Sqrt, Spv.Sqrt],
  [Op.Step, Spv.Step],
  [Op.Tan, Spv.Tan],
  [Op.Tanh, Spv.Tanh],
  [Op.Transpose, Spv.Transpose],
  [Op.Trunc, Spv.Trunc],
  [Op.Fwidth, Spv.Fwidth],
  [Op.FwidthCoarse, Spv.FwidthCoarse],
  [Op.FwidthFine, Spv.FwidthFine],
  [Op.Dpdx, Spv.DPdx],
  [Op.DpdxCoarse, Spv.DPdxCoarse],
  [Op.DpdxFine, Spv.DPdxFine],
  [Op.Dpdy, Spv.DPdy],
  [Op.DpdyCoarse, Spv.DPdyCoarse],
  [Op.DpdyFine, Spv.DPdyFine],
  [Op.Pack2x16float, Spv.PackHalf2x16],
  [Op.Unpack2x16float, 0, 0, Spv.UnpackHalf2x16],
  [Op.Pack2x16snorm, Spv.PackSnorm2x16],
  [Op.Unpack2x16snorm, 0, 0, Spv.UnpackSnorm2x16],
  [Op.Pack2x16unorm, Spv.PackUnorm2x16],
  [Op.Unpack2x16unorm, 0, 0, Spv.UnpackUnorm2x16],
  [Op.Pack4x8snorm, Spv.PackSnorm4x8],
  [Op.Unpack4x8snorm, 0, 0, Spv.UnpackSnorm4x8],
  [Op.Pack4x8unorm, Spv.PackUnorm4x8],
  [Op.Unpack4x8unorm, 0, 0, Spv.UnpackUnorm4x8],
  [Op.AtomicAdd, 0, Spv.AtomicIAdd, Spv.AtomicIAdd],
  [Op.AtomicSub, 0, Spv.AtomicISub, Spv.AtomicISub],
  [Op.AtomicMin, 0, Spv.AtomicSMin, Spv.AtomicUMin],
  [Op.AtomicMax, 0, Spv.AtomicSMax, Spv.AtomicUMax],
  [Op.AtomicAnd, 0, Spv.AtomicAnd, Spv.AtomicAnd],
  [Op.AtomicOr, 0, Spv.AtomicOr, Spv.AtomicOr],
  [Op.AtomicXor, 0, Spv.AtomicXor, Spv.AtomicXor],
  [Op.AtomicExchange, 0, Spv.AtomicExchange, Spv.AtomicExchange],
  [Op.AtomicLoad, 0, Spv.AtomicLoad, Spv.AtomicLoad],
  [Op.AtomicStore, 0, Spv.AtomicStore, Spv.AtomicStore],
  [Op.SubgroupAdd, Spv.GroupFAdd, Spv.GroupIAdd, Spv.GroupIAdd],
  [Op.SubgroupMul, Spv.GroupFMul, Spv.GroupIMul, Spv.GroupIMul],
  [Op.SubgroupMin, Spv.GroupFMin, Spv.GroupSMin, Spv.GroupUMin],
  [Op.SubgroupMax, Spv.GroupFMax, Spv.GroupSMax, Spv.GroupUMax],
  [Op.SubgroupAnd, 0, Spv.GroupBitwiseAnd, Spv.GroupBitwiseAnd],
  [Op.SubgroupOr, 0, Spv.GroupBitwiseOr, Spv.GroupBitwiseOr],
  [Op.SubgroupXor, 0, Spv.GroupBitwiseXor, Spv.GroupBitwiseXor],
  [Op.SubgroupAll, 0, 0, 0, Spv.GroupAll],
  [Op.SubgroupAny, 0, 0, 0, Spv.GroupAny],
  [Op.SubgroupBallot, 0, 0, 0, Spv.GroupBallot],
  [Op.SubgroupBroadcast, Spv.GroupBroadcast, Spv.GroupBroadcast, Spv.GroupBroadcast],
  [Op.SubgroupBroadcastFirst, Spv.GroupBroadcastFirst, Spv.GroupBroadcastFirst, Spv.GroupBroadcastFirst],
  [Op.SubgroupShuffle, Spv.GroupShuffle, Spv.GroupShuffle, Spv.GroupShuffle],
  [Op.SubgroupShuffleXor, Spv.GroupShuffleXor, Spv.GroupShuffleXor, Spv.GroupShuffleXor],
  [Op.SubgroupShuffleUp, Spv.GroupShuffleUp, Spv.GroupShuffleUp, Spv.GroupShuffleUp],
  [Op.SubgroupShuffleDown, Spv.GroupShuffleDown, Spv.GroupShuffleDown, Spv.GroupShuffleDown],
  [Op.QuadBroadcast, Spv.GroupQuadBroadcast, Spv.GroupQuadBroadcast, Spv.GroupQuadBroadcast],
];

/** The operation behind an opcode, and the type that it takes integer operands to have, if it cares. */
export interface Counterpart {
  readonly op: Op;
  readonly integer: ScalarType | undefined;
}

const rowOfOp = lazy(() => allOps().map((op) => ROWS.findLast((row) => row[0] === op)));

/** The opcode of `op` on operands made of `scalar`, or `Spv.Nop` if no single instruction does it. */
export function opcodeFor(op: Op, scalar: ScalarType | undefined): Spv {
  return rowOfOp()[op]?.[scalar === I32 ? 2 : scalar === U32 ? 3 : scalar === BOOL ? 4 : 1] ?? Spv.Nop;
}

export const counterpartOf = (opcode: Spv): Counterpart | undefined => counterparts()[opcode];

const counterparts = lazy(() => {
  const table: (Counterpart | undefined)[] = new Array(Spv.NClamp + 1).fill(undefined);
  const add = (code: Spv | undefined, op: Op, integer?: ScalarType): void => {
    if (code) table[code] = { op, integer };
  };
  for (const [op, float, signed, unsigned, bool] of ROWS) {
    add(float, op);
    add(bool, op);
    add(signed, op, I32);
    add(unsigned, op, signed === unsigned ? undefined : U32);
  }
  // WGSL's operation gives one of the results that each of these allows.
  add(Spv.Round, Op.Round);
  add(Spv.FMin, Op.Min);
  add(Spv.FMax, Op.Max);
  add(Spv.FClamp, Op.Clamp);
  for (let code = Spv.VectorTimesScalar; code <= Spv.MatrixTimesMatrix; code++) add(code, Op.Multiply);
  return table;
});

/** Stages by execution model. */
export const STAGES: readonly (Stage | undefined)[] = [
  'vertex',
  undefined,
  undefined,
  undefined,
  'fragment',
  'compute',
];

/** `position` is `FragCoord` as an input. */
export const BUILTINS: readonly (readonly [BuiltIn, string])[] = [
  [BuiltIn.Position, 'position'],
  [BuiltIn.FragCoord, 'position'],
  [BuiltIn.ClipDistance, 'clip_distances'],
  [BuiltIn.PrimitiveId, 'primitive_index'],
  [BuiltIn.FrontFacing, 'front_facing'],
  [BuiltIn.SampleId, 'sample_index'],
  [BuiltIn.SampleMask, 'sample_mask'],
  [BuiltIn.FragDepth, 'frag_depth'],
  [BuiltIn.NumWorkgroups, 'num_workgroups'],
  [BuiltIn.WorkgroupId, 'workgroup_id'],
  [BuiltIn.LocalInvocationId, 'local_invocation_id'],
  [BuiltIn.GlobalInvocationId, 'global_invocation_id'],
  [BuiltIn.LocalInvocationIndex, 'local_invocation_index'],
  [BuiltIn.SubgroupSize, 'subgroup_size'],
  [BuiltIn.NumSubgroups, 'num_subgroups'],
  [BuiltIn.SubgroupId, 'subgroup_id'],
  [BuiltIn.SubgroupLocalInvocationId, 'subgroup_invocation_id'],
  [BuiltIn.VertexIndex, 'vertex_index'],
  [BuiltIn.InstanceIndex, 'instance_index'],
];

/** Texel formats by SPIR-V's number. Number 0 is `Unknown`. */
export const TEXEL_FORMATS: readonly string[] = (
  ' rgba32float rgba16float r32float rgba8unorm rgba8snorm rg32float rg16float rg11b10ufloat r16float' +
  ' rgba16unorm rgb10a2unorm rg16unorm rg8unorm r16unorm r8unorm rgba16snorm rg16snorm rg8snorm r16snorm r8snorm' +
  ' rgba32sint rgba16sint rgba8sint r32sint rg32sint rg16sint rg8sint r16sint r8sint' +
  ' rgba32uint rgba16uint rgba8uint r32uint rgb10a2uint rg32uint rg16uint rg8uint r16uint r8uint'
).split(' ');
