/** How a tool watches the instructions that it cares about, and leaves the others at full speed. */
import type { AddressSpace, Datum, Type } from '@lanewise/ir';
import type { Place, Variable } from './faults.js';
import type { Lanes } from './options.js';

/** A variable, with what it now holds. */
export interface Contents extends Variable {
  read(offset: number, type: Type, lane: number): Datum;
}

/** One value of a function, in every lane. */
export interface LaneValues {
  readonly type: Type;
  /** The variable of a pointer. */
  readonly memory: Contents | undefined;
  /** Whether it is a pointer that no index goes into. */
  readonly isFixed: boolean;
  get(lane: number): Datum;
  /** Only for the result of a load or of arithmetic, since other instructions may share theirs. */
  set(lane: number, value: Datum): void;
  /** One scalar. A pointer is its byte offset, or a negative number if an index was out of range. */
  number(lane: number, index?: number): number;
  /** Whether any of these lanes holds an infinity or a NaN. */
  hasNonFinite(lanes: Lanes): boolean;
}

/** The run in progress. */
export interface Observed {
  /** How many lanes there are: the size of a workgroup, or of a batch of a draw. */
  readonly width: number;
  readonly subgroupSize: number;
  /** The number within the whole run of the invocation in lane 0. */
  readonly firstInvocation: number;
  readonly isHelper: readonly boolean[];
  /** Goes up at each barrier of that address space and at each new workgroup. Equal runs count alike. */
  epochOf(space: AddressSpace): number;
}

export interface Probed extends Place {
  readonly machine: Observed;
  readonly args: readonly LaneValues[];
  readonly result: LaneValues;
}

/**
 * Is asked once about each instruction but phis, calls and `discard`, when lanes first reach it. What it returns is
 * called each time that lanes have run the instruction together, or for a terminator, just before they do.
 */
export type Probe = (instruction: Probed) => ((lanes: Lanes) => void) | undefined;
