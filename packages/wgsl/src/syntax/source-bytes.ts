// Every runtime that has WebGPU has this, but the ES library types do not.
declare const TextEncoder: new () => {
  encodeInto(text: string, into: Uint8Array): { read: number; written: number };
};

/** Stands for each code unit outside ASCII. */
export const NON_ASCII = 0x80;

const SPARE_BYTES = 1 << 18;
/** The lexer looks this far past the end. */
const PADDING = 4;
let spareBytes: Uint8Array | undefined;
let encoder: InstanceType<typeof TextEncoder> | undefined;

/**
 * One byte for each code unit of `source`, then zeros; valid until the next call.
 * Reading bytes is twice as fast as `charCodeAt`, which must look at how the string is stored each time.
 */
export function sourceBytes(source: string): Uint8Array {
  const { length } = source;
  spareBytes ??= new Uint8Array(SPARE_BYTES);
  encoder ??= new TextEncoder();
  const bytes = length + PADDING > SPARE_BYTES ? new Uint8Array(length + PADDING) : spareBytes;
  const { read, written } = encoder.encodeInto(source, bytes);
  if (read !== length || written !== length) {
    for (let i = 0; i < length; i++) bytes[i] = Math.min(source.charCodeAt(i), NON_ASCII);
  }
  return bytes.fill(0, length, length + PADDING);
}
