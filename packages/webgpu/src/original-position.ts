import { decode } from '@jridgewell/sourcemap-codec';
import type { SourceMap } from './source-map.js';

/** A place in the source. Lines and columns count from 1. */
export interface OriginalPosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/**
 * Where a browser's `GPUCompilationMessage` about the output points in the source.
 * `undefined` if it points at text that stands for none, such as a directive.
 */
export function originalPosition(
  map: SourceMap,
  message: { readonly lineNum: number; readonly linePos: number },
): OriginalPosition | undefined {
  const lines = decode(map.mappings);
  if (message.lineNum < 1) return undefined;
  const onLine = lines[message.lineNum - 1] ?? [];
  // A line with no mark of its own, as in a long list of parameters, carries on from the last that has one.
  const found =
    onLine.findLast(([column]) => column < message.linePos) ??
    onLine[0] ??
    lines.findLast((segments, line) => line < message.lineNum && segments.length > 0)?.at(-1);
  if (!found || found.length === 1) return undefined;
  return { file: map.sources[found[1]], line: found[2] + 1, column: found[3] + 1 };
}
