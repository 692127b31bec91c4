import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Plugin } from '@lanewise/compiler';
import type { Config } from './config.js';
import { UsageError } from './exit.js';
import { formatOfName } from './input.js';

/** The flags that a config file can stand in for, and those that say what to load. */
export interface ProjectFlags extends Omit<Config, 'constants' | 'minify' | 'plugins'> {
  constant?: Readonly<Record<string, number | boolean>>;
  minify?: boolean;
  'minify=all'?: boolean;
  output?: string;
  plugin?: string[];
  config?: string | false;
}

/** Flags with the config file's values filled in and the plugins loaded. */
export type Settled<Flags> = Flags & { plugins?: readonly Plugin[] };

export const CONFIG_NAMES = ['js', 'ts', 'mjs', 'mts'].map((extension) => `lanewise.config.${extension}`);

function findConfig(): string | undefined {
  const found = CONFIG_NAMES.filter((name) => existsSync(name));
  if (found.length > 1)
    throw new UsageError(`there are both ${found.join(' and ')}; choose one with --config`);
  return found[0];
}

/** Fills in what the flags leave unsaid from the config file, and loads the plugins of both. */
export async function settle<Flags extends ProjectFlags>(flags: Flags): Promise<Settled<Flags>> {
  const file = flags.config === false ? undefined : (flags.config ?? findConfig());
  if (file === undefined && flags.plugin === undefined) return flags;
  const { readConfig } = await import('./plugins/config-file.js');
  const { loadPlugins } = await import('./plugins/load.js');
  const config = file === undefined ? {} : await readConfig(file);
  const { constants, minify, level, passes, target, sourceMap, plugins: _, ...plain } = config;
  const plugins = await loadPlugins(config, dirname(file ?? '.'), flags.plugin ?? []);
  // An output's name is as good as `--target`, and `-O` asks for a level's passes.
  const chosenTarget = flags.target ?? formatOfName(flags.output ?? '') ?? target;
  return {
    ...plain,
    ...flags,
    level: flags.level ?? level,
    passes: flags.passes ?? (flags.level === undefined ? passes : undefined),
    target: chosenTarget,
    sourceMap: flags.sourceMap ?? (sourceMap && (chosenTarget ?? 'wgsl') === 'wgsl'),
    constant: { ...constants, ...flags.constant },
    minify: flags.minify ?? minify === true,
    'minify=all': flags['minify=all'] ?? (!flags.minify && minify === 'all'),
    plugins: plugins.length > 0 ? plugins : undefined,
  };
}
