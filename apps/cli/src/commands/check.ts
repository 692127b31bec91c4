import type { Command } from 'commander';
import { addProjectOptions, formatOption } from '../options.js';
import type { CheckFlags } from './check-action.js';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("give Chrome's verdict on shaders")
    .argument('<inputs...>', 'shaders, scripts, pages, folders or globs; - reads stdin')
    .addOption(formatOption())
    .option('--deny-warnings', 'fail on a warning too')
    .option('--json', 'print the verdicts as JSON on stdout');
  addProjectOptions(command).action(async (args: string[], flags: CheckFlags) =>
    (await import('./check-action.js')).run(args, flags),
  );
}
