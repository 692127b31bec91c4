import { Flag, I32, isFloat, isInteger, Op, opInfo } from '@lanewise/ir';
import { type Instruction, type Step, siteOf } from '../instruction.js';

/** Whether scalar operands need one of WGSL's run-time rules. */
type Hazard = (operands: readonly number[]) => boolean;

function hazardOf({ op, type, args }: Instruction): Hazard | undefined {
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
      if (!isFloat(args[0].type.scalar) || !isInteger(type.scalar)) return undefined;
      return ([x]) => !(isSigned ? x >= -(2 ** 31) && x < 2 ** 31 : x > -1 && x < 2 ** 32);
    default:
      return undefined;
  }
}

/** For an `unguarded` instruction, the step that reports operands that it has no result for. */
export function hazardCheck(instruction: Instruction): Step | undefined {
  const { machine, fn, inst, op, type, args } = instruction;
  const hazard = fn.flags(inst) & Flag.Unguarded ? hazardOf(instruction) : undefined;
  if (!hazard) return undefined;
  const site = siteOf(instruction);
  const operands = args.map(() => 0);
  const describe = (): string => `an unguarded '${opInfo(op).name}' has no result for ${operands.join(', ')}`;
  return (lanes) => {
    for (const lane of lanes) {
      for (let i = 0; i < Math.max(type.count, 1); i++) {
        for (let j = 0; j < args.length; j++) operands[j] = args[j].number(lane, args[j].type.count ? i : 0);
        if (hazard(operands)) machine.fault('undefined-behavior', site, lane, describe);
      }
    }
  };
}
