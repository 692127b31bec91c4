import {
  constructDatum,
  type Datum,
  evaluatorFor,
  Flag,
  I32,
  isFloat,
  isInteger,
  Op,
  opInfo,
} from '@lanewise/ir';
import { type Instruction, type Step, siteOf } from '../instruction.js';

const { is } = Object;

export function constructStep({ type, args, result }: Instruction): Step {
  const out = result.values;
  return (lanes) => {
    let previous = -1;
    for (const lane of lanes) {
      let repeats = previous >= 0;
      for (let i = 0; repeats && i < args.length; i++)
        repeats = is(args[i].values[lane], args[i].values[previous]);
      if (repeats) out[lane] = out[previous];
      else {
        const parts = new Array<Datum>(args.length);
        for (let i = 0; i < args.length; i++) parts[i] = args[i].values[lane];
        out[lane] = constructDatum(type, parts);
      }
      previous = lane;
    }
  };
}

/** A lane with the operands of the lane before it shares its result, so uniform code costs little. */
function pureStep({ op, type, argTypes, immediate, args, result }: Instruction): Step {
  const evaluate = evaluatorFor(op, type, argTypes, immediate);
  const out = result.values;
  const first = args[0].values;
  const second = (args[1] ?? args[0]).values;
  if (args.length > 2) {
    const third = args[2].values;
    const fourth = (args[3] ?? args[2]).values;
    return (lanes) => {
      for (const lane of lanes) out[lane] = evaluate(first[lane], second[lane], third[lane], fourth[lane]);
    };
  }
  return (lanes) => {
    let a = first[lanes[0]];
    let b = second[lanes[0]];
    let value = evaluate(a, b, 0, 0);
    for (let i = 0; i < lanes.length; i++) {
      const lane = lanes[i];
      if (!is(first[lane], a) || !is(second[lane], b)) {
        a = first[lane];
        b = second[lane];
        value = evaluate(a, b, 0, 0);
      }
      out[lane] = value;
    }
  };
}

/** Whether scalar operands need one of WGSL's run-time rules. */
type Hazard = (operands: readonly number[]) => boolean;

function hazardOf({ op, type, argTypes }: Instruction): Hazard | undefined {
  const isSigned = type.scalar === I32;
  switch (op) {
    case Op.Divide:
    case Op.Remainder:
      return isInteger(type.scalar) ? ([a, b]) => b === 0 || (b === -1 && a === -0x80000000) : undefined;
    case Op.ShiftLeft:
    case Op.ShiftRight:
      return ([, count]) => count > 31;
    case Op.ExtractBits:
      return ([, offset, count]) => offset + count > 32;
    case Op.InsertBits:
      return ([, , offset, count]) => offset + count > 32;
    case Op.Convert:
      if (!isFloat(argTypes[0].scalar) || !isInteger(type.scalar)) return undefined;
      return ([x]) => !(isSigned ? x >= -(2 ** 31) && x < 2 ** 31 : x > -1 && x < 2 ** 32);
    default:
      return undefined;
  }
}

function withHazardCheck(instruction: Instruction, step: Step, hazard: Hazard): Step {
  const { machine, op, type, args } = instruction;
  const site = siteOf(instruction);
  const component = (datum: Datum, index: number): number =>
    Number(typeof datum === 'object' ? datum[index] : datum);
  return (lanes) => {
    for (const lane of lanes) {
      for (let i = 0; i < Math.max(type.count, 1); i++) {
        const operands = args.map((arg) => component(arg.values[lane], i));
        if (hazard(operands))
          machine.fault(
            'undefined-behavior',
            site,
            () => `an unguarded '${opInfo(op).name}' has no result for ${operands.join(', ')}`,
          );
      }
    }
    step(lanes);
  };
}

function extractAtStep(instruction: Instruction): Step {
  const { machine, argTypes, args, result, type } = instruction;
  const step = pureStep(instruction);
  const site = siteOf(instruction);
  const { count } = argTypes[0];
  return (lanes) => {
    step(lanes);
    for (const lane of lanes) {
      const index = args[1].values[lane] as number;
      if (index >= 0 && index < count) continue;
      machine.fault('out-of-bounds', site, () => `index ${index} is outside '${argTypes[0].name}'`);
      if (machine.options.perturb) result.values[lane] = machine.unspecified(type);
    }
  };
}

/** Any foldable operation but `Construct`. */
export function valueStep(instruction: Instruction): Step {
  if (instruction.op === Op.ExtractAt) return extractAtStep(instruction);
  const step = pureStep(instruction);
  const hazard = instruction.fn.flags(instruction.inst) & Flag.Unguarded ? hazardOf(instruction) : undefined;
  return hazard ? withHazardCheck(instruction, step, hazard) : step;
}
