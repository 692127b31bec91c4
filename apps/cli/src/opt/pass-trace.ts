import type { CompileOptions } from '@lanewise/compiler';
import { printModule } from '@lanewise/ir';
import { numberTable } from '../output/table.js';

/** `--print-after` and `--time-passes`: what the passes did, on stderr. */
export class PassTrace {
  readonly #printAfter: readonly string[];
  readonly #times = new Map<string, { runs: number; changes: number; milliseconds: number }>();

  constructor(printAfter: readonly string[]) {
    this.#printAfter = printAfter;
  }

  readonly onPass: NonNullable<CompileOptions['onPass']> = ({ name, milliseconds, changed, module }) => {
    const time = this.#times.get(name) ?? { runs: 0, changes: 0, milliseconds: 0 };
    this.#times.set(name, time);
    time.runs++;
    time.changes += Number(changed);
    time.milliseconds += milliseconds;
    if (this.#printAfter.includes(name) || this.#printAfter.includes('all')) {
      process.stderr.write(`// After ${name}${changed ? '' : ' (no change)'}\n${printModule(module)}\n`);
    }
  };

  /** The passes that `--print-after` names and that have not run. */
  neverRan(): string[] {
    return this.#printAfter.filter((name) => name !== 'all' && !this.#times.has(name));
  }

  /** A table of the passes in the order they first ran. */
  timeTable(totalMilliseconds: number): string {
    const rows = [['Pass', 'Runs', 'Changed', 'ms']];
    let outside = totalMilliseconds;
    for (const [name, { runs, changes, milliseconds }] of this.#times) {
      rows.push([name, String(runs), String(changes), milliseconds.toFixed(2)]);
      outside -= milliseconds;
    }
    rows.push(
      ['(reading and writing)', '', '', outside.toFixed(2)],
      ['Total', '', '', totalMilliseconds.toFixed(2)],
    );
    return numberTable(rows, 9);
  }
}
