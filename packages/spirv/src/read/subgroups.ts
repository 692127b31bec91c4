import { BOOL, Op, opInfo, U32, type Value } from '@lanewise/ir';
import { type Counterpart, counterpartOf } from '../counterparts.js';
import { Scope } from '../enums.js';
import { Spv } from '../opcodes.js';
import { laneOf, readBallotOperation } from './ballots.js';
import type { Body } from './body.js';
import { compare } from './operations.js';
import { opcodeName } from './spellings.js';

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
    body.source.inexpressible(
      'a clustered operation, or a scan that is no sum or product',
      'build it from shuffles',
    );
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
  const broadcasts = op === Op.SubgroupBroadcast || op === Op.QuadBroadcast;
  if (!broadcasts || body.literal(lane) !== undefined) return onNumbers(body, op, value, [lane]);
  // WGSL broadcasts only from a constant lane.
  const source =
    op === Op.QuadBroadcast
      ? body.combine(Op.Or, body.combine(Op.And, laneOf(body), body.filled(U32, 0xfffffffc)), lane)
      : lane;
  return onNumbers(body, Op.SubgroupShuffle, value, [source]);
}

export function readGroup(body: Body, opcode: Spv): Value {
  if (body.known(0) !== Scope.Subgroup) body.source.invalid("a group operation's scope is Subgroup");
  body.instance.stages &= opInfo(Op.SubgroupElect).stages;
  const { type } = body.result;
  if (opcode >= Spv.GroupInverseBallot && opcode <= Spv.GroupBallotFindMSB)
    return body.signedAs(readBallotOperation(body, opcode), type.scalar);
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
