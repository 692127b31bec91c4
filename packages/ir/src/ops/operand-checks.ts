/** The creation errors that WGSL raises when only some operands are const- or override-expressions. */
import { runtimeArrayLayout } from '../layout.js';
import { Op } from '../op.js';
import type { Constant, PointerType, Type } from '../terms.js';
import { ABSTRACT_INT, isInteger, zeroConstant } from '../types.js';
import { everyScalar } from '../values.js';
import { creationFault, datumText } from './evaluate.js';
import { SHIFT_TOO_WIDE } from './operators.js';
import { resolveOverload } from './resolve.js';
import { opInfo } from './table.js';

export interface OperandError {
  /** An operand that is at fault. The error goes away if this one is only known at run time. */
  readonly operand: number;
  readonly message: string;
}

type Known = readonly (Constant | undefined)[];

const MAX_SUBGROUP_SIZE = 128;
const MAX_U32 = 0xffffffff;

/** Bit `i` is set if `checkOperands` may look at operand `i`. */
export function checkedOperands(op: Op): number {
  switch (op) {
    case Op.Index:
    case Op.ExtractAt:
    case Op.Divide:
    case Op.Remainder:
    case Op.ShiftLeft:
    case Op.ShiftRight:
    case Op.Ldexp:
    case Op.BufferView:
    case Op.SubgroupBroadcast:
    case Op.SubgroupShuffle:
    case Op.SubgroupShuffleDown:
    case Op.SubgroupShuffleUp:
    case Op.SubgroupShuffleXor:
    case Op.QuadBroadcast:
      return 0b10;
    case Op.Smoothstep:
      return 0b11;
    case Op.Clamp:
    case Op.ExtractBits:
    case Op.BufferArrayView:
      return 0b110;
    case Op.InsertBits:
      return 0b1100;
    // Where the offset sits depends on the texture.
    case Op.TextureGather:
      return 0b111001;
    case Op.TextureSample:
      return 0b11000;
    case Op.TextureGatherCompare:
    case Op.TextureSampleBias:
    case Op.TextureSampleCompare:
    case Op.TextureSampleCompareLevel:
    case Op.TextureSampleLevel:
      return 0b110000;
    case Op.TextureSampleGrad:
      return 0b1100000;
    default:
      return 0;
  }
}

/** The creation error, if any, that `op` has when the operands in `known` have those values. */
export function checkOperands(
  op: Op,
  type: Type,
  argTypes: readonly Type[],
  known: Known,
): OperandError | undefined {
  switch (op) {
    case Op.Index:
    case Op.ExtractAt: {
      const { count } = argTypes[0].kind === 'pointer' ? argTypes[0].element : argTypes[0];
      return outside(known, 1, 0, count === 0 ? Infinity : count - 1, 'the index');
    }
    case Op.Divide:
    case Op.Remainder:
      if (!known[1] || !isInteger(type.scalar) || everyScalar(known[1].value, isNonZero)) return undefined;
      return { operand: 1, message: 'an integer cannot be divided by zero' };
    case Op.ShiftLeft:
    case Op.ShiftRight:
      if (!known[1] || type.scalar === ABSTRACT_INT || everyScalar(known[1].value, isNarrow))
        return undefined;
      return { operand: 1, message: `${SHIFT_TOO_WIDE}, not by ${textOf(known[1])}` };
    // These stand a harmless value in for each operand that the rule ignores.
    case Op.Clamp:
      return known[1] && known[2] && trial(op, type, [known[1], known[1], known[2]], 1);
    case Op.Smoothstep:
      return known[0] && known[1] && trial(op, type, [known[0], known[1], known[1]], 0);
    case Op.Ldexp:
      return known[1] && trial(op, type, [zeroConstant(type), known[1]], 1);
    case Op.ExtractBits:
      return known[1] && known[2] && trial(op, type, [zeroConstant(type), known[1], known[2]], 1);
    case Op.InsertBits:
      return (
        known[2] &&
        known[3] &&
        trial(op, type, [zeroConstant(type), zeroConstant(type), known[2], known[3]], 2)
      );
    case Op.BufferView:
    case Op.BufferArrayView:
      return checkView(op, (type as PointerType).element, (argTypes[0] as PointerType).element.count, known);
    case Op.SubgroupBroadcast:
    case Op.SubgroupShuffle:
      return outside(known, 1, 0, MAX_SUBGROUP_SIZE - 1, 'the invocation id');
    case Op.SubgroupShuffleDown:
    case Op.SubgroupShuffleUp:
      return outside(known, 1, 0, MAX_SUBGROUP_SIZE - 1, 'the delta');
    case Op.SubgroupShuffleXor:
      return outside(known, 1, 0, MAX_SUBGROUP_SIZE - 1, 'the mask');
    case Op.QuadBroadcast:
      return outside(known, 1, 0, 3, 'the invocation id');
    default:
      return checkedOperands(op) === 0 ? undefined : checkSampling(op, argTypes, known);
  }
}

const isNonZero = (scalar: number | bigint): boolean => Number(scalar) !== 0;
const isNarrow = (scalar: number | bigint): boolean => scalar < 32;
const textOf = ({ type, value }: Constant): string => datumText(type, value);

function outside(
  known: Known,
  operand: number,
  low: number,
  high: number,
  subject: string,
): OperandError | undefined {
  const constant = known[operand];
  if (!constant || everyScalar(constant.value, (scalar) => scalar >= low && scalar <= high)) return undefined;
  const range = high === Infinity ? `at least ${low}` : `from ${low} to ${high}`;
  return { operand, message: `${subject} must be ${range}, but is ${textOf(constant)}` };
}

function trial(op: Op, type: Type, args: readonly Constant[], operand: number): OperandError | undefined {
  const reason = creationFault(op, type, args);
  if (reason === '') return undefined;
  const culprits = args.filter((_, i) => checkedOperands(op) & (1 << i)).map(textOf);
  return { operand, message: `'${opInfo(op).name}' cannot take ${culprits.join(' and ')}: ${reason}` };
}

function checkSampling(op: Op, argTypes: readonly Type[], known: Known): OperandError | undefined {
  const constMask = resolveOverload(op, argTypes, false)?.constMask ?? 0;
  const offset =
    constMask > 1 ? outside(known, argTypes.length - 1, -8, 7, 'each component of the offset') : undefined;
  return offset ?? (constMask & 1 ? outside(known, 0, 0, 3, 'the component') : undefined);
}

function checkView(op: Op, viewed: Type, bufferSize: number, known: Known): OperandError | undefined {
  const hasSize = op === Op.BufferArrayView;
  const negative =
    outside(known, 1, 0, Infinity, 'the offset') ??
    (hasSize ? outside(known, 2, 0, Infinity, 'the size') : undefined);
  if (negative) return negative;
  const offset = Number(known[1]?.value ?? 0);
  if (offset % viewed.align !== 0)
    return {
      operand: 1,
      message: `the offset must be a multiple of ${viewed.align}, the alignment of '${viewed.name}'`,
    };

  const array = runtimeArrayLayout(viewed);
  const least = array.offset + array.stride;
  const size = hasSize && known[2] ? Number(known[2].value) : undefined;
  if (size !== undefined && size < least)
    return {
      operand: 2,
      message: `the size must be at least ${least}, to hold one element of '${viewed.name}'`,
    };
  if (size !== undefined && array.stride > 0 && (size - array.offset) % array.stride !== 0)
    return { operand: 2, message: `the size must leave a whole number of ${array.stride}-byte elements` };

  const operand = size === undefined || offset > 0 ? 1 : 2;
  if (offset + (size ?? 0) + least > MAX_U32)
    return { operand, message: 'the end of the view does not fit in u32' };
  const end = offset + (size ?? least);
  if (bufferSize > 0 && end > bufferSize)
    return { operand, message: `the view ends at byte ${end}, but the buffer has only ${bufferSize}` };
  return undefined;
}
