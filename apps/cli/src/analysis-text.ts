import { styleText } from 'node:util';
import type { AnalyzeResult, DivergentPlace, EntryPointAnalysis, SpillEstimate } from '@lanewise/compiler';
import { LineMap } from '@lanewise/ir';
import { counted } from './report.js';

type Paint = (color: 'red' | 'yellow' | 'dim' | 'bold', text: string) => string;

/** A run of this many lines with none of an entry point's code is left out. */
const LONG_GAP = 8;
/** A line can hold a whole minified shader, so its marks name their column instead of pointing at it. */
const WIDEST_POINTER = 160;

/** Control characters in a shader must not reach a terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, '\ufffd');

/** Each entry point's source, with live registers in the margin and its divergent places marked. */
export function formatAnalysis({ entryPoints }: AnalyzeResult, source: string, colors: boolean): string {
  if (entryPoints.length === 0) return 'The shader has no entry point, so there is nothing to analyse.\n';
  const paint: Paint = (color, text) => (colors ? styleText(color, text) : text);
  const lines = new LineMap(source);
  const sections = entryPoints.map((entry) => [
    paint('bold', `@${entry.stage} fn ${printable(entry.name)}`),
    '',
    ...listing(entry, lines, paint),
    '',
    ...summary(entry),
    '',
  ]);
  return sections.flat().join('\n');
}

function listing(entry: EntryPointAnalysis, lines: LineMap, paint: Paint): string[] {
  const pressure = new Map(entry.pressureByLine.map((point) => [point.line, point]));
  const marks = new Map<number, { what: string; place: DivergentPlace }[]>();
  const mark = (what: string, place: DivergentPlace): void => {
    if (!marks.has(place.line)) marks.set(place.line, []);
    marks.get(place.line)?.push({ what, place });
  };
  for (const place of entry.divergentLoops) mark('divergent loop', place);
  for (const place of entry.divergentBranches) mark('divergent branch', place);

  const width = Math.max(String(lines.lineCount).length, 'line'.length);
  const margin = (line: unknown, uniform: unknown, divergent: unknown, sign = ' '): string =>
    `${String(line).padStart(width)} ${String(uniform).padStart(8)} ${String(divergent).padStart(10)} ${sign}|`;
  const blank = paint('dim', margin('', '', ''));
  const rows = [paint('dim', margin('line', 'uniform', 'divergent'))];
  for (const line of linesToShow([...pressure.keys(), ...marks.keys()], lines)) {
    if (line === undefined) {
      rows.push(paint('dim', margin('...', '', '')));
      continue;
    }
    const { uniform = '', divergent = '' } = pressure.get(line) ?? {};
    const isPeak = line === entry.peakPressure.line;
    const text = printable(lines.lineText(line));
    const numbers = margin(line, uniform, divergent, isPeak ? '>' : ' ');
    rows.push(`${paint(isPeak ? 'yellow' : 'dim', numbers)} ${text}`.trimEnd());
    const here = marks.get(line) ?? [];
    for (const { what, place } of here) {
      const isFar = place.column > WIDEST_POINTER;
      const indent = isFar ? '' : text.slice(0, place.column - 1).replace(/[^\t]/gu, ' ');
      rows.push(
        `${blank} ${indent}${paint('red', isFar ? `${what} at column ${place.column}` : `^ ${what}`)}`,
      );
      // A loop whose test is on its own line has that branch's reasons, which follow.
      if (place !== here.at(-1)?.place && place.reasons.join() === here.at(-1)?.place.reasons.join())
        continue;
      for (const reason of place.reasons) rows.push(`${blank} ${indent}  ${printable(reason)}`);
    }
  }
  return rows;
}

/** The lines with code and those around them, with `undefined` for each gap. */
function linesToShow(wanted: readonly number[], lines: LineMap): (number | undefined)[] {
  const count = lines.lineCount - Number(lines.lineText(lines.lineCount) === '');
  const shown: (number | undefined)[] = [];
  let previous = 0;
  for (const line of [...new Set(wanted.filter((line) => line > 0)), count + 1].sort((a, b) => a - b)) {
    for (let between = previous + 1; between < line; between++) {
      const isNear = (previous > 0 && between <= previous + 1) || (line <= count && between >= line - 3);
      if (isNear || line - previous <= LONG_GAP) shown.push(between);
      else if (shown.length === 0 || shown.at(-1) !== undefined) shown.push(undefined);
    }
    if (line <= count) shown.push(line);
    previous = line;
  }
  return shown;
}

function summary(entry: EntryPointAnalysis): string[] {
  const { divergentBranches, divergentLoops, peakPressure, liveAtPeak, spills, details } = entry;
  const { uniform, divergent, line } = peakPressure;
  const branches = `${divergentBranches.length} divergent ${divergentBranches.length === 1 ? 'branch' : 'branches'}`;
  return [
    `${branches}, ${counted(divergentLoops.length, 'divergent loop')}.`,
    `Estimated peak: ${counted(uniform + divergent, 'register')} at line ${line} (${uniform} uniform, ${divergent} divergent).`,
    ...(liveAtPeak.length > 0 ? ['Live at the peak:'] : []),
    ...liveAtPeak.map((value) => {
      const kind = value.divergent ? 'divergent' : 'uniform  ';
      const where = value.line > 0 ? ` (line ${value.line})` : '';
      return `${String(value.registers).padStart(6)} ${kind} ${printable(value.name)}${where}`;
    }),
    ...(spills ? [describeSpills(spills)] : []),
    ...(details ? ['Live ranges:', ...details.ranges.map(({ text }) => `  ${printable(text)}`)] : []),
  ];
}

function describeSpills({
  registers,
  spilledRegisters,
  stores,
  loads,
  memoryOperands,
  cost,
}: SpillEstimate): string {
  const head = `Estimated spills with ${counted(registers, 'register')} of each kind:`;
  if (spilledRegisters === 0) return `${head} none.`;
  const traffic = [counted(stores, 'store'), counted(loads, 'load')];
  if (memoryOperands > 0) traffic.push(`${counted(memoryOperands, 'register')} of operands left in memory`);
  return `${head} ${counted(spilledRegisters, 'register')}; ${traffic.join(', ')}; cost ${cost}, weighted by loop depth.`;
}
