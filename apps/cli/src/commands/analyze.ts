import { type Command, Option } from 'commander';
import { constantOption, formatOption, levelOption } from '../options/common.js';
import { parseWhole } from '../options/parsers.js';
import type { AnalyzeFlags } from './analyze-action.js';

export function addAnalyze(program: Command): void {
  program
    .command('analyze')
    .description('rank what slows a shader: registers, divergence and memory accesses')
    .argument('<shaders...>', 'files, folders or globs, or - to read stdin')
    .option('--entry <name>', 'analyse only this entry point')
    .addOption(
      new Option('--scope <scope>', 'among which invocations a uniform value agrees')
        .choices(['subgroup', 'workgroup', 'dispatch'])
        .default('subgroup'),
    )
    .option(
      '--registers <n>',
      'estimate the spills with this many registers of each kind',
      parseWhole(1, 65536),
    )
    .option(
      '--max-registers <n>',
      'exit 1 if a peak, uniform plus divergent, is above this',
      parseWhole(0, 2 ** 31),
    )
    .addOption(levelOption().default(undefined, 'analyse it as written'))
    .option('--fast-math', 'with a level, allow float rewrites that can change results')
    .addOption(constantOption())
    .addOption(formatOption())
    .optionsGroup('Output:')
    .option('-o, --output <file>', 'write here instead of to stdout')
    .option('--source', 'list every finding, and show the source with the registers live at each line')
    .option('--json', 'print the analysis as JSON')
    .addOption(new Option('--dot', 'print the control-flow graphs for Graphviz').conflicts('json'))
    .option('--details', "add live ranges, and with --json also graphs and each value's reasons")
    .action(async (paths: string[], flags: AnalyzeFlags) =>
      (await import('./analyze-action.js')).run(paths, flags),
    );
}
