import type { SourceSet } from '@lanewise/ir';
import { counted } from '@lanewise/ir';
import { type KernelProfile, type LineProfile, linesText, valuesText } from '@lanewise/verify';
import { alignedRows } from '../output/table.js';
import { printable } from '../output/terminal.js';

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
  const [headings, ...figures] = alignedRows([HEADINGS, ...rows], 'right');
  return [headings, ...figures.map((row, i) => `${row}  ${sourceOf(sources, lines[i])}`.trimEnd())];
}

export function kernelText(
  kernel: KernelProfile,
  name: string,
  sources: SourceSet,
  showsAll: boolean,
): string {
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
