// A mark is often there only for an editor's colours, on text that an engine will turn into WGSL.
import type { Diagnostic } from '@lanewise/ir';

const SIGNS = [
  // The declarations of Babylon.js and PlayCanvas, and the block that the latter gathers its uniforms in.
  /^[ \t]*(?:flat[ \t]+)?(?:uniform|attribute|varying)[ \t]+(?:@.*\))?[ \t]*[\w{}]+[ \t]*:|\buniform\.\w/m,
  // A placeholder, as in `{FORMAT}` or `{{size}}`.
  /(?<!#)\{[A-Z][A-Z\d_]*\}|\{\{\w+\}\}|\w\{[a-z]\}/,
  // A hole in a directive, which may leave out any part of the text.
  /^[ \t]*#.*\$/m,
];
const COMMENT = /\/\/.*|\/\*.*?\*\//g;

const PREPROCESSED = new Set(['not-wgsl', 'unexpanded-directive']);
const MALFORMED = new Set([
  'syntax',
  'invalid-character',
  'invalid-literal',
  'unknown-word',
  'reserved-word',
]);

/** Whether a text has forms that WGSL lacks and engines are known to rewrite. */
export function isDialect(text: string): boolean {
  const code = text.replace(COMMENT, '');
  return SIGNS.some((sign) => sign.test(code));
}

/** Whether a text was refused for what another preprocessor would see to. Engines name chunks, and not files. */
export const needsPreprocessor = (text: string, diagnostics: readonly Diagnostic[]): boolean =>
  diagnostics.some(
    ({ code }) => PREPROCESSED.has(code) || (code === 'file-not-found' && !/\.w[ge]sl"/.test(text)),
  );

/** For a text that the script edits: whether it is yet to become WGSL. */
export const hasPlaceholders = (diagnostics: readonly Diagnostic[]): boolean =>
  diagnostics.some(({ code }) => MALFORMED.has(code));
