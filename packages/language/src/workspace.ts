import { LineMap, type SourceLocation, SourceSet } from '@lanewise/ir';
import { type Defines, isProjectSource, type ProjectSource } from '@lanewise/wgsl';
import { otherDefines } from './conditions.js';
import type { Host, Script } from './host.js';
import type { Place } from './results.js';
import { type Cursor, Unit } from './unit.js';

/** What is known of one file at one moment. It is made again after any change to a file that it has read. */
export class View {
  /** The other files that it has asked for, whether or not they exist. */
  readonly reads = new Map<string, 'include' | 'import'>();
  /** The folder that each package was found in, by its name and the file that uses it. */
  readonly folders = new Map<string, string | undefined>();
  readonly text: string;
  readonly script: Script | undefined;
  readonly #lines = new Map<string, LineMap>();
  #units: readonly Unit[] | undefined;

  /** `root` is the file that is compiled. For a file that is only a part, it is the one that includes it. */
  constructor(
    readonly workspace: Workspace,
    readonly root: string,
  ) {
    this.text = workspace.textOf(root) ?? '';
    this.script = workspace.host.scriptOf?.(root, this.text);
  }

  get variants(): readonly string[] {
    return this.workspace.host.variantsOf?.(this.root) ?? [];
  }

  /** Each shader in the root, in each of its variants. */
  get units(): readonly Unit[] {
    const { variants } = this;
    this.#units ??= (variants.length > 0 ? variants : [undefined]).flatMap((variant) =>
      this.#unitsIn(variant),
    );
    return this.#units;
  }

  /** Analyses the root's shaders afresh. `defines` go over the project's. */
  #unitsIn(variant: string | undefined, defines?: Defines): Unit[] {
    const placed = (text: SourceSet): SourceSet | ProjectSource => this.sourceOf(text, variant, defines);
    if (!this.script) return [new Unit(placed(sourceSetOf(this.root, this.text)), false, variant)];
    return this.script.literals().map(({ sources, kind, isFinal }) => {
      const fragment = kind === 'fragment' || kind === 'patched';
      return new Unit(isFinal ? sources : placed(sources), fragment, variant);
    });
  }

  /** The host's surroundings for a text, with unsaved files in place of saved ones. */
  sourceOf(text: SourceSet, variant: string | undefined, defines?: Defines): SourceSet | ProjectSource {
    const { workspace, reads, folders } = this;
    const source = workspace.host.sourceOf?.(this.root, text, variant) ?? text;
    if (!isProjectSource(source)) return source;
    return {
      ...source,
      defines: { ...source.defines, ...defines },
      findPackage(name, from) {
        const folder = source.findPackage?.(name, from);
        folders.set(`${name} ${from}`, folder);
        return folder;
      },
      readFile(file, use) {
        if (reads.get(file) !== 'include') reads.set(file, use);
        return workspace.unsaved.get(file) ?? source.readFile?.(file, use);
      },
    };
  }

  /** Whether the root takes in a file as text. */
  includes(file: string): boolean {
    return this.units.length > 0 && this.reads.get(file) === 'include';
  }

  /** Its units, and then others in which the text that those leave out is turned on. */
  *unitsUnderAllDefines(): Generator<Unit, undefined> {
    yield* this.units;
    for (const defines of otherDefines(this.units)) yield* this.#unitsIn(this.variants[0], defines);
  }

  /** A cursor in the first shader that has this part of the file, under other defines if need be. */
  cursorAt(file: string, offset: number): Cursor | undefined {
    const text = this.workspace.textOf(file) ?? '';
    // No defines bring a directive, or the text of a script, into a shader.
    if (/^[ \t]*#(?!\{)/.test(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset))) return undefined;
    if (this.script && !this.units.some((unit) => unit.cursorAt(file, offset))) return undefined;
    for (const unit of this.unitsUnderAllDefines()) {
      const cursor = unit.cursorAt(file, offset);
      if (cursor && !cursor.isInactive) return cursor;
    }
    return undefined;
  }

  placeOf({ file = this.root, line, column, length }: SourceLocation): Place {
    const lines = this.#lines.get(file) ?? this.#linesOf(file);
    this.#lines.set(file, lines);
    const start = lines.lineStart(line) + column - 1;
    return { file, start, end: start + length };
  }

  #linesOf(file: string): LineMap {
    return (
      this.#units?.[0]?.tree.sources.named(file)?.lines ?? new LineMap(this.workspace.textOf(file) ?? '')
    );
  }
}

function sourceSetOf(file: string, text: string): SourceSet {
  const sources = new SourceSet();
  sources.add(text, file);
  return sources;
}

/** A file's name without its folder and extension, which is how other files mention it. */
export const stemOf = (file: string): string => file.replace(/^.*\/|\.[^./]*$/g, '');

export const INCLUDES = /#[ \t]*(?:include|import)/;

/** The files as the author sees them now: the unsaved texts, over the host's. */
export class Workspace {
  constructor(
    readonly host: Host,
    readonly unsaved: Map<string, string> = new Map(),
  ) {}

  textOf(file: string): string | undefined {
    return this.unsaved.get(file) ?? this.host.readFile?.(file)?.replace(/^\ufeff/, '');
  }

  files(): string[] {
    return [...new Set([...this.unsaved.keys(), ...(this.host.listFiles?.() ?? [])])];
  }

  /** The files that may take in a part as text, by a cheap test. With no part named, those that may take in any. */
  mayInclude(part?: string): string[] {
    return this.files().filter((file) => {
      if (file === part || !/\.w[eg]sl$/.test(file)) return false;
      const text = this.textOf(file) ?? '';
      if (INCLUDES.test(text) && text.includes(stemOf(part ?? ''))) return true;
      const source = this.host.sourceOf?.(file, sourceSetOf(file, text), undefined);
      return isProjectSource(source) && source.prelude?.some((name) => name === (part ?? name));
    });
  }

  /** A view of each shader that includes a file, directly or not, and that nothing includes in turn. */
  *includersOf(file: string, seen: Set<string> = new Set([file])): Generator<View, undefined> {
    for (const other of this.mayInclude(file)) {
      const view = new View(this, other);
      if (seen.has(other) || !view.includes(file)) continue;
      seen.add(other);
      let isPart = false;
      for (const outer of this.includersOf(other, seen)) {
        isPart = true;
        yield outer;
      }
      if (!isPart) yield view;
    }
  }
}
