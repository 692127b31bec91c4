import { LineMap } from '@lanewise/ir';
import { wordKind } from '@lanewise/wgsl';
import { keyOf, type Search, search } from './references.js';
import type { Edit, Place } from './results.js';
import { isWritten, wordAt } from './unit.js';
import { View, Workspace } from './workspace.js';

/** Says why a rename cannot be done safely. */
export class RenameError extends Error {
  override readonly name: string = 'RenameError';
}

const IDENTIFIER = /^(?!__|_$)[_\p{XID_Start}]\p{XID_Continue}*$/u;

function where(workspace: Workspace, { file, start }: Place): string {
  return `${file.replace(/^.*\//, '')}:${new LineMap(workspace.textOf(file) ?? '').locate(start).line}`;
}

/** A place with the name that no set of defines has let the compiler read. It may or may not be a mention. */
function unreadMention(
  workspace: Workspace,
  { references, understood, views }: Search,
  name: string,
): Place | undefined {
  for (const file of new Set(references.map((reference) => reference.file))) {
    const text = workspace.textOf(file) ?? '';
    const readers = views.filter((view) => !view.script && (view.root === file || view.includes(file)));
    for (
      let start = text.indexOf(name);
      start >= 0 && readers.length > 0;
      start = text.indexOf(name, start + 1)
    ) {
      const place = { file, ...wordAt(text, start) };
      if (place.end - place.start !== name.length || understood.has(keyOf(place))) continue;
      const before = text.slice(text.lastIndexOf('\n', start) + 1, start);
      // It is in a comment, or is part of a path, a condition or a file's name.
      if (/\/\/|@\s*(?:el)?if\s*\([^)]*$|^\s*#\s*(?!define)/.test(before) || text.startsWith('::', place.end))
        continue;
      if (readers.every((view) => !view.cursorAt(file, start))) return place;
    }
  }
  return undefined;
}

/** The texts after some edits, which are in order, and where each edit's text then stands. */
function applied(
  workspace: Workspace,
  edits: readonly Edit[],
): { texts: Map<string, string>; places: Place[] } {
  const texts = new Map(workspace.unsaved);
  const places: Place[] = [];
  for (const file of new Set(edits.map((edit) => edit.file))) {
    const old = workspace.textOf(file) ?? '';
    let [result, copied] = ['', 0];
    for (const { start, end, text } of edits.filter((edit) => edit.file === file)) {
      result += old.slice(copied, start) + text;
      places.push({ file, start: result.length - text.length, end: result.length });
      copied = end;
    }
    texts.set(file, result + old.slice(copied));
  }
  return { texts, places };
}

const countClashes = (views: readonly View[]): number =>
  views
    .flatMap(({ units }) => units.flatMap(({ analysis }) => analysis.diagnostics))
    .filter(({ code }) => code === 'redeclaration').length;

/** The edits that rename what a search has found. They are tried first, and refused if any name would change its meaning. */
export function renameEdits(workspace: Workspace, found: Search, oldName: string, newName: string): Edit[] {
  if (!IDENTIFIER.test(newName)) throw new RenameError(`'${newName}' is not a name in WGSL`);
  if (wordKind(newName) === 'reserved') throw new RenameError(`'${newName}' is a reserved word`);
  for (const place of found.references) {
    if (!isWritten(place))
      throw new RenameError(`'${oldName}' is a define, which the project's config names`);
    if (place.file.includes('/node_modules/')) throw new RenameError(`'${oldName}' belongs to a library`);
    if (workspace.textOf(place.file)?.slice(place.start, place.end) !== oldName)
      throw new RenameError(`a macro or an escape writes '${oldName}' at ${where(workspace, place)}`);
  }
  const [untyped] = found.untyped;
  if (untyped)
    throw new RenameError(
      `an error hides whose '${oldName}' is meant at ${where(workspace, untyped)}; mend that first`,
    );
  const unread = unreadMention(workspace, found, oldName);
  if (unread)
    throw new RenameError(
      `'${oldName}' at ${where(workspace, unread)} is in a macro or under a false condition, so its meaning is not known`,
    );

  const edits = found.references.map(({ file, start, end }) => ({ file, start, end, text: newName }));
  const { texts, places } = applied(workspace, edits);
  const after = new Workspace(workspace.host, texts);
  const views = found.views.map(({ root }) => new View(after, root));
  const { references } = search(after, views, newName, places[0]);
  if (
    references.map(keyOf).join() !== places.map(keyOf).join() ||
    countClashes(views) > countClashes(found.views)
  )
    throw new RenameError(`'${newName}' already means something else where '${oldName}' is declared or used`);
  return edits;
}
