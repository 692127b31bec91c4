import { relative, sep } from 'node:path';
import { UsageError } from '../exit.js';
import { formatOfName } from '../input/file.js';
import { expandArguments, type InputPath } from '../input/find.js';
import type { Settled } from '../options/settle.js';
import type { Outcomes } from '../output/outcomes.js';
import { fileKey, protectShaders } from '../output/overwrite.js';
import { isStream } from '../output/write.js';
import { compileFile } from './compile.js';
import { deliver } from './deliver.js';
import { destinationOf, type OptFlags, takesMany } from './flags.js';
import { PassTrace } from './pass-trace.js';
import { optimisePipeline } from './pipeline.js';

function checkFormat(input: InputPath, flags: OptFlags): void {
  const { path, target } = destinationOf(input, flags);
  if (target !== 'wgsl' && flags.sourceMap) throw new UsageError('--source-map needs WGSL output');
  if (path === undefined && target === 'spirv' && !flags.json && process.stdout.isTTY)
    throw new UsageError('SPIR-V is binary; name a file with -o, or redirect stdout');
  if (
    path !== undefined &&
    target !== (formatOfName(path) ?? target) &&
    fileKey(path) === fileKey(input.path)
  )
    throw new UsageError(`${path} would no longer be what its name says; name another file with -o`);
}

/** Refuses the call before anything is written, if one of its files would replace an input or another of them. */
function checkWrites(inputs: readonly InputPath[], flags: OptFlags): void {
  const paths = [...inputs.map(({ path }) => path), ...(flags.expect ?? [])];
  const readers = new Map(paths.map((path) => [fileKey(path), path]));
  const writers = new Map<string, string>();
  const claim = (path: string, writer: string, owner?: InputPath): void => {
    if (isStream(path)) return;
    const key = fileKey(path);
    const [rival, reader] = [writers.get(key), readers.get(key)];
    if (rival !== undefined) throw new UsageError(`${rival} and ${writer} would both be written to ${path}`);
    writers.set(key, writer);
    if (reader === undefined) return;
    if (owner === undefined || key !== fileKey(owner.path))
      throw new UsageError(`${writer} would be written over the input ${reader}`);
    if (flags.watch) throw new UsageError(`--watch cannot write to ${path}, which it reads`);
    if (!flags.inPlace)
      throw new UsageError(`the output would replace the input ${path}; add --in-place if you mean that`);
  };
  const claimForReport = (path: string, what: string): void => {
    protectShaders(what, path, []);
    claim(path, what);
  };
  for (const input of inputs) {
    const { path } = destinationOf(input, flags);
    if (path === undefined) continue;
    claim(path, input.path, input);
    if (flags.sourceMap && !isStream(path)) claimForReport(`${path}.map`, `the map of ${input.path}`);
  }
  if (flags.names !== undefined) claimForReport(flags.names, '--names');
}

function checkCall(inputs: readonly InputPath[], flags: OptFlags): void {
  if (inputs.length > 1 && (!takesMany(flags) || flags.names !== undefined))
    throw new UsageError(`there are ${inputs.length} inputs; name a folder for their outputs with --out-dir`);
  for (const input of inputs) checkFormat(input, flags);
  checkWrites(inputs, flags);
}

/** Whether a search came upon this input by going down into the output folder. */
function isEarlierOutput(input: InputPath, outDir: string): boolean {
  const below = relative(outDir, input.path).split(sep);
  return below[0] !== '..' && below.length < input.relative.split('/').length;
}

/** The inputs that the arguments name. Throws `UsageError` if their outputs cannot all be written. */
export async function findInputs(
  args: readonly string[],
  flags: OptFlags,
  outcomes: Outcomes,
): Promise<InputPath[]> {
  const { outDir } = flags;
  // An unset variable of a script gives this, and the outputs would replace the shaders in the current folder.
  if (outDir === '') throw new UsageError('--out-dir needs the name of a folder');
  const found = await expandArguments(args, (argument, error) => outcomes.fail(argument, error));
  const inputs = outDir === undefined ? found : found.filter((input) => !isEarlierOutput(input, outDir));
  if (inputs.length === 0 && found.length > 0)
    throw new UsageError(`every shader found is in ${outDir}, the output folder`);
  checkCall(inputs, flags);
  return inputs;
}

/** Compiles the inputs, writes their outputs and sums up. Other threads settle the `given` flags for themselves. */
export async function optimiseInputs(
  inputs: readonly InputPath[],
  given: OptFlags,
  flags: Settled<OptFlags>,
  outcomes: Outcomes,
): Promise<void> {
  const trace = flags.printAfter || flags.timePasses ? new PassTrace(flags.printAfter ?? []) : undefined;
  let seconds = 0;
  const compileHere = async (input: InputPath): ReturnType<typeof compileFile> => {
    const start = process.uptime();
    const compiled = await compileFile(input, flags, trace?.onPass);
    seconds += process.uptime() - start;
    return compiled;
  };

  let extra: object | undefined;
  if (flags.pipeline) {
    // A stage that was not found has been reported, and the other cannot be compiled without it.
    if (!process.exitCode) extra = await optimisePipeline(inputs, flags, outcomes, trace?.onPass);
  } else if (takesMany(flags)) {
    const { optimiseMany } = await import('../many/batch.js');
    extra = await optimiseMany({ inputs, given, compileHere }, flags, outcomes);
  } else if (inputs.length > 0)
    extra = deliver([[inputs[0], await compileHere(inputs[0])]], flags, outcomes)?.[0];

  if (trace && !process.exitCode) {
    for (const name of trace.neverRan()) process.stderr.write(`warning: no pass named ${name} ran\n`);
    if (flags.timePasses) process.stderr.write(trace.timeTable(seconds * 1000));
  }
  outcomes.finish('Compiled', extra);
}
