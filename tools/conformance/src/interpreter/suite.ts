import type { CompileOptions } from '@lanewise/compiler';
import type { Selection } from '../cases.js';

export interface SuiteOptions extends Selection {
  readonly corpus: string;
  /** A folder of WGSL files, for the suites that can take any. */
  readonly shaders?: string;
  readonly configurations: readonly CompileOptions[];
  /** How many changes to plant in each shader. */
  readonly changes: number;
  readonly seed: number;
  readonly verbose: boolean;
}

/** Prints its figures and returns its failures. */
export type Suite = (options: SuiteOptions) => string[] | Promise<string[]>;

export const share = (part: number, whole: number): string =>
  `${part}/${whole} (${whole === 0 ? 0 : ((100 * part) / whole).toFixed(1)}%)`;
