import { Command } from 'commander';
import type { Selection } from './cases.js';
import { count, listOf } from './command-line.js';
import { configurationsOf, levelNames, minifyNames, type OptionName, optionNames } from './configurations.js';
import { Scoreboard } from './scoreboard.js';
import { cts } from './suites/cts.js';
import { apps, tint, traps } from './suites/outputs.js';
import { pixels } from './suites/pixels.js';
import { portable } from './suites/portable.js';
import { reflection } from './suites/reflect.js';

const suites = { traps, apps, tint, cts, pixels, portable, reflect: reflection };
const suiteNames = Object.keys(suites) as (keyof typeof suites)[];

interface Options extends Selection {
  corpus: string;
  suite: typeof suiteNames;
  level?: (typeof levelNames)[number][];
  minify?: (typeof minifyNames)[number][];
  option?: OptionName[];
  peers: boolean;
  out?: string;
}

const options = new Command('conformance wgsl')
  .description('Check verdicts and outputs against Dawn, naga and lavapipe. Exits 1 on any failure.')
  .requiredOption('--corpus <dir>', 'the folder that holds apps/, suites/ and traps/')
  .option('--suite <list>', 'suites to run', listOf(suiteNames), suiteNames)
  .option(
    '--level <list>',
    'levels (default: all, and -Os minified both ways; -O2 for cts)',
    listOf(levelNames),
  )
  .option('--minify <list>', 'any of off, on and all, at each level given', listOf(minifyNames))
  .option(
    '--option <list>',
    `options to try on every shader (default: one each, in turn): ${optionNames.join(', ')}`,
    listOf(optionNames),
  )
  .option('--filter <regexp>', 'only the cases whose name matches')
  .option('--sample <count>', 'only this many cases of each suite, evenly spread', count)
  .option('--peers', "count naga's results too", false)
  .option('--out <dir>', 'where failing inputs and outputs go (default: a new temporary folder)')
  .parse()
  .opts<Options>();

const { level, minify } = options;
const configurations = level || minify ? configurationsOf(level ?? ['s'], minify) : undefined;
const board = new Scoreboard();
for (const name of options.suite) {
  await suites[name]({ ...options, configurations, board });
  console.log(`${board.takeTables() || `No case of ${name} is selected.`}\n`);
}

if (board.failures.count > 0) console.log(board.failures.write(options.out));
console.log(`Failures: ${board.failures.count}`);
process.exit(board.failures.count > 0 ? 1 : 0);
