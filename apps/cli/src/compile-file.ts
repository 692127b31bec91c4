import { type CompileOptions, compile } from '@lanewise/compiler';
import type { InputPath } from './find-inputs.js';
import { readInput } from './input.js';
import { type Compiled, compileInput, type OptFlags } from './opt-file.js';
import type { Settled } from './project.js';

/** Reads and compiles one input. It writes and prints nothing, so any thread can do it. */
export function compileFile(
  entry: InputPath,
  flags: Settled<OptFlags>,
  onPass?: CompileOptions['onPass'],
): Promise<Compiled> {
  return readInput(entry.path, flags.format).then(
    (input) => compileInput(entry, input, flags, (options) => compile(input.source, { ...options, onPass })),
    (error: unknown) => ({ error }),
  );
}
