import { isLineBreak, type Piece, type SourceFile } from '@lanewise/ir';
import { LIMITS } from '../limits.js';
import { type Note, quote, type Report } from '../report.js';
import { suggestOneOf } from '../suggest.js';
import type { Span } from '../syntax/ast.js';
import type { SyntaxTree } from '../syntax/tree.js';
import { evaluateCondition } from './directive-condition.js';
import { Macros, WORD } from './macros.js';
import { folderOf, joinPath } from './paths.js';
import { type ProjectSource, readText } from './project.js';

const DIRECTIVES = [
  'include',
  'import',
  'define',
  'undef',
  'if',
  'ifdef',
  'ifndef',
  'elif',
  'else',
  'endif',
  'error',
  'pragma',
];

/** A line that starts with `#`, with the lines that a `\` joins to it. */
const DIRECTIVE = String.raw`^[ \t]*#(?!\{)(?:\\\r?\n|.)*`;

interface Directive extends Span {
  readonly name: string;
  /** The rest of the line, without its comments. */
  readonly argument: string;
}

/** An `#if` that has not ended. */
interface Conditional {
  readonly opening: Directive;
  isActive: boolean;
  /** Whether a branch has been taken, or none may be. */
  isSettled: boolean;
  hasElse: boolean;
}

/** The text of a module once its line directives are carried out, after the files of `prelude`. */
export function preprocess(
  file: SourceFile,
  path: string,
  prelude: readonly string[],
  project: ProjectSource,
  tree: SyntaxTree,
  report: Report,
): SourceFile {
  if (prelude.length === 0 && !project.replace && !hasDirective(file.text)) return file;
  const preprocessor = new Preprocessor(project, tree, report, path);
  const start = { start: file.start, end: file.start };
  for (const name of prelude) preprocessor.includeFirst(name, [joinPath('', name)], start, true);
  preprocessor.expand(file, path);
  const { pieces } = preprocessor;
  return pieces.length === 1 && pieces[0].text === file.text ? file : tree.sources.derive(pieces, file.name);
}

/** Most `#` in WESL are in comments, as in a URL. */
function hasDirective(text: string): boolean {
  for (let at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
    let before = at - 1;
    while (text[before] === ' ' || text[before] === '\t') before--;
    if (before < 0 || isLineBreak(text.charCodeAt(before)) || text[at + 1] === '{') return true;
  }
  return false;
}

class Preprocessor {
  readonly pieces: Piece[] = [];
  readonly #macros: Macros;
  readonly #taken = new Set<string>();
  /** The files being expanded, outermost first. */
  readonly #open: string[] = [];

  constructor(
    readonly project: ProjectSource,
    readonly tree: SyntaxTree,
    readonly report: Report,
    path: string,
  ) {
    this.#macros = new Macros(project, report);
    this.#taken.add(path);
  }

  expand(file: SourceFile, path: string): void {
    const { text } = file;
    const conditionals: Conditional[] = [];
    let copied = 0;
    const copyTo = (end: number): void => {
      if (conditionals.at(-1)?.isActive !== false)
        this.pieces.push({
          text: text.slice(copied, end),
          start: file.start + copied,
          end: file.start + end,
        });
    };
    this.#open.push(path);
    for (let pattern = this.#pattern(0), match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: found, index, groups = {} } = match;
      if (found === '/*') pattern.lastIndex = blockCommentEnd(text, index);
      const span = { start: file.start + index, end: file.start + index + found.length };
      const isActive = conditionals.at(-1)?.isActive !== false;
      const replacement = isActive && !groups.directive ? this.#replacement(found, groups, span) : found;
      if (replacement === found && !groups.directive) continue;
      copyTo(index);
      copied = index + found.length;
      if (!groups.directive) this.pieces.push({ text: replacement, ...span });
      else {
        const hadMacros = !this.#macros.isEmpty;
        const directive = directiveOf(found, span);
        if (!this.#steer(directive, conditionals) && isActive) this.#obey(directive, path);
        copied = pastOpenComment(text, index, copied);
        pattern.lastIndex = copied;
        if (!hadMacros && !this.#macros.isEmpty) pattern = this.#pattern(copied);
      }
    }
    for (const { opening } of conditionals.splice(0))
      this.#refuse(opening, `this '#${opening.name}' has no '#endif'`);
    copyTo(text.length);
    this.#open.pop();
  }

  /** Finds comments, directives and all that may be replaced, from `start` on. */
  #pattern(start: number): RegExp {
    const placeholders = Object.keys(this.project.replace ?? {})
      .filter((text) => text !== '')
      .sort((a, b) => b.length - a.length)
      .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    const choices = [
      ...(placeholders.length > 0 ? [`(?<placeholder>${placeholders.join('|')})`] : []),
      String.raw`\/\/.*|\/\*|(?<directive>${DIRECTIVE})|#\{(?<given>\w+)\}`,
      ...(this.#macros.isEmpty ? [] : [`(?<word>${WORD})`]),
    ];
    return Object.assign(new RegExp(choices.join('|'), 'gmu'), { lastIndex: start });
  }

  #replacement(
    found: string,
    { placeholder, given, word }: Record<string, string | undefined>,
    at: Span,
  ): string {
    if (placeholder) return this.project.replace?.[placeholder] ?? found;
    if (given) return this.#macros.expand(given, at, true);
    return word ? this.#macros.expand(word, at, false) : found;
  }

  /** Carries out a conditional directive. Returns false for any other. */
  #steer(directive: Directive, conditionals: Conditional[]): boolean {
    const { name } = directive;
    const last = conditionals.at(-1);
    if (name === 'if' || name === 'ifdef' || name === 'ifndef') {
      const isReached = last?.isActive !== false;
      const isActive = isReached && this.#test(directive);
      conditionals.push({ opening: directive, isActive, isSettled: isActive || !isReached, hasElse: false });
      return true;
    }
    if (name !== 'elif' && name !== 'else' && name !== 'endif') return false;
    if (!last) this.#refuse(directive, `this '#${name}' has no '#if' before it`);
    else if (name === 'endif') conditionals.pop();
    else {
      if (last.hasElse) this.#refuse(directive, `'#${name}' cannot follow '#else'`);
      if (name === 'else' && directive.argument !== '')
        this.#refuse(
          directive,
          "'#else' takes no condition",
          "use '#elif', with 'defined(NAME)' to test a name",
        );
      last.isActive = !last.isSettled && (name === 'else' || this.#test(directive));
      last.isSettled ||= last.isActive;
      last.hasElse = name === 'else';
    }
    return true;
  }

  #test(directive: Directive): boolean {
    const { name, argument } = directive;
    if (name === 'ifdef' || name === 'ifndef')
      return this.#macros.isDefined(this.#nameIn(directive, argument)) === (name === 'ifdef');
    const tested = argument.replace(
      /\bdefined\b\s*(?:\(\s*([^\s()]+)\s*\)|(\p{XID_Continue}+))/gu,
      (_, a, b) => (this.#macros.isDefined(a ?? b) ? ' 1 ' : ' 0 '),
    );
    const truth = evaluateCondition(this.#macros.expandAll(tested, directive, true));
    if (typeof truth === 'string') this.#refuse(directive, truth);
    return truth === true;
  }

  #nameIn(directive: Directive, text: string): string {
    if (!/^[_\p{XID_Start}]\p{XID_Continue}*$/u.test(text))
      this.#refuse(directive, `'#${directive.name}' needs one name`);
    return text;
  }

  #obey(directive: Directive, path: string): void {
    const { name, argument } = directive;
    if (name === 'include' || name === 'import') this.#include(directive, path);
    else if (name === 'undef') this.#macros.set(this.#nameIn(directive, argument), undefined);
    else if (name === 'error') this.#refuse(directive, argument || "an '#error' was reached");
    else if (name === 'define') {
      const [, macro = '', body = ''] = /^([^\s(]*)(.*)$/s.exec(argument) ?? [];
      if (body.startsWith('('))
        this.#refuse(directive, 'a macro cannot have parameters', 'write a function instead');
      else this.#macros.set(this.#nameIn(directive, macro), body.trim());
    } else if (name !== 'pragma' || argument !== 'once') {
      const hint =
        name === 'pragma' ? "the only pragma is 'once'" : suggestOneOf(name, DIRECTIVES, undefined);
      this.#refuse(directive, `unknown directive ${quote(`#${name}`)}`, hint);
    }
  }

  #include(directive: Directive, from: string): void {
    const [, quoted, bracketed, bare] =
      /^(?:"([^"]+)"|<([^>]+)>|([^\s"<>;:{},]+))\s*;?$/.exec(directive.argument) ?? [];
    const name = quoted ?? bracketed ?? bare;
    if (name === undefined) {
      const hint = directive.argument.includes('::')
        ? "for a path of modules, write a WESL 'import', with no '#'"
        : undefined;
      this.#refuse(directive, `'#${directive.name}' needs the name of one file`, hint);
      return;
    }
    const names = /\.\w+$/.test(name) ? [name] : [`${name}.wgsl`, `${name}.wesl`];
    const folders = [folderOf(from), ...(this.project.includePaths ?? [])];
    const paths = folders.flatMap((folder) => names.map((each) => joinPath(folder, each)));
    // `#import blend` in blend.wgsl means the one on the include path.
    const others = paths.filter((path) => path !== from);
    this.includeFirst(name, [...new Set([...others, ...paths])], directive, false);
  }

  /** Expands the first of `paths` that exists, unless it has been taken before. */
  includeFirst(name: string, paths: readonly string[], at: Span, isPrelude: boolean): void {
    for (const path of paths) {
      if (this.#open.includes(path)) {
        const cycle = [...this.#open.slice(this.#open.indexOf(path)), path].join(' includes ');
        this.report.error('include-cycle', at, `${quote(path)} includes itself`, cycle);
        return;
      }
      if (this.#taken.has(path)) return;
      const text = readText(this.project, path, 'include');
      if (text === undefined) continue;
      if (this.#open.length === LIMITS.includeDepth)
        this.report.stop(
          'limit-exceeded',
          at,
          `files include each other more than ${LIMITS.includeDepth} deep here`,
        );
      this.#taken.add(path);
      const file = this.tree.sources.add(text, path);
      if (file.end > 4 * LIMITS.sourceLength)
        this.report.stop('limit-exceeded', at, 'the shader is too large: its files have over 64 MiB of text');
      this.expand(file, path);
      // Its last line may be a comment with no end.
      this.pieces.push({ text: '\n', start: file.end, end: file.end });
      return;
    }
    const looked = isPrelude ? undefined : `looked for ${paths.join(', ')}`;
    this.report.error(
      'file-not-found',
      at,
      `cannot find the ${isPrelude ? 'prelude' : 'file'} ${quote(name)}`,
      looked,
    );
    this.#loseTrust();
  }

  #refuse(at: Span, message: string, note?: Note): void {
    this.report.error('invalid-directive', at, message, note);
    this.#loseTrust();
  }

  #loseTrust(): void {
    this.tree.mayLackNames = true;
    this.tree.mayLackDirectives = true;
  }
}

function directiveOf(line: string, { start, end }: Span): Directive {
  const bare = line.replace(/\\\r?\n/g, ' ').replace(/("[^"]*")|\/\*.*?(?:\*\/|$)|\/\/.*/g, '$1 ');
  const [, name = '', argument = ''] = /#\s*(\w*)(.*)/s.exec(bare) ?? [];
  return { name, argument: argument.trim(), start: start + line.search(/#/), end };
}

/** Where the directive from `start` to `end` really ends, given that a comment in it may run on. */
function pastOpenComment(text: string, start: number, end: number): number {
  const line = text.slice(start, end);
  const marks = /"[^"]*"|\/\/.*|\/\*/g;
  for (let mark = marks.exec(line); mark; mark = marks.exec(line)) {
    if (mark[0] !== '/*') continue;
    const commentEnd = blockCommentEnd(text, start + mark.index);
    if (commentEnd > end) return commentEnd;
    marks.lastIndex = commentEnd - start;
  }
  return end;
}

function blockCommentEnd(text: string, start: number): number {
  const marks = Object.assign(/\/\*|\*\//g, { lastIndex: start });
  let open = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    open += mark[0] === '/*' ? 1 : -1;
    if (open === 0) return marks.lastIndex;
  }
  return text.length;
}
