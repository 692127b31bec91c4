import { type BigIntStats, existsSync, fstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { attempt } from '../attempt.js';
import { UsageError } from '../exit.js';

const SHADER_NAME = /\.(?:wgsl|wesl|spv|lwir)$/i;
const MAX_LINKS = 40;

/** Where a write to `path` would land, even through a link whose file is yet to be made. */
function landingOf(path: string, links = 0): string {
  const real = attempt(() => realpathSync.native(path));
  if (real !== undefined || dirname(path) === path) return real ?? resolve(path);
  const folder = landingOf(dirname(path), links);
  const link = links < MAX_LINKS ? attempt(() => readlinkSync(path)) : undefined;
  return link === undefined ? join(folder, basename(path)) : landingOf(resolve(folder, link), links + 1);
}

const identityOf = (stats: BigIntStats | undefined): string | undefined =>
  stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;

/** The file that a standard stream is redirected to or from, in the form of `fileKey`. */
export const redirectedFile = (descriptor: 0 | 1): string | undefined =>
  identityOf(attempt(() => fstatSync(descriptor, { bigint: true })));

/** A string that is equal for two paths exactly when they reach one file. `-` is what stdin reads. */
export function fileKey(path: string): string {
  if (path === '-') return redirectedFile(0) ?? path;
  return identityOf(attempt(() => statSync(path, { bigint: true }))) ?? landingOf(path);
}

/** Throws if writing `what`, which is no shader, to `path` would replace a shader or one of the files `read`. */
export function protectShaders(what: string, path: string, read: readonly string[]): void {
  const isShader = existsSync(path) && [path, landingOf(path)].some((name) => SHADER_NAME.test(name));
  const key = fileKey(path);
  if (isShader || read.some((input) => fileKey(input) === key))
    throw new UsageError(`${what} would replace ${path}; give it a file of its own`);
}
