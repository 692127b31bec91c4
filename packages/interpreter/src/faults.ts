import type { Global, IrFunction, SourceLocation, SourceSet, Value } from '@lanewise/ir';

export type FaultKind =
  | 'data-race'
  | 'out-of-bounds'
  | 'divergent-barrier'
  /** A derivative, shuffle or broadcast needed an invocation that was not there. */
  | 'inactive-invocation'
  /** An `unguarded` instruction met a value that needs a guard, or `unreachable` was reached. */
  | 'undefined-behavior';

/** An instruction of a module. */
export interface Place {
  readonly fn: IrFunction;
  readonly inst: Value;
}

export const samePlace = (a: Place, b: Place): boolean => a.fn === b.fn && a.inst === b.inst;

/** An instruction, with its place in the source if it has one. */
export interface Site extends Place {
  readonly location: SourceLocation | undefined;
}

export function siteAt(sources: SourceSet, { fn, inst }: Place): Site {
  const end = fn.spanEnd(inst);
  const isKnown = end > 0 && sources.files.length > 0;
  return { fn, inst, location: isKnown ? sources.locate(fn.spanStart(inst), end) : undefined };
}

/** Something that the shader did whose result WGSL does not fix. An instruction does not repeat itself. */
export interface Fault extends Site {
  readonly kind: FaultKind;
  readonly message: string;
  /** The earlier access of a data race. */
  readonly other: Site | undefined;
}

/** An index that is out of range, at the instruction that applies it. */
export interface BadIndex extends Place {
  readonly index: number;
  readonly length: number;
}

/** The earlier access of a data race. */
export interface Rival extends Place {
  readonly invocation: number;
  /** If either access is a read, when that was made: see `Observed.epochOf`. */
  readonly readEpoch: number;
  /** The byte that both accesses reach. */
  readonly offset: number;
  /** Whether the later access is a write that leaves the memory as it was. */
  readonly isUnchanged: boolean;
}

/** A variable, as a run holds it. */
export interface Variable {
  readonly name: string;
  /** Absent for one that a function declares. */
  readonly global: Global | undefined;
  readonly size: number;
}

export interface IncidentDetails {
  readonly variable?: Variable;
  readonly badIndex?: BadIndex | undefined;
  readonly rival?: Rival;
}

/** One fault of one invocation. */
export interface Incident extends Place, IncidentDetails {
  readonly kind: FaultKind;
  /** Its number within the run. Each workgroup's invocations follow those of the one before. */
  readonly invocation: number;
  readonly describe: () => string;
}
