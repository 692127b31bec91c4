import { Command } from 'commander';
import { count, listOf } from '../command-line.js';
import { Tally } from '../tally.js';
import type { Run } from './run.js';
import { damaged } from './suites/damaged.js';
import { glsl } from './suites/glsl.js';
import { read, unity } from './suites/read.js';
import { samples, vulkan } from './suites/samples.js';
import { speed } from './suites/speed.js';
import { traps, write } from './suites/write.js';

const checks = { read, unity, glsl, write, traps, damaged };
const suites = { ...checks, speed, samples, vulkan };
type Name = keyof typeof suites;

const options = new Command('conformance spirv')
  .description(
    'Check SPIR-V in both directions against Dawn, lavapipe, SPIRV-Tools, glslang and naga. Exits 1 on any failure.',
  )
  .requiredOption('--corpus <dir>', 'the folder that holds apps/, suites/ and traps/')
  .option(
    '--suite <list>',
    'suites to run; speed, samples and vulkan run only when named',
    listOf(Object.keys(suites)),
    Object.keys(checks),
  )
  .option(
    '--samples <dir>',
    'prebuilt binaries such as those of SaschaWillems/Vulkan, for samples and vulkan',
  )
  .option('--filter <regexp>', 'only the corpus cases whose name matches')
  .option('--sample <count>', 'only this many corpus cases of each suite, evenly spread', count)
  .option('--count <count>', 'damaged binaries (default: 50,000)', count)
  .option('--seed <number>', 'the first seed of the damaged binaries', count, 1)
  .parse()
  .opts<Omit<Run, 'tally'> & { suite: Name[] }>();

const tally = new Tally();
for (const name of options.suite) {
  console.log(name);
  await suites[name]({ ...options, tally });
  console.log(`${tally.take().join('\n')}\n`);
}
console.log(tally.describeFailures());
process.exit(tally.failures.size > 0 ? 1 : 0);
