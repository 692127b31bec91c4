import { count, recordValidity, Tally } from '@lanewise/conformance';
import type { SpirvShader } from '@lanewise/oracles';
import { Command } from 'commander';
import { checkProgram } from './round-trip.js';

const options = new Command('fuzz spirv')
  .description('Take random programs to SPIR-V and back. Exits 1 on a difference or an invalid binary.')
  .option('--count <n>', 'how many programs', count, 300)
  .option('--seed <n>', 'the seed of the first program; the others follow it', count, 1)
  .parse()
  .opts<{ count: number; seed: number }>();

const tally = new Tally();
const written: SpirvShader[] = [];
for (let i = 0; i < options.count; i++) written.push(...(await checkProgram(tally, options.seed + i)));
recordValidity(tally, 'spirv-val accepts it', written);
console.log(`${tally.take().join('\n')}\n\n${tally.describeFailures()}`);
process.exit(tally.failures.size > 0 ? 1 : 0);
