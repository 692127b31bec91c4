import { withoutComments } from '@lanewise/conformance';

const NUMBER = String.raw`0[xX][\da-fA-F.]+(?:[pP][+-]?\d+)?[iufh]?|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[iufh]?`;
const OPERATOR = String.raw`->|&&|\|\||\+\+|--|<<=?|>>=?|[-+*/%&|^<>=!]=`;
const TOKEN = new RegExp(String.raw`[_\p{XID_Start}]\p{XID_Continue}*|${NUMBER}|${OPERATOR}|\S`, 'gu');

/** The tokens of valid WGSL, found without the compiler. A `>>` that closes two template lists counts as one. */
export function tokensOf(source: string): string[] {
  return withoutComments(source).match(TOKEN) ?? [];
}

/** The text with comments and needless blank space removed, and nothing else. */
export function withoutBlanks(source: string): string {
  let text = '';
  let last = '';
  for (const token of tokensOf(source)) {
    const joined = last + token;
    // A `>` ahead of `=` or `>` closes a template list, and WGSL finds those before it finds operators.
    const wouldMerge = last !== '' && !last.endsWith('>') && joined.match(TOKEN)?.[0] !== last;
    if (wouldMerge || /^\/[/*]/.test(joined)) text += ' ';
    text += token;
    last = token;
  }
  return text;
}
