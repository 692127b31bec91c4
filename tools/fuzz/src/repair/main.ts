import { count, Tally } from '@lanewise/conformance';
import { Command } from 'commander';
import { checkRepair } from './check.js';

const options = new Command('fuzz repair')
  .description(
    'Mend random kernels that Chrome refuses as non-uniform. Exits 1 if one changes, or truly diverges.',
  )
  .option('--count <n>', 'how many programs', count, 1000)
  .option('--seed <n>', 'the seed of the first program; the others follow it', count, 1)
  .parse()
  .opts<{ count: number; seed: number }>();

const tally = new Tally();
for (let i = 0; i < options.count; i++) await checkRepair(tally, options.seed + i);
console.log(`${tally.take().join('\n')}\n\n${tally.describeFailures()}`);
process.exit(tally.failures.size > 0 ? 1 : 0);
