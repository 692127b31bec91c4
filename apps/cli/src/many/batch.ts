import { deliver } from '../opt/deliver.js';
import { destinationOf, type OptFlags } from '../opt/flags.js';
import type { Outcomes } from '../output/outcomes.js';
import { writeStdout } from '../output/write.js';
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
  for await (const [entry, compiled] of compileBatch(batch)) {
    progress?.advance();
    if (!deliver([[entry, compiled]], flags, outcomes) || 'error' in compiled) continue;
    sizes.push({
      file: entry.path,
      output: destinationOf(entry, flags).path ?? '',
      before: Buffer.byteLength(compiled.input.content),
      after: Buffer.byteLength(compiled.result.code ?? ''),
    });
  }
  progress?.clear();
  if (!isSilent && sizes.length > 0) writeStdout(sizeTable(sizes));
  return { sizes };
}
