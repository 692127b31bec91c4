import { resolve } from 'node:path';
import {
  checkKeys,
  isRecord,
  listOf,
  type Rule,
  SOURCE_RULES,
  show,
  sourceConfigOf,
} from '@lanewise/project';
import type { Config } from '../config.js';
import { formats } from '../input/file.js';
import { levels } from '../options/levels.js';
import { importDefault } from './import.js';

const oneOf = (...choices: readonly unknown[]): Rule => [
  `one of ${choices.map(show).join(', ')}`,
  (value) => choices.includes(value),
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
  ...SOURCE_RULES,
};

/** Runs a config file, and checks every key. */
export async function readConfig(file: string): Promise<Config> {
  const config = await importDefault(resolve(file), '.', file);
  sourceConfigOf(config, file);
  checkKeys(config as Record<string, unknown>, RULES, file);
  return config as Config;
}
