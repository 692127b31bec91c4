import type { IrFunction, Op, Type, Value } from '@lanewise/ir';
import type { Machine } from './machine.js';
import type { Lanes } from './options.js';
import type { Register } from './registers.js';

/** An instruction with its operands looked up. */
export interface Instruction {
  readonly machine: Machine;
  readonly fn: IrFunction;
  readonly inst: Value;
  readonly op: Op;
  readonly type: Type;
  readonly immediate: number;
  readonly args: readonly Register[];
  readonly result: Register;
}

/** Runs one instruction in converged lanes, which are in ascending order. It serves every run of its machine. */
export type Step = (lanes: Lanes) => void;

export const siteOf = ({ machine, fn, inst }: Instruction): number => machine.addSite(fn, inst);
