import type { SourceConfig } from '@lanewise/project';

/** A plugin, as `@lanewise/pass-manager` defines it. */
export interface PluginObject {
  readonly name: string;
  readonly passes: readonly object[];
}

/** A plugin; or the name of a package or a file that exports one, alone or with its options. */
export type PluginEntry = PluginObject | string | readonly [name: string, options: object];

/** The contents of `lanewise.config.js` or `lanewise.config.ts`. Each key is a default for the flag of that name. */
export interface Config extends SourceConfig {
  readonly level?: 0 | 1 | 2 | 3 | 's';
  readonly minify?: boolean | 'all';
  readonly target?: 'wgsl' | 'spirv' | 'ir';
  readonly sourceMap?: boolean;
  readonly constants?: Readonly<Record<string, number | boolean>>;
  readonly keepNames?: readonly string[];
  readonly scratch?: readonly string[];
  readonly fastMath?: boolean;
  readonly fixUniformity?: boolean;
  readonly portable?: boolean;
  readonly passes?: readonly string[];
  readonly verifyIr?: boolean;
  readonly lint?: boolean;
  /** The device's limits, as in `requiredLimits`. `--limit` adds to them. */
  readonly limits?: Readonly<Record<string, number>>;
  readonly denyWarnings?: boolean;
  readonly plugins?: readonly PluginEntry[];
}

/** Gives a config file its types. */
export const defineConfig = (config: Config): Config => config;
