import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'smol-toml';
import { isRecord } from './config.js';
import { ProjectError, readIfPresent } from './files.js';

/** What linking needs of a `wesl.toml`: https://github.com/wgsl-tooling-wg/wesl-spec/blob/main/WeslToml.md */
export interface Manifest {
  readonly folder: string;
  /** The folder of `package::`. */
  readonly root: string;
  /** By the name that shaders use: the name of an npm package, or a folder. */
  readonly dependencies: ReadonlyMap<string, { readonly package?: string; readonly path?: string }>;
}

export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, 'wesl.toml');
  const text = readIfPresent(path);
  if (text === undefined) return undefined;
  let table: Record<string, unknown>;
  try {
    table = parse(text);
  } catch (error) {
    throw new ProjectError(`cannot read ${path}: ${(error as Error).message}`, { cause: error });
  }
  // Earlier editions have no `[package]` table, and the first called the root `weslRoot`.
  const own = isRecord(table.package) ? table.package : table;
  const root = own.root ?? own.weslRoot ?? (existsSync(join(folder, 'shaders')) ? 'shaders' : '.');
  if (typeof root !== 'string') throw new ProjectError(`${path}: root must be the name of a folder`);
  const dependencies = Object.entries(isRecord(table.dependencies) ? table.dependencies : {}).map(
    ([name, entry]) => {
      if (isRecord(entry) && [entry.package, entry.path].every((value) => typeof (value ?? '') === 'string'))
        return [name, entry] as const;
      throw new ProjectError(
        `${path}: the dependency ${name} must be {}, { package = "name" } or { path = "folder" }`,
      );
    },
  );
  return {
    folder,
    root: resolve(folder, root.replace(/[^/]*\.w[eg]sl$/, '')),
    dependencies: new Map(dependencies),
  };
}
