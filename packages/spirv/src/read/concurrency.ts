/** Atomics and barriers. */
import {
  compareExchangeResultType,
  isInteger,
  NONE,
  Op,
  opInfo,
  StageBit,
  type Type,
  type Value,
  VOID,
} from '@lanewise/ir';
import { type Counterpart, counterpartOf } from '../counterparts.js';
import { Semantics } from '../enums.js';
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
  if ((body.literal(body.value(2)) ?? 0) & Semantics.Ordering)
    body.declarations.warn('atomics become relaxed ones, which order no other access; only barriers do');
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
