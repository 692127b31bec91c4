import type { Settings } from './section.js';

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(sum(values.map(Math.log)) / values.length);

/** Milliseconds on a clock. CPU time counts every thread of the process, and barely feels other processes. */
export function now(clock: Settings['clock']): number {
  if (clock === 'wall') return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function timeOnce(clock: Settings['clock'], work: () => unknown): Promise<number> {
  const start = now(clock);
  await work();
  return now(clock) - start;
}

/** Runs the contenders in turn, round after round, so that noise falls on all alike. Gives each one's median. */
export async function race<Name extends string>(
  { clock, rounds }: Pick<Settings, 'clock' | 'rounds'>,
  contenders: Record<Name, () => unknown>,
  warmUps = 3,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, work]) => ({
    name,
    work,
    samples: [] as number[],
  }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { work, samples } of entries) {
      const time = await timeOnce(clock, work);
      if (round >= 0) samples.push(time);
    }
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, median(samples)])) as Record<
    Name,
    number
  >;
}

/** Passes over a corpus until V8 has optimised nearly all that a compiler runs. */
const WARM_UP_PASSES = 10;

/**
 * The median milliseconds of each contender on each input. A round takes every input once, as a user would, so
 * that no input is timed straight after itself.
 */
export async function raceOnEach<Input>(
  { clock, rounds }: Pick<Settings, 'clock' | 'rounds'>,
  inputs: readonly Input[],
  contenders: readonly ((input: Input) => unknown)[],
): Promise<number[][]> {
  const samples = contenders.map(() => inputs.map((): number[] => []));
  for (let round = -WARM_UP_PASSES; round < rounds; round++) {
    for (const [contender, work] of contenders.entries()) {
      for (const [index, input] of inputs.entries()) {
        const time = await timeOnce(clock, () => work(input));
        if (round >= 0) samples[contender][index].push(time);
      }
    }
  }
  return samples.map((byInput) => byInput.map(median));
}
