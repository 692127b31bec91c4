import { check } from '@lanewise/compiler';
import { type Selection, select } from '@lanewise/conformance';
import { type DeviceKind, nagaError, readApps, type Shader, stripForNaga } from '@lanewise/oracles';
import { markdownTable } from 'markdown-table';
import { sum } from './timing.js';

export interface Settings extends Selection {
  corpus: string;
  /** The folder of the script that asks AMD's compiler for statistics. */
  amd?: string;
  bevy?: string;
  rounds: number;
  clock: 'wall' | 'cpu';
  device: Exclude<DeviceKind, 'null'>[];
  /** List each module as well as the totals. */
  each: boolean;
}

export interface Section {
  summary: string;
  run(settings: Settings): Promise<void>;
}

export function printTable(
  title: string,
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toLocaleString('en-US') : cell)),
  );
  const align = header.map((_, column) =>
    cells.every((row) => /^[\d–]|^$/.test(row[column] ?? '')) ? 'r' : 'l',
  );
  console.log(`### ${title}\n\n${markdownTable([[...header], ...cells], { align })}\n`);
}

/** Milliseconds to three figures or so. */
export const ms = (milliseconds: number): string =>
  milliseconds.toFixed(milliseconds >= 100 ? 0 : milliseconds >= 10 ? 1 : 2);
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
export const megabytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(bytes >= 10 * 2 ** 20 ? 0 : 1);

/** Rows of our time, the peer's and the speed-up: in total, and for the input whose speed-up is the median. */
export function totalAndMedian(ours: readonly number[], theirs: readonly number[]): string[][] {
  const bySpeedUp = ours.map((time, i) => [time, theirs[i]]).sort(([a, b], [c, d]) => b / a - d / c);
  const row = (name: string, [time, peer]: number[]): string[] => [
    name,
    ms(time),
    ms(peer),
    times(peer / time),
  ];
  return [
    row('In total', [sum(ours), sum(theirs)]),
    row('The median module', bySpeedUp[bySpeedUp.length >> 1]),
  ];
}

export function appsOf(settings: Settings): Shader[] {
  const apps = select(readApps(settings.corpus), settings);
  if (apps.length === 0) throw new Error('No module of apps is selected.');
  return apps;
}

/** The modules that naga takes once needless directives are gone, in that form. */
export function appsForNaga(settings: Settings): Shader[] {
  const stripped = appsOf(settings).map(({ name, source }) => ({ name, source: stripForNaga(source) }));
  return stripped.filter(({ source }) => nagaError(source) === undefined && check(source).ok);
}

export const bytesOf = (texts: readonly string[]): number =>
  texts.reduce((total, text) => total + Buffer.byteLength(text), 0);

export function describe(shaders: readonly Shader[]): string {
  return `${shaders.length} modules, ${(bytesOf(shaders.map(({ source }) => source)) / 1e6).toFixed(2)} MB`;
}
