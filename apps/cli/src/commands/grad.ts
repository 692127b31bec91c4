import type { Command } from 'commander';
import { constantOption, formatOption } from '../options/common.js';
import { parseList } from '../options/parsers.js';
import type { GradFlags } from './grad-action.js';

export function addGrad(program: Command): void {
  program
    .command('grad')
    .description('add the derivative of a function, or the backward kernel of a compute entry point')
    .argument('<shader>', 'a file, or - to read stdin')
    .requiredOption('-f, --function <name>', 'the function or entry point to differentiate')
    .option('--forward', 'use forward mode instead of reverse mode')
    .option('--inputs <names>', 'differentiate with respect to these parameters or buffers', parseList)
    .option('--outputs <names>', 'the pointer parameters or buffers that hold results', parseList)
    .option('--name <name>', "the derivative's name (default: the function's, with _backward or _forward)")
    .addOption(constantOption())
    .addOption(formatOption())
    .option('-o, --output <file>', 'write here instead of to stdout')
    .option('--json', "print the code, and a kernel's bindings, as JSON")
    .action(async (path: string, flags: GradFlags) => (await import('./grad-action.js')).run(path, flags));
}
