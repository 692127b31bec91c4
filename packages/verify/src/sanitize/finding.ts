/** What the sanitiser reports. It is all plain data that survives `JSON.stringify` and `postMessage`. */
import type { SourceLocation } from '@lanewise/ir';

export const FINDING_KINDS = ['data-race', 'out-of-bounds', 'divergent-barrier', 'non-finite'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

export interface Invocation {
  /** Its number within the run: of the vertex or fragment, or counting through one workgroup after another. */
  readonly index: number;
  /** For a compute shader, its `local_invocation_id` and `workgroup_id`. */
  readonly local?: readonly number[];
  readonly workgroup?: readonly number[];
}

export interface Call extends SourceLocation {
  /** The function that makes the call. */
  readonly function: string;
}

/** The text of a job file, parsed as JSON. */
export interface JobFile {
  readonly entry: string;
  readonly dispatch: readonly number[];
  readonly constants: Readonly<Record<string, number>>;
  readonly bindings: Readonly<Record<string, unknown>>;
}

export interface Finding extends SourceLocation {
  readonly kind: FindingKind;
  readonly message: string;
  /** The entry point, or the function of a library, that was run. */
  readonly entryPoint: string;
  /** The invocation that made the fault, and then the other one of a race. */
  readonly invocations: readonly Invocation[];
  /** The calls that led to the fault, innermost first. */
  readonly calls: readonly Call[];
  readonly variable?: string;
  /** The earlier access of a race. */
  readonly other?: SourceLocation;
  /** An index that is out of range, and the length of what it indexes. */
  readonly bounds?: { readonly index: number; readonly length: number };
  /** The size of a subgroup in that run, if the shader can tell. */
  readonly subgroupSize?: number;
  /** The made-up inputs that the faulty address or value is computed from, by name. */
  readonly values?: Readonly<Record<string, number>>;
  /** Why a possible fault may never happen with real inputs. */
  readonly doubt?: string;
  /** A job that repeats it, for a compute shader that uses only buffers. */
  readonly job?: JobFile;
}
