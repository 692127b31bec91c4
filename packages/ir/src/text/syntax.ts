import { CompileError } from '../diagnostics.js';
import { LineMap } from '../line-map.js';
import { Flag } from '../op.js';
import type { IoAttributes } from '../terms.js';

/** The version of the text form that the printer writes. The parser reads this one and all older ones. */
export const TEXT_VERSION = 1;

/** How deeply types, constants and override-expressions may nest. */
export const MAX_NESTING = 1024;

/** Each flag's spelling. The filter of both bits comes before its halves. */
export const FLAG_NAMES: readonly (readonly [string, Flag])[] = [
  ['unguarded', Flag.Unguarded],
  ['pipeline_checked', Flag.PipelineChecked],
  ['filter_off', Flag.FilterOff],
  ['filter_warning', Flag.FilterWarning],
  ['filter_info', Flag.FilterInfo],
];

/** Each stage attribute's spelling, and what it takes. */
export const IO_ATTRIBUTES: readonly (readonly [
  string,
  keyof IoAttributes,
  'word' | 'integer' | 'nothing',
])[] = [
  ['builtin', 'builtin', 'word'],
  ['depth_mode', 'depthMode', 'word'],
  ['location', 'location', 'integer'],
  ['component', 'component', 'integer'],
  ['blend_src', 'blendSrc', 'integer'],
  ['interpolate', 'interpolation', 'word'],
  ['sampling', 'sampling', 'word'],
  ['invariant', 'invariant', 'nothing'],
];

export const LANES = 'xyzw';

/** Whether the parser gives `word` a meaning of its own where a type or a constant may stand. */
export const isReservedWord = (word: string): boolean =>
  /^(?:void|bool|true|false|[iuf]32|f16|abstract_(?:int|float)|vec[234]|mat[234]x[234]|array|buffer|atomic|stack|ptr|sampler(?:_comparison)?|texture_.*|__.*)$/.test(
    word,
  );

export function errorAt(source: string, message: string, start: number, end: number): CompileError {
  return new CompileError([
    { severity: 'error', code: 'invalid-ir', message, ...new LineMap(source).locate(start, end), notes: [] },
  ]);
}
