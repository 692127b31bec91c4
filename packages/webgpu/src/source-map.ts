import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
import { LineMap, type SourceFile, type SourceSet } from '@lanewise/ir';
import { UNMAPPED } from './print/marks.js';

/** A version 3 source map. */
export interface SourceMap {
  readonly version: 3;
  readonly sources: string[];
  readonly sourcesContent: string[];
  readonly names: string[];
  readonly mappings: string;
}

/** `marks` are pairs of offsets, in `code` and in `sources`. The map lists the first file, and each that it uses. */
export function buildSourceMap(
  code: string,
  marks: readonly number[],
  sources: SourceSet,
  fileName: string,
): SourceMap {
  const lines: SourceMapSegment[][] = [];
  const generatedLines = new LineMap(code);
  const indices = new Map<SourceFile, number>(sources.files.slice(0, 1).map((file) => [file, 0]));
  const segmentAt = (column: number, mark: number): SourceMapSegment => {
    const { start } = sources.origin(mark);
    const file = mark === UNMAPPED ? undefined : sources.fileAt(start);
    if (!file) return [column];
    if (!indices.has(file)) indices.set(file, indices.size);
    const original = file.lines.locate(start - file.start);
    return [column, indices.get(file) as number, original.line - 1, original.column - 1];
  };
  for (let i = 0; i < marks.length; i += 2) {
    // Several operations can start at one character, and the innermost is the one that it spells.
    if (marks[i + 2] === marks[i]) continue;
    const { line, column } = generatedLines.locate(marks[i]);
    while (lines.length < line) lines.push([]);
    lines[line - 1].push(segmentAt(column - 1, marks[i + 1]));
  }
  const files = [...indices.keys()];
  return {
    version: 3,
    sources: files.map(({ name }) => name ?? fileName),
    sourcesContent: files.map(({ text }) => text),
    names: [],
    mappings: encode(lines.map((segments) => segments.sort((a, b) => a[0] - b[0]))),
  };
}
