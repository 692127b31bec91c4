import type { CompileOptions } from '@lanewise/compiler';
import type { Clock, PreparedJob } from '@lanewise/webgpu/runtime';

/** One version of a shader, and what became of it. */
export interface Variant {
  /** The flags that make it, or `original`. */
  readonly name: string;
  /** What `compile` was given. A shader that was run as written has none. */
  readonly options?: CompileOptions | undefined;
  readonly code: string;
  readonly dispatch: readonly number[];
  readonly workgroupSize?: readonly (number | null)[] | undefined;
  /** Why it was not timed: the compiler or the device refused it, or its results are not the original's. */
  rejection?: { readonly kind: 'refused' | 'different'; readonly message: string };
  timing?: VariantTiming;
}

export interface VariantTiming {
  /** The median time of one dispatch, and the quartiles around it. */
  readonly milliseconds: number;
  readonly quartiles: readonly [number, number];
  /** The median, over the rounds, of the original's time divided by this one's, and its 99% confidence interval. */
  readonly speedUp: number;
  readonly speedUpRange: readonly [number, number];
  readonly rounds: number;
}

export interface Progress {
  readonly stage: 'checking' | 'timing';
  /** The variant that is being compiled and checked, or what is being timed. */
  readonly subject: string;
}

export interface TimingOptions {
  /** For buffers that the job fills at random. The default is 0. */
  readonly seed?: number | undefined;
  /** How long the final timing may go on while it is undecided. The default is 10. */
  readonly seconds?: number | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Takes one sample, in milliseconds, in place of the device's clock. */
  readonly time?: ((prepared: PreparedJob, repeats: number) => Promise<number>) | undefined;
}

export interface Report {
  /** The original first, then the others in the order in which they were tried. */
  readonly variants: readonly Variant[];
  readonly device: string;
  readonly clock: Clock;
  /** What limits the trust to put in the result. */
  readonly notes: readonly string[];
}
