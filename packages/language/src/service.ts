import type { Span } from '@lanewise/ir';
import { joinPath } from '@lanewise/wgsl';
import { completionsAt } from './completions.js';
import { Divergences } from './divergences.js';
import type { Host } from './host.js';
import { hoverAt } from './hover.js';
import { type InsightRequest, type Insights, snapshotOf } from './insights.js';
import { targetAt } from './mentions.js';
import { symbolsIn, typeHints } from './outline.js';
import { includeAt, includeCompletions, includeFolders } from './path-completions.js';
import { problemsIn } from './problems.js';
import { findReferences, type Reference, type Search } from './references.js';
import { RenameError, renameEdits } from './rename.js';
import type {
  Completions,
  DeclaredSymbol,
  Edit,
  Hint,
  Hover,
  Place,
  Problem,
  SignatureHelp,
} from './results.js';
import { signatureHelpAt } from './signatures.js';
import { type Cursor, isWritten, type Unit, wordAt } from './unit.js';
import { INCLUDES, View, Workspace } from './workspace.js';

/** What has been worked out for an open file since it, or anything that it reads, last changed. */
interface State {
  readonly view: View;
  readonly stamp: number;
  divergences?: Divergences;
}

/** The whole shaders of a view that are valid, in the first variant in which any is. */
function analysable({ units }: View): Unit[] {
  const hasEntryPoint = ({ analysis }: Unit): boolean =>
    analysis.semantics?.functions.some((fn) => fn.entryPoint) ?? false;
  const valid = units.filter((unit) => unit.analysis.ok && !unit.fragment && hasEntryPoint(unit));
  return valid.filter(({ variant }) => variant === valid[0].variant);
}

/**
 * Answers an editor's questions about the files that it has open. Nothing is worked out until it is asked for, and then
 * from one parse of the whole shader, which is kept until the next change. Offsets count UTF-16 code units.
 */
export class LanguageService {
  readonly #workspace: Workspace;
  readonly #states = new Map<string, State>();
  /** The file through which each open one is compiled. Finding it takes a search, so it outlives edits. */
  readonly #roots = new Map<string, string>();
  #stamps = 0;

  constructor(host: Host = {}) {
    this.#workspace = new Workspace(host);
  }

  /** Opens a file, or changes its text. Returns the open files whose answers may have changed. */
  update(file: string, text: string): string[] {
    // A space in place of a byte order mark keeps every offset.
    this.#workspace.unsaved.set(file, text.replace(/^\ufeff/, ' '));
    return this.#forget(file);
  }

  /** Goes back to the saved text of a file. Returns the open files whose answers may have changed. */
  close(file: string): string[] {
    this.#workspace.unsaved.delete(file);
    this.#roots.delete(file);
    return this.#forget(file);
  }

  /** Forgets all that came from the host, after a change to saved files or to the config. Returns the open files. */
  refresh(): string[] {
    this.#states.clear();
    this.#roots.clear();
    return [...this.#workspace.unsaved.keys()];
  }

  /** The unsaved text of a file, or else its saved one. */
  textOf(file: string): string | undefined {
    return this.#workspace.textOf(file);
  }

  diagnostics(file: string): Problem[] {
    return problemsIn(this.#stateOf(file).view, file);
  }

  hover(file: string, offset: number): Hover | undefined {
    const { view, divergences } = this.#stateOf(file);
    const cursor = view.cursorAt(file, offset);
    return cursor && hoverAt(this.#workspace, cursor, divergences);
  }

  completions(file: string, offset: number): Completions | undefined {
    const text = this.textOf(file) ?? '';
    const files = includeCompletions(this.#workspace, this.#includeFolders(file), text, offset);
    if (files) return files;
    const cursor = this.#cursorAt(file, offset);
    const items = cursor ? completionsAt(this.#workspace, cursor) : [];
    return items.length > 0 ? { ...wordAt(text, offset), items } : undefined;
  }

  signatureHelp(file: string, offset: number): SignatureHelp | undefined {
    const cursor = this.#cursorAt(file, offset);
    return cursor && signatureHelpAt(this.#workspace, cursor);
  }

  /** Where the name at an offset is declared, or the file that an `#include` there names. */
  definition(file: string, offset: number): Place | undefined {
    const text = this.textOf(file) ?? '';
    const argument = includeAt(text, offset);
    if (argument) {
      const name = text.slice(argument.start, argument.end);
      const paths = this.#includeFolders(file).flatMap((folder) =>
        [name, `${name}.wgsl`].map((each) => joinPath(folder, each)),
      );
      const found = paths.find(
        (path) => this.#stateOf(file).view.includes(path) && this.textOf(path) !== undefined,
      );
      return found === undefined ? undefined : { file: found, start: 0, end: 0 };
    }
    const cursor = this.#cursorAt(file, offset);
    const target = cursor && targetAt(this.#workspace, cursor);
    const place = target?.unit.placeOf(target.node);
    return place && isWritten(place) ? place : undefined;
  }

  /** The declaration of the name at an offset and each mention of it, in every file and under every condition. */
  references(file: string, offset: number): Reference[] {
    return this.#search(file, offset)?.references.filter(isWritten) ?? [];
  }

  /** The span of the name at an offset, if it is one that the author has declared. */
  renamable(file: string, offset: number): Span | undefined {
    return this.definition(file, offset)?.end ? wordAt(this.textOf(file) ?? '', offset) : undefined;
  }

  /** Throws `RenameError` if the edits would change what any name means. */
  rename(file: string, offset: number, newName: string): Edit[] {
    const found = this.#search(file, offset);
    if (!found) throw new RenameError('there is no declared name here');
    return renameEdits(this.#workspace, found, found.name, newName);
  }

  symbols(file: string): DeclaredSymbol[] {
    return symbolsIn(this.#stateOf(file).view.units, file);
  }

  /** The module-scope declarations of all files whose names hold `query`, in any case. */
  searchSymbols(query: string): DeclaredSymbol[] {
    const matches = (text = ''): boolean => text.toLowerCase().includes(query.toLowerCase());
    const files = this.#workspace.files().filter((file) => matches(this.textOf(file)));
    return files.flatMap((file) =>
      symbolsIn(new View(this.#workspace, file).units, file).filter(({ name }) => matches(name)),
    );
  }

  /** Inferred types, and once `setInsights` has been called for this text, divergent branches and peak registers. */
  hints(file: string, within: Span = { start: 0, end: Number.POSITIVE_INFINITY }): Hint[] {
    const { view, divergences } = this.#stateOf(file);
    const slow = divergences?.hints().filter(({ offset }) => within.start <= offset && offset <= within.end);
    return [...typeHints(view.units, file, within), ...(slow ?? [])].sort((a, b) => a.offset - b.offset);
  }

  /** What to give `findInsights`, unless its answer is here already or the file has no valid entry point. */
  insightRequest(file: string): InsightRequest | undefined {
    const { view, stamp, divergences } = this.#stateOf(file);
    const shaders = divergences ? [] : analysable(view).map((unit) => snapshotOf(unit, view.folders));
    return shaders.length > 0 ? { file, stamp, shaders } : undefined;
  }

  /** Takes the answer to a request. Returns false, and drops it, if the shader has changed since. */
  setInsights({ file, stamp }: InsightRequest, insights: Insights): boolean {
    const state = this.#states.get(file);
    if (state?.stamp !== stamp) return false;
    state.divergences = new Divergences(state.view, file, analysable(state.view), insights);
    return true;
  }

  #forget(changed: string): string[] {
    const { unsaved } = this.#workspace;
    const affected = [changed];
    for (const [file, { view }] of this.#states)
      if (view.root === changed || view.reads.has(changed)) affected.push(file);
    // The change may have made the file include another that is open.
    const others = [...unsaved.keys()].filter((file) => file !== changed && this.#roots.get(file) === file);
    for (const file of affected) this.#states.delete(file);
    if (unsaved.has(changed) && others.length > 0 && INCLUDES.test(unsaved.get(changed) ?? '')) {
      const { view } = this.#stateOf(changed);
      for (const part of others.filter((file) => !view.script && view.includes(file))) {
        this.#roots.set(part, view.root);
        this.#states.delete(part);
        affected.push(part);
      }
    }
    return [...new Set(affected)].filter((file) => unsaved.has(file));
  }

  #stateOf(file: string): State {
    const known = this.#states.get(file);
    if (known) return known;
    const state = { view: this.#viewOf(file), stamp: ++this.#stamps };
    if (this.#workspace.unsaved.has(file)) {
      this.#states.set(file, state);
      this.#roots.set(file, state.view.root);
    }
    return state;
  }

  /** A file that another includes need not be whole, so it is seen as a part of that one. */
  #viewOf(file: string): View {
    const root = this.#roots.get(file);
    const last = new View(this.#workspace, root ?? file);
    if (root === file || last.script || (root !== undefined && last.includes(file))) return last;
    return this.#workspace.includersOf(file).next().value ?? new View(this.#workspace, file);
  }

  #cursorAt(file: string, offset: number): Cursor | undefined {
    return this.#stateOf(file).view.cursorAt(file, offset);
  }

  #includeFolders(file: string): string[] {
    return includeFolders(file, this.#stateOf(file).view.units[0]?.project);
  }

  #search(file: string, offset: number): (Search & { name: string }) | undefined {
    const cursor = this.#cursorAt(file, offset);
    const target = cursor && targetAt(this.#workspace, cursor);
    if (!cursor || !target) return undefined;
    const { name, unit, word } = cursor;
    return { ...findReferences(this.#stateOf(file).view, name, unit.placeOf(word), target), name };
  }
}
