import { hasTrait, Op, Trait } from '@lanewise/ir';
import type { Instruction, Step } from '../instruction.js';
import { atomicStep, barrierStep, loadStep, storeStep, uniformLoadStep, variableStep } from './memory.js';
import { fieldStep, indexStep, lengthStep, viewStep } from './pointers.js';
import { stackStep } from './stacks.js';
import { derivativeStep, subgroupStep } from './subgroups.js';
import { textureStep } from './textures.js';
import { valueStep } from './values.js';

/** The step for any instruction that leaves the active lanes as they are. */
export function stepFor(instruction: Instruction): Step {
  const { op, args, result } = instruction;
  switch (op) {
    case Op.Copy:
      return (lanes) => result.assign(args[0], lanes);
    case Op.Variable:
      return variableStep(instruction);
    case Op.Field:
      return fieldStep(instruction);
    case Op.Index:
      return indexStep(instruction);
    case Op.Load:
      return loadStep(instruction);
    case Op.Store:
      return storeStep(instruction);
    case Op.ArrayLength:
    case Op.BufferLength:
      return lengthStep(instruction);
    case Op.BufferView:
    case Op.BufferArrayView:
      return viewStep(instruction);
    case Op.WorkgroupUniformLoad:
      return uniformLoadStep(instruction);
  }
  if (hasTrait(op, Trait.Atomic)) return atomicStep(instruction);
  if (hasTrait(op, Trait.Barrier)) return barrierStep(instruction);
  if (hasTrait(op, Trait.Stack)) return stackStep(instruction);
  if (hasTrait(op, Trait.Derivative)) return derivativeStep(instruction);
  if (hasTrait(op, Trait.Texture) || op === Op.TextureStore) return textureStep(instruction);
  return hasTrait(op, Trait.Subgroup) ? subgroupStep(instruction) : valueStep(instruction);
}
