import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  addProjectOptions,
  constantOption,
  formatOption,
  givenFlags,
  levelOption,
} from '../options/common.js';
import { parseList, parseWhole } from '../options/parsers.js';
import { deviceOption, seedOption, setOption, stepLimitOption } from '../options/running.js';
import { settle } from '../options/settle.js';
import type { VerifyFlags } from './verify-action.js';

function parseTolerance(text: string): number {
  if (/^[\d.]/.test(text) && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0 up to 1, such as 1e-4.');
}

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check that a shader has the interface and the results of another')
    .argument('<a>', 'the original: a file, or - to read stdin')
    .argument('[b]', 'the shader to compare with it (default: a, optimised)')
    .optionsGroup('Without b:')
    .addOption(levelOption())
    .option('--passes <names>', "run exactly these passes instead of a level's", parseList)
    .option('--minify', 'minify too')
    .option('--minify=all', 'minify the names of bindings too')
    .option('--fast-math', 'allow float rewrites that can change results')
    .option('--portable', 'rewrite what Firefox cannot compile')
    .optionsGroup('Inputs:')
    .option('--entry <name>', 'compare only this entry point')
    .addOption(seedOption('the first seed'))
    .addOption(
      new Option('--runs <count>', 'seeds for each entry point (default: up to 96)').argParser(parseWhole(1)),
    )
    .addOption(
      new Option('--job <file>', "use a job file's inputs and comparisons instead").conflicts([
        'entry',
        'runs',
        'set',
      ]),
    )
    .addOption(setOption())
    .addOption(constantOption())
    .addOption(formatOption())
    .optionsGroup('Comparison:')
    .addOption(deviceOption('with gpu, compare compute shaders on a device too'))
    .option('--tolerance <share>', 'how far apart floats may be (default: rounding only)', parseTolerance)
    .option('--scratch <bindings>', 'bindings whose final contents do not matter', parseList)
    .option('--ignore-names', 'let bindings have other names, and unused ones go')
    .addOption(stepLimitOption('10 million'))
    .option('--json', 'print the report as JSON on stdout');
  addProjectOptions(command).action(async (a: string, b: string | undefined, flags: VerifyFlags) =>
    (await import('./verify-action.js')).compare(
      a,
      b,
      b === undefined ? await settle(givenFlags(flags, command)) : flags,
    ),
  );
}
