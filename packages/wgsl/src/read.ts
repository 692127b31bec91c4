import { type Diagnostic, type IrModule, SourceSet } from '@lanewise/ir';
import { Context } from './check/context.js';
import { checkModule } from './check/module.js';
import type { Semantics } from './check/semantics.js';
import { isUniformityCode } from './codes.js';
import { type LinkOptions, link } from './link/link.js';
import { DEFAULT_NAME, type ProjectSource } from './link/project.js';
import { lowerModule } from './lower/module.js';
import { Report, STOP } from './report.js';
import { describeForeignText } from './syntax/foreign-text.js';
import { parseModule } from './syntax/parse-module.js';
import { SyntaxTree } from './syntax/tree.js';
import { checkUniformity } from './uniformity/analysis.js';

/**
 * Plain WGSL, as a string or as a set of sources whose last is the shader: a literal cut from a script, say.
 * Or a shader that may use other files, conditions and line directives.
 */
export type WgslSource = string | SourceSet | ProjectSource;

export const isProjectSource = (source: unknown): source is ProjectSource => {
  const text = (source as Partial<ProjectSource> | null | undefined)?.text;
  return (typeof text === 'string' || text instanceof SourceSet) && !('module' in (source as object));
};

export const isWgslSource = (source: unknown): source is WgslSource =>
  typeof source === 'string' || source instanceof SourceSet || isProjectSource(source);

/** The shader's own text. */
export function textOf(source: WgslSource): string {
  const text = isProjectSource(source) ? source.text : source;
  return typeof text === 'string' ? text : (text.files.at(-1)?.text ?? '');
}

export interface CheckOptions {
  /**
   * The text is only a part of a shader, with a `$` for each stretch that is not known. Only the faults that no
   * completion could mend are reported.
   */
  readonly fragment?: boolean | undefined;
}

export interface CheckResult {
  /** Whether Chrome accepts the shader. If not, at least one diagnostic is an error. */
  ok: boolean;
  diagnostics: Diagnostic[];
}

export interface Analysis extends CheckResult {
  readonly tree: SyntaxTree;
  /** Absent only if parsing stopped at a limit. */
  readonly semantics: Semantics | undefined;
}

export interface ReadOptions extends Pick<LinkOptions, 'companions'> {
  /** With `'defer'`, a module whose only errors are about uniformity is still lowered. */
  readonly uniformity?: 'error' | 'defer' | undefined;
  /** Functions to lower even though no entry point reaches them. */
  readonly roots?: readonly string[] | 'all' | undefined;
}

export interface ReadResult {
  /** Absent exactly when a diagnostic is an error. */
  module: IrModule | undefined;
  diagnostics: Diagnostic[];
  /** The uniformity errors that `uniformity: 'defer'` kept out of `diagnostics`. */
  deferred: Diagnostic[];
}

/** Parses and checks a shader, and keeps all that is known of it. Bad input never makes it throw. */
export function analyzeWgsl(source: WgslSource, options: CheckOptions & LinkOptions = {}): Analysis {
  const { fragment = false } = options;
  const project = isProjectSource(source) ? source : undefined;
  const text = project?.text ?? (source as string | SourceSet);
  const sources = typeof text === 'string' ? new SourceSet() : text.copy();
  const root =
    sources.files.at(-1) ?? sources.add(textOf(text), project && (project.fileName ?? DEFAULT_NAME));
  const report = new Report(sources);
  const tree = new SyntaxTree(sources);
  report.tree = tree;
  tree.mayLackNames = tree.mayLackDirectives = fragment;
  let semantics: Context | undefined;
  try {
    const program = project
      ? link(project, root, tree, report, options)
      : parseModule(tree, root, report, { fragment, isDefined: undefined });
    report.dropsEchoes = true;
    if (report.errorCount > 0) nameForeignText(report, root.text);
    semantics = new Context(report, tree, program);
    checkModule(semantics);
    // The rest of a fragment may turn the rules off.
    if (!report.hasFailures && !fragment) checkUniformity(report, semantics);
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
    if (!report.dropsEchoes) nameForeignText(report, root.text);
  }
  return { ok: report.errorCount === 0, diagnostics: report.diagnostics, tree, semantics };
}

/** Checks WGSL as Chrome would. Bad input never makes it throw. */
export function checkWgsl(source: WgslSource, options?: CheckOptions): CheckResult {
  const { ok, diagnostics } = analyzeWgsl(source, options);
  return { ok, diagnostics };
}

/** Checks WGSL as `checkWgsl` does, then lowers it to IR. */
export function readWgsl(source: WgslSource, options: ReadOptions = {}): ReadResult {
  const { diagnostics, semantics } = analyzeWgsl(source, { ...options, fragment: false });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const mayDefer = ({ code }: Diagnostic): boolean =>
    options.uniformity === 'defer' && isUniformityCode(code);
  if (!semantics || !errors.every(mayDefer)) return { module: undefined, diagnostics, deferred: [] };
  return {
    module: lowerModule(semantics, options.roots),
    diagnostics: diagnostics.filter(({ severity }) => severity !== 'error'),
    deferred: errors,
  };
}

/** Replaces the syntax errors in text that is not WGSL at all with one that says what it is. */
function nameForeignText({ diagnostics, tree }: Report, text: string): void {
  const foreign = describeForeignText(text);
  if (!foreign) return;
  const { edit: _, ...first } = diagnostics[0];
  diagnostics[0] = {
    ...first,
    code: 'not-wgsl',
    message: foreign.message,
    notes: [{ message: foreign.remedy }],
  };
  diagnostics.length = 1;
  tree?.doubt(0, Number.POSITIVE_INFINITY);
}
