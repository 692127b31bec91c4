import { builtinPasses } from '@lanewise/compiler';
import { UsageError } from '../exit.js';
import type { OptFlags } from '../opt/flags.js';
import { findInputs, optimiseInputs } from '../opt/inputs.js';
import { type Settled, settle } from '../options/settle.js';
import { Outcomes } from '../output/outcomes.js';
import { alignedRows } from '../output/table.js';
import { writeStdout } from '../output/write.js';

function listPasses({ plugins = [] }: Settled<OptFlags>): void {
  const summaries = new Map(builtinPasses.map(({ name, summary }) => [name, summary]));
  for (const plugin of plugins) {
    for (const entry of plugin.passes) {
      const { name, summary = '' } = 'pass' in entry ? entry.pass : entry;
      if (!summaries.has(name)) summaries.set(name, `${summary} (plugin ${plugin.name})`.trimStart());
    }
  }
  writeStdout(`${alignedRows([...summaries], 'left').join('\n')}\n`);
}

export async function run(args: string[], given: OptFlags): Promise<void> {
  if (given.listPasses) return listPasses(await settle(given));
  if (args.length === 0) throw new UsageError('name a shader to optimise, or - to read stdin');
  if (given.watch) return (await import('../many/watch.js')).watchInputs(args, given);
  const flags = await settle(given);
  const outcomes = new Outcomes(flags);
  await optimiseInputs(await findInputs(args, flags, outcomes), given, flags, outcomes);
}
