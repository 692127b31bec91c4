import { withoutComments } from '@lanewise/conformance';
import { tokensOf } from './tokens.js';

const DECLARERS = new Set(['fn', 'struct', 'alias', 'const', 'override', 'var']);
const DIRECTIVE = /^\s*(?:enable|requires|diagnostic)\b[^;]*;/gm;
/** A name, unless it is a member's or one of the fixed words of an attribute. */
const NAME = /struct\s+\w+\s*\{[^}]*\}|@(?:builtin|interpolate)\s*\([^)]*\)|\.\s*\w+|\w+/g;

function moduleNames(source: string): Set<string> {
  const tokens = tokensOf(source);
  const names = new Set<string>();
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0 && DECLARERS.has(token))
      names.add(tokens[(tokens[at + 1] === '<' ? tokens.indexOf('>', at) : at) + 1]);
  }
  return names;
}

/** One module that holds `count` copies of an engine's module, each with names of its own. */
export function copiesOf(source: string, count: number): string {
  const text = withoutComments(source).replace(/@id\s*\(\s*\d+\s*\)/g, '');
  const names = moduleNames(text);
  const copy = (index: number): string => {
    const rename = (word: string): string => (names.has(word) ? `${word}_c${index}` : word);
    return text
      .replace(DIRECTIVE, '')
      .replace(NAME, (found) =>
        found.endsWith('}') ? found.replace(/\b\w+\b(?!\s*:)/g, rename) : rename(found),
      );
  };
  return [...(text.match(DIRECTIVE) ?? []), ...Array.from({ length: count }, (_, index) => copy(index))].join(
    '\n',
  );
}
