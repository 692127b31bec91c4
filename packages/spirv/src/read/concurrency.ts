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
import { packFence, Scope, Semantics, Storage } from '../enums.js';
import { Spv } from '../opcodes.js';
import type { Body } from './body.js';
import { barriersFor } from './fences.js';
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

/** An ordered atomic is a relaxed one with a fence on the side that it orders. */
export function readAtomic(body: Body, opcode: Spv): Value {
  const semantics = body.known(2);
  if (!(semantics & Semantics.Ordering)) return readRelaxed(body, opcode);
  const own =
    body.pointer(0).variable?.storage === Storage.Workgroup
      ? Semantics.WorkgroupMemory
      : Semantics.UniformMemory;
  const order = semantics & Semantics.Ordering;
  if (order !== Semantics.Acquire) addFence(body, body.known(1), semantics | own);
  const value = readRelaxed(body, opcode);
  if (order !== Semantics.Release) addFence(body, body.known(1), semantics | own);
  return value;
}

function readRelaxed(body: Body, opcode: Spv): Value {
  const target = body.pointer(0);
  const { type } = pointee(target);
  if (type.kind !== 'scalar' || !isInteger(type))
    body.source.inexpressible(`an atomic operation on ${type.name}`, 'keep its bits in an integer');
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

export function addFence(body: Body, scope: Scope, semantics: number): void {
  const memory = semantics & Semantics.AnyMemory;
  if (!memory || scope === Scope.Invocation) return;
  // The scope of a queue family exists only in Vulkan's memory model, which the writer does not use.
  const kept = scope === Scope.Workgroup || scope === Scope.Subgroup ? scope : Scope.Device;
  body.instance.fences.push(
    body.emit(Op.Fence, VOID, [], packFence(kept, memory | Semantics.AcquireRelease)),
  );
}

/** WGSL's barriers order memory within the workgroup. A wider scope is a fence on either side. */
export function readControlBarrier(body: Body): void {
  if (body.known(0) !== Scope.Workgroup)
    body.source.inexpressible('a barrier for a subgroup alone', 'use one for the whole workgroup');
  const [scope, semantics] = [body.known(1), body.known(2)];
  const wide = scope === Scope.Workgroup || scope === Scope.Subgroup ? 0 : semantics & Semantics.DeviceMemory;
  body.instance.stages &= StageBit.Compute;
  addFence(body, scope, wide);
  for (const op of barriersFor(body.declarations.module, semantics)) body.emit(op, VOID, []);
  addFence(body, scope, wide);
}
