// Every runtime that has WebGPU has this, but the ES library types do not.
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { read: number; written: number };
};

/** Stands for each code unit outside ASCII. It is the delete character, which starts no token either. */
export const NON_ASCII = 0x7f;

/** The lexer looks this far past the end. */
const PADDING = 4;
const ENCODER = new TextEncoder();

/**
 * One byte for each code unit of `source`, then zeros.
 * Reading bytes is twice as fast as `charCodeAt`, which must look at how the string is stored each time.
 */
export function sourceBytes(source: string): Uint8Array {
  const { length } = source;
  const bytes = new Uint8Array(length + PADDING);
  const { read, written } = ENCODER.encodeInto(source, bytes);
  if (read !== length || written !== length)
    ENCODER.encodeInto(source.replace(/[\x80-\uffff]/g, '\x7f'), bytes);
  return bytes.fill(0, length);
}
