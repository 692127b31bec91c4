import type { SourceLocation, SourceSet, Span } from '@lanewise/ir';
import {
  type Analysis,
  analyzeWgsl,
  type Declaration,
  DeclarationKind,
  type FunctionDeclaration,
  isProjectSource,
  localsInScope,
  type ModuleSyntax,
  type ProjectSource,
  type Semantics,
  type SyntaxTree,
  type TokenText,
  type Variable,
} from '@lanewise/wgsl';
import type { Place } from './results.js';

/** One shader, as the compiler reads it: a file or a literal with all that it brings in, under one set of defines. */
export class Unit {
  readonly analysis: Analysis;
  readonly tree: SyntaxTree;

  constructor(
    readonly source: SourceSet | ProjectSource,
    readonly fragment: boolean,
    readonly variant: string | undefined,
  ) {
    this.analysis = analyzeWgsl(source, { fragment });
    this.tree = this.analysis.tree;
  }

  get project(): ProjectSource | undefined {
    return isProjectSource(this.source) ? this.source : undefined;
  }

  /** The place in the author's file of a span of the tree. */
  placeOf(span: Span): Place {
    const { sources } = this.tree;
    const { start, end } = sources.origin(span.start, span.end);
    const { name = '', start: base = 0 } = sources.fileAt(start) ?? {};
    return { file: name, start: start - base, end: end - base };
  }

  textOf({ start, end }: Span): string {
    return this.tree.sources.slice(start, end);
  }

  /** A cursor at an offset of an author's file, unless the compiler did not read that part of it. */
  cursorAt(file: string, offset: number): Cursor | undefined {
    const { sources, modules } = this.tree;
    const { semantics } = this.analysis;
    if (!semantics) return undefined;
    for (const written of sources.files) {
      if (written.name !== file || written.origins || offset > written.text.length) continue;
      for (const module of modules) {
        const found = sources.find(written.start + offset, module.file);
        if (found !== undefined) return new Cursor(this, semantics, module, found);
      }
    }
    return undefined;
  }
}

/** The value of a define is a declaration in no file. */
export const isWritten = ({ file }: Place | SourceLocation): boolean => !file?.startsWith('<define ');

const WORD_CHARACTER = /\p{XID_Continue}|[\ud800-\udfff]/u;

/** The identifier that holds or touches an offset. It is empty where there is none. */
export function wordAt(text: string, offset: number): Span {
  let [start, end] = [offset, offset];
  while (start > 0 && WORD_CHARACTER.test(text[start - 1])) start--;
  while (end < text.length && WORD_CHARACTER.test(text[end])) end++;
  return { start, end };
}

/** A position in a unit's tree. */
export class Cursor {
  /** The word that it touches, and its text. */
  readonly word: Span;
  readonly name: string;

  constructor(
    readonly unit: Unit,
    readonly semantics: Semantics,
    readonly module: ModuleSyntax,
    readonly offset: number,
  ) {
    const { text, start: base } = module.file;
    const { start, end } = wordAt(text, offset - base);
    this.word = { start: base + start, end: base + end };
    this.name = text.slice(start, end);
  }

  /** Whether a false `@if` leaves out the text here. */
  get isInactive(): boolean {
    return this.module.inactive.some(({ start, end }) => start <= this.offset && this.offset < end);
  }

  get isInComment(): boolean {
    const { comments } = this.module.tokens;
    for (let i = 0; i < comments.length && comments[i] < this.offset; i += 2) {
      const isLine = this.unit.textOf({ start: comments[i], end: comments[i] + 2 }) === '//';
      if (this.offset < comments[i + 1] + Number(isLine)) return true;
    }
    return false;
  }

  /** The tokens before the word, the nearest first. */
  tokensBefore(): Generator<TokenText, undefined> {
    return this.unit.tree.tokensBefore(this.module, this.word.start);
  }

  /** The function whose text it is in. One whose end is missing goes on to the next declaration. */
  get function(): FunctionDeclaration | undefined {
    const { declaration } = this.module.items.findLast(({ start }) => start <= this.word.start) ?? {};
    if (declaration?.kind !== DeclarationKind.Function) return undefined;
    return this.offset < declaration.body.end || !declaration.isWhole ? declaration : undefined;
  }

  /** The locals that a name here can refer to, the innermost first. */
  locals(): Variable[] {
    const fn = this.function;
    if (!fn || this.offset <= fn.body.start) return [];
    return localsInScope(fn, Math.min(this.word.start, fn.body.end)).reverse();
  }

  /** What a name would refer to here. */
  lookUp(name: string): Declaration | undefined {
    const isNamed = (named: { name: { text: string } }): boolean => named.name.text === name;
    const { declarations, imports } = this.module;
    return this.locals().find(isNamed) ?? declarations.find(isNamed) ?? imports.find(isNamed)?.name.global;
  }
}
