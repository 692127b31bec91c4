const GROUPED = new Intl.NumberFormat('en-US');

export const grouped = (value: number): string => GROUPED.format(value);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const signed = (value: number): string =>
  `${value < 0 ? '−' : value > 0 ? '+' : ''}${grouped(Math.abs(value))}`;

/** A browser's clock moves in steps of about 0.1 ms. */
export const duration = (milliseconds: number): string =>
  milliseconds < 0.05 ? '<0.1 ms' : `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;

export const classes = (...names: readonly (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));
