import { readFileSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';

/** A fault in a project's set-up, and not in a shader. */
export class ProjectError extends Error {
  override readonly name = 'ProjectError';
}

export const withSlashes = (path: string): string => path.replaceAll(sep, '/');

const ABSENT = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

/** A file's text without its byte order mark, or `undefined` if there is no such file. */
export function readIfPresent(path: string): string | undefined {
  try {
    // Most paths that are tried do not exist, and an exception costs ten times what this does.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (ABSENT.includes(code)) return undefined;
    throw new ProjectError(`cannot read ${path}: ${message}`, { cause: error });
  }
}

/** An absolute folder, and each that holds it. */
export function* foldersUp(folder: string): Iterable<string> {
  for (let last = '', next = folder; next !== last; [last, next] = [next, dirname(next)]) yield next;
}
