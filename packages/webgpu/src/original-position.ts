import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { SourceMap } from './source-map.js';

/** A place in the source. Lines and columns count from 1. */
export interface OriginalPosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/**
 * Where a browser's `GPUCompilationMessage` about the output points in the source.
 * `undefined` if it points at no statement or expression.
 */
export function originalPosition(
  map: SourceMap,
  message: { readonly lineNum: number; readonly linePos: number },
): OriginalPosition | undefined {
  if (message.lineNum < 1) return undefined;
  const traced = new TraceMap(map);
  const needle = { line: message.lineNum, column: Math.max(0, message.linePos - 1) };
  const before = originalPositionFor(traced, needle);
  const found =
    before.line === null ? originalPositionFor(traced, { ...needle, bias: LEAST_UPPER_BOUND }) : before;
  return found.line === null
    ? undefined
    : { file: found.source ?? '', line: found.line, column: found.column + 1 };
}
