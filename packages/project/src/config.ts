import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inspect } from 'node:util';
import { ProjectError, readIfPresent } from './files.js';
import type { SourceConfig, SourceSettings } from './settings.js';

export const CONFIG_NAMES: readonly string[] = ['js', 'ts', 'mjs', 'mts'].map(
  (extension) => `lanewise.config.${extension}`,
);

/** The config file in a folder, if it has one. */
export function findConfig(folder: string): string | undefined {
  const found = CONFIG_NAMES.map((name) => join(folder, name)).filter((path) => existsSync(path));
  if (found.length > 1)
    throw new ProjectError(`there are both ${found.join(' and ')}; choose one with --config`);
  return found[0];
}

/** What a key's value must be, in words and as a test. */
export type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const show = (value: unknown): string =>
  inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY });

export const listOf = (items: string, accepts: Rule[1]): Rule => [
  `a list of ${items}`,
  (value) => Array.isArray(value) && value.every(accepts),
];

export const recordOf = (items: string, accepts: Rule[1]): Rule => [
  `an object of ${items}`,
  (value) => isRecord(value) && Object.values(value).every(accepts),
];

const isString = (value: unknown): boolean => typeof value === 'string';
const DEFINES = recordOf(
  'booleans, numbers and strings',
  (item) => typeof item === 'boolean' || isString(item) || Number.isFinite(item),
);

const SETTING_RULES: Readonly<Record<keyof SourceSettings, Rule>> = {
  defines: DEFINES,
  includePaths: listOf('folders', isString),
  packages: recordOf('folders', isString),
  prelude: listOf('files', isString),
  replace: recordOf('strings', isString),
  variants: recordOf('sets of defines', DEFINES[1]),
};

export const SOURCE_RULES: Readonly<Record<keyof SourceConfig, Rule>> = {
  ...SETTING_RULES,
  files: recordOf('settings, by glob', isRecord),
};

/** Refuses a key that has no rule, since ignoring it would change the output, and a value that breaks its rule. */
export function checkKeys(
  object: Record<string, unknown>,
  rules: Readonly<Record<string, Rule>>,
  where: string,
): void {
  for (const [key, value] of Object.entries(object)) {
    if (!Object.hasOwn(rules, key))
      throw new ProjectError(
        `${where} has an unknown key '${key}'; the keys are ${Object.keys(rules).join(', ')}`,
      );
    const [expected, accepts] = rules[key];
    if (value !== undefined && !accepts(value))
      throw new ProjectError(`${where}: ${key} must be ${expected}, not ${show(value)}`);
  }
}

/** The keys of a config, or of a plugin's options, that are about sources. Throws if one has a wrong value. */
export function sourceConfigOf(config: unknown, where: string): SourceConfig {
  if (!isRecord(config))
    throw new ProjectError(`${where} must export an object as its default, not ${show(config)}`);
  const own = Object.fromEntries(Object.entries(config).filter(([key]) => Object.hasOwn(SOURCE_RULES, key)));
  checkKeys(own, SOURCE_RULES, where);
  for (const [glob, settings] of Object.entries(own.files ?? {}))
    checkKeys(settings, SETTING_RULES, `${where}: files['${glob}']`);
  return own;
}

/** Runs a config file afresh, and gives its keys that are about sources. */
export async function loadSourceConfig(file: string): Promise<SourceConfig> {
  const { createJiti } = await import('jiti');
  // The command may be installed globally, where a config file could not import it.
  const virtualModules = { lanewise: { defineConfig: (config: unknown) => config } };
  const jiti = createJiti(resolve(file), { moduleCache: false, fsCache: false, virtualModules });
  const text = readIfPresent(file);
  if (text === undefined) throw new ProjectError(`cannot load ${file}: there is no such file`);
  let exports: { default?: unknown };
  try {
    // Node would keep the module that it had loaded before, so the text is evaluated.
    const options = { filename: resolve(file), async: true, forceTranspile: true };
    exports = (await jiti.evalModule(text, options)) as typeof exports;
  } catch (error) {
    throw new ProjectError(`cannot load ${file}: ${(error as Error).message}`, { cause: error });
  }
  return sourceConfigOf(exports.default ?? exports, file);
}
