import { type Datum, evaluatorFor, filledDatum, Op, opInfo } from '@lanewise/ir';
import { type Instruction, type Step, siteOf } from '../instruction.js';
import type { Lanes } from '../options.js';

/** Runs `step` on the active lanes of each aligned group of `size`. */
export function inGroups(lanes: Lanes, size: number, step: Step): void {
  for (let start = 0, end = 0; start < lanes.length; start = end) {
    const limit = lanes[start] - (lanes[start] % size) + size;
    while (end < lanes.length && lanes[end] < limit) end++;
    step(lanes.slice(start, end));
  }
}

const COMBINERS: Partial<Record<Op, Op>> = {
  [Op.SubgroupAdd]: Op.Add,
  [Op.SubgroupAll]: Op.And,
  [Op.SubgroupAnd]: Op.And,
  [Op.SubgroupAny]: Op.Or,
  [Op.SubgroupExclusiveAdd]: Op.Add,
  [Op.SubgroupExclusiveMul]: Op.Multiply,
  [Op.SubgroupInclusiveAdd]: Op.Add,
  [Op.SubgroupInclusiveMul]: Op.Multiply,
  [Op.SubgroupMax]: Op.Max,
  [Op.SubgroupMin]: Op.Min,
  [Op.SubgroupMul]: Op.Multiply,
  [Op.SubgroupOr]: Op.Or,
  [Op.SubgroupXor]: Op.Xor,
};

/** Reductions and scans, which combine from the lowest lane up. */
function combining({ op, type, args: [operand], result }: Instruction, combiner: Op): Step {
  const combine = evaluatorFor(combiner, type, [type, type]);
  const isExclusive = op === Op.SubgroupExclusiveAdd || op === Op.SubgroupExclusiveMul;
  const isReduction = !isExclusive && op !== Op.SubgroupInclusiveAdd && op !== Op.SubgroupInclusiveMul;
  const identity = filledDatum(type, combiner === Op.Multiply ? 1 : 0);
  return (lanes) => {
    let total = identity;
    for (const lane of lanes) {
      const before = total;
      total = lane === lanes[0] ? operand.get(lane) : combine(total, operand.get(lane), 0, 0);
      result.set(lane, isExclusive ? before : total);
    }
    if (isReduction) for (const lane of lanes) result.set(lane, total);
  };
}

/** The lane that `lane` reads from. `base` is the first lane of its subgroup. */
function sourceLane(op: Op, lane: number, base: number, operand: number, lanes: Lanes): number {
  switch (op) {
    case Op.SubgroupBroadcastFirst:
      return lanes[0];
    case Op.SubgroupShuffleDown:
      return lane + operand;
    case Op.SubgroupShuffleUp:
      return lane - operand;
    case Op.SubgroupShuffleXor:
      return lane ^ operand;
    case Op.QuadBroadcast:
      return (lane & ~3) + operand;
    case Op.QuadSwapX:
      return lane ^ 1;
    case Op.QuadSwapY:
      return lane ^ 2;
    case Op.QuadSwapDiagonal:
      return lane ^ 3;
    default:
      return base + operand;
  }
}

/** Shuffles and broadcasts. */
function exchanging(instruction: Instruction): Step {
  const { machine, op, type, args, result } = instruction;
  const site = siteOf(instruction);
  return (lanes) => {
    const base = lanes[0] - (lanes[0] % machine.subgroupSize);
    for (const lane of lanes) {
      const source = sourceLane(op, lane, base, args[1]?.get(lane) as number, lanes);
      const isActive = lanes.includes(source);
      result.set(lane, isActive ? args[0].get(source) : machine.unspecified(type));
      if (!isActive)
        machine.fault(
          'inactive-invocation',
          site,
          lane,
          () => `'${opInfo(op).name}' reads invocation ${source - base}, which is not active`,
        );
    }
  };
}

function voting({ machine, op, args, result }: Instruction): Step {
  return (lanes) => {
    if (op === Op.SubgroupElect) {
      for (const lane of lanes) result.set(lane, lane === lanes[0] ? 1 : 0);
      return;
    }
    const ballot = [0, 0, 0, 0];
    for (const lane of lanes) {
      const id = lane % machine.subgroupSize;
      if (args[0].get(lane)) ballot[id >> 5] += 2 ** (id & 31);
    }
    for (const lane of lanes) result.set(lane, ballot);
  };
}

export function subgroupStep(instruction: Instruction): Step {
  const { machine, op } = instruction;
  const combiner = COMBINERS[op];
  const isVote = op === Op.SubgroupElect || op === Op.SubgroupBallot;
  const step = combiner ? combining(instruction, combiner) : (isVote ? voting : exchanging)(instruction);
  return (lanes) => inGroups(lanes, machine.subgroupSize, step);
}

/** Whether all four lanes of a quad are there, which a derivative needs. Reports it if not. */
export function quadCheck(instruction: Instruction): (quad: Lanes) => boolean {
  const site = siteOf(instruction);
  const describe = (): string => `'${opInfo(instruction.op).name}' runs in only part of a quad`;
  return (quad) => {
    if (quad.length < 4) instruction.machine.fault('inactive-invocation', site, quad[0], describe);
    return quad.length === 4;
  };
}

/** A quad's lanes are top left, top right, bottom left, bottom right. Plain derivatives are coarse. */
export function derivativeStep(instruction: Instruction): Step {
  const { op, type, args, result } = instruction;
  const subtract = evaluatorFor(Op.Subtract, type, [type, type]);
  const add = evaluatorFor(Op.Add, type, [type, type]);
  const abs = evaluatorFor(Op.Abs, type, [type]);
  const isFine = op === Op.DpdxFine || op === Op.DpdyFine || op === Op.FwidthFine;
  const along = (axis: number, lane: number): Datum => {
    const from = lane & ~(isFine ? axis : 3);
    return subtract(args[0].get(from + axis), args[0].get(from), 0, 0);
  };
  const derivative = (lane: number): Datum => {
    if (op === Op.Dpdx || op === Op.DpdxCoarse || op === Op.DpdxFine) return along(1, lane);
    if (op === Op.Dpdy || op === Op.DpdyCoarse || op === Op.DpdyFine) return along(2, lane);
    return add(abs(along(1, lane), 0, 0, 0), abs(along(2, lane), 0, 0, 0), 0, 0);
  };
  const isWhole = quadCheck(instruction);
  const step: Step = (quad) => {
    const isDefined = isWhole(quad);
    for (const lane of quad)
      result.set(lane, isDefined ? derivative(lane) : instruction.machine.unspecified(type));
  };
  return (lanes) => inGroups(lanes, 4, step);
}
