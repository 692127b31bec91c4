import { type Command, Option } from 'commander';
import { constantOption, formatOption } from '../options/common.js';
import { seedOption, setOption, stepLimitOption, subgroupSizeOption } from '../options/running.js';
import type { SanitizeFlags } from './sanitize-action.js';

export function addSanitize(program: Command): void {
  program
    .command('sanitize')
    .description('run shaders with no GPU, and find races, indices out of range and NaNs')
    .argument('<shaders...>', 'files, folders or globs, or - to read stdin')
    .optionsGroup('Inputs:')
    .option('--entry <name>', 'run only this entry point')
    .addOption(
      new Option('--job <file>', "use a job file's inputs instead of made-up ones").conflicts([
        'entry',
        'set',
      ]),
    )
    .addOption(setOption())
    .addOption(constantOption())
    .addOption(seedOption('the seed of the made-up values'))
    .addOption(subgroupSizeOption('each from 4 to 128'))
    .addOption(stepLimitOption('6 million'))
    .addOption(formatOption())
    .optionsGroup('Output:')
    .option('--possible', 'also show the faults that may come of the made-up inputs')
    .option('--save-jobs <dir>', 'write a job file that repeats each finding')
    .option('--json', 'print the findings as JSON on stdout')
    .action(async (paths: string[], flags: SanitizeFlags) =>
      (await import('./sanitize-action.js')).run(paths, flags),
    );
}
