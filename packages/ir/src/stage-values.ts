import type { IrFunction } from './function.js';
import type { IoAttributes, Type } from './terms.js';
import { type MemberDeclaration, VOID } from './types.js';

/** An input or output of an entry point: a parameter, its result, or a member of either. */
export interface StageValue extends MemberDeclaration {
  readonly io: IoAttributes;
}

/** The inputs or outputs that one parameter or result stands for. */
export function stageValuesOf(name: string, type: Type, io: IoAttributes = {}): StageValue[] {
  if (type.kind === 'struct') return type.members.map((member) => ({ ...member, io: member.io ?? {} }));
  return type === VOID ? [] : [{ name, type, io }];
}

export const stageInputsOf = (fn: IrFunction): StageValue[] =>
  fn.params.flatMap((param, index) => stageValuesOf(fn.nameOf(param), fn.type(param), fn.paramIo[index]));

/** `name` is for a result that is no struct. */
export const stageOutputsOf = (fn: IrFunction, name = 'result'): StageValue[] =>
  stageValuesOf(name, fn.returnType, fn.returnIo);
