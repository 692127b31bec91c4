import { quote } from '../report.js';

// Text that fails to parse is often not WGSL at all. Naming what it is helps more than naming a token.

const SAMPLE_LENGTH = 1 << 16;

/** What a text is instead of WGSL, with a remedy, if that is plain. */
export function describeForeignText(source: string): { message: string; remedy: string } | undefined {
  const sample = source.slice(0, SAMPLE_LENGTH);
  if (/^[^\0]{0,3}\0?(?:[\t-~]\0){3}|^\0[\t-~]\0[\t-~]|^\ufffe/.test(sample))
    return { message: 'this text is encoded as UTF-16, but WGSL is UTF-8', remedy: 'save the file as UTF-8' };
  if (sample.startsWith('\x03\x02\x23\x07') || sample.startsWith('\x07\x23\x02\x03'))
    return { message: 'this is binary SPIR-V, not WGSL text', remedy: 'pass it as bytes, not as a string' };
  const unprintable = sample.length - sample.replace(/[^\P{Cc}\s]|\ufffd/gu, '').length;
  if (unprintable > 2 && unprintable * 20 > sample.length)
    return { message: 'this is binary data, not WGSL text', remedy: 'check that this is the right file' };
  if (/\bfn\s+\w{1,200}\s?\(|\bvar<|@group\(/.test(source)) return undefined;
  const remedy = 'translate it to WGSL, or compile it to SPIR-V, first';
  if (/\b(?:SV_[A-Za-z]+|cbuffer|numthreads)\b/.test(sample))
    return { message: 'this looks like HLSL, not WGSL', remedy };
  if (/#version\s|\bvoid\s+main\b|\bgl_[A-Z]|\bprecision (?:high|medium|low)p\b|\blayout ?\(/.test(sample))
    return { message: 'this looks like GLSL, not WGSL', remedy };
  return undefined;
}

/** Explains a character that starts no token. */
export function describeStrayCharacter(source: string, at: number): { message: string; length: number } {
  const directive = /^#[ \t]*[A-Za-z_]+/.exec(source.slice(at, at + 40));
  if (directive) {
    const message = `${quote(directive[0])} is a preprocessor directive, and WGSL has no preprocessor: expand the text first`;
    return { message, length: directive[0].length };
  }
  const code = source.codePointAt(at) as number;
  const character = String.fromCodePoint(code);
  const number = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = /[\p{C}\p{Z}]/u.test(character)
    ? number
    : `'${character}'${code > 0x7f ? ` (${number})` : ''}`;
  const hint = STRAY_HINTS[character];
  return {
    message: `the character ${shown} is not part of WGSL${hint ? `: ${hint}` : ''}`,
    length: character.length,
  };
}

const STRAY_HINTS: Record<string, string | undefined> = {
  '\0': 'it is a null character',
  '\ufeff': 'it is a byte order mark, which a browser refuses in a shader string',
  '\ufffd': 'it stands for bytes that are not valid UTF-8',
  '\u00a0': 'it is a no-break space; use a plain one',
  '?': "for 'c ? t : f', write 'select(f, t, c)'",
  $: 'a template placeholder may have been left unexpanded',
  '"': 'there are no strings',
};
