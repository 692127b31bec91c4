import { count } from '@lanewise/conformance';
import { printModule } from '@lanewise/ir';
import { Command } from 'commander';
import { openTarget } from '../programs/execute.js';
import { differenceOn, programOf, wgslOf } from './check.js';

const options = new Command('fuzz jumps')
  .description(
    'Run random graphs of plain jumps in the interpreter, their WGSL on lavapipe, and their SPIR-V. Exits 1 on a difference.',
  )
  .option('--count <graphs>', 'how many', count, 10_000)
  .option('--seed <first>', 'the seed of the first', count, 0)
  .option('--print', "only print the first graph's IR and WGSL")
  .parse()
  .opts<{ count: number; seed: number; print?: boolean }>();

let failures = 0;
if (options.print) {
  console.log(`${printModule(programOf(options.seed))}\n${wgslOf(options.seed)}`);
} else {
  const device = await openTarget();
  for (let seed = options.seed; seed < options.seed + options.count; seed++) {
    const difference = await differenceOn(device, seed).catch(String);
    if (difference === undefined) continue;
    failures++;
    console.log(`seed ${seed}: ${difference}`);
  }
  console.log(`${options.count - failures} of ${options.count} graphs give the same results`);
}
process.exit(failures > 0 ? 1 : 0);
