/** Atomics, barriers and subgroup operations. */
import { type AtomicType, Op, type Type, U32 } from '@lanewise/ir';
import { opcodeFor } from '../counterparts.js';
import { Capability, fenceScope, fenceSemantics, GroupOperation, Scope, Semantics } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Emitter, Operand, Ref } from './emitter.js';
import { atomicOperands, load, type Place } from './memory.js';

export function writeAtomic(
  out: Emitter,
  op: Op,
  type: Type,
  place: Place,
  [first, second]: readonly Ref[],
): Ref | undefined {
  const { element } = place.type as AtomicType;
  const access = atomicOperands(out, place);
  if (op === Op.AtomicStore) out.put(Spv.AtomicStore, ...access, first);
  else if (op === Op.AtomicStoreMax || op === Op.AtomicStoreMin) {
    // The SPIR-V type of such an atomic is a 64-bit integer.
    out.op(
      op === Op.AtomicStoreMax ? Spv.AtomicUMax : Spv.AtomicUMin,
      place.type,
      ...access,
      out.op(Spv.Bitcast, place.type, first),
    );
  } else if (op === Op.AtomicCompareExchangeWeak) {
    const old = out.op(Spv.AtomicCompareExchange, element, ...access, out.word(0), second, first);
    return out.op(Spv.CompositeConstruct, type, old, out.compare(Op.Equal, old, first));
  } else return out.apply(opcodeFor(op, element.scalar), type, first ? [...access, first] : access);
  return undefined;
}

export function writeBarrier(out: Emitter, op: Op): void {
  const memory =
    op === Op.StorageBarrier
      ? Semantics.UniformMemory
      : op === Op.TextureBarrier
        ? Semantics.ImageMemory
        : Semantics.WorkgroupMemory;
  out.put(
    Spv.ControlBarrier,
    out.word(Scope.Workgroup),
    out.word(Scope.Workgroup),
    out.word(Semantics.AcquireRelease | memory),
  );
}

export function writeFence(out: Emitter, immediate: number): void {
  out.put(Spv.MemoryBarrier, out.word(fenceScope(immediate)), out.word(fenceSemantics(immediate)));
}

export function writeUniformLoad(out: Emitter, type: Type, place: Place): Ref {
  writeBarrier(out, Op.WorkgroupBarrier);
  const value =
    place.type.kind === 'atomic'
      ? (writeAtomic(out, Op.AtomicLoad, type, place, []) as Ref)
      : load(out, place);
  writeBarrier(out, Op.WorkgroupBarrier);
  return value;
}

function groupCapability(opcode: Spv): Capability {
  if (opcode <= Spv.GroupAllEqual) return opcode === Spv.GroupElect ? Capability.Group : Capability.GroupVote;
  if (opcode <= Spv.GroupBallot) return Capability.GroupBallot;
  if (opcode <= Spv.GroupShuffleDown)
    return opcode <= Spv.GroupShuffleXor ? Capability.GroupShuffle : Capability.GroupShuffleRelative;
  return opcode <= Spv.GroupLogicalXor ? Capability.GroupArithmetic : Capability.GroupQuad;
}

export function writeSubgroup(
  out: Emitter,
  op: Op,
  type: Type,
  [value, lane]: readonly Ref[],
  user: string,
): Ref {
  const operands: Operand[] = value ? [value] : [];
  let opcode: Spv;
  const isExclusive = op === Op.SubgroupExclusiveAdd || op === Op.SubgroupExclusiveMul;
  let scan = GroupOperation.Reduce;
  if (op === Op.SubgroupElect) opcode = Spv.GroupElect;
  else if (op === Op.QuadSwapX || op === Op.QuadSwapY || op === Op.QuadSwapDiagonal) {
    opcode = Spv.GroupQuadSwap;
    operands.push(out.word([Op.QuadSwapX, Op.QuadSwapY, Op.QuadSwapDiagonal].indexOf(op)));
  } else if (isExclusive || op === Op.SubgroupInclusiveAdd || op === Op.SubgroupInclusiveMul) {
    opcode = opcodeFor(
      op === Op.SubgroupExclusiveAdd || op === Op.SubgroupInclusiveAdd ? Op.SubgroupAdd : Op.SubgroupMul,
      type.scalar,
    );
    scan = isExclusive ? GroupOperation.ExclusiveScan : GroupOperation.InclusiveScan;
  } else opcode = opcodeFor(op, value.type.scalar);
  if (lane) operands.push(out.signedAs(lane, U32));
  const capability = groupCapability(opcode);
  out.assembler.need(Capability.Group);
  if (capability === Capability.GroupBallot) out.assembler.needNew(capability, 'GroupNonUniformBallot', user);
  else if (capability === Capability.GroupShuffle)
    out.assembler.needNew(capability, 'GroupNonUniformShuffle', user);
  else out.assembler.need(capability);
  if (capability === Capability.GroupArithmetic) operands.unshift(scan);
  return out.op(opcode, type, out.word(Scope.Subgroup), ...operands);
}
