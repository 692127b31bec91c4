import { resolve } from 'node:path';
import type { Defines } from '@lanewise/wgsl';

/** What a shader's text depends on. `ProjectSource` in `@lanewise/wgsl` says what each means. */
export interface SourceSettings {
  readonly defines?: Defines | undefined;
  readonly includePaths?: readonly string[] | undefined;
  readonly packages?: Readonly<Record<string, string>> | undefined;
  readonly prelude?: readonly string[] | undefined;
  readonly replace?: Readonly<Record<string, string>> | undefined;
  /** Named sets of defines, each of which goes over `defines`. */
  readonly variants?: Readonly<Record<string, Defines>> | undefined;
}

/** The keys of a config file that are about sources. */
export interface SourceConfig extends SourceSettings {
  /** Further settings for the files that match each glob. */
  readonly files?: Readonly<Record<string, SourceSettings>> | undefined;
}

export type Settings = { readonly [Key in keyof SourceSettings]-?: NonNullable<SourceSettings[Key]> };

/** Joins layers of settings, whose paths start from their own folders. A later layer wins, and is searched first. */
export function mergeSettings(
  layers: readonly (readonly [settings: SourceSettings, folder: string])[],
): Settings {
  let merged: Settings = {
    defines: {},
    includePaths: [],
    packages: {},
    prelude: [],
    replace: {},
    variants: {},
  };
  for (const [
    { defines, includePaths = [], packages = {}, prelude = [], replace, variants },
    folder,
  ] of layers) {
    const placed = (path: string): string => resolve(folder, path);
    merged = {
      defines: { ...merged.defines, ...defines },
      includePaths: [...includePaths.map(placed), ...merged.includePaths],
      packages: {
        ...merged.packages,
        ...Object.fromEntries(Object.entries(packages).map(([name, path]) => [name, placed(path)])),
      },
      prelude: [...merged.prelude, ...prelude.map(placed)],
      replace: { ...merged.replace, ...replace },
      variants: { ...merged.variants, ...variants },
    };
  }
  return merged;
}
