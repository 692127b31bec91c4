import { type CompileOptions, compile } from '@lanewise/compiler';
import type { InputPath } from '../input/find.js';
import { readInput } from '../input/read.js';
import type { Settled } from '../options/settle.js';
import { type Compiled, compileInput, type OptFlags } from './file.js';

/** Reads and compiles one input. It writes and prints nothing, so any thread can do it. */
export async function compileFile(
  entry: InputPath,
  flags: Settled<OptFlags>,
  onPass?: CompileOptions['onPass'],
): Promise<Compiled> {
  const { expect } = flags;
  // Jobs are read by the verifier's package, which other runs need not load.
  const files = expect && (await import('./expect.js'));
  return readInput(entry.path, flags).then(
    (input) =>
      compileInput(entry, input, flags, (options) =>
        compile(input.source, {
          ...(files ? files.withExpectations(input, expect, options) : options),
          onPass,
        }),
      ),
    (error: unknown) => ({ error }),
  );
}
