export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return low + (high - low) * (place % 1);
}

export interface Gain {
  readonly median: number;
  readonly low: number;
  readonly high: number;
}

/** With fewer rounds, not even the least and the greatest ratio make a 99% interval. */
export const MIN_ROUNDS = 8;
const Z_99 = 2.576;

/**
 * How many times faster `samples` are than `baseline`. Each is paired with the one from its own round, which cancels
 * drift. The interval is the sign test's, which assumes nothing about the shape of the noise.
 */
export function gainOver(baseline: readonly number[], samples: readonly number[]): Gain {
  const ratios = samples
    .map((sample, round) => (sample === baseline[round] ? 1 : baseline[round] / Math.max(sample, 1e-6)))
    .sort((a, b) => a - b);
  const { length } = ratios;
  const outside = Math.max(0, Math.floor((length - Z_99 * Math.sqrt(length) - 1) / 2));
  return { median: quantile(ratios, 0.5), low: ratios[outside], high: ratios[length - 1 - outside] };
}

/** A smaller gain can come from where code happens to lie in memory, however often it is measured. */
const LEAST_GAIN = 1.01;
/** Timing goes on while a rival may be better by more than this. */
const TOLERANCE = 1.02;

export const isBeyondNoise = ({ low }: Gain): boolean => low > LEAST_GAIN;
export const isRuledOut = ({ high }: Gain): boolean => high < TOLERANCE;
