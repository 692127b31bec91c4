import { existsSync, readFileSync } from 'node:fs';
import { type CheckOptions, check, compile, DEFAULT_DEVICE_LIMITS, lint } from '@lanewise/compiler';
import { CompileError, type Diagnostic } from '@lanewise/ir';
import type * as Scripts from '@lanewise/scripts';
import { UsageError } from '../exit.js';
import { expandArguments } from '../find-inputs.js';
import { type Format, type Input, isScript, readInput } from '../input.js';
import { Outcomes, type ReportFlags } from '../outcomes.js';
import { type ProjectFlags, type Settled, settle } from '../project.js';

export interface CheckFlags extends ReportFlags, Omit<ProjectFlags, keyof ReportFlags> {
  format?: Format;
  limit?: Record<string, number>;
}

/** What reading the input reports, and its plugins if it has any. */
function compileDiagnostics(
  { source, format }: Input,
  { plugins, level, passes, fastMath }: Settled<CheckFlags>,
): readonly Diagnostic[] {
  // A plugin's lint runs where it would in `opt`, so that it sees the same code.
  const pipeline = plugins ? { plugins, level, passes, fastMath } : { level: 0 as const };
  try {
    return compile(source, { ...pipeline, format: format === 'ir' ? format : undefined, target: 'ir' })
      .diagnostics;
  } catch (error) {
    if (error instanceof CompileError) return error.diagnostics;
    throw error;
  }
}

const optionsOf = ({ limits, limit }: CheckFlags): CheckOptions => ({ limits: { ...limits, ...limit } });

function diagnose(input: Input, flags: Settled<CheckFlags>): readonly Diagnostic[] {
  if (input.format !== 'wgsl' || typeof input.source !== 'string') return compileDiagnostics(input, flags);
  const { ok, diagnostics } = (flags.lint ? lint : check)(input.source, optionsOf(flags));
  if (!ok || !flags.plugins) return diagnostics;
  const known = new Set(diagnostics.map(({ code }) => code));
  return [...diagnostics, ...compileDiagnostics(input, flags).filter(({ code }) => !known.has(code))];
}

/** Most of a project's scripts have no shader, and are not worth parsing. */
const MAY_HOLD_WGSL = /createShaderModule|\*\s*wgsl|wgsl\s*`|type=[^>]{0,20}wgsl/i;
const NOTHING = { shaders: 0, fragments: 0 };

/** The text of every shader among the inputs, whether it is a file or a literal. */
function textsIn(paths: readonly string[], { findShaders }: typeof Scripts): string[] {
  return paths.flatMap((path) => {
    const text = path === '-' || !existsSync(path) ? '' : readFileSync(path, 'utf8');
    if (!isScript(path)) return [text];
    return MAY_HOLD_WGSL.test(text) ? findShaders(text, path).shaders.map((shader) => shader.text) : [];
  });
}

export async function run(args: string[], given: CheckFlags): Promise<void> {
  const flags = await settle(given);
  const unknown = Object.keys(flags.limit ?? {}).find((name) => !Object.hasOwn(DEFAULT_DEVICE_LIMITS, name));
  if (unknown !== undefined)
    throw new UsageError(
      `no shader is held to '${unknown}'; the limits are ${Object.keys(DEFAULT_DEVICE_LIMITS).join(', ')}`,
    );
  const outcomes = new Outcomes(flags);
  const fail = (file: string, error: unknown): void => outcomes.fail(file, error, NOTHING);
  const paths = (await expandArguments(args, fail, { withScripts: !flags.format })).map(({ path }) => path);
  let texts: string[] | undefined;

  async function checkScriptFile(input: Input, text: string): Promise<void> {
    const scripts = MAY_HOLD_WGSL.test(text) ? await import('@lanewise/scripts') : undefined;
    const neighbours = (): string[] => {
      texts ??= scripts && textsIn(paths, scripts);
      return texts ?? [];
    };
    const {
      diagnostics = [],
      shaders = 0,
      fragments = 0,
    } = scripts?.checkScript(text, {
      ...optionsOf(flags),
      lint: flags.lint,
      fileName: input.name,
      neighbours,
    }) ?? {};
    // A search leaves out the scripts that have nothing to do with shaders.
    if (args.includes(input.name) || shaders + fragments + diagnostics.length > 0)
      outcomes.judge(input, diagnostics, { shaders, fragments });
  }

  for (const path of paths) {
    try {
      const input = await readInput(path, flags.format);
      if (isScript(path) && !flags.format && typeof input.source === 'string')
        await checkScriptFile(input, input.source);
      else outcomes.judge(input, diagnose(input, flags), { shaders: 1, fragments: 0 });
    } catch (error) {
      fail(path, error);
    }
  }
  if (outcomes.isEmpty) fail(args[0], new UsageError(`there is no shader in ${args.join(' or ')}`));
  outcomes.finish('Checked');
}
