import type { SourceSet } from '@lanewise/ir';
import {
  type KernelProfile,
  type LineProfile,
  linesText,
  type ProfileOptions,
  profile,
  valuesText,
} from '@lanewise/verify';
import { readInput } from '../input/read.js';
import type { SourceFlags } from '../options/source.js';
import { counted } from '../output/report.js';
import { printable } from '../output/terminal.js';
import { jsonText, writeReport } from '../output/write.js';
import { readJob, readShader, reportingFailures } from '../running/jobs.js';

export interface ProfileFlags
  extends SourceFlags,
    Pick<ProfileOptions, 'seed' | 'subgroupSize' | 'stepLimit'> {
  entry?: string;
  job?: string;
  set?: ProfileOptions['values'];
  constant?: Record<string, number>;
  all?: boolean;
  output?: string;
  json?: boolean;
}

const SHOWN_LINES = 12;
const SHOWN_PROBLEMS = 5;
const SOURCE_WIDTH = 70;
const HEADINGS = ['line', 'executions', 'active', 'sectors', 'bank ways', 'contention'];

type Place = Pick<LineProfile, 'file' | 'line'>;

function sourceOf(sources: SourceSet, { file, line }: Place): string {
  const text = printable(sources.named(file)?.lines.lineText(line).trim() ?? '');
  return text.length > SOURCE_WIDTH ? `${text.slice(0, SOURCE_WIDTH - 1)}…` : text;
}

function table(lines: readonly LineProfile[], name: string, sources: SourceSet): string[] {
  const rows = lines.map(
    ({ file = name, line, executions, activeLanes, sectors, bankConflicts, contention }) => [
      file === name ? String(line) : `${file}:${line}`,
      String(executions),
      `${Math.round(100 * activeLanes)}%`,
      ...[sectors, bankConflicts, contention].map((figure) => String(figure ?? '-')),
    ],
  );
  const widths = HEADINGS.map((heading, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), heading.length),
  );
  const aligned = (cells: readonly string[]): string =>
    cells.map((cell, column) => cell.padStart(widths[column])).join('  ');
  return [
    aligned(HEADINGS),
    ...rows.map((row, i) => `${aligned(row)}  ${sourceOf(sources, lines[i])}`.trimEnd()),
  ];
}

function kernelText(kernel: KernelProfile, name: string, sources: SourceSet, showsAll: boolean): string {
  const { workgroupSize, dispatch, values, model, lines, unreached } = kernel;
  const sizes = values && Object.keys(values).length > 0 ? `: ${valuesText(values)}` : '';
  const problems = lines.flatMap((line) => line.problems).sort((a, b) => b.waste - a.waste);
  const total = lines.reduce((sum, { cost }) => sum + cost, 0);
  const shownLines = showsAll ? lines : lines.slice(0, SHOWN_LINES);
  const shownProblems = showsAll ? problems : problems.slice(0, SHOWN_PROBLEMS);
  const hidden = [
    lines.length > shownLines.length && counted(lines.length - shownLines.length, 'more line'),
    problems.length > shownProblems.length && counted(problems.length - shownProblems.length, 'more problem'),
  ].filter(Boolean);
  return [
    `${kernel.name}: ${dispatch.join(' × ')} workgroups of ${workgroupSize.join(' × ')}, ${values ? `on made-up inputs${sizes}` : "on the job's inputs"}`,
    `Model: subgroups of ${model.subgroupSize}, sectors of ${model.sectorBytes} bytes, ${model.banks} banks of ${model.bankBytes} bytes, no cache. Figures are for one subgroup.`,
    ...(kernel.finished ? [] : ['The run hit the step limit, so the figures are for its first part.']),
    ...(kernel.isInBounds
      ? []
      : ['An index was out of range and was clamped, so its access looks cheaper than it is.']),
    '',
    ...table(shownLines, name, sources),
    '',
    ...shownProblems.map(
      ({ file = name, line, column, message, remedy, waste }) =>
        `${file}:${line}:${column}: ${message} (${Math.round((100 * waste) / total)}% of the cost)\n  ${remedy}`,
    ),
    ...(problems.length === 0 ? ['No line wastes lanes, sectors or banks.'] : []),
    ...(hidden.length > 0 ? [`--all shows ${hidden.join(' and ')}.`] : []),
    ...(unreached.length > 0 ? [`Not reached: ${linesText(unreached, name)}.`] : []),
    '',
  ].join('\n');
}

export function run(path: string, flags: ProfileFlags): Promise<void> {
  return reportingFailures(flags.job, async () => {
    const { entry, set, constant, seed, subgroupSize, stepLimit } = flags;
    const input = await readInput(path, flags);
    const job = flags.job === undefined ? undefined : readJob(flags.job);
    const shader = readShader(input);
    if (!shader) return;
    const report = profile(shader, {
      job,
      entryPoint: entry,
      values: set,
      constants: constant,
      seed,
      subgroupSize,
      stepLimit,
    });
    const text = flags.json
      ? jsonText({ file: input.name, ...report })
      : report.entryPoints
          .map((kernel) => kernelText(kernel, input.name, shader.module.sources, flags.all ?? false))
          .join('\n');
    writeReport(text, flags.output, path, ...(flags.job === undefined ? [] : [flags.job]));
  });
}
