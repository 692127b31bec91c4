/** Atomics, barriers and subgroup operations. */
import {
  BOOL,
  compareExchangeResultType,
  isInteger,
  NONE,
  Op,
  opInfo,
  StageBit,
  type Type,
  U32,
  type Value,
  VOID,
  vectorType,
} from '@lanewise/ir';
import { type Counterpart, counterpartOf } from '../counterparts.js';
import { GroupOperation, Scope, Semantics } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Body } from './body.js';
import { noteAtomic, pointee } from './memory.js';
import { compare } from './operations.js';
import { opcodeName } from './spellings.js';

/** Repeats `attempt` until the bool that it returns is true. */
function retry(body: Body, attempt: () => Value): void {
  const { fn } = body;
  const [header, continuing, merge] = [fn.addBlock(), fn.addBlock(), fn.addBlock()];
  body.jump(header);
  fn.setLoop(header, { merge, continuing, unroll: 0 });
  body.appendTo(header).branch(attempt(), merge, continuing);
  body.appendTo(continuing).jump(header);
  body.appendTo(merge);
}

/** WGSL's exchange may fail for no reason, and SPIR-V's may not. */
function readCompareExchange(body: Body, pointer: Value, type: Type): Value {
  const expected = body.value(5);
  let old = NONE;
  retry(body, () => {
    const outcome = body.emit(Op.AtomicCompareExchangeWeak, compareExchangeResultType(type), [
      pointer,
      expected,
      body.value(4),
    ]);
    old = body.pick(outcome, 0);
    return body.combine(Op.Or, body.pick(outcome, 1), compare(body, Op.NotEqual, old, expected));
  });
  return old;
}

/** A signed minimum or maximum of an unsigned integer, or the reverse. */
function readCrossedExtreme(body: Body, pointer: Value, type: Type, { op, integer }: Counterpart): Value {
  let old = NONE;
  retry(body, () => {
    old = body.unary(Op.AtomicLoad, type, pointer);
    const extreme = body.combine(
      op === Op.AtomicMin ? Op.Min : Op.Max,
      body.signedAs(old, integer),
      body.signedAs(body.value(3), integer),
    );
    const args = [pointer, old, body.signedAs(extreme, type.scalar)];
    return body.pick(body.emit(Op.AtomicCompareExchangeWeak, compareExchangeResultType(type), args), 1);
  });
  return old;
}

export function readAtomic(body: Body, opcode: Spv): Value {
  const target = body.pointer(0);
  const { type } = pointee(target);
  if (type.kind !== 'scalar' || !isInteger(type))
    body.source.inexpressible(`an OpAtomic instruction on ${type.name}`);
  noteAtomic(body, target);
  body.instance.stages &= opInfo(Op.AtomicLoad).stages;
  const pointer = target.value;
  if (opcode === Spv.AtomicLoad) return body.unary(Op.AtomicLoad, type, pointer);
  if (opcode === Spv.AtomicCompareExchange) return readCompareExchange(body, pointer, type);
  if (opcode === Spv.AtomicIIncrement || opcode === Spv.AtomicIDecrement)
    return body.binary(
      opcode === Spv.AtomicIIncrement ? Op.AtomicAdd : Op.AtomicSub,
      type,
      pointer,
      body.filled(type, 1),
    );
  const counterpart = counterpartOf(opcode) ?? body.source.inexpressible(opcodeName(opcode));
  if (counterpart.integer && counterpart.integer !== type)
    return readCrossedExtreme(body, pointer, type, counterpart);
  return body.binary(counterpart.op, opcode === Spv.AtomicStore ? VOID : type, pointer, body.value(3));
}

/** Each of WGSL's barriers is a control barrier too. */
export function addBarriers(body: Body, semantics: number): void {
  const { fn } = body;
  const add = (op: Op): void => {
    const last = fn.last(body.block);
    if (last === NONE || fn.op(last) !== op) body.emit(op, VOID, []);
  };
  const { globals } = body.declarations.module;
  const ordersImages =
    semantics & Semantics.ImageMemory &&
    globals.some(({ type }) => type.kind === 'texture' && type.texture.access === 'read_write');
  body.instance.stages &= StageBit.Compute;
  if (ordersImages) add(Op.TextureBarrier);
  if (semantics & Semantics.UniformMemory) add(Op.StorageBarrier);
  if (semantics & Semantics.WorkgroupMemory || !(ordersImages || semantics & Semantics.UniformMemory))
    add(Op.WorkgroupBarrier);
}

function readReduction(body: Body, opcode: Spv): Value {
  const scan = body.word(1);
  const isLogical = opcode >= Spv.GroupLogicalAnd;
  const { op, integer } = counterpartOf(
    isLogical ? opcode - Spv.GroupLogicalAnd + Spv.GroupBitwiseAnd : opcode,
  ) as Counterpart;
  const scans =
    op === Op.SubgroupAdd
      ? [op, Op.SubgroupInclusiveAdd, Op.SubgroupExclusiveAdd]
      : op === Op.SubgroupMul
        ? [op, Op.SubgroupInclusiveMul, Op.SubgroupExclusiveMul]
        : [op];
  const chosen =
    scans[scan] ??
    body.source.inexpressible('an OpGroupNonUniform cluster, or a scan that is no sum or product');
  return onNumbers(body, chosen, body.signedAs(body.value(2), integer), []);
}

/** WGSL moves only numbers between lanes. */
function onNumbers(body: Body, op: Op, value: Value, rest: readonly Value[]): Value {
  const type = body.typeOf(value);
  if (type.scalar !== BOOL) return body.emit(op, type, [value, ...rest]);
  return body.unary(
    Op.Convert,
    type,
    onNumbers(body, op, body.unary(Op.Convert, body.like(value, U32), value), rest),
  );
}

function readExchange(body: Body, opcode: Spv): Value {
  const { op } = counterpartOf(opcode) ?? body.source.inexpressible(opcodeName(opcode));
  const value = body.value(1);
  if (op === Op.SubgroupBroadcastFirst) return onNumbers(body, op, value, []);
  const lane = body.unsigned(body.value(2));
  const isFixed = body.literal(lane) !== undefined;
  if (op === Op.QuadBroadcast && !isFixed)
    body.source.inexpressible('an OpGroupNonUniformQuadBroadcast from a lane that is no constant');
  return onNumbers(body, op === Op.SubgroupBroadcast && !isFixed ? Op.SubgroupShuffle : op, value, [lane]);
}

export function readGroup(body: Body, opcode: Spv): Value {
  if (body.known(0) !== Scope.Subgroup) body.source.invalid("a group operation's scope is Subgroup");
  body.instance.stages &= opInfo(Op.SubgroupElect).stages;
  const { type } = body.result;
  switch (opcode) {
    case Spv.GroupElect:
      return body.emit(Op.SubgroupElect, type, []);
    case Spv.GroupAll:
    case Spv.GroupAny:
    case Spv.GroupBallot:
      return body.unary((counterpartOf(opcode) as Counterpart).op, type, body.value(1));
    case Spv.GroupAllEqual: {
      const first = onNumbers(body, Op.SubgroupBroadcastFirst, body.value(1), []);
      return body.unary(
        Op.SubgroupAll,
        type,
        body.unary(Op.All, type, compare(body, Op.Equal, body.value(1), first)),
      );
    }
    case Spv.GroupBallotBitExtract: {
      const lane = body.unsigned(body.value(2));
      const word = body.partAt(
        body.value(1),
        body.shape(1),
        body.combine(Op.ShiftRight, lane, body.filled(U32, 5)),
      );
      return body.unary(
        Op.Convert,
        type,
        body.combine(Op.And, body.combine(Op.ShiftRight, word, lane), body.filled(U32, 1)),
      );
    }
    case Spv.GroupBallotBitCount: {
      // Bits above the subgroup's size do not count, and only a ballot is known to have none.
      if (body.word(1) !== GroupOperation.Reduce || body.fn.op(body.value(2)) !== Op.SubgroupBallot)
        body.source.inexpressible(
          'an OpGroupNonUniformBallotBitCount that is a scan, or not directly of a ballot',
        );
      const counts = body.unary(Op.CountOneBits, vectorType(U32, 4), body.value(2));
      return body.binary(Op.Dot, U32, counts, body.filled(vectorType(U32, 4), 1));
    }
    case Spv.GroupQuadSwap: {
      const op =
        [Op.QuadSwapX, Op.QuadSwapY, Op.QuadSwapDiagonal][body.known(2)] ??
        body.source.invalid('a quad has three directions');
      return onNumbers(body, op, body.value(1), []);
    }
    default: {
      const isReduction = opcode >= Spv.GroupIAdd && opcode <= Spv.GroupLogicalXor;
      return body.signedAs(
        isReduction ? readReduction(body, opcode) : readExchange(body, opcode),
        type.scalar,
      );
    }
  }
}
