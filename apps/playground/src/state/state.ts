import type { Level } from '@lanewise/compiler';

/** WGSL text, or SPIR-V. */
export type Source = string | Uint8Array;

export const VIEWS = ['output', 'pipeline', 'graph', 'registers', 'run', 'debug', 'tune'] as const;
export const LEVELS = [0, 1, 2, 3, 's'] as const satisfies Level[];
export const LEVEL_MEANINGS: Record<Level, string> = {
  0: 'No optimisation',
  1: 'The cheapest clean-ups',
  2: 'All that does not grow the code',
  3: 'The fastest kernel, even if it is longer',
  s: 'The fewest bytes',
};
export const MINIFY = [false, true, 'all'] as const;
export const SCOPES = ['subgroup', 'workgroup', 'dispatch'] as const;

export type View = (typeof VIEWS)[number];
export type Scope = (typeof SCOPES)[number];

/** How to compile. */
export interface Tuning {
  readonly level: Level;
  readonly minify: (typeof MINIFY)[number];
  /** The steps of the level's pipeline that are switched off, such as `gvn.2` for the second run of `gvn`. */
  readonly off: readonly string[];
}

/** All that a link holds. */
export interface State {
  readonly source: Source;
  readonly name: string;
  readonly tuning: Tuning;
  readonly view: View;
  /** The entry point to analyse or run. The first stands in for one that is not there. */
  readonly entry: string;
  /** Whether to analyse the optimised code instead of the code as written. */
  readonly optimised: boolean;
  readonly scope: Scope;
  readonly seed: number;
  /** The text of a job file, or '' for inputs made from the seed. */
  readonly job: string;
}

export const MAX_SEED = 999_999;

export const BLANK: State = {
  source: '',
  name: 'shader.wgsl',
  tuning: { level: 2, minify: false, off: [] },
  view: 'output',
  entry: '',
  optimised: false,
  scope: 'subgroup',
  seed: 0,
  job: '',
};

/** WGSL has more line breaks than an editor does. With one kind, both count lines alike. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
