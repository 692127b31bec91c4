import { compile, readSource } from '@lanewise/compiler';
import { printModule } from '@lanewise/ir';
import { diffArrays } from 'diff';
import type { Source, Tuning } from '../state/state.js';
import { optionsOf, stepsOf } from './options.js';
import { rememberLast } from './remember.js';

export interface Step {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Absent if it is switched off. */
  readonly milliseconds?: number;
  readonly changed?: boolean;
  /** How many lines of IR it added, less those that it removed. */
  readonly growth?: number;
}

export interface Pipeline {
  readonly steps: readonly Step[];
  /** Whether the output comes from a second try with fewer passes, since these made it longer than the input. */
  readonly wasRetried: boolean;
}

export interface Diff {
  /** Each line starts with `+`, `-`, a space, or `@` where unchanged lines are left out. */
  readonly text: string;
  readonly added: number;
  readonly removed: number;
  /** False if matching lines took too long, and so the whole text is shown as replaced. */
  readonly isMinimal: boolean;
}

const CONTEXT_LINES = 3;
const DIFF_TIMEOUT = 4000;

const linesOf = (text: string): string[] => text.trimEnd().split('\n');

const trace = rememberLast((source, tuning: Tuning) => {
  const options = optionsOf(tuning);
  const all = stepsOf(tuning.level);
  const waiting = all.filter(({ id }) => !tuning.off.includes(id));
  const runs = new Map<string, Partial<Step> & { before: string; after: string }>();
  // Compiling first also warms the passes up, so that their times are not those of the JIT.
  const output = compile(source, options).code;
  let text = printModule(readSource(source, { target: 'wgsl' }).module);
  const { code } = compile(source, {
    ...options,
    passes: waiting.map(({ pass }) => pass),
    onPass({ name, milliseconds, changed, module }): void {
      const before = text;
      if (changed) text = printModule(module);
      // The compiler adds passes of its own that an input needs.
      if (waiting[runs.size]?.pass.name !== name) return;
      const growth = changed ? linesOf(text).length - linesOf(before).length : 0;
      runs.set(waiting[runs.size].id, { milliseconds, changed, growth, before, after: text });
    },
  });
  const steps = all.map(({ id, pass: { name, summary } }): Step => {
    const { milliseconds, changed, growth } = runs.get(id) ?? {};
    return { id, name, summary, milliseconds, changed, growth };
  });
  return { steps, runs, wasRetried: output !== code };
});

export function pipeline(source: Source, tuning: Tuning): Pipeline {
  const { steps, wasRetried } = trace(source, tuning);
  return { steps, wasRetried };
}

/** Printing numbers values and blocks in order, so removing one renames all that follow. */
const withoutNumbers = (line: string): string => line.replace(/%\d+|\bb\d+\b|(%\w+)\.\d+/g, '$1');

function diffLines(
  before: string[],
  after: string[],
  keyOf: (line: string) => string,
  isWhole: boolean,
): Diff {
  const ids = new Map<string, number>();
  const idOf = (line: string): number => {
    const key = keyOf(line);
    if (!ids.has(key)) ids.set(key, ids.size);
    return ids.get(key) as number;
  };
  const found = diffArrays(before.map(idOf), after.map(idOf), { timeout: DIFF_TIMEOUT });
  const changes = found ?? [
    { count: before.length, added: false, removed: true },
    { count: after.length, added: true, removed: false },
  ];
  const lines: string[] = [];
  const show = (sign: string, text: string[], from: number, to: number): void => {
    for (let at = from; at < to; at++) lines.push(`${sign} ${text[at]}`);
  };
  let [left, right, added, removed] = [0, 0, 0, 0];
  for (const [index, { count, ...change }] of changes.entries()) {
    if (change.removed) {
      show('-', before, left, left + count);
      removed += count;
    } else if (change.added) {
      show('+', after, right, right + count);
      added += count;
    } else {
      const head = index === 0 ? 0 : CONTEXT_LINES;
      const tail = index === changes.length - 1 ? 0 : CONTEXT_LINES;
      const hidden = count - head - tail;
      if (isWhole || changes.length === 1 || hidden < 2) show(' ', after, right, right + count);
      else {
        show(' ', after, right, right + head);
        lines.push(`@ ${hidden} unchanged lines`);
        show(' ', after, right + count - tail, right + count);
      }
    }
    if (!change.added) left += count;
    if (!change.removed) right += count;
  }
  return { text: lines.join('\n'), added, removed, isMinimal: found !== undefined };
}

/** What one step did to the IR. Unless `isExact`, a line in which only numbering changed counts as unchanged. */
export function passDiff(
  source: Source,
  tuning: Tuning,
  id: string,
  isExact: boolean,
  isWhole: boolean,
): Diff {
  const run = trace(source, tuning).runs.get(id);
  if (!run) return { text: '', added: 0, removed: 0, isMinimal: true };
  const [before, after] = [run.before, run.after].map(linesOf);
  const loose = isExact ? undefined : diffLines(before, after, withoutNumbers, isWhole);
  return loose && loose.added + loose.removed > 0 ? loose : diffLines(before, after, String, isWhole);
}
