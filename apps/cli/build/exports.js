import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const home = join(import.meta.dirname, '..');
export const packages = join(home, '../../packages');

export const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The file that `@lanewise/name/path` stands for under a condition, if it has one. */
export function fileOf(specifier, condition) {
  const [, name, ...path] = specifier.split('/');
  const file = manifestIn(join(packages, name)).exports[['.', ...path].join('/')]?.[condition];
  return file && join(packages, name, file);
}

/**
 * What each path below `lanewise/` stands for. `@lanewise/x` is `lanewise/x` for every package that this one
 * is built from, and the bundler plugin's paths need no prefix, as in `lanewise/vite`.
 */
export const exported = new Map(
  Object.keys(manifestIn(home).devDependencies)
    .filter((name) => name.startsWith('@lanewise/') && name !== '@lanewise/oracles')
    .flatMap((name) =>
      Object.keys(manifestIn(join(home, 'node_modules', name)).exports).map((path) => name + path.slice(1)),
    )
    .map((specifier) => [specifier.replace(/^@lanewise\/(?:unplugin\/)?/, ''), specifier]),
);

/** A module that passes on the exports of `specifier`, found at `from`. Only the plugins have a default export. */
export function forwarder(specifier, from = specifier) {
  const isPlugin = specifier.startsWith('@lanewise/unplugin');
  const names = specifier === '@lanewise/unplugin' ? 'default' : "default, 'module.exports'";
  return `export * from '${from}';\n${isPlugin ? `export { ${names} } from '${from}';\n` : ''}`;
}
