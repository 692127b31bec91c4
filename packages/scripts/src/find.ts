import type { Node } from '@babel/types';
import { type Diagnostic, SourceSet, type Span } from '@lanewise/ir';
import { Evaluator } from './evaluate.js';
import { parseSection, type Section, sectionsOf } from './parse.js';
import { type Mark, Survey } from './survey.js';
import { type Part, spanOf, withHoles } from './text.js';

/** The word of the comment that lets a bundler rewrite a literal. */
export const MODULE_MARK = 'wgsl:module';

/** WGSL in a script or a page. Its span is that of the expression that gives it. */
export interface EmbeddedShader extends Span {
  /** What `check` and `compile` take: the script, and last the shader's text, which leads back to its places. */
  readonly sources: SourceSet;
  readonly text: string;
  /**
   * - `whole`: all of its text is known, and it goes to `createShaderModule` or is marked as a module.
   * - `alone`: all of its text is known, and nothing in this file adds to it.
   * - `fragment`: it is joined to other text, or has a `$` for each stretch that is not known.
   * - `patched`: a fragment that is edited before it is used, so that it need not even be WGSL yet.
   */
  readonly kind: 'whole' | 'alone' | 'fragment' | 'patched';
  /** Whether it goes to the browser just as it is, so that nothing will expand an import or a directive in it. */
  readonly isFinal: boolean;
  /** For a `wgsl:module` literal, the text from its mark to its end, which a string may replace. */
  readonly replaceable?: Span;
}

export interface ScriptContents {
  /** In the order of the file. */
  readonly shaders: EmbeddedShader[];
  /** Warnings that a script cannot be parsed, or that a `wgsl:module` mark cannot be honoured. */
  readonly obstacles: Diagnostic[];
}

type Found = Omit<EmbeddedShader, 'sources' | 'text' | 'isFinal'>;

function problemWith({ literal, isTagged }: Mark): string | undefined {
  if (literal?.type !== 'TemplateLiteral') return 'no untagged template literal follows this mark';
  if (isTagged) return 'this literal has a tag, which may change its text';
  return literal.expressions.length > 0 ? 'this literal has substitutions' : undefined;
}

const isKnown = (parts: readonly Part[]): boolean => parts.every(({ text }) => text !== undefined);

/** The strings that are shaders, each once, however many ways lead to it. */
function choose(survey: Survey): Map<readonly Part[], Found> {
  const evaluator = new Evaluator(survey.script, survey.names);
  const found = new Map<readonly Part[], Found>();
  const add = (node: Node, kind: Found['kind'], replaceable?: Span): void => {
    const parts = evaluator.textOf(node);
    if (found.has(parts) || !(replaceable || parts.some(({ text }) => text?.trim()))) return;
    const span = spanOf(evaluator.resolve(node));
    found.set(parts, {
      ...span,
      kind: isKnown(parts) || kind === 'patched' ? kind : 'fragment',
      ...(replaceable && { replaceable }),
    });
  };

  for (const mark of survey.marks)
    if (mark.word === MODULE_MARK && mark.literal && !problemWith(mark))
      add(mark.literal, 'whole', { start: mark.start, end: spanOf(mark.literal).end });
  for (const descriptor of survey.descriptors) {
    const code = evaluator.member(descriptor, 'code');
    if (code) add(code, 'whole');
  }

  const marked = new Set([...survey.marks.flatMap(({ literal }) => literal ?? []), ...survey.tagged]);
  if (marked.size === 0) return found;
  // A variable that changes is no constant, but what it starts with is joined or patched all the same.
  const originOf = (node: Node): Node => evaluator.resolve(survey.names.bindingOf(node)?.initializer ?? node);
  const [joined, patched] = [survey.operands, survey.patched].map((nodes) => new Set(nodes.map(originOf)));
  const kindOf = (node: Node): Found['kind'] =>
    patched.has(node) ? 'patched' : joined.has(node) ? 'fragment' : 'alone';

  // `common + main` is a shader if both are, and `'Source: ' + main` is none.
  const isMarked = ({ literal }: Part): boolean => literal !== undefined && marked.has(literal);
  for (const join of survey.joins.filter((node) => !joined.has(node))) {
    const parts = evaluator.textOf(join);
    if (parts.some(isMarked) && parts.every((part) => isMarked(part) || !part.text?.trim()))
      add(join, kindOf(join));
  }
  for (const literal of marked) if (!joined.has(literal)) add(literal, kindOf(literal));
  const covered = new Set([...found.keys()].flatMap((parts) => parts.map(({ literal }) => literal)));
  for (const literal of marked) if (!covered.has(literal)) add(literal, kindOf(literal));
  return found;
}

/**
 * Finds the WGSL in JavaScript, TypeScript, JSX or HTML, which the extension of `fileName` tells apart.
 * It parses the scripts, and never runs them.
 */
export function findShaders(text: string, fileName: string): ScriptContents {
  const script = new SourceSet();
  script.add(text, fileName);
  const obstacles: Diagnostic[] = [];
  const warn = ({ start, end }: Span, problem: string): void => {
    obstacles.push({
      severity: 'warning',
      code: 'skipped-literal',
      message: problem,
      ...script.locate(start, end),
      notes: [],
    });
  };

  const survey = new Survey(text);
  const elements: Section[] = [];
  for (const section of sectionsOf(text, fileName)) {
    try {
      if (section.language === 'wgsl') elements.push(section);
      else survey.add(parseSection(text, section), section.isModule);
    } catch (error) {
      // It may be in a dialect that another tool knows, or be nested too deeply for the parser.
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
      const { pos = section.start } = error as { pos?: number };
      const reason = error.message.replace(/ \(\d+:\d+\)$/, '');
      if (/wgsl|createShaderModule/i.test(text.slice(section.start, section.end)))
        warn({ start: pos, end: pos }, `this script cannot be searched for shaders: ${reason}`);
    }
  }
  for (const mark of survey.marks) {
    const problem = mark.word === MODULE_MARK && problemWith(mark);
    if (problem) warn(mark, `${problem}; a bundler leaves it as it is`);
  }

  const chosen = choose(survey);
  for (const { start, end } of elements)
    chosen.set([{ text: text.slice(start, end), start, end }], { start, end, kind: 'alone' });
  const modules = survey.marks.filter(({ word }) => word === MODULE_MARK).map(({ literal }) => literal);
  const expanded = new Set([...survey.tagged, ...modules].filter(Boolean));
  const shaders = [...chosen].map(([parts, found]) => {
    const sources = script.copy();
    const isFinal = found.kind === 'whole' && !parts.some(({ literal }) => expanded.has(literal));
    return { ...found, isFinal, sources, text: sources.derive(withHoles(parts), fileName).text };
  });
  return { shaders: shaders.sort((a, b) => a.start - b.start), obstacles };
}
