import { type Command, InvalidArgumentError } from 'commander';
import { constantOption, formatOption, levelOption } from '../options/common.js';
import { collect } from '../options/parsers.js';
import { deviceOption, seedOption, stepLimitOption, subgroupSizeOption } from '../options/running.js';
import type { RunFlags } from './run-action.js';

function collectInvocation(text: string, earlier: number[][] = []): number[][] {
  if (!/^\s*\d+\s*(,\s*\d+\s*){0,2}$/.test(text))
    throw new InvalidArgumentError('Give one to three whole numbers, such as 5,0,0.');
  return [...earlier, text.split(',').map(Number)];
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a compute shader on a job file and print its buffers')
    .argument('<shader>', 'a file, or - to read stdin')
    .option('--job <file>', 'the entry point, dispatch and inputs, as JSON')
    .option('--init', 'write a job to start from: to the new file that --job names, or else to stdout')
    .option('--entry <name>', "the entry point to run, in place of the job's")
    .addOption(deviceOption('where to run: the interpreter, or WebGPU through Dawn'))
    .option('--time', 'print how long the dispatch takes')
    .option('--all', 'print the whole of a long buffer or trace')
    .option('--save <binding=file>', 'write a binding to a .npy, .png or raw file; repeatable', collect)
    .option('--json', 'print the result as JSON on stdout')
    .addOption(levelOption().default(undefined, 'run it as written'))
    .addOption(constantOption())
    .addOption(formatOption())
    .addOption(seedOption('the seed of buffers that are filled at random'))
    .optionsGroup('In the interpreter:')
    .addOption(subgroupSizeOption('32'))
    .option(
      '--trace <line or name>',
      'print the values at a line, or of a variable as it changes; repeatable',
      collect,
    )
    .option(
      '--invocation <x,y,z>',
      'trace and print only for this global_invocation_id; repeatable',
      collectInvocation,
    )
    .addOption(stepLimitOption('50 million for each workgroup'))
    .action(async (path: string, flags: RunFlags) => (await import('./run-action.js')).run(path, flags));
}
