import { check } from '@lanewise/compiler';
import { isProjectSource } from '@lanewise/wgsl';
import { UsageError } from '../exit.js';
import { formatOfName, type Input } from '../input/file.js';
import { fileKey } from './overwrite.js';

/** Throws if writing to `path` would lose a file that `input` has been found to use, or what ties it to its project. */
export function protectSources({ name, content, source, reads }: Input, path: string): void {
  const key = fileKey(path);
  if (reads.some((read) => read.text !== undefined && fileKey(read.path) === key))
    throw new UsageError(`the output would replace ${path}, which ${name} uses`);
  if (key !== fileKey(name) || !isProjectSource(source)) return;
  // The output holds the prelude, which would then be put before it again.
  if (source.prelude?.length)
    throw new UsageError(`the output would replace ${path}, and repeat its prelude; name another file`);
  const text = String(content);
  const placeholder = Object.keys(source.replace ?? {}).find((word) => word !== '' && text.includes(word));
  if (placeholder !== undefined)
    throw new UsageError(
      `the output would replace ${path}, and lose its placeholder '${placeholder}'; name another file`,
    );
  if (!check(text).ok)
    throw new UsageError(
      `the output would replace ${path}, and lose its imports and conditions; name another file`,
    );
}

/** Throws if `path` is for another format than WGSL, which by default its name says. */
export function checkWgslName(command: string, path: string, format = formatOfName(path)): void {
  if ((format ?? 'wgsl') !== 'wgsl')
    throw new UsageError(`${command} writes WGSL, which does not belong in ${path}`);
}
