import type { AnalysisDetails, LinePressure } from '@lanewise/compiler';
import type { Source } from '../state/state.js';
import { detailsOf, type EntryChoice, type Lens } from './analysis.js';

/** Live ranges as columns, because the page would stall on receiving an object for each of many thousands. */
export interface Ranges extends EntryChoice {
  /** By position. */
  readonly uniform: Int32Array;
  readonly divergent: Int32Array;
  readonly peakPosition: number;
  readonly peak: LinePressure;
  readonly calls: AnalysisDetails['calls'];
  /** By range. */
  readonly names: readonly string[];
  readonly lines: Int32Array;
  readonly registers: Int32Array;
  /** The registers of each that are live at the peak. */
  readonly atPeak: Int32Array;
  readonly isDivergent: Uint8Array;
  /** Range `r` has the segments from `firstSegment[r]` up to `firstSegment[r + 1]`. */
  readonly firstSegment: Int32Array;
  /** By segment. A kind is 0 for strong, 1 for weak and 2 for phi copy. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly kinds: Uint8Array;
}

const KINDS = { strong: 0, weak: 1, 'phi-copy': 2 } as const;

export function rangesOf(source: Source, lens: Lens, wanted: string): Ranges {
  const { entry, entries, positions, peakPosition, calls, ranges } = detailsOf(source, lens, wanted);
  const segments = ranges.flatMap((range) => range.segments);
  const firstSegment = new Int32Array(ranges.length + 1);
  for (const [at, range] of ranges.entries()) firstSegment[at + 1] = firstSegment[at] + range.segments.length;
  return {
    entry,
    entries,
    uniform: Int32Array.from(positions, ({ uniform }) => uniform),
    divergent: Int32Array.from(positions, ({ divergent }) => divergent),
    peakPosition,
    peak: positions[peakPosition],
    calls,
    names: ranges.map(({ name }) => name),
    lines: Int32Array.from(ranges, ({ line }) => line),
    registers: Int32Array.from(ranges, ({ registers }) => registers),
    atPeak: Int32Array.from(ranges, ({ atPeak }) => atPeak),
    isDivergent: Uint8Array.from(ranges, ({ divergent }) => Number(divergent)),
    firstSegment,
    starts: Int32Array.from(segments, ({ start }) => start),
    ends: Int32Array.from(segments, ({ end }) => end),
    kinds: Uint8Array.from(segments, ({ kind }) => KINDS[kind]),
  };
}
