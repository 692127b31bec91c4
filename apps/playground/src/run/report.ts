import type { FaultKind } from '@lanewise/interpreter';
import type { SourceLocation } from '@lanewise/ir';

export interface BufferReport {
  readonly name: string;
  readonly count: number;
  readonly written: number;
  /** How many of those are neither NaN nor infinite. */
  readonly finite: number;
  /** Absent if the job asks for no comparison. */
  readonly differing: number | undefined;
  /** Differences first, then what the shader wrote. */
  readonly rows: readonly { where: string; before: string; after: string; differs: boolean }[];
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
  readonly cost?: {
    readonly before: number;
    readonly after: number;
    readonly measure: 'timestamp' | 'wall' | 'steps';
  };
  readonly buffers: readonly BufferReport[];
  readonly pictures: readonly PictureReport[];
  readonly problems: readonly Problem[];
}
