import { type CompileOptions, type CompileResult, compile } from '@lanewise/compiler';
import { CompileError } from '@lanewise/ir';
import { isProjectSource } from '@lanewise/wgsl';
import type { Input } from '../input/file.js';
import type { InputPath } from '../input/find.js';
import { readInput } from '../input/read.js';
import type { Settled } from '../options/settle.js';
import { protectSources } from '../output/shader-output.js';
import { isStream } from '../output/write.js';
import { destinationOf, fromFolderOf, type OptFlags, optionsFor } from './flags.js';

type Result = CompileResult<string | Uint32Array | undefined>;

/** What came of one input. A shader that was refused has a result with no code. */
export type Compiled = { readonly input: Input; readonly result: Result } | { readonly error: unknown };

/** Fits the result of a shader that uses other files to the file that it will be written to, if it may be. */
export function forFile(result: Result, input: Input, path: string | undefined): Result {
  if (path === undefined || !isProjectSource(input.source) || isStream(path)) return result;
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
    const destination = destinationOf(entry, flags);
    let options = optionsFor(input, destination, flags);
    // Jobs are read by the verifier's package, which other runs need not load.
    if (flags.expect) options = (await import('./expect.js')).withExpectations(input, flags.expect, options);
    return { input, result: forFile(compile(input.source, { ...options, onPass }), input, destination.path) };
  } catch (error) {
    if (!input || !(error instanceof CompileError)) return { error };
    return { input, result: { code: undefined, diagnostics: error.diagnostics } };
  }
}
