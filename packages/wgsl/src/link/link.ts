import type { SourceFile } from '@lanewise/ir';
import { findStage } from '../check/attributes.js';
import { quote, type Report } from '../report.js';
import { type Declaration, DeclarationKind, type Expr, type Name } from '../syntax/ast.js';
import type { Program, SyntaxTree } from '../syntax/tree.js';
import { Meaning } from '../syntax/vocabulary.js';
import { type Found, type Module, Modules } from './modules.js';
import type { ProjectSource } from './project.js';

export interface LinkOptions {
  readonly fragment?: boolean | undefined;
  /**
   * Suffixes of names. A function `f` from another module brings `f` + suffix with it, as a derivative that nothing calls
   * yet. Functions then keep their own names, whatever an import calls them.
   */
  readonly companions?: readonly string[] | undefined;
}

/**
 * Parses a file, and all that it needs, into `tree`. The program is the whole of that file, and each declaration that it
 * reaches in another. No text is rewritten: a name is bound straight to its declaration, wherever that is.
 */
export function link(
  project: ProjectSource,
  file: SourceFile,
  tree: SyntaxTree,
  report: Report,
  { fragment = false, companions = [] }: LinkOptions,
): Program {
  const guarded = <Args extends unknown[], Result>(ask: ((...args: Args) => Result) | undefined) =>
    ask &&
    ((...args: Args): Result => {
      try {
        return ask(...args);
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        return report.stop('unreadable-file', { start: file.start, end: file.start }, message);
      }
    });
  const safe = { ...project, readFile: guarded(project.readFile), findPackage: guarded(project.findPackage) };
  return new Linker(new Modules(safe, tree, report, file, fragment), companions).run();
}

class Linker {
  readonly #program: Program = { enables: new Map(), requires: new Set(), filters: [], declarations: [] };
  readonly #homes = new Map<Declaration, Module>();
  readonly #used = new Set<Module>();
  readonly #tried = new Set<Name>();
  /** The predeclared names that are used, which no declaration from another module may hide. */
  readonly #predeclared = new Set<string>();
  /** What the root calls the declarations that it imports. */
  readonly #aliases = new Map<Declaration, string>();
  /** The declarations whose mentions are still to be followed, the next last. */
  readonly #pending: Found[] = [];

  readonly #partners = new Map<Declaration, { readonly of: Declaration; readonly suffix: string }>();

  constructor(
    readonly modules: Modules,
    readonly companions: readonly string[],
  ) {}

  run(): Program {
    const { root } = this.modules;
    const { declarations, filters } = this.#program;
    this.#useModule(root);
    filters.push(...root.syntax.filters);
    for (const declaration of root.syntax.declarations) {
      this.#homes.set(declaration, root);
      declarations.push(declaration);
    }
    for (const declaration of root.syntax.declarations) {
      this.#follow({ module: root, declaration });
      for (let next = this.#pending.pop(); next; next = this.#pending.pop())
        if (this.#take(next)) this.#follow(next);
    }
    const { expressions } = this.modules.tree;
    for (const { syntax } of this.#used) {
      for (const [identifier, local] of syntax.spills) {
        const { global, word } = local.name;
        if (!global && word.meaning === Meaning.None) expressions.setLocal(identifier, local);
      }
    }
    if (this.#used.size > 1) this.#chooseNames();
    return this.#program;
  }

  #useModule(module: Module): void {
    const { enables, requires } = this.#program;
    this.#used.add(module);
    for (const [name, span] of module.syntax.enables) if (!enables.has(name)) enables.set(name, span);
    for (const name of module.syntax.requires) requires.add(name);
  }

  /** Adds a declaration to the program, unless it is there. The first of a module brings that module's assertions. */
  #take({ module, declaration }: Found): boolean {
    if (this.#homes.has(declaration)) return false;
    this.#homes.set(declaration, module);
    this.#program.declarations.push(declaration);
    if (declaration.kind === DeclarationKind.Function) {
      // A module's `diagnostic` directives hold for its own functions only.
      const byRule = new Map(module.syntax.filters.map((filter) => [filter.words[1], filter]));
      for (const { name, words } of declaration.attributes)
        if (name === 'diagnostic') byRule.delete(words[1]);
      if (byRule.size > 0) declaration.attributes = [...declaration.attributes, ...byRule.values()];
      for (const suffix of this.companions) {
        const companion = module.declarations.get(declaration.name.text + suffix);
        if (!companion) continue;
        this.#partners.set(companion, { of: declaration, suffix });
        this.#pending.push({ module, declaration: companion });
      }
    }
    if (this.#used.has(module)) return true;
    this.#useModule(module);
    for (const assertion of module.syntax.declarations)
      if (assertion.kind === DeclarationKind.Assertion)
        this.#pending.push({ module, declaration: assertion });
    return true;
  }

  #follow({ module, declaration }: Found): void {
    const reached = declaration.mentions.map((mention) => this.#bind(mention, module));
    for (const found of reached.reverse()) if (found) this.#pending.push(found);
  }

  /** Binds a name that is not local, and returns what it names, if that may be new. */
  #bind(mention: Expr, module: Module): Found | undefined {
    const { modules } = this;
    const name = modules.tree.expressions.nameOf(mention);
    if (this.#tried.has(name)) return undefined;
    this.#tried.add(name);
    if (name.global) return { module, declaration: name.global };
    const imported = module.imports.get(name.path?.[0] ?? name.text);
    let found: Found | undefined;
    if (imported || name.path) {
      const path = imported ? [...imported.path, ...(name.path?.slice(1) ?? [])] : (name.path as string[]);
      found = modules.resolve(path, module, imported && !name.path ? imported : mention);
      if (!found) name.isDoubtful = true;
    } else if (name.word.meaning === Meaning.None) {
      found = modules.constant(name.text);
    } else {
      this.#predeclared.add(name.text);
    }
    name.global = found?.declaration;
    if (found && module === modules.root && !name.path && !this.#aliases.has(found.declaration))
      this.#aliases.set(found.declaration, name.text);
    return found;
  }

  #wantedName(declaration: Declaration): string {
    const partner = this.#partners.get(declaration);
    if (partner) return partner.of.linkedName + partner.suffix;
    const keepsOwn = this.companions.length > 0 && declaration.kind === DeclarationKind.Function;
    return (keepsOwn ? undefined : this.#aliases.get(declaration)) ?? declaration.name.text;
  }

  /** Those that a host can see choose first, then the root's own. A name that is taken gets a number. */
  #chooseNames(): void {
    const { root, report } = this.modules;
    const owners = new Map<string, Declaration>();
    const nextNumber = new Map<string, number>();
    const named = this.#program.declarations.filter(({ kind }) => kind !== DeclarationKind.Assertion);
    for (const declaration of [
      ...named.filter(isSeenByHost),
      ...named.filter((each) => !isSeenByHost(each) && !this.#partners.has(each)),
      ...named.filter((each) => !isSeenByHost(each) && this.#partners.has(each)),
    ]) {
      const isSeen = isSeenByHost(declaration);
      const wanted = isSeen ? declaration.name.text : this.#wantedName(declaration);
      const mayHide = isSeen || this.#homes.get(declaration) === root;
      const rival = owners.get(wanted);
      let name = wanted;
      for (
        let i = nextNumber.get(wanted) ?? 0;
        owners.has(name) || (!mayHide && this.#predeclared.has(name));
        i++
      ) {
        name = wanted + i;
        nextNumber.set(wanted, i + 1);
      }
      owners.set(name, declaration);
      declaration.linkedName = name;
      if (!isSeen || !rival || rival.name === declaration.name) continue;
      const note = { at: rival, message: 'the other is declared here' };
      const clash = `another module's ${quote(wanted)} is in this shader too`;
      if (declaration.kind === DeclarationKind.Override)
        report.error('redeclaration', declaration, `${clash}, and a host sets an override by its name`, note);
      else
        report.add(
          'renamed-binding',
          'warning',
          declaration,
          `${clash}, so this binding is renamed ${quote(name)}`,
          [note],
        );
    }
  }
}

const isSeenByHost = ({ kind, attributes }: Declaration): boolean =>
  kind === DeclarationKind.Override ||
  (kind === DeclarationKind.Var ? attributes.length > 0 : findStage(attributes) !== undefined);
