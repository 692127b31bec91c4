export interface Directives {
  enable: string[];
  requires: string[];
  /** The text without these directives and without comments. */
  rest: string;
}

export function withoutComments(source: string): string {
  let text = '';
  let depth = 0;
  let from = 0;
  const marks = /\/\/|\/\*|\*\//g;
  for (let mark = marks.exec(source); mark !== null; mark = marks.exec(source)) {
    if (depth === 0 && mark[0] !== '*/') text += `${source.slice(from, mark.index)} `;
    if (mark[0] === '/*') depth++;
    else if (depth === 0 && mark[0] === '//') {
      const end = source.indexOf('\n', mark.index);
      from = marks.lastIndex = end < 0 ? source.length : end;
    } else if (depth === 0 || mark[0] === '//') marks.lastIndex--;
    else if (--depth === 0) from = marks.lastIndex;
  }
  return text + source.slice(from);
}

/** Reads directives from valid WGSL without the compiler's help. Both words are keywords, so no name looks like one. */
export function readDirectives(source: string): Directives {
  const found: Directives = { enable: [], requires: [], rest: '' };
  found.rest = withoutComments(source).replace(
    /(?<!\p{XID_Continue})(enable|requires)\s([^;]*);/gu,
    (_, kind: 'enable' | 'requires', names: string) => {
      found[kind].push(...(names.match(/\w+/g) ?? []));
      return '';
    },
  );
  return found;
}
