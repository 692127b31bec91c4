import { type Span, VOID } from '@lanewise/ir';
import {
  allLocals,
  type Declaration,
  DeclarationKind,
  type Expr,
  ExprKind,
  findModule,
  type Import,
  type Member,
  type ModuleSyntax,
  type Semantics,
  type Variable,
} from '@lanewise/wgsl';
import { typeBefore } from './operand.js';
import { Cursor, type Unit } from './unit.js';
import { View, type Workspace } from './workspace.js';

/** A declaration or a member, in the unit whose tree holds it. */
export interface Target {
  readonly unit: Unit;
  readonly node: Declaration | Member;
}

/** A place where a name stands for something. The name in a declaration is one. */
export interface Mention extends Span {
  readonly target: Target;
}

export const isMember = (node: Declaration | Member): node is Member => !('kind' in node);

export const isLocal = (node: Declaration | Member): node is Variable => 'depth' in node && node.depth > 0;

/** A module's declarations, with those that a syntax error has cut short. */
export const declarationsIn = ({ items }: ModuleSyntax): Declaration[] =>
  items.flatMap(({ kind, declaration }) =>
    declaration && kind !== 'inactive' && declaration.kind !== DeclarationKind.Assertion ? declaration : [],
  );

/** The folder and the declarations of the module that a path names, as seen from a unit's root. */
export function moduleAt(
  workspace: Workspace,
  { project }: Unit,
  path: readonly string[],
): { folder: string; targets: Target[] } | undefined {
  const found = project && path.length > 0 ? findModule(project, path) : undefined;
  if (found?.file === undefined) return found && { folder: found.folder, targets: [] };
  const [unit] = new View(workspace, found.file).units;
  const [module] = unit.tree.modules;
  return {
    folder: found.folder,
    targets: module ? declarationsIn(module).map((node) => ({ unit, node })) : [],
  };
}

/** Finds the mentions of one spelling in a span of a module. */
class Finder {
  readonly found = new Map<number, Mention>();
  /** Where the name follows a period, and whether the type before that is known. */
  readonly members = new Map<number, boolean>();

  constructor(
    readonly workspace: Workspace,
    readonly unit: Unit,
    readonly semantics: Semantics,
    readonly module: ModuleSyntax,
    readonly name: string,
    readonly within: Span,
  ) {
    for (const item of module.items) {
      if (item.end < within.start || item.start > within.end || item.kind === 'inactive') continue;
      if (item.declaration) this.#addDeclared(item.declaration);
    }
    for (const entry of module.imports) this.#addImport(entry);
    this.#addExpressions();
    if (!unit.analysis.ok || unit.fragment) this.#addUnchecked();
  }

  #wants({ start, end }: Span): boolean {
    return (
      start >= this.within.start && end <= this.within.end && this.unit.textOf({ start, end }) === this.name
    );
  }

  #add({ start, end }: Span, node: Declaration | Member | undefined): void {
    if (node && this.#wants({ start, end }))
      this.found.set(start, { start, end, target: { unit: this.unit, node } });
  }

  #addDeclared(declaration: Declaration): void {
    if (declaration.kind !== DeclarationKind.Assertion) this.#add(declaration, declaration);
    if (declaration.kind === DeclarationKind.Struct)
      for (const member of declaration.members) this.#add(member, member);
    else if (declaration.kind === DeclarationKind.Function)
      for (const local of allLocals(declaration)) this.#add(local, local);
  }

  #addImport(entry: Import): void {
    const { unit, module } = this;
    const spans: Span[] = [entry];
    const [renaming] = /^\s+as\s+/.exec(unit.textOf({ start: entry.end, end: module.file.end })) ?? [];
    if (renaming) {
      const start = entry.end + renaming.length;
      spans.push({ start, end: start + entry.name.text.length });
    }
    for (const { start, end } of spans.filter((span) => this.#wants(span))) {
      const target = entry.name.global ? { unit, node: entry.name.global } : this.#unusedImport(entry);
      if (target) this.found.set(start, { start, end, target });
    }
  }

  /** Linking never looks up an import that is not used. */
  #unusedImport({ path }: Import): Target | undefined {
    if (this.module !== this.unit.tree.modules[0]) return undefined;
    const { targets = [] } = moduleAt(this.workspace, this.unit, path.slice(0, -1)) ?? {};
    return targets.find(({ node }) => node.name.text === path.at(-1));
  }

  #addExpressions(): void {
    const { semantics, within, module } = this;
    const { syntax } = semantics;
    for (let expr = 1 as Expr; expr < syntax.count; expr++) {
      if (syntax.endOf(expr) < within.start || syntax.startOf(expr) > within.end) continue;
      const kind = syntax.kindOf(expr);
      if (kind !== ExprKind.Identifier && kind !== ExprKind.Member) continue;
      if (!syntax.nameOf(expr).text.endsWith(this.name)) continue;
      const span = syntax.nameSpanOf(expr);
      const isInactive = module.inactive.some(({ start, end }) => start <= span.start && span.start < end);
      if (isInactive) continue;
      const target = semantics.targetOf(expr);
      this.#add(span, target);
      if (kind === ExprKind.Member && this.#wants(span))
        this.members.set(span.start, semantics.typeOf(expr) !== VOID);
    }
  }

  /** Text that the parser skipped has no expressions, and the checker gives up on others. Those names go by their places. */
  #addUnchecked(): void {
    const { unit, semantics, module, name, within } = this;
    const text = unit.textOf(within);
    for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
      const start = within.start + at;
      const isUnchecked = this.members.has(start) ? !this.members.get(start) : unit.tree.isDoubtful(start);
      if (this.found.has(start) || !isUnchecked) continue;
      const cursor = new Cursor(unit, semantics, module, start);
      if (cursor.name !== name || cursor.isInComment || cursor.isInactive) continue;
      const previous = cursor.tokensBefore().next().value;
      if (previous?.text === '.') {
        const type = typeBefore(cursor, previous);
        this.members.set(start, type !== VOID);
        this.#add(
          cursor.word,
          semantics.structs.get(type)?.members.find((member) => member.name.text === name),
        );
      } else if (previous?.text !== '::' && previous?.text !== '@')
        this.#add(cursor.word, cursor.lookUp(name));
    }
  }
}

/** The mentions in a unit's root module that are spelled `name`, and each place where that follows a period. */
export function mentionsOf(
  workspace: Workspace,
  unit: Unit,
  name: string,
): { mentions: Iterable<Mention>; members: Iterable<[start: number, isTyped: boolean]> } {
  const { semantics } = unit.analysis;
  if (!semantics) return { mentions: [], members: [] };
  const [module] = unit.tree.modules;
  const { found, members } = new Finder(workspace, unit, semantics, module, name, module.file);
  return { mentions: found.values(), members };
}

/** What the word at a cursor stands for. */
export function targetAt(workspace: Workspace, cursor: Cursor): Target | undefined {
  const { unit, semantics, module, name, word } = cursor;
  if (name === '') return undefined;
  return new Finder(workspace, unit, semantics, module, name, word).found.get(word.start)?.target;
}
