import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** The most that `compile` from `@lanewise/compiler/wgsl` may cost a page, gzipped. */
export const WGSL_BUNDLE_LIMIT = 200_000;

/** The bytes of a page's script that takes only `compile` from `entry`, as `folder` resolves it. */
export function bundleSize(
  entry: string,
  folder: string,
  conditions: string[] = [],
): { minified: number; gzipped: number } {
  const [{ contents }] = buildSync({
    stdin: { contents: `export { compile } from '${entry}';`, resolveDir: folder },
    conditions,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return { minified: contents.length, gzipped: gzipSync(contents, { level: 9 }).length };
}
