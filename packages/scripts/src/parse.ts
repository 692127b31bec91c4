import { type ParserPlugin, parse } from '@babel/parser';
import type { File } from '@babel/types';
import type { Span } from '@lanewise/ir';
import { type DefaultTreeAdapterTypes as Html, parse as parseHtml } from 'parse5';

/** A stretch of a file that is in one language, which is named as by a file's extension. */
export interface Section extends Span {
  readonly language: string;
  /** Whether its declarations are its own. The plain scripts of a page share theirs. */
  readonly isModule: boolean;
}

const PAGE = /\.(?:html?|vue|svelte)$/i;

function sectionOf({ attrs, childNodes }: Html.Element): Section | undefined {
  const place = childNodes[0]?.sourceCodeLocation;
  const attribute = (wanted: string): string | undefined =>
    attrs
      .find(({ name }) => name === wanted)
      ?.value.trim()
      .toLowerCase();
  const type = attribute('type') ?? '';
  const isScript = /^(?:|module|.*\/(?:java|ecma)script|text\/(?:babel|jsx))$/.test(type);
  if (!place || !(isScript || type.includes('wgsl'))) return undefined;
  const language = isScript ? (attribute('lang') ?? 'js') : 'wgsl';
  return { start: place.startOffset, end: place.endOffset, language, isModule: type === 'module' };
}

/** The scripts of a page, in order, or else the whole file. */
export function sectionsOf(text: string, fileName: string): Section[] {
  if (!PAGE.test(fileName))
    return [
      { start: 0, end: text.length, language: fileName.replace(/.*\./s, '').toLowerCase(), isModule: true },
    ];
  const sections: Section[] = [];
  const pending: Html.Node[] = [parseHtml(text, { sourceCodeLocationInfo: true })];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const section = node.nodeName === 'script' && sectionOf(node as Html.Element);
    if (section) sections.push(section);
    if ('childNodes' in node) for (const child of node.childNodes.toReversed()) pending.push(child);
  }
  return sections;
}

function syntaxOf(language: string): ParserPlugin[] {
  const shared: ParserPlugin[] = [
    'decorators',
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'sourcePhaseImports',
  ];
  // In a .ts file `<T>x` is a cast, so only the others may hold JSX.
  if (/^[cm]?ts$/.test(language)) return [...shared, 'typescript'];
  return language === 'tsx' ? [...shared, 'typescript', 'jsx'] : [...shared, 'jsx'];
}

/** A section's tree, with the offsets of the whole file. Throws Babel's `SyntaxError`, which has `pos`. */
export const parseSection = (text: string, { start, end, language }: Section): File =>
  parse(text.slice(start, end), {
    sourceType: 'unambiguous',
    plugins: syntaxOf(language),
    startIndex: start,
    allowAwaitOutsideFunction: true,
    errorRecovery: true,
    attachComment: false,
  });
