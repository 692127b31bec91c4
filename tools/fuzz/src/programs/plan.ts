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
  /** Whether every configuration expects uniforms or coarsens. Otherwise one does, in half of the programs. */
  kernels?: boolean;
}

export const quickEffort: Effort = { configurations: 3, deviceRuns: 1 };
/** Every level and kind of minifying, half of them with an option, and two pass orders. */
export const fullEffort: Effort = { configurations: standardConfigurations.length + 2, deviceRuns: Infinity };

function randomPasses(random: Random): Configuration {
  const names = builtinPasses.map(({ name }) => name);
  const passes = Array.from({ length: random.between(1, 14) }, () => random.pick(names));
  return { passes, minify: random.chance(0.1) };
}

/** The program's uniforms, or with one word changed, or both as two cases. */
function randomExpectation(random: Random, { buffers }: Program): Configuration['expect'] {
  const right = { params: buffers[2] };
  const word = random.below(buffers[2].length);
  const wrong = {
    params: buffers[2].with(word, random.pick([0, buffers[2][word] + 1, buffers[2][word] ^ (2 ** 31)])),
  };
  return random.pick([right, right, wrong, [wrong, right]]);
}

/** The `turn`th configuration that specialises, coarsens or does both. */
function kernelConfiguration(random: Random, program: Program, turn: number): Configuration {
  const level = random.pick([0, 1, 2, 2, 3, 3, 3, 3] as const);
  const factors = [2, 4, 8].filter((factor) => factor <= program.features.lanes);
  const coarsens = factors.length > 0 && !program.features.subgroups && turn % 3 !== 0;
  return {
    level,
    ...(coarsens && { coarsen: random.pick(factors) }),
    ...((!coarsens || random.chance(0.5)) && { expect: randomExpectation(random, program) }),
  };
}

/** What to try on a program. It depends on the seed alone, so a failure can be run again by itself. */
export function planFor(program: Program, effort: Effort): Variant[] {
  const { seed, constants, source } = program;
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
  const usual = [{ ...first, ...(specialised && { constants }) }, randomPasses(random), ...varied];
  const kernel = (turn: number): Configuration => kernelConfiguration(random, program, turn);
  const order = effort.kernels
    ? Array.from({ length: effort.configurations }, (_, turn) => kernel(seed + turn))
    : usual.toSpliced(2, 0, ...(seed & 2 ? [kernel(seed >> 2)] : []));
  while (order.length < effort.configurations) order.push(randomPasses(random));

  const texts = [undefined, ...order.slice(0, effort.configurations)];
  const deviceRuns = seed % (effort.deviceEvery ?? 1) === 0 ? effort.deviceRuns : 0;
  const onDevice = new Set(random.shuffled(texts).slice(0, deviceRuns));
  return texts.map((options) => ({ options, onDevice: onDevice.has(options) }));
}
