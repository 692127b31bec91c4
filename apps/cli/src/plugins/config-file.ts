import { resolve } from 'node:path';
import { inspect } from 'node:util';
import type { Config } from '../config.js';
import { UsageError } from '../exit.js';
import { formats } from '../input.js';
import { levels } from '../levels.js';
import { importDefault } from './import.js';

type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const show = (value: unknown): string => inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY });

const oneOf = (...choices: readonly unknown[]): Rule => [
  `one of ${choices.map(show).join(', ')}`,
  (value) => choices.includes(value),
];

const listOf = (items: string, accepts: Rule[1]): Rule => [
  `a list of ${items}`,
  (value) => Array.isArray(value) && value.every(accepts),
];

const SWITCH = oneOf(true, false);
const NAMES = listOf('names', (item) => typeof item === 'string');

const RULES: Record<keyof Config, Rule> = {
  level: oneOf(...levels),
  minify: oneOf(true, false, 'all'),
  target: oneOf(...formats),
  sourceMap: SWITCH,
  constants: [
    'an object of numbers and booleans',
    (value) =>
      isRecord(value) &&
      Object.values(value).every((item) => typeof item === 'boolean' || Number.isFinite(item)),
  ],
  keepNames: NAMES,
  scratch: NAMES,
  fastMath: SWITCH,
  fixUniformity: SWITCH,
  portable: SWITCH,
  passes: NAMES,
  verifyIr: SWITCH,
  lint: SWITCH,
  limits: [
    'an object of whole numbers',
    (value) => isRecord(value) && Object.values(value).every(Number.isInteger),
  ],
  denyWarnings: SWITCH,
  // A plugin's own shape is checked with the rest of them.
  plugins: listOf(
    'plugins, names and [name, options] pairs',
    (item) => !Array.isArray(item) || (item.length === 2 && typeof item[0] === 'string' && isRecord(item[1])),
  ),
};

/** Runs a config file. A key that this version does not know is refused, since ignoring it would change the output. */
export async function readConfig(file: string): Promise<Config> {
  const config = await importDefault(resolve(file), '.', file);
  if (!isRecord(config))
    throw new UsageError(`${file} must export an object as its default, not ${show(config)}`);
  for (const [key, value] of Object.entries(config)) {
    if (!Object.hasOwn(RULES, key)) {
      throw new UsageError(
        `${file} has an unknown key '${key}'; the keys are ${Object.keys(RULES).join(', ')}`,
      );
    }
    const [expected, accepts] = RULES[key as keyof Config];
    if (value !== undefined && !accepts(value)) {
      throw new UsageError(`${file}: ${key} must be ${expected}, not ${show(value)}`);
    }
  }
  return config;
}
