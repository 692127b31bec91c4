import { cpus } from 'node:os';
import { count, listOf } from '@lanewise/conformance';
import { Argument, Command, Option } from 'commander';
import type { Settings } from './section.js';
import { algorithmPackages } from './sections/algorithms.js';
import { bundle } from './sections/bundle.js';
import { editor } from './sections/editor.js';
import { gradients } from './sections/gradients.js';
import { heap, scaling } from './sections/growth.js';
import { hook } from './sections/hook.js';
import { interfaces } from './sections/interfaces.js';
import { interpreting, sanitizing } from './sections/interpreter.js';
import { kernels } from './sections/kernels.js';
import { linking } from './sections/linking.js';
import { live } from './sections/live.js';
import { instructions, sizes, tokens } from './sections/output.js';
import { packers } from './sections/packers.js';
import { pipelines } from './sections/pipelines.js';
import { playground } from './sections/playground.js';
import { registers } from './sections/registers.js';
import { specialised } from './sections/specialised.js';
import { againstSpirvOpt, checking, compiling, levels, reflecting } from './sections/speed.js';
import { startUp } from './sections/start-up.js';
import { threads } from './sections/threads.js';
import { tuning } from './sections/tuning.js';

const sections = {
  check: checking,
  compile: compiling,
  'spirv-opt': againstSpirvOpt,
  levels,
  reflect: reflecting,
  link: linking,
  'start-up': startUp,
  threads,
  interfaces,
  scaling,
  heap,
  algorithms: algorithmPackages,
  instructions,
  tokens,
  sizes,
  bundle,
  pipelines,
  kernels,
  registers,
  expect: specialised,
  gradients,
  interpreter: interpreting,
  sanitize: sanitizing,
  live,
  hook,
  tune: tuning,
  packers,
  playground,
  editor,
};
type SectionName = keyof typeof sections;
const names = Object.keys(sections) as SectionName[];

const command = new Command('bench')
  .description('Measure Lanewise beside its peers, and print Markdown tables.')
  .addArgument(new Argument('[sections...]', 'what to measure (default: everything)').choices(names))
  .requiredOption('--corpus <dir>', 'the folder that holds apps/ and kernels/')
  .option('--amd <dir>', "the folder of the script that asks AMD's compiler for statistics")
  .option('--bevy <dir>', 'a checkout of bevyengine/bevy, for link')
  .option('--filter <regexp>', 'only the modules, kernels, shapes or features whose name matches')
  .option('--sample <count>', 'only this many of them, evenly spread', count)
  .option('--rounds <count>', 'timed rounds, of which the median counts', count, 5)
  .addOption(
    new Option('--clock <clock>', 'cpu is steadier on a busy machine')
      .choices(['wall', 'cpu'])
      .default('wall'),
  )
  .option(
    '--device <list>',
    'lavapipe, swiftshader or hardware',
    listOf(['lavapipe', 'swiftshader', 'hardware']),
    ['lavapipe', 'swiftshader'],
  )
  .option('--each', 'list every module too', false)
  .addHelpText(
    'after',
    `\nSections:\n${names.map((name) => `  ${name.padEnd(14)}${sections[name].summary}`).join('\n')}`,
  )
  .parse();

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
for (const name of command.args.length > 0 ? (command.args as SectionName[]) : names) {
  await sections[name].run(command.opts<Settings>());
}
process.exit();
