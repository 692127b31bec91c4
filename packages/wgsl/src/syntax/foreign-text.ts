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
