import { markdownTable } from 'markdown-table';
import { type Failure, Failures } from './failures.js';
import type { Findings } from './output-checks.js';

interface Score {
  passed: number;
  total: number;
}

/** Counts passes for each suite, configuration and check, and keeps the failures. */
export class Scoreboard {
  readonly failures = new Failures();
  readonly #rows = new Map<string, Map<string, Score>>();

  /** Counts a result that cannot fail the run by itself. */
  tally(row: string, check: string, passed: boolean): Score {
    const scores = this.#rows.get(row) ?? new Map<string, Score>();
    this.#rows.set(row, scores);
    const score = scores.get(check) ?? { passed: 0, total: 0 };
    scores.set(check, score);
    score.total++;
    if (passed) score.passed++;
    return score;
  }

  record(
    suite: string,
    subject: Omit<Failure, 'check' | 'message'>,
    findings: Findings,
    row = subject.flags,
  ): void {
    for (const [check, message] of Object.entries(findings)) {
      this.tally(`${suite} ${row}`, check, message === undefined);
      if (message !== undefined)
        this.failures.add({ ...subject, name: `${suite}/${subject.name}`, check, message });
    }
  }

  /** The rows counted since the last call, as Markdown: one table for each run of rows with the same first check. */
  takeTables(): string {
    const tables = new Map<string, [string, Map<string, Score>][]>();
    for (const [row, scores] of this.#rows) {
      const [first] = scores.keys();
      tables.set(first, [...(tables.get(first) ?? []), [row, scores]]);
    }
    this.#rows.clear();
    return [...tables.values()].map(tableOf).join('\n\n');
  }
}

function tableOf(rows: [string, Map<string, Score>][]): string {
  const checks = [...new Set(rows.flatMap(([, scores]) => [...scores.keys()]))];
  const cell = (score: Score | undefined): string => (score ? `${score.passed}/${score.total}` : '');
  return markdownTable(
    [
      ['', ...checks],
      ...rows.map(([row, scores]) => [row, ...checks.map((check) => cell(scores.get(check)))]),
    ],
    { align: ['l', ...checks.map(() => 'r')] },
  );
}
