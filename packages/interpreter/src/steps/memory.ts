import { type AtomicType, type Datum, evaluatorFor, Op, type PointerType, type Type } from '@lanewise/ir';
import { readDatum, writeDatum } from '../codec.js';
import { type Instruction, type Step, siteOf } from '../instruction.js';
import type { Memory } from '../machine.js';
import { offsetOf, pointee } from './pointers.js';

const SKIP = -1;

/** Turns a lane's pointer into a position in its variable's bytes, or `SKIP`. */
type Locator = (memory: Memory, lane: number) => number;

function locator({ machine, argTypes, args: [pointer] }: Instruction, site: number, verb: string): Locator {
  const { size } = pointee(argTypes[0]);
  const clamps = !machine.options.perturb;
  const outOfBounds = (memory: Memory, lane: number): number => {
    // What a helper invocation reads or writes cannot be relied on anyway.
    if (!machine.isHelper[lane])
      machine.fault('out-of-bounds', site, () => `this ${verb} '${memory.name}' is out of bounds`);
    const offset = offsetOf(pointer.values[lane] as number);
    return clamps && offset + size <= memory.size ? offset + lane * memory.stride : SKIP;
  };
  return (memory, lane) => {
    const offset = pointer.values[lane] as number;
    return offset >= 0 && offset + size <= memory.size
      ? offset + lane * memory.stride
      : outOfBounds(memory, lane);
  };
}

export function loadStep(instruction: Instruction): Step {
  const { machine, type, args, result } = instruction;
  const site = siteOf(instruction);
  const locate = locator(instruction, site, 'read of');
  const out = result.values;
  return (lanes) => {
    const memory = args[0].memory as Memory;
    let previous = -2;
    let value: Datum = 0;
    for (const lane of lanes) {
      const at = locate(memory, lane);
      if (at !== previous) value = at === SKIP ? machine.unspecified(type) : readDatum(memory.view, at, type);
      if (memory.shadow && at !== SKIP) machine.track(memory, at, type.size, false, lane, site);
      previous = at;
      out[lane] = value;
    }
  };
}

export function storeStep(instruction: Instruction): Step {
  const { machine, argTypes, args } = instruction;
  const site = siteOf(instruction);
  const locate = locator(instruction, site, 'write to');
  const type = argTypes[1];
  const isVisible = (argTypes[0] as PointerType).space === 'storage';
  return (lanes) => {
    const memory = args[0].memory as Memory;
    for (const lane of lanes) {
      const at = locate(memory, lane);
      if (at === SKIP || (isVisible && machine.isHelper[lane])) continue;
      machine.store(memory, at, type, args[1].values[lane], lane, site);
    }
  };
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
  const { machine, op, argTypes, args, result } = instruction;
  const locate = locator(instruction, siteOf(instruction), 'atomic access to');
  const type = (pointee(argTypes[0]) as AtomicType).element;
  const update = atomicUpdate(op, type);
  const first = (args[1] ?? args[0]).values;
  const second = (args[2] ?? args[0]).values;
  return (lanes) => {
    const memory = args[0].memory as Memory;
    for (const lane of lanes) {
      const at = locate(memory, lane);
      const old = at === SKIP ? machine.unspecified(type) : readDatum(memory.view, at, type);
      if (at !== SKIP && !machine.isHelper[lane])
        writeDatum(memory.view, at, type, update(old, first[lane], second[lane]));
      result.values[lane] = op === Op.AtomicCompareExchangeWeak ? [old, old === first[lane] ? 1 : 0] : old;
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
