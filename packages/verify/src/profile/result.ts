/** A profile is plain data that survives `JSON.stringify` and `postMessage`. */
import type { SourceLocation } from '@lanewise/ir';
import type { LineRange } from '../coverage.js';

/** One access to memory. A *request* is one subgroup making it once, and each figure is a mean over requests. */
export interface AccessProfile extends SourceLocation {
  readonly variable: string;
  readonly space: 'storage' | 'uniform' | 'workgroup';
  readonly kind: 'read' | 'write' | 'atomic';
  readonly requests: number;
  /** In a buffer: the sectors that a request touches, and the fewest that could hold its bytes. */
  readonly sectors?: number;
  readonly idealSectors?: number;
  /** In workgroup memory: how many times as long a request takes as one with no conflict. 1 means that there is none. */
  readonly bankConflicts?: number;
  /** For an atomic: the most lanes of a request at one address, and the most updates of one address in the whole run. */
  readonly contention?: number;
  readonly hottest?: number;
}

export interface Problem extends SourceLocation {
  readonly kind: 'uncoalesced' | 'bank-conflict' | 'atomic-contention' | 'idle-lanes';
  readonly message: string;
  readonly remedy: string;
  /** What it wastes, in about the cost of one instruction for one subgroup. */
  readonly waste: number;
}

export interface LineProfile {
  readonly file?: string;
  readonly line: number;
  /** How many times a subgroup ran it, and how many times an invocation did. */
  readonly executions: number;
  readonly invocations: number;
  /** The share of a subgroup's lanes that were active, from 0 to 1. */
  readonly activeLanes: number;
  /** The worst of its accesses in each respect, if it has any of that kind. */
  readonly sectors?: number;
  readonly bankConflicts?: number;
  readonly contention?: number;
  readonly accesses: readonly AccessProfile[];
  readonly problems: readonly Problem[];
  /** All that it costs, and the part of that which its problems waste. */
  readonly cost: number;
  readonly waste: number;
}

export interface MemoryModel {
  readonly subgroupSize: number;
  readonly sectorBytes: number;
  readonly banks: number;
  readonly bankBytes: number;
}

export interface KernelProfile {
  readonly name: string;
  readonly workgroupSize: readonly number[];
  readonly dispatch: readonly number[];
  /** The sizes that were made up, by name. Absent for a job. */
  readonly values?: Readonly<Record<string, number>>;
  /** False if the step limit stopped the run, and then the figures are for its first part. */
  readonly finished: boolean;
  /** False if an index was out of range. It was clamped, which makes its access look cheaper than it is. */
  readonly isInBounds: boolean;
  readonly model: MemoryModel;
  /** Those that waste the most come first, and then those that cost the most. */
  readonly lines: readonly LineProfile[];
  readonly unreached: readonly LineRange[];
}

export interface ProfileReport {
  readonly entryPoints: readonly KernelProfile[];
}
