import { existsSync } from 'node:fs';

export const CONFIG_NAMES = ['js', 'ts', 'mjs', 'mts'].map((extension) => `lanewise.config.${extension}`);

/** The config files in the current folder. */
export const findConfigs = (): string[] => CONFIG_NAMES.filter((name) => existsSync(name));
