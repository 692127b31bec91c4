import type { SourceSet } from '@lanewise/ir';

/** `false` is as good as absent. Any other value makes a condition true. */
export type Defines = Readonly<Record<string, boolean | number | string>>;

/**
 * A shader with its surroundings. Unlike a plain string, its text may use WESL and line directives.
 * Paths have `/` between their parts, and are either all absolute or all relative to one folder.
 */
export interface ProjectSource {
  /** The text, or a set of sources whose last is the text. */
  readonly text: string | SourceSet;
  /** Where it stands. Diagnostics and source maps call it by this name. */
  readonly fileName?: string | undefined;
  /** Gives a file's text, or `undefined` if there is no such file. `use` says whether it is joined as text or imported. */
  readonly readFile?: ((path: string, use: 'include' | 'import') => string | undefined) | undefined;
  readonly defines?: Defines | undefined;
  /** The folders in which `#include` and `#import` look, after the file's own. */
  readonly includePaths?: readonly string[] | undefined;
  /** The files that the host puts before this one. */
  readonly prelude?: readonly string[] | undefined;
  /** Placeholders that the host replaces in the text, with what it puts for each. */
  readonly replace?: Readonly<Record<string, string>> | undefined;
  /** The folder of each WESL package. */
  readonly packages?: Readonly<Record<string, string>> | undefined;
  /** The folder of `package::`. The default is the one of `packages` that holds the file, or else the file's own. */
  readonly packageRoot?: string | undefined;
  /** Gives the folder of any other package that the file `from` names. */
  readonly findPackage?: ((name: string, from: string) => string | undefined) | undefined;
}

export const DEFAULT_NAME = 'shader.wgsl';

export function defineOf({ defines }: ProjectSource, name: string): string | undefined {
  const value = defines?.[name];
  return value !== undefined && Object.hasOwn(defines as Defines, name) ? String(value) : undefined;
}

export const isDefined = (project: ProjectSource, name: string): boolean =>
  (defineOf(project, name) ?? 'false') !== 'false';

/** A file's text without its byte order mark. */
export const readText = (
  project: ProjectSource,
  path: string,
  use: 'include' | 'import',
): string | undefined => project.readFile?.(path, use)?.replace(/^\ufeff/, '');

/** Whether a text has anything that only a `ProjectSource` may have. A comment can make it say yes in error. */
export const mayNeedProject = (text: string): boolean => /#|::|\bimport\b|@\s*(?:if|elif|else)\b/.test(text);
