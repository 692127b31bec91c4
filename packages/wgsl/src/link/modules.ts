import type { SourceFile } from '@lanewise/ir';
import { type Note, quote, type Report } from '../report.js';
import { didYouMean } from '../suggest.js';
import type { Declaration, Place } from '../syntax/ast.js';
import { parseModule } from '../syntax/parse-module.js';
import type { Import, ModuleSyntax, SyntaxTree } from '../syntax/tree.js';
import { findWord, Meaning } from '../syntax/vocabulary.js';
import { folderOf, holds, joinPath } from './paths.js';
import { preprocess } from './preprocess.js';
import { DEFAULT_NAME, defineOf, isDefined, type ProjectSource, readText } from './project.js';

/** A place in a package's tree of modules. */
interface Location {
  /** The package's folder. */
  readonly root: string;
  /** The module's file without its extension, which is also the folder of its children. */
  readonly stem: string;
}

/** A WESL module that has a file. */
export interface Module extends Location {
  readonly fileName: string;
  readonly syntax: ModuleSyntax;
  readonly declarations: ReadonlyMap<string, Declaration>;
  readonly imports: ReadonlyMap<string, Import>;
}

/** A declaration, and the module that holds it. */
export interface Found {
  readonly module: Module;
  readonly declaration: Declaration;
}

/** Reads and parses modules as paths come to need them. */
export class Modules {
  readonly root: Module;
  /** By stem. `undefined` is for one that has no file. */
  readonly #known = new Map<string, Module | undefined>();

  constructor(
    readonly project: ProjectSource,
    readonly tree: SyntaxTree,
    readonly report: Report,
    file: SourceFile,
    fragment: boolean,
  ) {
    const fileName = joinPath('', project.fileName ?? file.name ?? DEFAULT_NAME);
    const holders = Object.values(project.packages ?? {})
      .map((folder) => joinPath('', folder))
      .filter((folder) => holds(folder, fileName));
    const [nearest = folderOf(fileName)] = holders.sort((a, b) => b.length - a.length);
    const root = joinPath('', project.packageRoot ?? nearest);
    const stem = fileName.replace(/\.w[eg]sl$/, '');
    const expanded = preprocess(file, fileName, project.prelude ?? [], project, tree, report);
    this.root = this.#parse({ root, stem }, fileName, expanded, fragment);
    this.#known.set(stem, this.root);
  }

  /** Follows a path that `from` has written, by WESL's algorithm. If that fails, it reports why. */
  resolve(path: readonly string[], from: Module, at: Place): Found | undefined {
    const [first] = path;
    const name = path[path.length - 1];
    if (first === 'constants' && path.length === 2 && !this.#packageRoot(first, from))
      return (
        this.constant(name) ??
        this.#refuse(at, `the constant ${quote(name)} has no value`, `give it one, as with -D ${name}=1`)
      );
    const location = this.#locate(path.length > 1 ? path.slice(0, -1) : path, from, at);
    if (!location) return undefined;
    const { root, stem } = location;
    const module = path.length > 1 ? this.#load({ root, stem }) : undefined;
    const declaration = module?.declarations.get(name);
    if (module && declaration) return { module, declaration };
    if (path.length === 1 || this.#load({ root, stem: joinPath(stem, name) }))
      return this.#refuse(
        at,
        `${quote(path.join('::'))} is a module, not a declaration`,
        `name something in it, as in '${name}::item'`,
      );
    if (!module) {
      const looked = `looked for ${filesOf({ root, stem }).join(', ')}`;
      this.report.error(
        'file-not-found',
        at,
        `cannot find the module ${quote(path.slice(0, -1).join('::'))}`,
        looked,
      );
      return undefined;
    }
    if (module.syntax.items.some(({ kind }) => kind === 'error')) return undefined;
    const leftOut = module.syntax.leftOut.get(name);
    if (leftOut)
      return this.#refuse(at, `a false condition leaves ${quote(name)} out of ${module.fileName}`, {
        at: leftOut,
        message: 'it is declared here',
      });
    return this.#refuse(
      at,
      `${module.fileName} declares nothing named ${quote(name)}`,
      didYouMean(name, module.declarations.keys()),
    );
  }

  /** The folder of the children of the module that the root calls `path`, and that module's file if it has one. */
  browse(path: readonly string[]): { folder: string; file: string | undefined } | undefined {
    const location = this.#locate(path, this.root, this.root.syntax.file);
    return location && { folder: location.stem, file: this.#load(location)?.fileName };
  }

  #locate(path: readonly string[], from: Module, at: Place): Location | undefined {
    const [first] = path;
    const root = first === 'package' || first === 'super' ? from.root : this.#packageRoot(first, from);
    if (root === undefined) {
      const similar = didYouMean(first, [...Object.keys(this.project.packages ?? {}), 'package', 'super']);
      const hint = similar ?? `install it, or name its folder, as with --package ${first}=folder`;
      return this.#refuse(at, `there is no package named ${quote(first)}`, hint);
    }
    let stem = first === 'super' ? from.stem : root;
    for (const part of path.slice(first === 'super' ? 0 : 1)) {
      if (part === 'super' && stem === root)
        return this.#refuse(
          at,
          "this 'super' leads out of the package",
          `the package is the folder ${quote(root || '.')}`,
        );
      stem = part === 'super' ? folderOf(stem) : joinPath(stem, part);
    }
    return { root, stem };
  }

  /** The declaration of a value that the caller has given. Each is a module of its own. */
  constant(name: string): Found | undefined {
    const value = defineOf(this.project, name);
    if (value === undefined) return undefined;
    const fileName = `<define ${name}>`;
    let module = this.#known.get(fileName);
    if (!module) {
      const isType = !value.endsWith(')') && findWord(/^\w*/.exec(value)?.[0] ?? '').meaning >= Meaning.Type;
      const file = this.tree.sources.add(`${isType ? 'alias' : 'const'} ${name} = ${value};`, fileName);
      module = this.#parse({ root: this.root.root, stem: fileName }, fileName, file, false);
      this.#known.set(fileName, module);
    }
    const declaration = module.declarations.get(name);
    return declaration && { module, declaration };
  }

  #refuse(at: Place, message: string, hint: Note): undefined {
    this.report.error('unknown-import', at, message, hint);
    return undefined;
  }

  #packageRoot(name: string, from: Module): string | undefined {
    const { packages = {}, findPackage } = this.project;
    const isGiven = Object.hasOwn(packages, name);
    const folder = isGiven
      ? packages[name]
      : name === 'constants'
        ? undefined
        : findPackage?.(name, from.fileName);
    return folder === undefined ? undefined : joinPath('', folder);
  }

  #load(location: Location): Module | undefined {
    if (!this.#known.has(location.stem)) this.#known.set(location.stem, this.#read(location));
    return this.#known.get(location.stem);
  }

  #read(location: Location): Module | undefined {
    const { project, tree, report } = this;
    for (const fileName of filesOf(location)) {
      // A package's own module has two names, as in `package::item` and `package::lib::item`.
      const stem = fileName.slice(0, -'.wesl'.length);
      const known = this.#known.get(stem);
      if (known) return known;
      const text = readText(project, fileName, 'import');
      if (text === undefined) continue;
      const file = preprocess(tree.sources.add(text, fileName), fileName, [], project, tree, report);
      const module = this.#parse({ root: location.root, stem }, fileName, file, false);
      this.#known.set(stem, module);
      return module;
    }
    return undefined;
  }

  #parse({ root, stem }: Location, fileName: string, file: SourceFile, fragment: boolean): Module {
    const { project, tree, report } = this;
    const syntax = parseModule(tree, file, report, {
      fragment,
      isDefined: (name) => isDefined(project, name),
    });
    const declarations = new Map<string, Declaration>();
    for (const declaration of syntax.declarations)
      declarations.set(declaration.name.text, declaration.name.global ?? declaration);
    const imports = new Map<string, Import>();
    for (const entry of syntax.imports) {
      const { text } = entry.name;
      const earlier = imports.get(text);
      const rival =
        declarations.get(text) ?? (earlier?.path.join() === entry.path.join() ? undefined : earlier);
      if (rival) {
        const note = { at: rival, message: 'the other is here' };
        report.error(
          'redeclaration',
          entry,
          `this module already has something named ${quote(text)}`,
          note,
          "rename the import with 'as'",
        );
      } else imports.set(text, entry);
    }
    return { root, stem, fileName, syntax, declarations, imports };
  }
}

function filesOf({ root, stem }: Location): string[] {
  const filesAt = (own: string): string[] => [`${own}.wesl`, `${own}.wgsl`];
  return stem === root
    ? [...filesAt(joinPath(root, 'package')), ...filesAt(joinPath(root, 'lib'))]
    : filesAt(stem);
}
