import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CompileError, InternalError } from '@lanewise/compiler';

export interface Failure {
  /** The case, such as `apps/three/sky-frag.wgsl`. */
  name: string;
  flags: string;
  /** What should have held. */
  check: string;
  message: string;
  input: string;
  output?: string;
}

/** What is left of a message without its names, numbers and quoted code, so that one cause makes one group. */
export function causeOf({ check, message }: Pick<Failure, 'check' | 'message'>): string {
  const gist = message
    .trim()
    .split('\n')[0]
    .replace(/'[^']*'|`[^`]*`|"[^"]*"|[%@][\w.]+/g, '_')
    .replace(/-?\b\d[\w.+]*/g, 'N');
  return `${check}: ${gist.slice(0, 160)}`;
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const origin = error.cause instanceof Error ? error.cause : error;
  const frames = (origin.stack ?? '').split('\n').filter((line) => line.startsWith('    at '));
  return [error.message, ...frames.slice(0, 6)].join('\n');
}

/** Whether the compiler turned its input down. An `InternalError` is a `CompileError` too, but it is a crash. */
export const isRefusal = (error: unknown): error is CompileError =>
  error instanceof CompileError && !(error instanceof InternalError);

/** The first word that differs, or undefined. */
export function difference(expected: ArrayLike<number>, actual: ArrayLike<number>): string | undefined {
  const at = Array.from(expected).findIndex((word, index) => word !== actual[index]);
  return at < 0 ? undefined : `word ${at} is ${actual[at]}, not ${expected[at]}`;
}

const FILES_PER_GROUP = 50;

/** Failures grouped by cause, the commonest first and the smallest input first within each. */
export class Failures {
  readonly #groups = new Map<string, Failure[]>();
  count = 0;

  add(failure: Failure): void {
    const cause = causeOf(failure);
    const group = this.#groups.get(cause) ?? [];
    this.#groups.set(cause, group);
    group.push(failure);
    this.count++;
  }

  groups(): [cause: string, failures: Failure[]][] {
    for (const group of this.#groups.values()) group.sort((a, b) => a.input.length - b.input.length);
    return [...this.#groups].sort(([, a], [, b]) => b.length - a.length);
  }

  /** Writes a numbered folder for each cause, by default in a new temporary one, and returns a summary that points into them. */
  write(folder = mkdtempSync(join(tmpdir(), 'lanewise-failures-'))): string {
    const summaries = this.groups().map(([cause, group], index) => {
      const place = join(folder, String(index + 1));
      mkdirSync(place, { recursive: true });
      const listing = group.map(
        ({ name, flags, message }, rank) => `[${rank}] ${name} ${flags}\n${message}\n`,
      );
      writeFileSync(join(place, 'failures.txt'), listing.join('\n'));
      group.slice(0, FILES_PER_GROUP).forEach(({ input, output }, rank) => {
        writeFileSync(join(place, `${rank}.in.wgsl`), input);
        if (output !== undefined) writeFileSync(join(place, `${rank}.out.wgsl`), output);
      });
      const [{ name, flags }] = group;
      return `${group.length} × ${cause}\n    ${name} ${flags}: ${join(place, '0.in.wgsl')}`;
    });
    return summaries.join('\n');
  }
}
