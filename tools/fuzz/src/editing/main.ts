import { count, type Selection, select, Tally } from '@lanewise/conformance';
import { Random, readApps } from '@lanewise/oracles';
import { Command } from 'commander';
import { checkRenames } from './rename.js';
import { checkReplay } from './replay.js';

const options = new Command('fuzz editing')
  .description('Rename the symbols of real shaders, and type them key by key. Exits 1 if an answer is wrong.')
  .requiredOption('--corpus <dir>', 'the folder that holds apps/')
  .option('--filter <regexp>', 'only the modules whose name matches')
  .option('--sample <count>', 'only this many of them, evenly spread', count, 20)
  .option('--renames <n>', 'the most symbols to rename in one', count, 200)
  .option('--keys <n>', 'the most keys to type from its start, and again within it', count, 2000)
  .option('--seed <n>', 'chooses the lines that are typed again', count, 1)
  .parse()
  .opts<Selection & { corpus: string; renames: number; keys: number; seed: number }>();

const tally = new Tally();
for (const shader of select(readApps(options.corpus), options)) {
  await checkRenames(tally, shader, options.renames);
  await checkReplay(tally, shader, options.keys, new Random(options.seed));
}
console.log(`${tally.take().join('\n')}\n\n${tally.describeFailures()}`);
process.exit(tally.failures.size > 0 ? 1 : 0);
