import type { Command } from 'commander';
import { formatOption } from '../options/common.js';
import { addKernelInputs, seedOption, stepLimitOption, subgroupSizeOption } from '../options/running.js';
import type { SanitizeFlags } from './sanitize-action.js';

export function addSanitize(program: Command): void {
  const command = program
    .command('sanitize')
    .description('run shaders with no GPU, and find races, indices out of range and NaNs')
    .argument('<shaders...>', 'files, folders or globs, or - to read stdin');
  addKernelInputs(command, 'run only this entry point')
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
