import { type Command, Option } from 'commander';
import { formats } from '../input/file.js';
import type { OptFlags } from '../opt/flags.js';
import {
  addProjectOptions,
  constantOption,
  formatOption,
  givenFlags,
  levelOption,
} from '../options/common.js';
import { addConversionOptions } from '../options/conversion.js';
import { collect, parseList, parseWhole } from '../options/parsers.js';

function parseFactor(text: string): number | number[] {
  const factors = text.split(',').map(parseWhole(1));
  return factors.length === 1 ? factors[0] : factors;
}

export function addOpt(program: Command): void {
  const command = program
    .command('opt')
    .description('optimise a shader, or convert it between WGSL, SPIR-V and IR')
    .argument('[inputs...]', 'a file, or - to read stdin; with --out-dir, files, folders or globs')
    .optionsGroup('Input and output:')
    .option('-o, --output <file>', 'write here instead of to stdout')
    .addOption(
      new Option('--out-dir <dir>', "write each input's output into a folder").conflicts(['output', 'names']),
    )
    .option('--in-place', 'let an output replace its input; alone, rewrite each input')
    .addOption(formatOption())
    .addOption(
      new Option('--target <format>', "what to write (default: by the output's name, else wgsl)").choices(
        formats,
      ),
    )
    .option('--source-map', 'write <output>.map, or an inline map on stdout')
    .option('--deny-warnings', 'fail on a warning, and write nothing')
    .option('--json', 'print the result as JSON on stdout')
    .optionsGroup('Optimisation:')
    .addOption(levelOption())
    // Two flags, since an optional value would swallow the file in `--minify shader.wgsl`.
    .option('--minify', 'write the fewest bytes that keep every name of the interface')
    .option('--minify=all', 'keep only the names of entry points and overrides, and drop unused bindings')
    .option('--keep-names <names>', 'declarations that keep their names and stay in the output', parseList)
    .option('--names <file>', 'write the names that minifying changed, as JSON')
    .addOption(constantOption())
    .option(
      '--expect <file>',
      "specialise for a job's uniforms, behind a test of them (repeatable), or for a profile",
      collect,
    )
    .option(
      '--coarsen <factor>',
      'shrink workgroups by this factor, or by x,y,z, keeping the dispatch',
      parseFactor,
    )
    .option('--scratch <bindings>', 'bindings whose final contents the host ignores', parseList)
    .option('--fast-math', 'allow float rewrites that can change results')
    .option('--fix-uniformity', 'rewrite a uniform shader that Chrome takes for a divergent one')
    .option('--portable', 'rewrite what Firefox cannot compile')
    .optionsGroup('Passes:')
    .option('--passes <names>', "run exactly these passes instead of a level's", parseList)
    .option('--list-passes', 'list the passes and stop')
    .option('--print-after <names>', 'print the IR to stderr after these passes, or after all', parseList)
    .option('--time-passes', "print each pass's time to stderr")
    .option('--verify-ir', 'verify the IR after each pass')
    .optionsGroup('Many files:')
    .addOption(
      new Option('-j, --jobs <count>', 'the most threads to compile on (default: as many as pay)')
        .argParser(parseWhole(1))
        .conflicts(['printAfter', 'timePasses']),
    )
    .option('-w, --watch', 'keep running, and compile each input again when it changes')
    .option('-q, --quiet', 'show no progress and no table of sizes');
  addConversionOptions(command);
  addProjectOptions(command).action(async (args: string[], flags: OptFlags) =>
    (await import('./opt-action.js')).run(args, givenFlags(flags, command)),
  );
}
