import type { Code } from '../codes.js';
import { quote } from '../report.js';
import { readNumber } from './numbers.js';

/** Why some text is no token. The fault is the `length` characters at `offset` in it. */
export interface Problem {
  readonly code: Code;
  readonly message: string;
  readonly offset: number;
  readonly length: number;
  /** Whether the text may stand for any declarations. */
  readonly hidesNames: boolean;
}

export function describeInvalidToken(text: string): Problem {
  const problem = (
    code: Code,
    message: string,
    length: number = text.length,
    hidesNames = false,
  ): Problem => ({
    code,
    message,
    offset: 0,
    length,
    hidesNames,
  });
  if (text.startsWith('__')) return problem('reserved-word', 'a name cannot start with two underscores');
  if (/^[\d.]/.test(text)) return problem('invalid-literal', readNumber(text) as string);
  if (text.startsWith('/')) {
    const offset = text.search(/\0/);
    const message = 'a shader cannot hold a null character, even in a comment';
    if (offset >= 0) return { ...problem('invalid-character', message, 1), offset };
    return problem('syntax', "this comment is never closed: each '/*' needs its own '*/'", 2, true);
  }
  const directive = /^#[ \t]*[A-Za-z_]+/.exec(text)?.[0];
  if (directive) {
    const message = `${quote(directive)} is a preprocessor directive, which plain WGSL does not have`;
    return problem('unexpanded-directive', message, directive.length, true);
  }
  const code = text.codePointAt(0) as number;
  const number = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = /[\p{C}\p{Z}]/u.test(text) ? number : `'${text}'${code > 0x7f ? ` (${number})` : ''}`;
  const hint = STRAY_HINTS[text];
  return problem('invalid-character', `the character ${shown} is not part of WGSL${hint ? `: ${hint}` : ''}`);
}

const STRAY_HINTS: Record<string, string | undefined> = {
  '\0': 'it is a null character',
  '\ufeff': 'it is a byte order mark, which a browser refuses in a shader string',
  '\ufffd': 'it stands for bytes that are not valid UTF-8',
  '\u00a0': 'it is a no-break space; use a plain one',
  '?': "for 'c ? t : f', write 'select(f, t, c)'",
  '#': 'a directive must start its line, and a placeholder must be replaced first',
  $: 'a template placeholder may have been left unexpanded',
  '"': 'there are no strings',
};
