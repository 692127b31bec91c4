import type {
  AnalyzeResult,
  Call,
  EntryPointAnalysis,
  Finding,
  Line,
  Occupancy,
  SpillEstimate,
} from '@lanewise/compiler';
import { counted, LineMap } from '@lanewise/ir';
import type { Input } from '../input/file.js';
import { type Paint, painter, printable } from '../output/terminal.js';
import { listing } from './listing.js';

export interface Analyzed {
  readonly input: Input;
  readonly result: AnalyzeResult;
}

/** How many findings an entry point shows, alone and among many files. */
const SHOWN = { alone: 6, amongMany: 2 };

const TITLES: Record<Finding['kind'], string> = {
  'register-pressure': 'register pressure',
  'workgroup-memory': 'workgroup memory',
  'divergent-branch': 'divergent branch',
  'divergent-loop': 'divergent loop',
  'indexed-array': 'array with a computed index',
  'uniform-division': 'division by a uniform',
  'repeated-access': 'access that a loop repeats',
};

const LIMITS: Record<Occupancy['limitedBy'], string> = {
  nothing: '',
  registers: ', limited by registers',
  'workgroup-memory': ', limited by workgroup memory',
};

const totalCost = ({ findings }: EntryPointAnalysis): number =>
  findings.reduce((sum, { cost }) => sum + cost, 0);

/** Each entry point's occupancy and ranked findings. Of several files, the entry points with most to gain come first. */
export function formatReport(files: readonly Analyzed[], withSource: boolean, colors: boolean): string {
  const paint = painter(colors);
  const entries = files.flatMap(({ input, result }) =>
    result.entryPoints.map((entry) => ({ input, result, entry })),
  );
  if (entries.length === 0)
    return `${files.length > 1 ? 'No shader has an' : 'The shader has no'} entry point, so there is nothing to analyse.\n`;
  if (files.length > 1) entries.sort((a, b) => totalCost(b.entry) - totalCost(a.entry));
  const shown = withSource ? Infinity : files.length > 1 ? SHOWN.amongMany : SHOWN.alone;
  const sections = entries.map(({ input: { name, content }, result, entry }) => [
    paint('bold', printable(`${name}: @${entry.stage} fn ${entry.name}`)),
    ...summary(entry),
    '',
    ...ranking(entry.findings, shown, name, paint),
    ...(withSource
      ? [
          ...listing(entry, name, new LineMap(result.listing ?? String(content)), paint),
          '',
          ...liveValues(entry),
          '',
        ]
      : []),
    ...(entry.details
      ? ['Live ranges:', ...entry.details.ranges.map(({ text }) => `  ${printable(text)}`), '']
      : []),
  ]);
  return sections.flat().join('\n');
}

const lineText = ({ file, line }: Line): string => (file === undefined ? `line ${line}` : `${file}:${line}`);

const calledFrom = (calls: readonly Call[]): string =>
  calls.length === 0
    ? ''
    : `, called from ${calls
        .toReversed()
        .map((call) => `${call.function} (${lineText(call)})`)
        .join(', from ')}`;

function summary({
  occupancy,
  peakPressure,
  divergentBranches,
  divergentLoops,
  spills,
}: EntryPointAnalysis): string[] {
  const { uniform, divergent } = peakPressure;
  const branches = counted(divergentBranches.length, 'divergent branch', 'divergent branches');
  return [
    `Estimated occupancy: ${occupancy.waves} of ${occupancy.maxWaves} waves${LIMITS[occupancy.limitedBy]}.`,
    printable(
      `Estimated peak: ${counted(divergent, 'divergent register')} and ${uniform} uniform, at ${lineText(peakPressure)}.`,
    ),
    ...(spills ? [describeSpills(spills)] : []),
    `${branches}, ${counted(divergentLoops.length, 'divergent loop')}.`,
  ];
}

function ranking(findings: readonly Finding[], shown: number, name: string, paint: Paint): string[] {
  const rows = findings.slice(0, shown).flatMap((finding, index) => {
    const { kind, file = name, line, cost, cause, remedy, calls } = finding;
    const share = cost < 0.005 ? 'under 1%' : `about ${Math.round(100 * cost)}%`;
    const context = calls.length === 0 ? [] : [`In ${finding.function}${calledFrom(calls)}.`];
    return [
      `${index + 1}. ${printable(`${file}:${line}`)}: ${paint('yellow', TITLES[kind])}, ${share} of the time`,
      ...[...context, cause, `Remedy: ${remedy}`].map((text) => `   ${printable(text)}`),
    ];
  });
  if (findings.length > shown) rows.push(paint('dim', `${findings.length - shown} more with --source.`));
  return rows.length === 0 ? [] : [...rows, ''];
}

function liveValues({ liveAtPeak }: EntryPointAnalysis): string[] {
  const rows = liveAtPeak.map((value) => {
    const kind = value.divergent ? 'divergent' : 'uniform  ';
    const where = value.line > 0 ? ` (${lineText(value)})${calledFrom(value.calls)}` : '';
    return printable(`${String(value.registers).padStart(6)} ${kind} ${value.name}${where}`);
  });
  return rows.length === 0 ? ['Nothing is live at the peak.'] : ['Live at the peak:', ...rows];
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
