import { dirname } from 'node:path';
import type { Plugin } from '@lanewise/compiler';
import { SOURCE_RULES, type SourceConfig } from '@lanewise/project';
import type { Config } from '../config.js';
import { formatOfName } from '../input/file.js';
import { configFileOf } from '../input/read.js';
import type { SourceFlags } from './source.js';

/** The flags that a config file can stand in for, and those that say what to load. */
export interface ProjectFlags
  extends SourceFlags,
    Omit<Config, 'constants' | 'minify' | 'plugins' | keyof SourceConfig> {
  constant?: Readonly<Record<string, number | boolean>>;
  minify?: boolean;
  'minify=all'?: boolean;
  output?: string;
  plugin?: string[];
}

/** Flags with the config file's values filled in and the plugins loaded. */
export type Settled<Flags> = Flags & { plugins?: readonly Plugin[] };

export const minifyOf = (flags: ProjectFlags): Config['minify'] =>
  flags['minify=all'] ? 'all' : flags.minify;

/** Fills in what the flags leave unsaid from the config file, and loads the plugins of both. */
export async function settle<Flags extends ProjectFlags>(flags: Flags): Promise<Settled<Flags>> {
  const file = configFileOf(flags);
  if (file === undefined && flags.plugin === undefined) return flags;
  const { readConfig } = await import('../plugins/config-file.js');
  const { loadPlugins } = await import('../plugins/load.js');
  const config = file === undefined ? {} : await readConfig(file);
  const { constants, minify, level, passes, target, sourceMap, plugins: _, ...rest } = config;
  // The keys about sources have paths that start from the config's folder, so the project reads those itself.
  const plain = Object.fromEntries(Object.entries(rest).filter(([key]) => !Object.hasOwn(SOURCE_RULES, key)));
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
