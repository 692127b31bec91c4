import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type AnyNode, parse } from 'acorn';
import { type Package, exports as resolveExports } from 'resolve.exports';
import { foldersUp, ProjectError, readIfPresent } from './files.js';

type Manifest = Package & { readonly [Key in 'dependencies' | 'devDependencies']?: object };

/** The folder of the npm package that WESL calls `name`, which has `_` for a `-` and `__` for the `/` after a scope. */
export function findInstalled(name: string, from: string): string | undefined {
  const scoped = name.includes('__') ? `@${name.replace('__', '/')}` : name;
  for (const folder of foldersUp(from)) {
    const { dependencies, devDependencies } = readPackage(folder) ?? {};
    const listed = Object.keys({ ...dependencies, ...devDependencies }).filter(
      (each) => each.replaceAll('-', '_') === scoped,
    );
    for (const spelling of [...listed, scoped, scoped.replaceAll('_', '-')]) {
      const installed = join(folder, 'node_modules', spelling);
      // With pnpm, a package's own dependencies stand beside its real folder.
      if (existsSync(join(installed, 'package.json'))) return realpathSync(installed);
    }
  }
  return undefined;
}

function readPackage(folder: string): Manifest | undefined {
  const path = join(folder, 'package.json');
  const text = readIfPresent(path);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch (error) {
    throw new ProjectError(`cannot read ${path}: ${(error as Error).message}`, { cause: error });
  }
}

/**
 * A WESL library from npm. `wesl-packager` puts the text of its modules in JavaScript files, one for the whole package
 * or one for each module. They are parsed and never run.
 */
export class NpmLibrary {
  readonly #manifest: Package;
  /** The text of each module so far, by its path in the package. */
  readonly #modules = new Map<string, string>();
  readonly #tried = new Set<string>();

  constructor(readonly folder: string) {
    this.#manifest = readPackage(folder) ?? { name: '' };
  }

  /** The text of a module such as `math/noise.wesl`, if a bundle holds it. */
  read(path: string): string | undefined {
    const parts = path.replace(/\.\w+$/, '').split('/');
    for (let count = parts.length; count >= 0 && !this.#modules.has(path); count--)
      this.#load(['.', ...parts.slice(0, count)].join('/'));
    return this.#modules.get(path);
  }

  #load(entry: string): void {
    if (this.#tried.has(entry)) return;
    this.#tried.add(entry);
    const file = join(this.folder, this.#fileOf(entry) ?? '');
    const text = /\.m?js$/.test(file) ? readIfPresent(file) : undefined;
    if (!text?.includes('modules')) return;
    try {
      for (const [path, source] of modulesIn(parse(text, { ecmaVersion: 'latest', sourceType: 'module' })))
        this.#modules.set(path.replace(/^\.\//, ''), source);
    } catch (error) {
      throw new ProjectError(`cannot read ${file}: ${(error as Error).message}`, { cause: error });
    }
  }

  #fileOf(entry: string): string | undefined {
    const manifest = this.#manifest;
    if (!manifest.exports) return entry === '.' ? (manifest.module ?? manifest.main) : undefined;
    try {
      return resolveExports(manifest, entry)?.[0];
    } catch {
      // It throws for an entry that the package does not export.
      return undefined;
    }
  }
}

function stringOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'Literal') return String(node.value);
  return node.type === 'TemplateLiteral' && node.quasis.length === 1
    ? (node.quasis[0].value.cooked ?? undefined)
    : undefined;
}

/** The entries of `modules` in each object that a bundle declares or exports. */
function* modulesIn(node: AnyNode | null | undefined, isInModules = false): Iterable<[string, string]> {
  if (node?.type === 'Program') for (const statement of node.body) yield* modulesIn(statement);
  else if (node?.type === 'ExportNamedDeclaration' || node?.type === 'ExportDefaultDeclaration')
    yield* modulesIn(node.declaration);
  else if (node?.type === 'VariableDeclaration')
    for (const { init } of node.declarations) yield* modulesIn(init);
  else if (node?.type === 'ObjectExpression') {
    for (const property of node.properties) {
      if (property.type !== 'Property') continue;
      const [key, value] = [stringOf(property.key), stringOf(property.value)];
      if (!isInModules) yield* modulesIn(key === 'modules' ? property.value : undefined, true);
      else if (key !== undefined && value !== undefined) yield [key, value];
    }
  }
}
