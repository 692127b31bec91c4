import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileError } from './exit.js';
import { fileKey, redirectedFile } from './overwrite.js';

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
  /** Bytes for SPIR-V, else text. */
  source: string | Uint8Array;
}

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
  return { name, format, source: format === 'spirv' ? bytes : new TextDecoder().decode(bytes) };
}

/** Reads a shader from a file, or from stdin for `-`. */
export async function readInput(path: string, given?: Format): Promise<Input> {
  try {
    if (fileKey(path) === redirectedFile(1))
      throw new Error('stdout is redirected to it, and a shell empties the file of a `>` before we start');
    if (path !== '-') return inputOf(path, readFileSync(path), given);
    return inputOf(STDIN, await (await import('node:stream/consumers')).buffer(process.stdin), given);
  } catch (error) {
    throw fileError('read', path === '-' ? STDIN : path, error);
  }
}
