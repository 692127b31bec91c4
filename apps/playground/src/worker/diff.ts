import { diffArrays } from 'diff';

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

/** Compares two texts of IR. Unless `isExact`, a line in which only numbering changed counts as unchanged. */
export function diffIr(before: string, after: string, isExact: boolean, isWhole: boolean): Diff {
  const [left, right] = [before, after].map((text) => text.trimEnd().split('\n'));
  const loose = isExact ? undefined : diffLines(left, right, withoutNumbers, isWhole);
  return loose && loose.added + loose.removed > 0 ? loose : diffLines(left, right, String, isWhole);
}
