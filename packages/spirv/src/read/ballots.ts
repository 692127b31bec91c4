/** Sets of lanes, which are the bits of a `vec4<u32>`. WGSL can make one, but has no operations on it. */
import { BOOL, I32, Op, U32, type Value, vectorType } from '@lanewise/ir';
import { BuiltIn, Decoration, GroupOperation } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Body } from './body.js';
import { compare } from './operations.js';

const builtIn = (body: Body, which: BuiltIn, name: string): Value =>
  body.instance.input(body.context.variables.impliedInput(which, name));

export const laneOf = (body: Body): Value => builtIn(body, BuiltIn.SubgroupLocalInvocationId, 'lane');

/** The lanes whose numbers are less than `limit`. */
function below(body: Body, limit: Value): Value {
  const type = vectorType(U32, 4);
  const one = body.filled(U32, 1);
  const spread = (value: Value): Value => body.unary(Op.Construct, type, value);
  const word = spread(body.combine(Op.ShiftRight, limit, body.filled(U32, 5)));
  const words = body.constant(type, [0, 1, 2, 3]);
  const partial = spread(body.combine(Op.Subtract, body.combine(Op.ShiftLeft, one, limit), one));
  const rest = body.emit(Op.Select, type, [body.zero(type), partial, compare(body, Op.Equal, words, word)]);
  return body.emit(Op.Select, type, [
    rest,
    body.filled(type, 0xffffffff),
    compare(body, Op.Less, words, word),
  ]);
}

const lower = (body: Body): Value => below(body, laneOf(body));
const lowerOrOwn = (body: Body): Value =>
  below(body, body.combine(Op.Add, laneOf(body), body.filled(U32, 1)));
const everyLane = (body: Body): Value => below(body, builtIn(body, BuiltIn.SubgroupSize, 'lane_count'));

function maskOf(body: Body, mask: BuiltIn): Value {
  if (mask === BuiltIn.SubgroupLtMask) return lower(body);
  if (mask === BuiltIn.SubgroupLeMask) return lowerOrOwn(body);
  const all = mask === BuiltIn.SubgroupEqMask ? lowerOrOwn(body) : everyLane(body);
  return body.combine(Op.Xor, all, mask === BuiltIn.SubgroupGtMask ? lowerOrOwn(body) : lower(body));
}

/** Computes, at the top of an entry point, the masks that it has as inputs. */
export function computeMasks(body: Body): void {
  const { fn, instance, source } = body;
  for (const [variable, param] of instance.inputs) {
    const mask = variable.notes.get(Decoration.BuiltIn) ?? 0;
    if (mask < BuiltIn.SubgroupEqMask || mask > BuiltIn.SubgroupLtMask) continue;
    body.before(fn.first(fn.entry));
    const value = body.signedAs(maskOf(body, mask), variable.shape.type.scalar);
    if (fn.type(value) !== variable.shape.type)
      source.invalid('a subgroup mask is four integers', variable.at);
    fn.replace(param, value);
    instance.inputs.delete(variable);
  }
}

function hasLane(body: Body, ballot: Value, lane: Value): Value {
  const index = body.combine(Op.ShiftRight, lane, body.filled(U32, 5));
  const word = body.unguarded(body.binary(Op.ExtractAt, U32, ballot, index));
  const bit = body.combine(Op.And, body.combine(Op.ShiftRight, word, lane), body.filled(U32, 1));
  return body.unary(Op.Convert, BOOL, bit);
}

/** Bits above the subgroup's size do not count, and only a ballot is known to have none. */
function presentLanes(body: Body, ballot: Value): Value {
  return body.fn.op(ballot) === Op.SubgroupBallot ? ballot : body.combine(Op.And, ballot, everyLane(body));
}

function countLanes(body: Body, ballot: Value, scan: GroupOperation): Value {
  if (scan > GroupOperation.ExclusiveScan) body.source.invalid('a bit count is a reduction or a scan');
  const counted =
    scan === GroupOperation.Reduce
      ? presentLanes(body, ballot)
      : body.combine(Op.And, ballot, scan === GroupOperation.InclusiveScan ? lowerOrOwn(body) : lower(body));
  const type = body.typeOf(ballot);
  return body.binary(Op.Dot, U32, body.unary(Op.CountOneBits, type, counted), body.filled(type, 1));
}

/** An empty word gives all ones, which is the highest unsigned integer and below any lane as a signed one. */
function findLane(body: Body, ballot: Value, isLowest: boolean): Value {
  const type = body.typeOf(ballot);
  const bits = body.unary(
    isLowest ? Op.FirstTrailingBit : Op.FirstLeadingBit,
    type,
    presentLanes(body, ballot),
  );
  const lanes = body.signedAs(
    body.combine(Op.Or, bits, body.constant(type, [0, 32, 64, 96])),
    isLowest ? U32 : I32,
  );
  return [0, 1, 2, 3]
    .map((i) => body.pick(lanes, i))
    .reduce((a, b) => body.combine(isLowest ? Op.Min : Op.Max, a, b));
}

/** From `OpGroupNonUniformInverseBallot` to `OpGroupNonUniformBallotFindMSB`. */
export function readBallotOperation(body: Body, opcode: Spv): Value {
  const ballot = body.value(opcode === Spv.GroupBallotBitCount ? 2 : 1);
  if (body.typeOf(ballot) !== vectorType(U32, 4)) body.source.invalid('a ballot is four unsigned integers');
  if (opcode === Spv.GroupInverseBallot) return hasLane(body, ballot, laneOf(body));
  if (opcode === Spv.GroupBallotBitExtract) return hasLane(body, ballot, body.unsigned(body.value(2)));
  if (opcode === Spv.GroupBallotBitCount) return countLanes(body, ballot, body.word(1));
  return findLane(body, ballot, opcode === Spv.GroupBallotFindLSB);
}
