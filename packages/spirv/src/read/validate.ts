/**
 * What a damaged binary can get wrong that shows only in a whole function. The reader builds sound lists and edges,
 * so these checks leave nothing for the IR's verifier, which would take an eighth of a translation.
 */
import { dominatorTree } from '@lanewise/cfg';
import {
  type Block,
  hasTrait,
  type IrFunction,
  Op,
  Trait,
  type Type,
  typeFault,
  type Value,
} from '@lanewise/ir';
import type { Binary } from './binary.js';

/** A use of an id outside the block that defines it. */
export interface Crossing {
  readonly id: number;
  readonly home: Block;
  readonly usedIn: Block;
  readonly at: number;
}

export function checkDominance(binary: Binary, fn: IrFunction, crossings: readonly Crossing[]): void {
  if (crossings.length === 0) return;
  const dominators = dominatorTree(fn);
  for (const { id, home, usedIn, at } of crossings)
    if (!dominators.dominates(home, usedIn))
      binary.invalid(`the definition of %${id} does not dominate this use`, at);
}

/** Most instructions are of these kinds. They take their types from shapes, and are checked as they are read. */
const isCheckedAlready = (op: Op): boolean =>
  hasTrait(op, Trait.Unplaced) ||
  op === Op.Jump ||
  op === Op.Load ||
  op === Op.Store ||
  op === Op.Field ||
  op === Op.Swizzle ||
  op === Op.Extract;

/** Up to this many operands, one list for their types serves all instructions. */
const MAX_REUSED = 4;

/** Checks the operand and result types of the instructions from `first` on. */
export function checkTypes(binary: Binary, fn: IrFunction, first: Value = 0): void {
  const reused: (Type[] | undefined)[] = new Array(MAX_REUSED + 1);
  for (let inst = first; inst < fn.valueCount; inst++) {
    const op = fn.op(inst);
    if (isCheckedAlready(op)) continue;
    const count = fn.argCount(inst);
    const types = reused[count] ?? new Array<Type>(count);
    if (count <= MAX_REUSED) reused[count] = types;
    for (let i = 0; i < types.length; i++) types[i] = fn.type(fn.arg(inst, i));
    const fault = typeFault(fn, inst, op, types);
    if (fault) binary.invalid(fault, fn.spanStart(inst) || binary.at);
  }
}
