import type { Datum, Global, IrFunction, Op, Type, Value } from '@lanewise/ir';
import type { Machine, Memory } from './machine.js';
import type { Lanes } from './options.js';

/**
 * One value of a function, in every lane. There is no recursion, so one register serves all calls.
 * A pointer is never a phi, so converged lanes always point into the same variable.
 */
export class Register {
  /** The variable of a pointer. */
  memory: Memory | undefined = undefined;
  /** For a pointer into a view or a resized buffer, the byte where each lane's memory ends. */
  ends: number[] | undefined = undefined;
  /** The variable of a texture or sampler. */
  handle: Global | undefined = undefined;

  constructor(
    /** By lane. A pointer is a byte offset, or its complement if an index was clamped on the way. */
    readonly values: Datum[],
  ) {}

  /** Makes this refer to the variable that `source` does. */
  alias(source: Register): void {
    this.memory = source.memory;
    this.ends = source.ends;
    this.handle = source.handle;
  }

  assign(source: Register, lanes: Lanes): void {
    this.alias(source);
    for (const lane of lanes) this.values[lane] = source.values[lane];
  }
}

/** An instruction with its operands looked up. */
export interface Instruction {
  readonly machine: Machine;
  readonly fn: IrFunction;
  readonly inst: Value;
  readonly op: Op;
  readonly type: Type;
  readonly immediate: number;
  readonly argTypes: readonly Type[];
  readonly args: readonly Register[];
  readonly result: Register;
}

/** Runs one instruction in converged lanes, which are in ascending order. */
export type Step = (lanes: Lanes) => void;

export const siteOf = ({ machine, fn, inst }: Instruction): number => machine.addSite(fn, inst);
