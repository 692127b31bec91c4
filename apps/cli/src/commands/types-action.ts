import { existsSync, readFileSync } from 'node:fs';
import { type Bindings, generateBindings, isGenerated } from '@lanewise/bindings';
import { CompileError } from '@lanewise/ir';
import { UsageError } from '../exit.js';
import { expandArguments } from '../input/find.js';
import { readInput } from '../input/read.js';
import { type OptFlags, optionsFor } from '../opt/flags.js';
import { type Settled, settle } from '../options/settle.js';
import { Outcomes } from '../output/outcomes.js';
import { isStream, writeFiles, writeStdout } from '../output/write.js';

export interface TypesFlags extends OptFlags {
  dts?: boolean;
}

/** The files that an output's name asks for. */
function filesFor(path: string, { javascript, declarations, typescript }: Bindings): [string, string][] {
  if (/\.d(?:\.\w+)?\.m?ts$/.test(path)) return [[path, declarations]];
  if (/\.m?ts$/.test(path) || isStream(path)) return [[path, typescript]];
  if (!/\.m?js$/.test(path)) throw new UsageError(`${path} must end in .ts, .mts, .js, .mjs or .d.ts`);
  return [
    [path, javascript],
    [path.replace(/\.(m?)js$/, '.d.$1ts'), declarations],
  ];
}

/** A shader and the script that uses it often share a name, so only an earlier output is replaced. */
function refuseAuthorsFile(path: string): void {
  const old = existsSync(path) && !isStream(path) ? readFileSync(path, 'utf8') : '';
  if (old !== '' && !isGenerated(old))
    throw new UsageError(`${path} was not written by Lanewise; name another file, or delete it first`);
}

async function writeBindings(path: string, flags: Settled<TypesFlags>, outcomes: Outcomes): Promise<void> {
  if (flags.dts && path === '-') throw new UsageError('stdin has no place for --dts to write beside; use -o');
  const output = flags.dts ? `${path}.d.ts` : flags.output === '-' ? undefined : flags.output;
  const input = await readInput(path, flags);
  let bindings: Bindings;
  try {
    bindings = generateBindings(input.source, optionsFor(input, { path: output, target: 'wgsl' }, flags));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    outcomes.judge(input, error.diagnostics);
    return;
  }
  if (!outcomes.judge(input, bindings.compiled.diagnostics)) return;
  if (output === undefined) return writeStdout(bindings.typescript);
  const files = filesFor(output, bindings);
  for (const [file] of files) refuseAuthorsFile(file);
  writeFiles(files);
}

export async function run(args: string[], given: TypesFlags): Promise<void> {
  const flags = await settle(given);
  const outcomes = new Outcomes(flags);
  const inputs = await expandArguments(args, (argument, error) => outcomes.fail(argument, error));
  if (inputs.length > 1 && !flags.dts)
    throw new UsageError(`there are ${inputs.length} inputs; give one at a time, or add --dts`);
  for (const { path } of inputs)
    await writeBindings(path, flags, outcomes).catch((error) => outcomes.fail(path, error));
  outcomes.finish('Described');
}
