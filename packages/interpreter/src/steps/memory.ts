import {
  type AtomicType,
  type Datum,
  evaluatorFor,
  Op,
  type PointerType,
  type Type,
  U32,
} from '@lanewise/ir';
import { type ColumnOp, copyOp } from '../columns/run.js';
import { type Instruction, type Step, siteOf } from '../instruction.js';
import { LaneMemory, type Memory, SharedMemory } from '../memory.js';
import { Access, SKIP } from './access.js';
import { pointee } from './pointers.js';

export function loadStep(instruction: Instruction): Step {
  const { machine, type, args, result } = instruction;
  const access = new Access(instruction, args[0], result, 'read of');
  return (lanes) => {
    if (access.copyWords(lanes)) return;
    const memory = access.pointer.memory as Memory;
    const isShared = memory instanceof SharedMemory;
    let previous: number | undefined;
    let value: Datum = 0;
    for (const lane of lanes) {
      const at = access.locate(memory, lane);
      if (at !== previous) value = at === SKIP ? machine.unspecified(type) : memory.read(at, type, lane);
      if (isShared && access.isExact(at, lane)) machine.trackRead(memory, at, type.size, lane, access.site);
      if (isShared) previous = at;
      result.set(lane, value);
    }
  };
}

export function storeStep(instruction: Instruction, [pointer, value] = instruction.args): Step {
  const { machine } = instruction;
  const access = new Access(instruction, pointer, value, 'write to');
  const skipsHelpers = (pointer.type as PointerType).space === 'storage';
  return (lanes) => {
    if (!(skipsHelpers && machine.hasHelpers) && access.copyWords(lanes)) return;
    const memory = pointer.memory as Memory;
    for (const lane of lanes) {
      const at = access.locate(memory, lane);
      if (at === SKIP || (skipsHelpers && machine.isHelper[lane])) continue;
      if (memory instanceof LaneMemory) memory.write(at, value.type, value.get(lane), lane);
      else if (access.isExact(at, lane))
        machine.store(memory, at, value.type, value.get(lane), lane, access.site);
      else memory.write(at, value.type, value.get(lane));
    }
  };
}

export function variableStep(instruction: Instruction): Step {
  const { args, result } = instruction;
  const memory = result.memory as LaneMemory;
  return args.length > 0 ? storeStep(instruction, [result, args[0]]) : (lanes) => memory.clear(lanes);
}

/** A variable of more columns is cleared in one go. */
const MAX_ZEROED_COLUMNS = 16;

/** The copies that an instruction comes to, if it only reads or writes a fixed part of each lane's own variable. */
export function ownCopies({ machine: { file }, op, args, result }: Instruction): ColumnOp[] | undefined {
  if (op === Op.Field) return result.isFixed ? [] : undefined;
  if (op !== Op.Load && op !== Op.Store && op !== Op.Variable) return undefined;
  const [pointer, value] = op === Op.Variable ? [result, args[0]] : [args[0], args[1] ?? result];
  const { memory } = pointer;
  if (!pointer.isFixed || !(memory instanceof LaneMemory)) return undefined;
  if (!value) {
    const zero = file.constant(U32, 0);
    const { columnCount: length, first } = memory;
    return length > MAX_ZEROED_COLUMNS
      ? undefined
      : Array.from({ length }, (_, i) => copyOp(first + i * file.width, zero));
  }
  return file.layoutOf(value.type)?.offsets.map((offset, i) => {
    const stored = memory.columnAt(pointer.number(0) + offset);
    return op === Op.Load ? copyOp(value.columns[i], stored) : copyOp(stored, value.columns[i]);
  });
}

const COMBINERS: Partial<Record<Op, Op>> = {
  [Op.AtomicAdd]: Op.Add,
  [Op.AtomicAnd]: Op.And,
  [Op.AtomicMax]: Op.Max,
  [Op.AtomicMin]: Op.Min,
  [Op.AtomicOr]: Op.Or,
  [Op.AtomicSub]: Op.Subtract,
  [Op.AtomicXor]: Op.Xor,
};

/** Compares two `vec2<u32>` as 64-bit numbers. */
function isWideLess(a: Datum, b: Datum): boolean {
  const [aLow, aHigh] = a as number[];
  const [bLow, bHigh] = b as number[];
  return aHigh === bHigh ? aLow < bLow : aHigh < bHigh;
}

/** What an atomic holds after `op`. */
function atomicUpdate(op: Op, type: Type): (old: Datum, first: Datum, second: Datum) => Datum {
  const combiner = COMBINERS[op];
  if (combiner !== undefined) {
    const combine = evaluatorFor(combiner, type, [type, type]);
    return (old, operand) => combine(old, operand, 0, 0);
  }
  switch (op) {
    case Op.AtomicLoad:
      return (old) => old;
    case Op.AtomicCompareExchangeWeak:
      return (old, expected, value) => (old === expected ? value : old);
    case Op.AtomicStoreMax:
      return (old, value) => (isWideLess(old, value) ? value : old);
    case Op.AtomicStoreMin:
      return (old, value) => (isWideLess(value, old) ? value : old);
    default:
      return (_, value) => value;
  }
}

/** Lanes take their turns in order, and a weak exchange never fails spuriously. */
export function atomicStep(instruction: Instruction): Step {
  const { machine, op, args, result } = instruction;
  const [pointer, first, second] = args;
  const access = new Access(instruction, pointer, result, 'atomic access to');
  const type = (pointee(pointer) as AtomicType).element;
  const update = atomicUpdate(op, type);
  // An exchange is how invocations negotiate an order, so it is left out.
  const needsOrder =
    (pointer.type as PointerType).space === 'workgroup' &&
    (op in COMBINERS || op === Op.AtomicLoad || op === Op.AtomicStore);
  return (lanes) => {
    const memory = pointer.memory as SharedMemory;
    const isTracked = needsOrder && machine.options.orderAtomics;
    for (const lane of lanes) {
      const at = access.locate(memory, lane);
      const old = at === SKIP ? machine.unspecified(type) : memory.read(at, type);
      const operand = first?.get(lane);
      if (at !== SKIP && !machine.isHelper[lane])
        memory.write(at, type, update(old, operand, second?.get(lane)));
      if (isTracked && access.isExact(at, lane)) {
        if (op === Op.AtomicLoad) machine.trackRead(memory, at, type.size, lane, access.site);
        else machine.trackWrite(memory, at, type.size, lane, access.site, false);
      }
      result.set(lane, op === Op.AtomicCompareExchangeWeak ? [old, old === operand ? 1 : 0] : old);
    }
  };
}

/** A whole workgroup runs in lockstep, so a barrier has only to check that and to order accesses. */
export function barrierStep(instruction: Instruction): Step {
  const { machine, op } = instruction;
  const site = siteOf(instruction);
  const { storage, handle, workgroup } = machine.clocks;
  const clock = op === Op.StorageBarrier ? storage : op === Op.TextureBarrier ? handle : workgroup;
  return (lanes) => {
    if (lanes.length < machine.width)
      machine.fault(
        'divergent-barrier',
        site,
        lanes[0],
        () => `only ${lanes.length} of ${machine.width} invocations reach this barrier together`,
      );
    clock.epoch++;
  };
}

export function uniformLoadStep(instruction: Instruction): Step {
  const barrier = barrierStep(instruction);
  const load = loadStep(instruction);
  return (lanes) => {
    barrier(lanes);
    load(lanes);
    instruction.machine.clocks.workgroup.epoch++;
  };
}
