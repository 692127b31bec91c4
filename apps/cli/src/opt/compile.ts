import { type CompileOptions, type CompileResult, compile } from '@lanewise/compiler';
import { CompileError } from '@lanewise/ir';
import { isProjectSource } from '@lanewise/wgsl';
import { UsageError } from '../exit.js';
import type { Input } from '../input/file.js';
import type { InputPath } from '../input/find.js';
import { readInput } from '../input/read.js';
import type { Settled } from '../options/settle.js';
import { fileKey } from '../output/overwrite.js';
import { protectSources } from '../output/shader-output.js';
import { isStream } from '../output/write.js';
import { destinationOf, fromFolderOf, type OptFlags, optionsFor } from './flags.js';

type Result = CompileResult<string | Uint32Array | undefined>;

/** What came of one input. A shader that was refused has a result with no code. */
export type Compiled = { readonly input: Input; readonly result: Result } | { readonly error: unknown };

/** Fits a result to the file that it will be written to, if it may be. */
export function forFile(result: Result, input: Input, entry: InputPath, flags: OptFlags): Result {
  const { path, target } = destinationOf(entry, flags);
  if (path === undefined) return result;
  if (target !== input.format && flags.target === undefined && fileKey(path) === fileKey(input.name))
    throw new UsageError(
      `${path} would change its format; add --target ${input.format}, or name another file with -o`,
    );
  if (!isProjectSource(input.source) || isStream(path)) return result;
  protectSources(input, path);
  const { map } = result;
  if (!map) return result;
  const sources = map.sources.map((name) => (name.startsWith('<') ? name : fromFolderOf(path, name)));
  return { ...result, map: { ...map, sources } };
}

/** Reads and compiles one input. It writes and prints nothing, so any thread can do it. */
export async function compileFile(
  entry: InputPath,
  flags: Settled<OptFlags>,
  onPass?: CompileOptions['onPass'],
): Promise<Compiled> {
  let input: Input | undefined;
  try {
    input = await readInput(entry.path, flags);
    let options = optionsFor(input, destinationOf(entry, flags), flags);
    // Jobs are read by the verifier's package, which other runs need not load.
    if (flags.expect) options = (await import('./expect.js')).withExpectations(input, flags.expect, options);
    return { input, result: forFile(compile(input.source, { ...options, onPass }), input, entry, flags) };
  } catch (error) {
    if (!input || !(error instanceof CompileError)) return { error };
    return { input, result: { code: undefined, diagnostics: error.diagnostics } };
  }
}
