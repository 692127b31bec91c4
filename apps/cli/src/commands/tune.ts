import { type Command, InvalidArgumentError, Option } from 'commander';
import { constantOption, formatOption } from '../options/common.js';
import { parseWhole } from '../options/parsers.js';
import { seedOption } from '../options/running.js';
import type { TuneFlags } from './tune-action.js';

function parseSweep(text: string, earlier: Record<string, number[]> = {}): Record<string, number[]> {
  const [, name, list = ''] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  const values = list.split(',').map((value) => (value.trim() === '' ? Number.NaN : Number(value)));
  if (!values.every(Number.isFinite))
    throw new InvalidArgumentError('Write name=values, such as size=32,64,128.');
  return { ...earlier, [name]: values };
}

export function addTune(program: Command): void {
  program
    .command('tune')
    .description("time variants of a compute shader on this machine's device, and write the fastest")
    .argument('<shader>', 'a file, or - to read stdin')
    .requiredOption('--job <file>', 'the entry point, dispatch and buffers, as JSON')
    .option('-o, --output <file>', 'write the fastest here instead of to stdout')
    .option('--in-place', 'let the fastest replace the shader')
    .option('--sweep <name=values>', 'try these values of an override; repeatable', parseSweep)
    .option('--dispatch <counts>', "the workgroup counts for a sweep, such as '4096 / (size * perThread)'")
    .option('--fast-math', 'allow float rewrites that can change results')
    .addOption(
      new Option('--compare <shader>', 'only time this other shader against it').conflicts([
        'output',
        'inPlace',
        'sweep',
        'dispatch',
        'fastMath',
      ]),
    )
    .addOption(
      new Option('--seconds <count>', 'how long an undecided timing may go on (default: 10)').argParser(
        parseWhole(0),
      ),
    )
    .addOption(constantOption())
    .addOption(formatOption())
    .addOption(seedOption('the seed of buffers that are filled at random'))
    .option('--json', 'print the result as JSON on stdout')
    .option('-q, --quiet', 'show no progress')
    .action(async (path: string, flags: TuneFlags) => (await import('./tune-action.js')).run(path, flags));
}
