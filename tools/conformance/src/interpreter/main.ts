import { Command } from 'commander';
import { count, listOf } from '../command-line.js';
import { configurationsOf, levelNames, minifyNames } from '../configurations.js';
import { builtins } from './builtins.js';
import { faults, findings } from './faults.js';
import { planted } from './planted.js';
import { apps, kernels, traps } from './programs.js';
import type { SuiteOptions } from './suite.js';

const suites = { traps, kernels, builtins, apps, planted, faults, findings };
const suiteNames = Object.keys(suites) as (keyof typeof suites)[];

interface Options extends Omit<SuiteOptions, 'configurations'> {
  suite: typeof suiteNames;
  level: (typeof levelNames)[number][];
  minify?: (typeof minifyNames)[number][];
}

const options = new Command('conformance interpreter')
  .description(
    'Check the interpreter against lavapipe, and verify and sanitize against real shaders. Exits 1 on any failure.',
  )
  .requiredOption('--corpus <dir>', 'the folder that holds apps/, kernels/ and traps/')
  .option('--suite <list>', 'suites to run', listOf(suiteNames), suiteNames)
  .option('--shaders <dir>', 'for faults and findings: the WGSL files below this folder instead')
  .option('--level <list>', 'levels', listOf(levelNames), [...levelNames])
  .option('--minify <list>', 'any of off, on and all, at each level', listOf(minifyNames))
  .option('--changes <count>', 'how many changes to plant in each shader', count, 4)
  .option('--seed <number>', 'the first seed', count, 0)
  .option('--filter <regexp>', 'only the cases whose name matches')
  .option('--sample <count>', 'only this many cases of each suite, evenly spread', count)
  .option('--verbose', "print each shader's coverage and each missed change", false)
  .parse()
  .opts<Options>();

let failures = 0;
for (const name of options.suite) {
  for (const failure of await suites[name]({
    ...options,
    configurations: configurationsOf(options.level, options.minify),
  })) {
    console.log(`FAILED ${failure.trimEnd()}`);
    failures++;
  }
}
console.log(`Failures: ${failures}`);
// An open device keeps the process alive.
process.exit(failures > 0 ? 1 : 0);
