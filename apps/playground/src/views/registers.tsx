import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { reveal } from '../editor/lights.js';
import { state } from '../state/store.js';
import { Button, Check, Result } from '../ui/controls.js';
import { clamp, classes, counted } from '../ui/format.js';
import { List } from '../ui/list.js';
import { useQuery } from '../ui/use-query.js';
import { analyst } from '../worker/channel.js';
import type { Ranges } from '../worker/ranges.js';
import { viewDelay } from './delays.js';
import { LensControls } from './lens-controls.js';
import type { Subject } from './subject.js';

/** The positions `[start, start + length)` that the chart shows. */
interface Extent {
  readonly start: number;
  readonly length: number;
}

const MAX_COLUMNS = 400;
const MIN_LENGTH = 16;
/** With more than this, most are specks, so the chart opens on those that make the peak. */
const MANY_VALUES = 300;
const KINDS = ['strong', 'weak', 'phi-copy'];

const percentOf = ({ start, length }: Extent, position: number): string =>
  `${(100 * (position - start)) / length}%`;

/** A stepped area. Where several positions share a column it takes the highest, so that no peak is lost. */
function areaPath({ start, length }: Extent, heightAt: (position: number) => number): string {
  const step = Math.ceil(length / MAX_COLUMNS);
  let path = 'M0 0';
  for (let from = 0; from < length; from += step) {
    const to = Math.min(from + step, length);
    let highest = 0;
    for (let at = from; at < to; at++) highest = Math.max(highest, heightAt(start + at));
    path += `V${-highest}H${to}`;
  }
  return `${path}V0z`;
}

function Pressure({ ranges, extent }: { ranges: Ranges; extent: Extent }): JSX.Element {
  const { uniform, divergent, peak, peakPosition, calls } = ranges;
  const most = uniform.reduce((highest, count, at) => Math.max(highest, count + divergent[at]), 1);
  const end = extent.start + extent.length;
  const isPeakShown = extent.start <= peakPosition && peakPosition < end;
  const spans = calls
    .map((call) => ({
      name: call.function,
      from: Math.max(call.start, extent.start),
      to: Math.min(call.end, end),
    }))
    .filter(({ from, to }) => to - from > extent.length / 50);
  return (
    <div class="plot">
      <svg
        viewBox={`0 ${-most} ${extent.length} ${most}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Live registers along the code, at most ${most}`}
      >
        <path class="uniform" d={areaPath(extent, (at) => uniform[at] + divergent[at])} />
        <path class="divergent" d={areaPath(extent, (at) => divergent[at])} />
      </svg>
      {isPeakShown && (
        <span
          class={classes('peak-line', peakPosition - extent.start > extent.length * 0.75 && 'flipped')}
          style={{ left: percentOf(extent, peakPosition + 0.5) }}
        >
          <b>peak {peak.uniform + peak.divergent}</b>
        </span>
      )}
      {spans.map(({ name, from, to }) => (
        <code
          key={from}
          style={{ left: percentOf(extent, from), width: percentOf(extent, extent.start + to - from) }}
        >
          {name}
        </code>
      ))}
    </div>
  );
}

interface RowProps {
  readonly ranges: Ranges;
  readonly index: number;
  readonly extent: Extent;
  readonly isPeakOnly: boolean;
}

function RangeRow({ ranges, index, extent, isPeakOnly }: RowProps): JSX.Element {
  const registers = isPeakOnly ? ranges.atPeak : ranges.registers;
  const { names, lines, isDivergent, firstSegment, starts, ends, kinds, peakPosition } = ranges;
  const paths = ['', '', ''];
  for (let at = firstSegment[index]; at < firstSegment[index + 1]; at++) {
    const [from, to] = [
      Math.max(starts[at] - extent.start, 0),
      Math.min(ends[at] - extent.start, extent.length),
    ];
    if (from < to)
      paths[kinds[at]] += KINDS[kinds[at]] === 'weak' ? `M${from} 11H${to}` : `M${from} 6H${to}V16H${from}z`;
  }
  const peak = peakPosition + 0.5 - extent.start;
  const described = KINDS.filter((_, kind) => paths[kind]).join(', ');
  return (
    <>
      <span
        class="range-name"
        title={`${names[index]}: line ${lines[index]}, ${counted(registers[index], 'register')}`}
      >
        <b class="mark divergent">{isDivergent[index] ? '◆' : ''}</b>
        <code>{names[index]}</code>
        <small>{registers[index]}</small>
      </span>
      <svg
        class={isDivergent[index] ? 'track divergent' : 'track uniform'}
        viewBox={`0 0 ${extent.length} 22`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`line ${lines[index]}: ${described}`}
      >
        {paths.map((path, kind) => path && <path key={KINDS[kind]} class={KINDS[kind]} d={path} />)}
        <path class="peak" d={`M${peak} 0V22`} />
      </svg>
    </>
  );
}

function overlaps({ firstSegment, starts, ends }: Ranges, index: number, from: number, to: number): boolean {
  for (let at = firstSegment[index]; at < firstSegment[index + 1]; at++)
    if (starts[at] < to && ends[at] > from) return true;
  return false;
}

function Chart({ ranges }: { ranges: Ranges }): JSX.Element {
  const { names, lines, peak, peakPosition } = ranges;
  const total = ranges.uniform.length;
  const [zoom, setZoom] = useState(1);
  const [centre, setCentre] = useState<number>();
  const [filter, setFilter] = useState('');
  const [isPeakOnly, setPeakOnly] = useState(names.length > MANY_VALUES);
  const [selected, setSelected] = useState(-1);
  const length = clamp(Math.ceil(total / zoom), Math.min(MIN_LENGTH, total), total);
  const start = clamp((centre ?? peakPosition) - (length >> 1), 0, total - length);
  const extent = { start, length };
  const shown = useMemo(() => {
    const isShown = (at: number): boolean =>
      isPeakOnly ? ranges.atPeak[at] > 0 : overlaps(ranges, at, start, start + length);
    return [...names.keys()].filter((at) => names[at].includes(filter) && isShown(at));
  }, [ranges, start, length, filter, isPeakOnly]);
  const showPeak = (): void => {
    setCentre(undefined);
    reveal(peak);
  };

  return (
    <>
      <div class="bar">
        <button type="button" class="stat link" onClick={showPeak}>
          <span>
            Peak <b>{counted(peak.uniform + peak.divergent, 'register')}</b> at line {peak.line}
          </span>
        </button>
        <span class="spacer" />
        <Check label="Live at peak" value={isPeakOnly} onChange={setPeakOnly} />
        <input
          type="search"
          class="filter"
          placeholder="Filter"
          aria-label="Filter values"
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        <Button
          label="Zoom in"
          icon="plus"
          kind="bare"
          disabled={length <= MIN_LENGTH}
          onClick={() => setZoom(zoom * 2)}
        />
        <Button
          label="Zoom out"
          icon="minus"
          kind="bare"
          disabled={zoom === 1}
          onClick={() => setZoom(zoom / 2)}
        />
      </div>
      <div class="chart">
        <div class="chart-head">
          <p>
            <span>
              <i class="key uniform-area" /> {peak.uniform} uniform
            </span>
            <span>
              <i class="key divergent-area" /> {peak.divergent} divergent
            </span>
            <small>{counted(shown.length, 'value')}</small>
          </p>
          <Pressure ranges={ranges} extent={extent} />
          {length < total && (
            <input
              type="range"
              aria-label="Position"
              min={0}
              max={total - length}
              step={Math.ceil(length / 50)}
              value={start}
              onInput={({ currentTarget }) => setCentre(currentTarget.valueAsNumber + (length >> 1))}
            />
          )}
        </div>
        <List
          label="Live ranges"
          count={shown.length}
          selected={shown.indexOf(selected)}
          onSelect={(at) => {
            setSelected(shown[at]);
            reveal({ line: lines[shown[at]] });
          }}
          row={(at) => <RangeRow ranges={ranges} index={shown[at]} extent={extent} isPeakOnly={isPeakOnly} />}
        />
      </div>
      <p class="foot legend">
        <span>
          <i class="key strong" /> strong: needed
        </span>
        <span>
          <i class="key weak" /> weak: waits in a caller
        </span>
        <span>
          <i class="key phi-copy" /> phi copy
        </span>
        <span>
          <b class="divergent">◆</b> divergent
        </span>
      </p>
    </>
  );
}

export function RegistersView({ valid, refusal, lens }: Subject): JSX.Element {
  const { entry } = state.value;
  const ranges = useQuery(
    analyst,
    'rangesOf',
    valid === undefined ? undefined : [valid, lens, entry],
    viewDelay('rangesOf'),
  );
  const chart = useMemo(
    () => ranges.value && <Chart key={ranges.value.entry} ranges={ranges.value} />,
    [ranges.value],
  );
  return (
    <>
      <div class="bar">
        <LensControls choice={ranges.value} />
      </div>
      <Result isCurrent={ranges.isCurrent} error={refusal ?? ranges.error}>
        {chart}
      </Result>
    </>
  );
}
