import { type Frame, Motion, type Outline } from '@lanewise/analysis';
import { type Block, type IrFunction, NONE } from '@lanewise/ir';
import { liveRanges, printSegments, type Segment } from '@lanewise/liveness';
import { countBelow } from '@lanewise/tables';
import type { Held, RegisterReport } from './registers.js';
import type { AnalysisDetails, RangeDetails } from './result.js';

interface Extent {
  start: number;
  end: number;
}

export interface PlacedBlock extends Extent {
  readonly id: Block;
}

/** Only the longest calls are marked on the ranges that cross them, so that the marks grow no faster than the ranges. */
const MARKED_CALLS = 32;

function widen<Key>(extents: Map<Key, Extent>, key: Key, { start, end }: Extent): void {
  const known = extents.get(key) ?? { start, end };
  extents.set(key, { start: Math.min(known.start, start), end: Math.max(known.end, end) });
}

/** Where the calls, blocks and values of an entry point lie among the estimate's positions. */
export class Drawing {
  readonly #frames = new Map<Frame, Extent>();
  /** For the first copy of each function, the extent of each block that has code. */
  readonly #blocks = new Map<IrFunction, Map<Block, Extent>>();

  constructor(private readonly report: RegisterReport) {
    const { code, layout } = report.estimate;
    const firsts = new Map(code.frames.toReversed().map((frame) => [frame.fn, frame]));
    for (const fn of firsts.keys()) this.#blocks.set(fn, new Map());
    const note = (frame: Frame, inst: number, extent: Extent): void => {
      widen(this.#frames, frame, extent);
      if (inst !== NONE && firsts.get(frame.fn) === frame)
        widen(this.#blocks.get(frame.fn) as Map<Block, Extent>, frame.fn.blockOf(inst), extent);
    };
    for (const node of layout.nodes) {
      const start = layout.positionOf(node);
      if (start !== NONE && node.motion === Motion.None)
        note(node.site.frame, node.site.inst, { start, end: start + 1 });
    }
    for (const frame of code.frames.toReversed()) {
      const extent = this.#frames.get(frame);
      if (extent && frame.call) note(frame.call.frame, frame.call.inst, extent);
    }
  }

  blocksOf({ fn, order }: Outline): PlacedBlock[] {
    const extents = this.#blocks.get(fn);
    let end = order.map((id) => extents?.get(id)).find((extent) => extent !== undefined)?.start ?? 0;
    return order.map((id) => {
      const extent = extents?.get(id) ?? { start: end, end };
      end = extent.end;
      return { id, ...extent };
    });
  }

  calls(): AnalysisDetails['calls'] {
    const { frames } = this.report.estimate.code;
    return frames.flatMap((frame) => {
      const extent = this.#frames.get(frame);
      return extent && frame.call?.frame === frames[0] ? [{ function: frame.fn.name, ...extent }] : [];
    });
  }

  ranges(): RangeDetails[] {
    const { report } = this;
    const { layout, coalescing } = report.estimate;
    const ranges = liveRanges(layout.program, coalescing.ranges.options);
    const held = new Map<Held, { values: number[]; uses: number[] }>();
    const records = layout.values.map((_, value) => {
      const whole = report.heldBy(value);
      const record = held.get(whole) ?? { values: [], uses: [] };
      held.set(whole, record);
      record.values.push(value);
      return record;
    });
    for (const { instructions } of layout.program.blocks)
      for (const { number, uses } of instructions) for (const value of uses) records[value].uses.push(number);
    const calls = [...this.#frames]
      .flatMap(([frame, extent]) => (frame.call ? [extent] : []))
      .sort((a, b) => b.end - b.start - (a.end - a.start))
      .slice(0, MARKED_CALLS)
      .sort((a, b) => a.start - b.start || b.end - a.end);
    return [...held].map(([whole, { values, uses }]) => {
      const own = united(values.flatMap((value) => ranges.segments(value)));
      const segments = own.flatMap((segment) => withWaits(segment, calls, uses));
      const text = `${whole.name}:${printSegments(segments)}{${whole.isDivergent ? 'divergent' : 'uniform'}}`;
      return Object.assign(report.describe(whole, values), { segments, atPeak: whole.atPeak.length, text });
    });
  }
}

/** The segments of several scalars, as one sorted and disjoint list. */
function united(segments: Segment[]): Segment[] {
  const all: Segment[] = [];
  for (const { start, end, kind } of segments.sort((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && last.end >= end) continue;
    if (last?.kind === kind && last.end >= start) all[all.length - 1] = { start: last.start, end, kind };
    else all.push({ start: Math.max(start, last?.end ?? 0), end, kind });
  }
  return all;
}

/** Makes a segment weak over each call that it crosses without being read there. */
function withWaits(
  { start, end, kind }: Segment,
  calls: readonly Extent[],
  uses: readonly number[],
): Segment[] {
  const segments: Segment[] = [];
  let from = start;
  for (const call of kind === 'strong' ? calls : []) {
    if (call.start <= from || call.end > end || countBelow(uses, call.start) < countBelow(uses, call.end))
      continue;
    segments.push({ start: from, end: call.start, kind }, { ...call, kind: 'weak' });
    from = call.end;
  }
  if (from < end) segments.push({ start: from, end, kind });
  return segments;
}
