import { type Command, InvalidArgumentError, Option } from 'commander';
import { constantOption } from './common.js';
import { parseConstant, parseWhole } from './parsers.js';

export const deviceOption = (description: string): Option =>
  new Option('--device <device>', description).choices(['cpu', 'gpu']).default('cpu');

export const seedOption = (description: string): Option =>
  new Option('--seed <number>', description).argParser(parseWhole(0, 2 ** 31 - 1)).default(0);

export const stepLimitOption = (usual: string): Option =>
  new Option(
    '--step-limit <count>',
    `the most instructions in a run, over all invocations (default: ${usual})`,
  ).argParser(parseWhole(1));

/** `--set`, as `set`. */
export const setOption = (): Option =>
  new Option(
    '--set <name=value>',
    'give an input a value in every run, such as params.width=512 or dispatch[0]=4; repeatable',
  ).argParser(parseConstant);

export const subgroupSizeOption = (usual: string): Option =>
  new Option('--subgroup-size <size>', `invocations in a subgroup (default: ${usual})`).argParser((text) => {
    if (/^(4|8|16|32|64|128)$/.test(text)) return Number(text);
    throw new InvalidArgumentError('Give a power of two from 4 to 128.');
  });

/** Adds the options that choose what a kernel runs on: a job, or made-up inputs. */
export const addKernelInputs = (command: Command, entryDescription: string): Command =>
  command
    .optionsGroup('Inputs:')
    .option('--entry <name>', entryDescription)
    .addOption(
      new Option('--job <file>', "use a job file's inputs instead of made-up ones").conflicts([
        'entry',
        'set',
      ]),
    )
    .addOption(setOption())
    .addOption(constantOption());
