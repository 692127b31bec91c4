import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { Source } from '@lanewise/compiler';
import type { Read } from '@lanewise/project';
import { fileError } from '../exit.js';
import { fileKey, redirectedFile } from '../output/overwrite.js';

export type Format = 'wgsl' | 'spirv' | 'ir';

export const extensions: Record<Format, string> = { wgsl: '.wgsl', spirv: '.spv', ir: '.lwir' };
export const formats = Object.keys(extensions) as Format[];

/** The format that a file's name promises. */
export function formatOfName(path: string): Format | undefined {
  const extension = extname(path).toLowerCase();
  return formats.find((format) => extensions[format] === extension);
}

/** Of the scripts and pages that may hold shaders. */
export const SCRIPT_EXTENSIONS = 'js mjs cjs jsx ts mts cts tsx html htm vue svelte'.split(' ');

export const isScript = (path: string): boolean =>
  SCRIPT_EXTENSIONS.includes(extname(path).slice(1).toLowerCase());

export interface Input {
  /** What messages call it. */
  name: string;
  format: Format;
  /** What the file holds: bytes for SPIR-V, else text. */
  content: string | Uint8Array;
  /** What the compiler is given: the content, with its surroundings if it needs them. */
  source: Source;
  /** The other files that compiling it has asked for. */
  reads: Read[];
  /** The text of those that exist, by the names that diagnostics give them. */
  texts: Map<string, string>;
}

/** The compiler's option `format`, which says what a text is. It knows SPIR-V by its being bytes. */
export const textFormatOf = ({ format }: Input): 'wgsl' | 'ir' => (format === 'ir' ? 'ir' : 'wgsl');

const STDIN = '<stdin>';
const SPIRV_MAGIC = 0x07230203;

function startsAsSpirv(bytes: Buffer): boolean {
  return (
    bytes.length >= 4 && (bytes.readUInt32LE(0) === SPIRV_MAGIC || bytes.readUInt32BE(0) === SPIRV_MAGIC)
  );
}

/** Its content says whether it is SPIR-V, and else its name. */
function inputOf(name: string, bytes: Buffer, given: Format | undefined): Input {
  const format = given ?? (startsAsSpirv(bytes) ? 'spirv' : (formatOfName(name) ?? 'wgsl'));
  const content = format === 'spirv' ? bytes : new TextDecoder().decode(bytes);
  return { name, format, content, source: content, reads: [], texts: new Map() };
}

/** Reads a file as it is, or stdin for `-`. */
export async function readFile(path: string, given?: Format): Promise<Input> {
  try {
    if (fileKey(path) === redirectedFile(1))
      throw new Error('stdout is redirected to it, and a shell empties the file of a `>` before we start');
    if (path !== '-') return inputOf(path, readFileSync(path), given);
    return inputOf(STDIN, await (await import('node:stream/consumers')).buffer(process.stdin), given);
  } catch (error) {
    throw fileError('read', path === '-' ? STDIN : path, error);
  }
}
