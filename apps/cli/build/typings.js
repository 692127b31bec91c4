// Copies the declarations that the exports reach into dist/typings, so that they need no other package of ours.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { exported, fileOf, forwarder, home, packages } from './exports.js';

const IMPORT = /(?<=\b(?:from |import\(|import )['"])(?:\.|@lanewise\/)[^'"]*/g;
const typings = join(home, 'dist/typings');
const own = join(home, 'dist/types');

const placeOf = (file) =>
  file.startsWith(own)
    ? join(typings, relative(own, file))
    : join(typings, 'packages', relative(packages, file));

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const reached = new Set([join(own, 'index.d.ts')]);

/** How the file at `path` imports the copy of `file`. */
function importOf(path, file) {
  reached.add(file);
  return `./${relative(dirname(path), placeOf(file)).replaceAll(sep, '/')}`.replace(/\.d\.ts$/, '.js');
}

/** A consumer that compiles each file by itself cannot use a `const enum`, and the bundle has the objects. */
function copy(file, path) {
  const text = readFileSync(file, 'utf8').replace(IMPORT, (name) =>
    importOf(
      path,
      name.startsWith('.') ? join(dirname(file), name.replace(/\.js$/, '.d.ts')) : fileOf(name, 'types'),
    ),
  );
  write(path, text.replaceAll('declare const enum ', 'declare enum '));
}

rmSync(typings, { recursive: true, force: true });
for (const [name, specifier] of exported) {
  const [path, file] = [join(typings, 'exports', `${name}.d.ts`), fileOf(specifier, 'types')];
  if (fileOf(specifier, 'default')) write(path, forwarder(specifier, importOf(path, file)));
  else copy(file, path);
}
for (const file of reached) copy(file, placeOf(file));
