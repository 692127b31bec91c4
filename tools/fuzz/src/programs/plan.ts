import { builtinPasses } from '@lanewise/compiler';
import { type Configuration, optionNames, standardConfigurations, withOption } from '@lanewise/conformance';
import { Random } from '@lanewise/oracles';
import type { Program } from './grammar/program.js';

/** One text to run: the original when there are no options. */
export interface Variant {
  options?: Configuration;
  onDevice: boolean;
}

export interface Effort {
  /** How many configurations each program is compiled in. */
  configurations: number;
  /** How many of its texts also run on lavapipe, where one run costs more than all the rest. */
  deviceRuns: number;
  /** Only the programs whose seed is a multiple of this run there. */
  deviceEvery?: number;
}

export const quickEffort: Effort = { configurations: 3, deviceRuns: 1 };
/** Every level and kind of minifying, half of them with an option, and two pass orders. */
export const fullEffort: Effort = { configurations: standardConfigurations.length + 2, deviceRuns: Infinity };

function randomPasses(random: Random): Configuration {
  const names = builtinPasses.map(({ name }) => name);
  const passes = Array.from({ length: random.between(1, 14) }, () => random.pick(names));
  return { passes, minify: random.chance(0.1) };
}

/** What to try on a program. It depends on the seed alone, so a failure can be run again by itself. */
export function planFor({ seed, constants, source }: Program, effort: Effort): Variant[] {
  const random = new Random(~seed);
  const levels = random.shuffled(standardConfigurations);
  // The two strongest levels take turns at going first.
  const strongest = standardConfigurations.filter(({ level }) => level === 2 + (seed & 1));
  const [first, ...others] = new Set([...strongest, ...levels]);
  const specialised = Object.keys(constants).length > 0 && random.chance(0.4);
  // A program's own constants stand in for the option of that name, which would take the defaults.
  const options = random.shuffled(optionNames.filter((name) => name !== 'constants'));
  const varied = others.map((base, index) =>
    index % 2 === 0 ? withOption(base, options[index], source) : base,
  );
  const order = [{ ...first, ...(specialised && { constants }) }, randomPasses(random), ...varied];
  while (order.length < effort.configurations) order.push(randomPasses(random));

  const texts = [undefined, ...order.slice(0, effort.configurations)];
  const deviceRuns = seed % (effort.deviceEvery ?? 1) === 0 ? effort.deviceRuns : 0;
  const onDevice = new Set(random.shuffled(texts).slice(0, deviceRuns));
  return texts.map((options) => ({ options, onDevice: onDevice.has(options) }));
}
