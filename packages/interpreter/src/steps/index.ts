import { Op, Trait, traits } from '@lanewise/ir';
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
  if (traits(op) & Trait.Atomic) return atomicStep(instruction);
  if (traits(op) & Trait.Barrier) return barrierStep(instruction);
  if (op >= Op.StackCreate && op <= Op.StackAccumulate) return stackStep(instruction);
  if (op >= Op.Dpdx && op <= Op.FwidthFine) return derivativeStep(instruction);
  if (op >= Op.TextureDimensions && op <= Op.TextureStore) return textureStep(instruction);
  return traits(op) & Trait.Convergent ? subgroupStep(instruction) : valueStep(instruction);
}
