import type { Command } from 'commander';
import { constantOption, formatOption } from '../options/common.js';
import { parseList } from '../options/parsers.js';
import type { ReflectFlags } from './reflect-action.js';

export function addReflect(program: Command): void {
  program
    .command('reflect')
    .description("show a shader's entry points, bindings, overrides and layouts")
    .argument('<shader>', 'a file, or - to read stdin')
    .option('--entry <names>', 'describe only these entry points, separated by commas', parseList)
    .addOption(constantOption())
    .addOption(formatOption())
    .option('-o, --output <file>', 'write here instead of to stdout')
    .option('--json', 'print everything as JSON, with bind group layouts')
    .action(async (path: string, flags: ReflectFlags) =>
      (await import('./reflect-action.js')).run(path, flags),
    );
}
