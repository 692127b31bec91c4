import { encode, type SourceMapSegment } from '@jridgewell/sourcemap-codec';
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
  const lines: SourceMapSegment[][] = [];
  const generatedLines = new LineMap(code);
  const originalLines = new LineMap(source.text);
  for (let i = 0; i < marks.length; i += 2) {
    // Several operations can start at one character, and the innermost is the one that it spells.
    if (marks[i + 2] === marks[i]) continue;
    const generated = generatedLines.locate(marks[i], marks[i]);
    const original = originalLines.locate(marks[i + 1], marks[i + 1]);
    while (lines.length < generated.line) lines.push([]);
    lines[generated.line - 1].push([generated.column - 1, 0, original.line - 1, original.column - 1]);
  }
  const mappings = encode(lines.map((segments) => segments.sort((a, b) => a[0] - b[0])));
  return { version: 3, sources: [source.name], sourcesContent: [source.text], names: [], mappings };
}
