import {
  type AnalysisDetails,
  type AnalyzeOptions,
  analyze,
  type FunctionDetails,
  type InstructionDetails,
  type LinePressure,
  type Reason,
} from '@lanewise/compiler';
import type { Scope, Source, Tuning } from '../state/state.js';
import { LastResult } from './last-result.js';
import { optionsOf } from './options.js';

/** Which code to analyse, and how. */
export interface Lens {
  /** Absent for the code as written. */
  readonly tuning: Tuning | undefined;
  readonly scope: Scope;
}

export interface LineMark extends LinePressure {
  isPeak?: boolean;
  divergence?: { readonly kind: 'branch' | 'loop'; readonly reasons: readonly string[] };
}

/** An instruction or a parameter. Its reasons are asked for apart, since a large shader has megabytes of them. */
export type Row = Omit<InstructionDetails, 'reasons'>;

/** The entry point that a view shows, among all that there are. */
export interface EntryChoice {
  readonly entry: string;
  readonly entries: readonly string[];
}

const analyzeOptions = ({ tuning, scope }: Lens): AnalyzeOptions => ({
  ...(tuning && optionsOf(tuning)),
  scope,
});

const detailed = new LastResult(
  (source, lens: Lens) => analyze(source, { ...analyzeOptions(lens), details: true }).entryPoints,
);

/** For each line, the most that any entry point needs there. */
export function lineMarks(source: Source, lens: Lens): LineMark[] {
  const marks = new Map<number, LineMark>();
  const at = (line: number): LineMark => {
    if (!marks.has(line)) marks.set(line, { line, uniform: 0, divergent: 0 });
    return marks.get(line) as LineMark;
  };
  const entryPoints = detailed.peek(source, lens) ?? analyze(source, analyzeOptions(lens)).entryPoints;
  for (const entry of entryPoints) {
    for (const pressure of entry.pressureByLine) {
      const mark = at(pressure.line);
      if ((pressure.divergent - mark.divergent || pressure.uniform - mark.uniform) > 0)
        Object.assign(mark, pressure);
    }
    const { line, uniform, divergent } = entry.peakPressure;
    if (uniform + divergent > 0) at(line).isPeak = true;
    for (const { line, reasons } of entry.divergentBranches)
      at(line).divergence ??= { kind: 'branch', reasons };
    for (const { line, reasons } of entry.divergentLoops) at(line).divergence = { kind: 'loop', reasons };
  }
  return [...marks.values()].filter(({ line }) => line > 0).sort((a, b) => a.line - b.line);
}

export function detailsOf(source: Source, lens: Lens, entry: string): AnalysisDetails & EntryChoice {
  const all = detailed.get(source, lens);
  const chosen = all.find(({ name }) => name === entry) ?? all.at(0);
  if (!chosen?.details) throw new Error('This module has no entry point to analyse.');
  return { ...chosen.details, entry: chosen.name, entries: all.map(({ name }) => name) };
}

/** The function with this name, or else the one with the most blocks. */
export function functionOf({ functions }: AnalysisDetails, name: string): FunctionDetails {
  return (
    functions.find((fn) => fn.name === name) ??
    functions.reduce((most, fn) => (fn.blocks.length >= most.blocks.length ? fn : most))
  );
}

/** A block's instructions. The first block also lists the parameters. */
export function instructionsOf(fn: FunctionDetails, block: number): readonly InstructionDetails[] {
  const own = fn.blocks[block]?.instructions ?? [];
  return block === 0 ? [...fn.parameters, ...own] : own;
}

export function blockOf(source: Source, lens: Lens, entry: string, fn: string, block: number): Row[] {
  const instructions = instructionsOf(functionOf(detailsOf(source, lens, entry), fn), block);
  return instructions.map(({ reasons: _, ...row }) => row);
}

export function reasonsOf(
  source: Source,
  lens: Lens,
  entry: string,
  fn: string,
  block: number,
  row: number,
): readonly Reason[] {
  return instructionsOf(functionOf(detailsOf(source, lens, entry), fn), block)[row]?.reasons ?? [];
}
