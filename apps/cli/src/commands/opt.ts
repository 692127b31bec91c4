import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { builtinPasses, type CompileOptions, compile } from '@lanewise/compiler';
import { CompileError } from '@lanewise/ir';
import { type Command, Option } from 'commander';
import { UsageError } from '../exit.js';
import {
  expandArguments,
  extensions,
  type Format,
  formatOfName,
  formats,
  type Input,
  type InputPath,
  readInput,
} from '../input.js';
import { constantOption, formatOption, levelOption, parseList } from '../options.js';
import { Outcomes, type ReportFlags } from '../outcomes.js';
import { type Data, writeFiles, writeStdout } from '../output.js';
import { PassTrace } from '../pass-trace.js';

interface OptFlags
  extends ReportFlags,
    Pick<CompileOptions, 'level' | 'passes' | 'fastMath' | 'scratch' | 'verifyIr'> {
  output?: string;
  outDir?: string;
  format?: Format;
  target?: Format;
  constant?: Record<string, number>;
  minify?: boolean;
  'minify=all'?: boolean;
  names?: string;
  sourceMap?: boolean;
  printAfter?: string[];
  timePasses?: boolean;
  listPasses?: boolean;
  fixUniformity?: boolean;
  portable?: boolean;
}

/** Where one input's output goes; stdout when there is no path. */
interface Destination {
  path: string | undefined;
  target: Format;
}

function destinationOf(input: InputPath, { output, outDir, target }: OptFlags): Destination {
  if (outDir === undefined) {
    const path = output === '-' ? undefined : output;
    return { path, target: target ?? formatOfName(path ?? '') ?? 'wgsl' };
  }
  if (input.path === '-') throw new UsageError('stdin has no name to give a file in --out-dir; use -o');
  const stem = join(outDir, dirname(input.relative), basename(input.relative, extname(input.relative)));
  return { path: stem + extensions[target ?? 'wgsl'], target: target ?? 'wgsl' };
}

function optionsFor(input: Input, { path, target }: Destination, flags: OptFlags): CompileOptions {
  const { level, passes, fastMath, scratch, fixUniformity, portable, verifyIr, sourceMap } = flags;
  return {
    ...{ level, passes, fastMath, scratch, fixUniformity, portable, verifyIr, sourceMap, target },
    constants: flags.constant,
    minify: flags['minify=all'] ? 'all' : flags.minify,
    format: input.format === 'ir' ? 'ir' : undefined,
    // A map finds its source from its own folder.
    fileName: sourceMap && path ? relative(dirname(path), input.name).replaceAll(sep, '/') : input.name,
  };
}

/** Compiles one input and writes its files. Returns what `--json` adds about it. */
function optimise(
  input: Input,
  destination: Destination,
  flags: OptFlags,
  outcomes: Outcomes,
  trace?: PassTrace,
): object {
  let result: ReturnType<typeof compile>;
  try {
    result = compile(input.source, { ...optionsFor(input, destination, flags), onPass: trace?.onPass });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    outcomes.judge(input, error.diagnostics);
    return {};
  }
  if (!outcomes.judge(input, result.diagnostics)) return {};

  const { path } = destination;
  const { code, map, names } = result;
  const files: [string, Data][] = [];
  if (path !== undefined) files.push([path, code]);
  if (path !== undefined && map) files.push([`${path}.map`, JSON.stringify(map)]);
  if (flags.names !== undefined) files.push([flags.names, `${JSON.stringify(names ?? {}, undefined, 2)}\n`]);
  writeFiles(files);
  if (path !== undefined) return flags.outDir === undefined ? { names } : {};
  if (flags.json) return { code: typeof code === 'string' ? code : [...code], map, names };
  writeStdout(code);
  if (map) {
    const encoded = Buffer.from(JSON.stringify(map)).toString('base64');
    writeStdout(`\n//# sourceMappingURL=data:application/json;base64,${encoded}\n`);
  }
  return {};
}

function checkCall(inputs: readonly InputPath[], flags: OptFlags): void {
  if (inputs.length > 1 && flags.outDir === undefined) {
    throw new UsageError(`there are ${inputs.length} inputs; name a folder for their outputs with --out-dir`);
  }
  const writers = new Map<string, string>();
  for (const input of inputs) {
    const { path, target } = destinationOf(input, flags);
    if (target !== 'wgsl' && flags.sourceMap) throw new UsageError('--source-map needs WGSL output');
    if (path === undefined) {
      if (target === 'spirv' && !flags.json && process.stdout.isTTY) {
        throw new UsageError('SPIR-V is binary; name a file with -o, or redirect stdout');
      }
      continue;
    }
    const rival = writers.get(resolve(path));
    if (rival !== undefined)
      throw new UsageError(`${rival} and ${input.path} would both be written to ${path}`);
    writers.set(resolve(path), input.path);
  }
}

function listPasses(): void {
  const width = Math.max(...builtinPasses.map(({ name }) => name.length));
  writeStdout(builtinPasses.map(({ name, summary }) => `${name.padEnd(width)}  ${summary}\n`).join(''));
}

async function optimiseAll(args: string[], flags: OptFlags): Promise<void> {
  if (flags.listPasses) return listPasses();
  if (args.length === 0) throw new UsageError('name a shader to optimise, or - to read stdin');
  const outcomes = new Outcomes(flags);
  const inputs = await expandArguments(args, (argument, error) => outcomes.fail(argument, error));
  checkCall(inputs, flags);

  const trace = flags.printAfter || flags.timePasses ? new PassTrace(flags.printAfter ?? []) : undefined;
  let extra = {};
  let seconds = 0;
  for (const entry of inputs) {
    try {
      const input = await readInput(entry.path, flags.format);
      const start = process.uptime();
      extra = optimise(input, destinationOf(entry, flags), flags, outcomes, trace);
      seconds += process.uptime() - start;
    } catch (error) {
      outcomes.fail(entry.path, error);
    }
  }
  if (trace && !process.exitCode) {
    for (const name of trace.neverRan()) process.stderr.write(`warning: no pass named ${name} ran\n`);
    if (flags.timePasses) process.stderr.write(trace.timeTable(seconds * 1000));
  }
  outcomes.finish('Compiled', extra);
}

export function addOpt(program: Command): void {
  program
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
    .action(optimiseAll);
}
