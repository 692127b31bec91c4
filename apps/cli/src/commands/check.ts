import { type Command, InvalidArgumentError } from 'commander';
import { addProjectOptions, formatOption } from '../options/common.js';
import type { CheckFlags } from './check-action.js';

function parseLimit(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, amount] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write name=number, such as maxBindGroups=8.');
  return { ...earlier, [name]: Number(amount) };
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("give Chrome's verdict on shaders")
    .argument('<inputs...>', 'shaders, scripts, pages, folders or globs; - reads stdin')
    .addOption(formatOption())
    .option('--lint', 'warn of unused declarations, stores that nothing reads, and reads of an initial zero')
    .option(
      '--limit <name=value>',
      "a limit of the device that is not WebGPU's default; repeatable",
      parseLimit,
    )
    .option('--deny-warnings', 'fail on a warning too')
    .option('--json', 'print the verdicts as JSON on stdout');
  addProjectOptions(command).action(async (args: string[], flags: CheckFlags) =>
    (await import('./check-action.js')).run(args, flags),
  );
}
