import type { FaultKind } from '@lanewise/interpreter';
import type { SourceLocation } from '@lanewise/ir';
import type { Shape } from './shape.js';

/** Every scalar of a buffer, in one or more states. */
export interface BufferValues {
  readonly name: string;
  readonly shape: Shape;
  readonly columns: readonly { readonly title: string; readonly values: Float64Array }[];
}

export interface BufferReport extends BufferValues {
  /** How many values the original changed, and how many of those are neither NaN nor infinite. */
  readonly written: number;
  readonly finite: number;
  /** Absent if the job asks for no comparison. */
  readonly differing: number | undefined;
  /** The indices of the values that differ. */
  readonly differences: Uint32Array;
}

/** What both versions were given. */
export interface RunInputs {
  readonly dispatch: readonly number[] | undefined;
  readonly constants: Readonly<Record<string, number>> | undefined;
  /** Those that cannot be written. */
  readonly buffers: readonly BufferValues[];
}

export interface PictureReport {
  readonly name: string;
  readonly before: ImageData;
  readonly after: ImageData;
  /** How many pixels were drawn with no NaN or infinity, and how many with one. */
  readonly finite: number;
  readonly nonFinite: number;
  readonly differing: number;
}

export interface Problem {
  readonly kind: FaultKind;
  readonly message: string;
  readonly location: SourceLocation | undefined;
}

export interface RunReport {
  /** What ran it: an adapter's name, or the interpreter. */
  readonly ranOn: string;
  readonly verdict: 'same' | 'different' | 'inconclusive';
  readonly notes: readonly string[];
  readonly inputs: RunInputs;
  readonly cost?: {
    readonly before: number;
    readonly after: number;
    readonly measure: 'timestamp' | 'wall' | 'steps';
  };
  readonly buffers: readonly BufferReport[];
  readonly pictures: readonly PictureReport[];
  readonly problems: readonly Problem[];
}
