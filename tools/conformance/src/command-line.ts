import { InvalidArgumentError } from 'commander';

/** Parses a whole-number option. */
export function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

/** Makes the parser of an option that takes some of `choices`, separated by commas. */
export function listOf<T extends string>(choices: readonly T[]): (text: string) => T[] {
  return (text) =>
    text.split(',').map((item) => {
      const choice = choices.find((known) => known === item);
      if (choice === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
      return choice;
    });
}
