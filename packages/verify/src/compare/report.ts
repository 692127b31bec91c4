import type { Stage } from '@lanewise/ir';
import { counted } from '@lanewise/ir';
import { type BlockCount, type LineRange, linesText } from '../coverage.js';
import { type InputValues, valuesText } from '../inputs/names.js';

/** `inconclusive`: nothing showed a difference, but nothing showed agreement either. */
export type Verdict = 'same' | 'different' | 'inconclusive';

export interface Difference {
  /** The seed whose inputs show it. */
  readonly seed: number;
  /** The inputs that were steered away from the seed's. */
  readonly values: InputValues;
  /** What differs, such as `result[12].x`. */
  readonly where: string;
  readonly a: string;
  readonly b: string;
}

/** How each run of an entry point ended. */
export interface RunCounts {
  agreed: number;
  /** Of those, how many also agreed on a device. */
  onDevice: number;
  /** Stopped by the step limit. */
  unfinished: number;
  /** A race or an index out of range left some of the first module's results undefined, and no others differed. */
  undefined: number;
  /** The first module could not run with the seed's inputs. */
  refused: number;
}

export interface EntryReport {
  readonly name: string;
  /** A module with no entry point is compared function by function. */
  readonly stage: Stage | 'function';
  readonly verdict: Verdict;
  readonly difference: Difference | undefined;
  /** Why it is inconclusive. */
  readonly reason: string | undefined;
  /** The first fault that left results undefined. */
  readonly fault: string | undefined;
  readonly runs: Readonly<RunCounts>;
  /** The first module's blocks that runs which agreed went through. */
  readonly blocks: BlockCount;
  /** Its lines that hold code which they did not. */
  readonly unreached: readonly LineRange[];
}

/** Plain data that survives `JSON.stringify`. */
export interface Report {
  readonly verdict: Verdict;
  /** With any of these, nothing is run. */
  readonly interfaceChanges: readonly string[];
  readonly entryPoints: readonly EntryReport[];
  readonly blocks: BlockCount;
}

export function overallVerdict(entries: readonly EntryReport[]): Verdict {
  if (entries.some(({ verdict }) => verdict === 'different')) return 'different';
  return entries.some(({ verdict }) => verdict === 'inconclusive') ? 'inconclusive' : 'same';
}

const SHOWN_CHANGES = 10;

/** A device does not say which blocks it reaches. */
const blocksText = ({ reached, total }: BlockCount): string =>
  total === 0
    ? ''
    : `, ${reached} of ${counted(total, 'block')} reached (${Math.floor((100 * reached) / total)}%)`;

function entryText(entry: EntryReport): string {
  const { name, stage, verdict, difference, reason, fault, runs, blocks, unreached } = entry;
  const head = `${name} (${stage}): ${verdict}`;
  if (difference) {
    const steered = Object.keys(difference.values).length > 0 ? ` with ${valuesText(difference.values)}` : '';
    return `${head}\n  seed ${difference.seed}${steered}: ${difference.where}\n    a: ${difference.a}\n    b: ${difference.b}`;
  }
  const missed = unreached.length > 0 && blocks.reached > 0 ? `\n  not reached: ${linesText(unreached)}` : '';
  if (reason) return `${head}\n  ${reason}${missed}`;
  const asides = [
    runs.onDevice > 0 && `${runs.onDevice} on the device`,
    runs.unfinished > 0 && `${runs.unfinished} more hit the step limit`,
    runs.refused > 0 && `${runs.refused} more could not start`,
  ].filter(Boolean);
  const open = fault ? `\n  ${counted(runs.undefined, 'other run')} had undefined results: ${fault}` : '';
  return `${head} in ${counted(runs.agreed, 'run')}${asides.length > 0 ? ` (${asides.join('; ')})` : ''}${blocksText(blocks)}${open}${missed}`;
}

/** A report as `lanewise verify` prints it. */
export function formatReport({ verdict, interfaceChanges, entryPoints, blocks }: Report): string {
  const lines = entryPoints.map(entryText);
  if (interfaceChanges.length > 0) {
    lines.push(
      'The interfaces differ:',
      ...interfaceChanges.slice(0, SHOWN_CHANGES).map((change) => `  ${change}`),
    );
    if (interfaceChanges.length > SHOWN_CHANGES)
      lines.push(`  and ${interfaceChanges.length - SHOWN_CHANGES} more`);
  } else if (verdict === 'same') {
    lines.push(
      entryPoints.length === 0
        ? 'Same interface; there is no code to run.'
        : `Same interface and results${blocksText(blocks)}.`,
    );
  }
  return `${lines.join('\n')}\n`;
}
