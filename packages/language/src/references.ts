import { distinct } from './distinct.js';
import { isLocal, isMember, type Mention, mentionsOf, type Target } from './mentions.js';
import type { Place } from './results.js';
import type { Unit } from './unit.js';
import { View, type Workspace } from './workspace.js';

export const keyOf = ({ file, start }: Place): string => `${start}:${file}`;

export interface Reference extends Place {
  readonly isDeclaration: boolean;
}

export interface Search {
  readonly references: Reference[];
  /** Each place that has the name and was understood, whatever it stands for. */
  readonly understood: ReadonlySet<string>;
  /** The places where it follows a period, but an error keeps the type before that from being known. */
  readonly untyped: readonly Place[];
  /** The shaders that were searched, as they are configured. */
  readonly views: readonly View[];
}

function viewsThatMention(workspace: Workspace, from: View, name: string, { node }: Target): View[] {
  if (isLocal(node)) return [from];
  const files = workspace.files().filter((file) => workspace.textOf(file)?.includes(name));
  const includers = workspace.mayInclude().map((file) => new View(workspace, file));
  const views = [
    ...includers.filter((view) => files.some((file) => view.includes(file))),
    ...files.map((file) => new View(workspace, file)),
  ];
  return distinct([from, ...views], ({ root }) => root);
}

/**
 * Finds the places that must have the same name as the one at `origin`. Under other defines a mention may stand for
 * another declaration, as with the two halves of an `@if` and `@else`. So mentions and declarations form a graph, and
 * the answer is the part of it that is connected to `origin`.
 */
export function search(workspace: Workspace, views: readonly View[], name: string, origin: Place): Search {
  const neighbours = new Map<string, Set<string>>();
  const places = new Map<string, Reference>();
  const join = (a: string, b: string): void =>
    void neighbours.set(a, (neighbours.get(a) ?? new Set()).add(b));
  const note = (unit: Unit, { target, ...span }: Mention): void => {
    const [place, declared] = [unit.placeOf(span), target.unit.placeOf(target.node)];
    // What `import … as` calls a declaration is a name of its own, in one file.
    const symbol = target.node.name.text === name ? keyOf(declared) : `${keyOf(declared)} in ${place.file}`;
    places.set(keyOf(place), { ...place, isDeclaration: keyOf(place) === keyOf(declared) });
    if (symbol === keyOf(declared)) places.set(symbol, { ...declared, isDeclaration: true });
    join(keyOf(place), symbol);
    join(symbol, keyOf(place));
  };
  const typed = new Set<string>();
  const untyped: [Place, Unit][] = [];
  for (const view of views) {
    for (const unit of view.unitsUnderAllDefines()) {
      const { mentions, members } = mentionsOf(workspace, unit, name);
      for (const mention of mentions) note(unit, mention);
      for (const [start, isTyped] of members) {
        const place = unit.placeOf({ start, end: start + name.length });
        if (isTyped) typed.add(keyOf(place));
        else untyped.push([place, unit]);
      }
    }
  }
  const reached = new Set([keyOf(origin)]);
  for (const key of reached) for (const next of neighbours.get(key) ?? []) reached.add(next);
  const references = [...reached].flatMap((key) => places.get(key) ?? []);
  references.sort((a, b) => (a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1));
  const homes = references.filter(({ isDeclaration }) => isDeclaration).map(({ file }) => file);
  const seesHome = ({ tree }: Unit): boolean => homes.some((file) => tree.sources.named(file));
  return {
    references,
    understood: new Set(places.keys()),
    untyped: untyped.flatMap(([place, unit]) => (!typed.has(keyOf(place)) && seesHome(unit) ? place : [])),
    views,
  };
}

export function findReferences(from: View, name: string, origin: Place, target: Target): Search {
  const found = search(from.workspace, viewsThatMention(from.workspace, from, name, target), name, origin);
  return isMember(target.node) ? found : { ...found, untyped: [] };
}
