import { count } from '@lanewise/conformance';
import { Command } from 'commander';
import { openTarget } from '../programs/execute.js';
import { checkSeed, programOf } from './check.js';

const options = new Command('fuzz derivatives')
  .description(
    'Compare reverse mode, forward mode and finite differences on random programs. Exits 1 on a difference.',
  )
  .option('--count <programs>', 'how many', count, 10_000)
  .option('--seed <first>', 'the seed of the first', count, 0)
  .option('--device-every <programs>', 'how often to run one on lavapipe too', count, 100)
  .option('--print', 'only print the first program')
  .parse()
  .opts<{ count: number; seed: number; deviceEvery: number; print?: boolean }>();

const totals = { agrees: 0, kink: 0, refused: 0, failed: 0, onDevice: 0 };
if (options.print) console.log(programOf(options.seed));
else {
  const lavapipe = await openTarget();
  for (let index = 0; index < options.count; index++) {
    const seed = options.seed + index;
    const device = seed % options.deviceEvery === 0 ? lavapipe : undefined;
    try {
      const verdict = await checkSeed(seed, device);
      totals[verdict]++;
      if (device && verdict === 'agrees') totals.onDevice++;
    } catch (error) {
      totals.failed++;
      console.log(`seed ${seed}: ${error}`);
    }
  }
  console.log(
    `${totals.agrees} agree (${totals.onDevice} on the device too), ${totals.kink} are too near a kink for differences, ` +
      `${totals.refused} are refused and ${totals.failed} fail`,
  );
}
process.exit(totals.failed > 0 ? 1 : 0);
