import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestIn } from './exports.js';

export const NOTICE_SEPARATOR = '\n\n---\n\n';

/** The licence of each package that some esbuild runs in `home` bundled. Those ask to go wherever the code goes. */
export function noticesOf(home, builds) {
  const folders = new Set(
    builds
      .flatMap(({ metafile }) => Object.keys(metafile.inputs))
      .flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...folders].sort().map((path) => {
    const folder = join(home, path);
    const { name, version, license } = manifestIn(folder);
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
}
