import {
  type CheckOptions,
  check,
  compile,
  DEFAULT_DEVICE_LIMITS,
  inEachVariant,
  lint,
} from '@lanewise/compiler';
import { CompileError, type Diagnostic } from '@lanewise/ir';
import { isWgslSource } from '@lanewise/wgsl';
import { UsageError } from '../exit.js';
import { type Format, type Input, isScript, readFile, textFormatOf } from '../input/file.js';
import { expandArguments } from '../input/find.js';
import { placeInProject, projectFor, sourceIn } from '../input/read.js';
import { MAY_HOLD_WGSL, textsIn } from '../input/shader-texts.js';
import { type ProjectFlags, type Settled, settle } from '../options/settle.js';
import { type Counts, Outcomes, type ReportFlags } from '../output/outcomes.js';
import { fileKey } from '../output/overwrite.js';

export interface CheckFlags extends ReportFlags, Omit<ProjectFlags, keyof ReportFlags> {
  format?: Format;
  limit?: Record<string, number>;
}

/** What reading the input reports, and its plugins if it has any. */
function compileDiagnostics(
  input: Input,
  { plugins, level, passes, fastMath }: Settled<CheckFlags>,
): readonly Diagnostic[] {
  // A plugin's lint runs where it would in `opt`, so that it sees the same code.
  const pipeline = plugins ? { plugins, level, passes, fastMath } : { level: 0 as const };
  try {
    return compile(input.source, { ...pipeline, format: textFormatOf(input), target: 'ir' }).diagnostics;
  } catch (error) {
    if (error instanceof CompileError) return error.diagnostics;
    throw error;
  }
}

const optionsOf = ({ limits, limit }: CheckFlags): CheckOptions => ({ limits: { ...limits, ...limit } });

function diagnose(input: Input, flags: Settled<CheckFlags>): readonly Diagnostic[] {
  if (input.format !== 'wgsl' || !isWgslSource(input.source)) return compileDiagnostics(input, flags);
  const { ok, diagnostics } = (flags.lint ? lint : check)(input.source, optionsOf(flags));
  if (!ok || !flags.plugins) return diagnostics;
  const known = new Set(diagnostics.map(({ code }) => code));
  return [...diagnostics, ...compileDiagnostics(input, flags).filter(({ code }) => !known.has(code))];
}

const NOTHING = { shaders: 0, fragments: 0 };

interface Verdict {
  readonly input: Input;
  readonly diagnostics: readonly Diagnostic[];
  readonly counts: Counts;
}

/** The inputs that others include. Such a file need not be whole, and its faults show in the shaders that hold it. */
function partsAmong(verdicts: readonly Verdict[]): Set<string> {
  const includedBy = (some: readonly Verdict[]): Set<string> =>
    new Set(
      some.flatMap(({ input }) =>
        input.reads.filter(({ use }) => use === 'include').map(({ path }) => fileKey(path)),
      ),
    );
  const included = includedBy(verdicts);
  return included.size === 0
    ? included
    : includedBy(verdicts.filter(({ input }) => !included.has(fileKey(input.name))));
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

  async function checkScriptFile(input: Input, text: string): Promise<Verdict> {
    if (!MAY_HOLD_WGSL.test(text)) return { input, diagnostics: [], counts: NOTHING };
    const [scripts, project] = await Promise.all([import('@lanewise/scripts'), projectFor(input, flags)]);
    const neighbours = (): string[] => (texts ??= textsIn(paths, scripts));
    let counts = NOTHING;
    const diagnostics = inEachVariant(project?.variantsOf(input.name) ?? [], flags.variant, (variant) => {
      const { diagnostics, shaders, fragments } = scripts.checkScript(text, {
        ...optionsOf(flags),
        lint: flags.lint,
        fileName: input.name,
        neighbours,
        sourceOf: (literal) => sourceIn(input, literal, project, variant),
      });
      counts = { shaders, fragments };
      return diagnostics;
    });
    return { input, diagnostics, counts };
  }

  async function checkFile(input: Input): Promise<Verdict> {
    if (isScript(input.name) && !flags.format && typeof input.content === 'string')
      return checkScriptFile(input, input.content);
    const project = await projectFor(input, flags);
    const diagnostics = inEachVariant(project?.variantsOf(input.name) ?? [], flags.variant, (variant) =>
      diagnose(placeInProject(input, project, variant), flags),
    );
    return { input, diagnostics, counts: { shaders: 1, fragments: 0 } };
  }

  const results: (Verdict | { readonly path: string; readonly error: unknown })[] = [];
  for (const path of paths)
    results.push(
      await readFile(path, flags.format)
        .then(checkFile)
        .catch((error) => ({ path, error })),
    );
  const parts = partsAmong(results.filter((result) => 'input' in result));
  for (const result of results) {
    if ('error' in result) {
      fail(result.path, result.error);
      continue;
    }
    const { input, diagnostics, counts } = result;
    if (parts.size > 0 && parts.has(fileKey(input.name)))
      outcomes.judge(input, [], { shaders: 0, fragments: 1 });
    // A search leaves out the scripts that have nothing to do with shaders.
    else if (args.includes(input.name) || counts.shaders + counts.fragments + diagnostics.length > 0)
      outcomes.judge(input, diagnostics, counts);
  }
  if (outcomes.isEmpty) fail(args[0], new UsageError(`there is no shader in ${args.join(' or ')}`));
  outcomes.finish('Checked');
}
