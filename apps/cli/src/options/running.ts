import { InvalidArgumentError, Option } from 'commander';
import { parseConstant } from './common.js';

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

export const deviceOption = (description: string): Option =>
  new Option('--device <device>', description).choices(['cpu', 'gpu']).default('cpu');

export const seedOption = (description: string): Option =>
  new Option('--seed <number>', description).argParser(parseWhole(0, 2 ** 31 - 1)).default(0);

export const stepLimitOption = (usual: string): Option =>
  new Option(
    '--step-limit <count>',
    `the most instructions in a run, over all invocations (default: ${usual})`,
  ).argParser(parseWhole(1));

/** `--set`, as `set`. */
export const setOption = (): Option =>
  new Option(
    '--set <name=value>',
    'give an input a value in every run, such as params.width=512 or dispatch[0]=4; repeatable',
  ).argParser(parseConstant);

export const subgroupSizeOption = (usual: string): Option =>
  new Option('--subgroup-size <size>', `invocations in a subgroup (default: ${usual})`).argParser((text) => {
    if (/^(4|8|16|32|64|128)$/.test(text)) return Number(text);
    throw new InvalidArgumentError('Give a power of two from 4 to 128.');
  });
