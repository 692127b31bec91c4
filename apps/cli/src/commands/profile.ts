import type { Command } from 'commander';
import { formatOption } from '../options/common.js';
import { addKernelInputs, seedOption, stepLimitOption, subgroupSizeOption } from '../options/running.js';
import type { ProfileFlags } from './profile-action.js';

export function addProfile(program: Command): void {
  const command = program
    .command('profile')
    .description("run a kernel with no GPU, and show each line's active lanes and memory traffic")
    .argument('<shader>', 'a file, or - to read stdin');
  addKernelInputs(command, 'profile only this entry point')
    .addOption(seedOption('the seed of random values'))
    .addOption(subgroupSizeOption('32'))
    .addOption(stepLimitOption('20 million'))
    .addOption(formatOption())
    .optionsGroup('Output:')
    .option('--all', 'list every line and every problem, not only the worst')
    .option('-o, --output <file>', 'write here instead of to stdout')
    .option('--json', 'print the profile as JSON')
    .action(async (path: string, flags: ProfileFlags) =>
      (await import('./profile-action.js')).run(path, flags),
    );
}
