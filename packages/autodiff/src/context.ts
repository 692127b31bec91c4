import type { Global, IrFunction, IrModule, MemberDeclaration, StructType } from '@lanewise/ir';
import type { CallPolicy } from './canonical/calls.js';
import type { Formulas, Mode } from './formulas.js';

/** What the derivatives that one request makes have in common. */
export interface Context {
  readonly module: IrModule;
  readonly formulas: Formulas;
  /** The derivative, by all its parameters, of a function that stays a call: the author's, or else a new one. */
  derivativeOf(callee: IrFunction, mode: Mode): IrFunction;
  /** Which calls stay calls in a derivative of `root`, whose input buffers are `inputs`. */
  callPolicy(root: IrFunction, mode: Mode, inputs: readonly Global[]): CallPolicy;
  /** `wanted`, or if the module has that name already, one like it. */
  freshName(wanted: string): string;
  /** The struct that the derivative called `name` returns: a new one, or its placeholder's. */
  resultType(name: string, members: readonly MemberDeclaration[]): StructType;
  /** Tidies a new function and adds it to the module. */
  addFunction(fn: IrFunction): IrFunction;
}
