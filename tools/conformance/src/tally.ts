import { causeOf, messageOf } from './failures.js';

/** Counts the results of each check, and keeps the failures by cause. */
export class Tally {
  readonly #scores = new Map<string, { passed: number; total: number }>();
  readonly failures = new Map<string, string[]>();

  /** Counts a result that cannot fail the run. */
  count(check: string, passed: boolean): void {
    const score = this.#scores.get(check) ?? { passed: 0, total: 0 };
    this.#scores.set(check, { passed: score.passed + Number(passed), total: score.total + 1 });
  }

  /** `message` says what went wrong, or is undefined. */
  record(check: string, name: string, message: string | undefined): void {
    this.count(check, message === undefined);
    if (message === undefined) return;
    const cause = causeOf({ check, message });
    const group = this.failures.get(cause) ?? [];
    group.push(`${name}: ${message}`);
    this.failures.set(cause, group);
  }

  async attempt(
    check: string,
    name: string,
    work: () => Promise<string | undefined> | string | undefined,
  ): Promise<void> {
    try {
      this.record(check, name, await work());
    } catch (error) {
      this.record(check, name, messageOf(error));
    }
  }

  describeFailures(): string {
    const causes = [...this.failures].map(
      ([cause, group]) => `${group.length} × ${cause}\n${group.slice(0, 2).join('\n')}\n\n`,
    );
    return `${causes.join('')}Failures: ${[...this.failures.values()].flat().length}`;
  }

  /** The scores since the last call. */
  take(): string[] {
    const lines = [...this.#scores].map(
      ([check, { passed, total }]) => `${`${passed}/${total}`.padStart(13)}  ${check}`,
    );
    this.#scores.clear();
    return lines;
  }
}
