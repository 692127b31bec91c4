// The commonest calls, on one WGSL file, as a program of their own. Loading the rest of the compiler and
// describing every option would take longer than the work.
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { check, compile } from '@lanewise/compiler/wgsl';
import { findConfigs } from './config-names.js';
import { formatOfName, type Input, readFile } from './input.js';
import { levelNamed } from './levels.js';
import { compileInput, deliver, destinationOf, type OptFlags } from './opt-file.js';
import { Outcomes } from './outcomes.js';

const options = {
  level: { type: 'string', short: 'O', default: '2' },
  output: { type: 'string', short: 'o' },
  minify: { type: 'boolean' },
} as const;

interface Call {
  readonly command: 'opt' | 'check';
  readonly input: Input;
  readonly flags: OptFlags;
}

/** Anything else, and any mistake, is left to the whole program, which has the words for it. */
function recognise([command, ...args]: readonly string[]): Call | undefined {
  if (command !== 'opt' && command !== 'check') return undefined;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [path] = positionals;
    const level = levelNamed(values.level);
    if (positionals.length !== 1 || level === undefined || (command === 'check' && args.length > 1))
      return undefined;
    // A pipe could not be read a second time.
    if (formatOfName(path) !== 'wgsl' || !statSync(path).isFile() || findConfigs().length > 0)
      return undefined;
    return { command, input: readFile(path), flags: { ...values, level } };
  } catch {
    return undefined;
  }
}

/** Runs the call and returns true, or does nothing and returns false. */
export function main(args: readonly string[]): boolean {
  const call = recognise(args);
  if (call === undefined || typeof call.input.source !== 'string') return false;
  const { command, input, flags } = call;
  const { source } = call.input;
  const entry = { path: input.name, relative: input.name };
  if (destinationOf(entry, flags).target !== 'wgsl') return false;
  const outcomes = new Outcomes(flags);
  if (command === 'check') outcomes.judge(input, check(source).diagnostics);
  else {
    const compiled = compileInput(entry, input, flags, (options) => compile(source, options));
    deliver(entry, compiled, flags, outcomes);
  }
  return true;
}
