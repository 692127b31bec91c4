import { type Instruction, NONE } from '@lanewise/liveness';
import { type Move, TEMPORARY } from './parallel-moves.js';

/** The registers of a machine. A value of category `c` lives in `categories[c]`. */
export interface RegisterFile {
  readonly categories: readonly { readonly name?: string; readonly count: number }[];
}

/** The most registers in a category, and the most categories. */
export const MAX_REGISTERS = 1 << 16;
export const MAX_CATEGORIES = 1 << 12;

const STACK = 1 << 28;

/**
 * One register or one stack slot, as an integer. A value of several registers starts at its location and
 * takes those that follow. Register `i` of category 0 is simply `i`.
 */
export type Location = number;

export function registerLocation(category: number, index: number): Location {
  return category * MAX_REGISTERS + index;
}

export function stackLocation(slot: number): Location {
  return STACK + slot;
}

export function isStack(location: Location): boolean {
  return location >= STACK;
}

export function categoryOf(register: Location): number {
  return register >> 16;
}

/** A register's index in its category, or a slot's on the stack. */
export function indexOf(location: Location): number {
  return isStack(location) ? location - STACK : location & (MAX_REGISTERS - 1);
}

/** Such as `v3`, in a category named `v`, or `stack7`. */
export function printLocation(location: Location, file: RegisterFile): string {
  if (location === NONE) return 'nowhere';
  if (location === TEMPORARY) return 'temporary';
  if (isStack(location)) return `stack${indexOf(location)}`;
  const category = categoryOf(location);
  return `${file.categories[category]?.name ?? (category === 0 ? 'r' : `r${category}.`)}${indexOf(location)}`;
}

/**
 * Where everything lives, and the moves that take it there. Each list of moves runs in order, one
 * register or slot at a time. A move may join two slots, and a cycle goes through `TEMPORARY`; the
 * machine supplies a scratch register for both. A constant is written after the moves, straight to
 * the location of the phi, parameter or result that takes it.
 */
export interface Allocation {
  /** Where an instruction reads `uses[index]`. For a call, that is where the callee takes it. */
  useLocation(instruction: Instruction, index: number): Location;
  /** Where an instruction writes `defs[index]`. For a call, that is where the callee leaves it. */
  defLocation(instruction: Instruction, index: number): Location;
  /** Where a phi's result or a parameter is as its block starts, or a unified result as its routine ends. */
  boundaryLocation(value: number): Location;
  movesBefore(instruction: Instruction): readonly Move[];
  /** Only a call has these. */
  movesAfter(instruction: Instruction): readonly Move[];
  /** The moves on the edge from `predecessors[slot]` into a block. A critical edge with moves must be split. */
  movesOnEdge(block: number, slot: number): readonly Move[];
}

/** Every count is in single registers. */
export interface AllocationStats {
  /** For each category, one more than the highest register in use. */
  readonly registersUsed: readonly number[];
  /** The size of everything that is ever on the stack. */
  readonly spilledRegisters: number;
  readonly stores: number;
  readonly loads: number;
  /** Moves from register to register. */
  readonly moves: number;
  /** Operands that did not fit, and are read or written on the stack. */
  readonly stackOperands: number;
  /** Stores, loads and stack operands, each weighted by its loop depth. */
  readonly spillCost: number;
}
