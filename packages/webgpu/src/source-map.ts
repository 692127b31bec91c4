import { addSegment, GenMapping, setSourceContent, toEncodedMap } from '@jridgewell/gen-mapping';
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { LineMap } from '@lanewise/ir';

/** A version 3 source map. */
export interface SourceMap {
  readonly version: 3;
  readonly sources: string[];
  readonly sourcesContent: string[];
  readonly names: string[];
  readonly mappings: string;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** `marks` are pairs of offsets, in `code` and in the source. */
export function buildSourceMap(code: string, marks: readonly number[], source: SourceFile): SourceMap {
  const mapping = new GenMapping();
  const generatedLines = new LineMap(code);
  const originalLines = new LineMap(source.text);
  setSourceContent(mapping, source.name, source.text);
  for (let i = 0; i < marks.length; i += 2) {
    // Several operations can start at one character, and the innermost is the one that it spells.
    if (marks[i + 2] === marks[i]) continue;
    const generated = generatedLines.locate(marks[i], marks[i]);
    const original = originalLines.locate(marks[i + 1], marks[i + 1]);
    addSegment(
      mapping,
      generated.line - 1,
      generated.column - 1,
      source.name,
      original.line - 1,
      original.column - 1,
    );
  }
  const { mappings } = toEncodedMap(mapping);
  return { version: 3, sources: [source.name], sourcesContent: [source.text], names: [], mappings };
}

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
