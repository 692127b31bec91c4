import { relative, resolve, sep } from 'node:path';
import { compileFile } from './compile-file.js';
import { UsageError } from './exit.js';
import { expandArguments, type InputPath } from './find-inputs.js';
import { deliver, destinationOf, type OptFlags } from './opt-file.js';
import type { Outcomes } from './outcomes.js';
import { isSameFile } from './output.js';
import { PassTrace } from './pass-trace.js';
import type { Settled } from './project.js';

function checkCall(inputs: readonly InputPath[], flags: OptFlags): void {
  if (inputs.length > 1 && flags.outDir === undefined) {
    throw new UsageError(`there are ${inputs.length} inputs; name a folder for their outputs with --out-dir`);
  }
  const { names } = flags;
  const writers = new Map<string, string>();
  for (const input of inputs) {
    const { path, target } = destinationOf(input, flags);
    if (target !== 'wgsl' && flags.sourceMap) throw new UsageError('--source-map needs WGSL output');
    const taken = [input.path, path, path && flags.sourceMap && `${path}.map`];
    if (names !== undefined && taken.some((other) => other && isSameFile(other, names)))
      throw new UsageError(`--names would replace ${names}; give it a file of its own`);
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
  if (flags.outDir !== undefined) {
    const { optimiseMany } = await import('./many/batch.js');
    extra = await optimiseMany({ inputs, given, compileHere }, flags, outcomes);
  } else if (inputs.length > 0) extra = deliver(inputs[0], await compileHere(inputs[0]), flags, outcomes);

  if (trace && !process.exitCode) {
    for (const name of trace.neverRan()) process.stderr.write(`warning: no pass named ${name} ran\n`);
    if (flags.timePasses) process.stderr.write(trace.timeTable(seconds * 1000));
  }
  outcomes.finish('Compiled', extra);
}
