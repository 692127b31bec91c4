import { InvalidArgumentError } from 'commander';

/** The parser of an option that may be repeated. */
export const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Parses a list that may be given with commas, by repeating its option, or both. */
export function parseList(text: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...text
      .split(',')
      .map((item) => item.trim())
      .filter((item) => item !== ''),
  ];
}

export function parseConstant(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, literal] = /^([^=]+)=(.*\S.*)$/.exec(text) ?? [];
  const value = literal === 'true' ? 1 : literal === 'false' ? 0 : Number(literal);
  if (!Number.isFinite(value)) {
    throw new InvalidArgumentError(
      'Write name=value, where the value is a number with no suffix, true or false.',
    );
  }
  return { ...earlier, [name]: value };
}

/** Makes the parser of a whole number in a range. It takes `1e9` too. */
export function parseWhole(low: number, high: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d/.test(text) ? Number(text) : Number.NaN;
    if (Number.isInteger(value) && value >= low && value <= high) return value;
    throw new InvalidArgumentError(
      `Give a whole number ${high === Number.MAX_SAFE_INTEGER ? `of at least ${low}` : `from ${low} to ${high}`}.`,
    );
  };
}
