import type { Level, Plugin } from '@lanewise/compiler';
import type { Command } from 'commander';
import type { Config } from './config.js';
import { findConfigs } from './config-names.js';
import { UsageError } from './exit.js';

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

/** Adds `--plugin`, `--config` and `--no-config`. */
export function addProjectOptions(command: Command): Command {
  return command
    .optionsGroup('Plugins and configuration:')
    .option(
      '--plugin <name[=json]>',
      'load a plugin from a package or a file, with options as JSON; repeatable',
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option('--config <file>', 'read defaults from this file (default: lanewise.config.js or .ts)')
    .option('--no-config', 'read no config file');
}

/** The flags without the default level, which must not win over a config file's. */
export function givenFlags<Flags extends { level?: Level }>(flags: Flags, command: Command): Flags {
  return command.getOptionValueSource('level') === 'default' ? { ...flags, level: undefined } : flags;
}

function findConfig(): string | undefined {
  const found = findConfigs();
  if (found.length > 1)
    throw new UsageError(`there are both ${found.join(' and ')}; choose one with --config`);
  return found[0];
}

/** Applies the config file and loads the plugins. With neither, it loads no code at all. */
export async function settle<Flags extends ProjectFlags>(flags: Flags): Promise<Settled<Flags>> {
  const file = flags.config === false ? undefined : (flags.config ?? findConfig());
  if (file === undefined && flags.plugin === undefined) return flags;
  return (await import('./plugins/apply.js')).applyProject(flags, file);
}
