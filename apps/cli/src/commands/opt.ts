import { builtinPasses } from '@lanewise/compiler';
import { type Command, Option } from 'commander';
import { UsageError } from '../exit.js';
import { formats } from '../input.js';
import type { OptFlags } from '../opt-file.js';
import { findInputs, optimiseInputs } from '../opt-run.js';
import { constantOption, formatOption, levelOption, parseList } from '../options.js';
import { Outcomes } from '../outcomes.js';
import { writeStdout } from '../output.js';
import { addProjectOptions, givenFlags, type Settled, settle } from '../project.js';
import { parseWhole } from '../run-options.js';

function listPasses({ plugins = [] }: Settled<OptFlags>): void {
  const summaries = new Map(builtinPasses.map(({ name, summary }) => [name, summary]));
  for (const plugin of plugins) {
    for (const entry of plugin.passes) {
      const { name, summary = '' } = 'pass' in entry ? entry.pass : entry;
      if (!summaries.has(name)) summaries.set(name, `${summary} (plugin ${plugin.name})`.trimStart());
    }
  }
  const width = Math.max(...[...summaries.keys()].map((name) => name.length));
  writeStdout([...summaries].map(([name, summary]) => `${name.padEnd(width)}  ${summary}\n`).join(''));
}

async function optimise(args: string[], given: OptFlags): Promise<void> {
  if (given.listPasses) return listPasses(await settle(given));
  if (args.length === 0) throw new UsageError('name a shader to optimise, or - to read stdin');
  if (given.watch) return (await import('../many/watch.js')).watchInputs(args, given);
  const flags = await settle(given);
  const outcomes = new Outcomes(flags);
  await optimiseInputs(await findInputs(args, flags, outcomes), given, flags, outcomes);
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
    .option('--minify', 'write the fewest bytes that keep every name a host may look up')
    .option('--minify=all', 'keep only the names of entry points and overrides, and drop unused bindings')
    .option('--names <file>', 'write the names that minifying changed, as JSON')
    .addOption(constantOption())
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
      new Option('-j, --jobs <count>', 'how many threads compile (default: as many as pay)')
        .argParser(parseWhole(1))
        .conflicts(['printAfter', 'timePasses']),
    )
    .option('-w, --watch', 'keep running, and compile each input again when it changes')
    .option('-q, --quiet', 'show no progress and no table of sizes');
  addProjectOptions(command).action((args: string[], flags: OptFlags) =>
    optimise(args, givenFlags(flags, command)),
  );
}
