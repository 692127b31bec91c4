import { count, listOf } from '@lanewise/conformance';
import { Command } from 'commander';
import { type Run, Tally } from './run.js';
import { damaged } from './suites/damaged.js';
import { glsl } from './suites/glsl.js';
import { programs } from './suites/programs.js';
import { read, unity } from './suites/read.js';
import { speed } from './suites/speed.js';
import { traps, write } from './suites/write.js';

const checks = { read, unity, glsl, write, traps, programs, damaged };
const suites = { ...checks, speed };
type Name = keyof typeof suites;

const options = new Command('spirv-conformance')
  .description(
    'Check SPIR-V in both directions against Dawn, lavapipe, SPIRV-Tools, glslang and naga. Exits 1 on any failure.',
  )
  .requiredOption('--corpus <dir>', 'the folder that holds apps/, suites/ and traps/')
  .option(
    '--suite <list>',
    'suites to run; speed runs only when named',
    listOf(Object.keys(suites)),
    Object.keys(checks),
  )
  .option('--filter <regexp>', 'only the corpus cases whose name matches')
  .option('--sample <count>', 'only this many corpus cases of each suite, evenly spread', count)
  .option('--count <count>', 'random cases (default: 300 programs, 50,000 damaged binaries)', count)
  .option('--seed <number>', 'the first seed of the random cases', count, 1)
  .parse()
  .opts<Omit<Run, 'tally'> & { suite: Name[] }>();

const tally = new Tally();
for (const name of options.suite) {
  console.log(name);
  await suites[name]({ ...options, tally });
  console.log(`${tally.take().join('\n')}\n`);
}
for (const [cause, group] of tally.failures)
  console.log(`${group.length} × ${cause}\n${group.slice(0, 2).join('\n')}\n`);
console.log(`Failures: ${[...tally.failures.values()].flat().length}`);
process.exit(tally.failures.size > 0 ? 1 : 0);
