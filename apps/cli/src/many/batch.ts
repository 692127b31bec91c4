import { type Compiled, deliver, destinationOf, type OptFlags } from '../opt-file.js';
import type { Outcomes } from '../outcomes.js';
import { writeStdout } from '../output.js';
import { Progress } from './progress.js';
import { type Size, sizeTable } from './sizes.js';
import { type Batch, compileBatch } from './threads.js';

/** `opt --out-dir`: compiles and writes each input, and prints a table of sizes. Returns what `--json` adds. */
export async function optimiseMany(
  batch: Batch,
  flags: OptFlags,
  outcomes: Outcomes,
): Promise<{ sizes: Size[] }> {
  const { inputs } = batch;
  const isSilent = flags.quiet || flags.json;
  const showsProgress = !isSilent && !flags.printAfter && inputs.length > 1 && process.stderr.isTTY;
  const progress = showsProgress ? new Progress(process.stderr, inputs.length) : undefined;
  outcomes.beforeReport = () => progress?.clear();

  const sizes: Size[] = [];
  const onResult = (index: number, compiled: Compiled): void => {
    const entry = inputs[index];
    if (!deliver(entry, compiled, flags, outcomes) || 'error' in compiled) return;
    sizes.push({
      file: entry.path,
      output: destinationOf(entry, flags).path ?? '',
      before: Buffer.byteLength(compiled.input.source),
      after: Buffer.byteLength(compiled.result.code ?? ''),
    });
  };
  await compileBatch(batch, onResult, () => progress?.advance());
  progress?.clear();
  if (!isSilent && sizes.length > 0) writeStdout(sizeTable(sizes));
  return { sizes };
}
