/** Checks on the fields of a job. Each names the field at fault. */

/** A job file is malformed, or does not fit its shader. */
export class JobError extends Error {
  override readonly name = 'JobError';
}

/** The most bytes in all the buffers of a job. */
export const MAX_JOB_BYTES = 2 ** 28;

export const COMPARISONS = ['none', 'exact', 'close', 'sorted'] as const;
export type Comparison = (typeof COMPARISONS)[number];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  !ArrayBuffer.isView(value) &&
  !(value instanceof ArrayBuffer);

export function refuse(path: string, expected: string, found: unknown): never {
  if (found === undefined) throw new JobError(`${path} is missing; it must be ${expected}`);
  const shown = Array.isArray(found)
    ? `a list of ${found.length}`
    : found && typeof found === 'object'
      ? 'an object'
      : typeof found === 'string'
        ? JSON.stringify(found)
        : String(found);
  throw new JobError(`${path} must be ${expected}, but is ${shown.slice(0, 40)}`);
}

export function objectAt(path: string, value: unknown, keys?: readonly string[]): Record<string, unknown> {
  if (!isRecord(value)) refuse(path, 'an object', value);
  const stray = Object.keys(value).find((key) => keys && !keys.includes(key));
  if (stray !== undefined)
    throw new JobError(`${path} has no field ${JSON.stringify(stray)}; its fields are ${keys?.join(', ')}`);
  return value;
}

export function numberAt(path: string, value: unknown, low: number, high: number, isWhole = true): number {
  if (typeof value === 'number' && value >= low && value <= high && (!isWhole || Number.isInteger(value)))
    return value;
  return refuse(path, `${isWhole ? 'an integer' : 'a number'} from ${low} to ${high}`, value);
}

export function choiceAt<const T extends string>(
  path: string,
  value: unknown,
  choices: readonly T[],
  more = '',
): T {
  return (
    choices.find((choice) => choice === value) ??
    refuse(path, `one of ${choices.map((choice) => `"${choice}"`).join(', ')}${more}`, value)
  );
}
