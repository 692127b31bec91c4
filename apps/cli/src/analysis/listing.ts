import type { DivergentPlace, EntryPointAnalysis, Line } from '@lanewise/compiler';
import type { LineMap } from '@lanewise/ir';
import { type Paint, printable } from '../output/terminal.js';

/** A run of this many lines with none of an entry point's code is left out. */
const LONG_GAP = 8;
/** A line can hold a whole minified shader, so its marks name their column instead of pointing at it. */
const WIDEST_POINTER = 160;

/** The source of an entry point's own file, with live registers in the margin and its divergent places marked. */
export function listing(entry: EntryPointAnalysis, name: string, lines: LineMap, paint: Paint): string[] {
  const isHere = ({ file = name }: Line): boolean => file === name;
  const pressure = new Map(entry.pressureByLine.filter(isHere).map((point) => [point.line, point]));
  const marks = new Map<number, { what: string; place: DivergentPlace }[]>();
  const mark = (what: string, place: DivergentPlace): void => {
    if (!marks.has(place.line)) marks.set(place.line, []);
    marks.get(place.line)?.push({ what, place });
  };
  for (const place of entry.divergentLoops.filter(isHere)) mark('divergent loop', place);
  for (const place of entry.divergentBranches.filter(isHere)) mark('divergent branch', place);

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
    const isPeak = line === entry.peakPressure.line && isHere(entry.peakPressure);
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
