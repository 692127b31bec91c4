import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';

type Ranges = Record<string, string>;

/** The parts of a package.json that are read here. */
export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  license?: string;
  sideEffects?: boolean;
  packageManager?: string;
  files?: string[];
  exports?: Record<string, string | Record<string, string>>;
  scripts?: Record<string, string>;
  publishConfig?: { directory?: string };
  engines?: Ranges;
  dependencies?: Ranges;
  devDependencies?: Ranges;
  peerDependencies?: Ranges;
  optionalDependencies?: Ranges;
}

/** A package of the workspace. */
export interface Member {
  /** From the root, with forward slashes. */
  readonly folder: string;
  readonly manifest: Manifest;
}

export const ROOT: string = join(import.meta.dirname, '../../..');

export const readText = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

/** The files of the checkout that match, but none that is installed or built. */
export const findFiles = (patterns: string | string[]): string[] =>
  globSync(patterns, { cwd: ROOT, ignore: ['**/node_modules', '**/dist'] }).sort();

export const members = (): Member[] =>
  findFiles('{apps,examples,packages,tools}/*/package.json').map((path) => ({
    folder: dirname(path),
    manifest: JSON.parse(readText(path)),
  }));

export const publishedMembers = (): Member[] => members().filter(({ manifest }) => !manifest.private);

/** What may be imported from a package to get code, such as `@lanewise/cfg/testing`. */
export const entriesOf = ({ name, exports = {} }: Manifest): string[] =>
  Object.entries(exports).flatMap(([path, target]) =>
    typeof target === 'object' && target.default && !path.includes('*') ? [name + path.slice(1)] : [],
  );
