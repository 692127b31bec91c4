import { CompileError, type Diagnostic, type Severity } from '@lanewise/ir';
import { MAGIC } from '../enums.js';
import type { Spv } from '../opcodes.js';

const SWAPPED_MAGIC = 0x03022307;
/** How many characters one call makes. */
const MAX_ARGUMENTS = 1024;

/** A binary has no lines: its diagnostics are on line 1, with the instruction's word as the column. */
export function diagnosticAt(severity: Severity, code: string, message: string, at: number): Diagnostic {
  return {
    severity,
    code,
    message: at ? `${message} (at word ${at})` : message,
    line: 1,
    column: at + 1,
    length: 0,
    notes: [],
  };
}

export function refuse(message: string, at = 0, code = 'invalid-spirv'): never {
  throw new CompileError([diagnosticAt('error', code, message, at)]);
}

function toWords(source: Uint8Array | Uint32Array): Uint32Array {
  if (source instanceof Uint32Array && source[0] === MAGIC) return source;
  if (source.byteLength % 4 !== 0) refuse('invalid SPIR-V: its length is not a whole number of words');
  const { buffer, byteOffset, byteLength } = source;
  const copy = (): Uint8Array => new Uint8Array(buffer, byteOffset, byteLength).slice();
  const words =
    byteOffset % 4 === 0
      ? new Uint32Array(buffer, byteOffset, byteLength / 4)
      : new Uint32Array(copy().buffer);
  // Reversing all bytes, then all words, swaps the bytes of each word.
  return words[0] === SWAPPED_MAGIC ? new Uint32Array(copy().reverse().buffer).reverse() : words;
}

function decodeUtf8(bytes: string): string | undefined {
  try {
    return decodeURIComponent(
      bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
    );
  } catch {
    return undefined;
  }
}

/** A module's words in this machine's byte order. Instructions go by `at`, the offset of their first word. */
export class Words {
  readonly words: Uint32Array;

  constructor(source: Uint8Array | Uint32Array) {
    this.words = toWords(source);
  }

  opcode(at: number): Spv {
    return this.words[at] & 0xffff;
  }

  length(at: number): number {
    return this.words[at] >>> 16;
  }

  /** The string that starts at word `index` of an instruction and the index of the word after it, if it is sound. */
  rawString(at: number, index: number): [string, number] | undefined {
    let text = '';
    let isAscii = true;
    const bytes: number[] = [];
    for (let i = index; i < this.length(at); i++) {
      for (let word = this.words[at + i], left = 4; left > 0; left--, word >>>= 8) {
        if ((word & 255) === 0) {
          text += String.fromCharCode(...bytes);
          const decoded = isAscii ? text : decodeUtf8(text);
          return decoded === undefined ? undefined : [decoded, i + 1];
        }
        isAscii &&= (word & 128) === 0;
        if (bytes.push(word & 255) === MAX_ARGUMENTS) text += String.fromCharCode(...bytes.splice(0));
      }
    }
    return undefined;
  }
}
