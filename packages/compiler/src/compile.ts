import { AnalysisCache } from '@lanewise/analysis';
import { CompileError, type Diagnostic, type IrModule, isResource, LineMap, printModule } from '@lanewise/ir';
import { type Level, PassError, runPasses } from '@lanewise/pass-manager';
import { writeSpirv } from '@lanewise/spirv';
import { type SourceMap, type Style, WriteError, type Written, writeWgsl } from '@lanewise/webgpu';
import { countTokens } from '@lanewise/wgsl';
import { choosePasses, isForeign } from './choose-passes.js';
import { errorAtStart, InternalError, OptionError } from './errors.js';
import { type CompileOptions, checkOptions, type Source } from './options.js';
import { FRUGAL_PIPELINES } from './pipelines.js';
import { type Input, readSource } from './read.js';

export interface CompileResult<Code = string> {
  readonly code: Code;
  /** Warnings and notes. Errors are thrown. */
  readonly diagnostics: Diagnostic[];
  readonly map?: SourceMap;
  /** With `minify: 'all'`, the new name of each binding and, by `Struct.member`, of each member of a buffer. */
  readonly names?: Record<string, string>;
}

/**
 * Checks and optimises a shader. Throws `CompileError` for a fault in it, `OptionError` for one in the
 * options, and `InternalError` for one in the compiler or a plugin.
 */
export function compile(
  source: Source,
  options: CompileOptions & { readonly target: 'spirv' },
): CompileResult<Uint32Array>;
export function compile(
  source: Source,
  options?: CompileOptions & { readonly target?: 'wgsl' | 'ir' | undefined },
): CompileResult;
export function compile(source: Source, options?: CompileOptions): CompileResult<string | Uint32Array>;
export function compile(source: Source, options: CompileOptions = {}): CompileResult<string | Uint32Array> {
  const { input, analyses, diagnostics } = optimize(source, options);
  const written = inStage('the back end', () => write(input, options, styleOf(options.level ?? 2), analyses));
  const { tokenCount } = input;
  const isFinal = tokenCount === undefined || !mustNotGrow(options);
  return Object.assign(isFinal ? written : withinTokens(tokenCount, written as Written, source, options), {
    diagnostics,
  });
}

function mustNotGrow({ level = 2, target = 'wgsl', passes, plugins }: CompileOptions): boolean {
  return (level === 2 || level === 's') && target === 'wgsl' && !passes && !plugins?.length;
}

/**
 * Sharing a value costs a `let`, so in a shader with nothing else to lose it can add tokens. Such a shader is
 * compiled again with less sharing, and the shortest result is kept.
 */
function withinTokens(limit: number, first: Written, source: Source, options: CompileOptions): Written {
  let best = first;
  let fewest = first.code.length <= limit ? 0 : countTokens(first.code);
  for (const passes of FRUGAL_PIPELINES) {
    if (fewest <= limit) break;
    const retry = { ...options, passes, onPass: undefined };
    const { input, analyses } = optimize(source, retry);
    const written = inStage('the back end', () => write(input, retry, 'compact', analyses)) as Written;
    const count = countTokens(written.code);
    if (count < fewest) [best, fewest] = [written, count];
  }
  return best;
}

/** Reads a source and runs the passes that the options choose: all of `compile` but the writing. */
export function optimize(
  source: Source,
  options: CompileOptions,
): { input: Input; analyses: AnalysisCache; diagnostics: Diagnostic[] } {
  checkOptions(options);
  const { format, target = 'wgsl', fixUniformity } = options;
  const input = inStage('the front end', () => readSource(source, { format, target, fixUniformity }));
  const { module, text } = input;
  const { level = 2, fastMath = false, constants = {}, scratch = [], verifyIr = false, onPass } = options;
  checkNames(module, constants, scratch);
  const passes = choosePasses(module, options);
  const analyses = new AnalysisCache(module);
  const settings = {
    level,
    fastMath,
    constants,
    scratch,
    verify: verifyIr || isForeign,
    onPass,
    source: text,
    uniformity: typeof source === 'string' || target === 'wgsl',
    analyses,
  };
  const reported = inStage('the pipeline', () => runPasses(module, passes, settings));
  return { input, analyses, diagnostics: [...input.diagnostics, ...reported] };
}

function write(
  { module, text }: Input,
  options: CompileOptions,
  style: Style,
  analyses: AnalysisCache,
): Written | { code: Uint32Array } {
  const { target = 'wgsl', minify = false, sourceMap, fileName = 'shader.wgsl' } = options;
  if (target === 'ir') return { code: printModule(module) };
  if (target === 'spirv') return { code: writeSpirv(module) };
  const source = sourceMap ? { name: fileName, text } : undefined;
  try {
    return writeWgsl(module, { style, minify, source, analyses });
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    throw new CompileError([{ ...errorAtStart(error.message), ...new LineMap(text).locate(error.offset) }]);
  }
}

const styleOf = (level: Level): Style => (level === 0 ? 'faithful' : level === 's' ? 'compact' : 'readable');

/** Reports whatever `run` throws, other than a verdict on the shader, as the compiler's own fault. */
export function inStage<Result>(stage: string, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (error instanceof CompileError || error instanceof OptionError) throw error;
    if (error instanceof PassError) throw new InternalError(error.pass, error.message, error.cause);
    throw new InternalError(
      stage,
      `${stage} failed: ${error instanceof Error ? error.message : String(error)}`,
      error,
    );
  }
}

function checkNames(
  module: IrModule,
  constants: Readonly<Record<string, unknown>>,
  scratch: readonly string[],
): void {
  for (const [key, value] of Object.entries(constants)) {
    if (!module.overrides.some(({ name, id }) => name === key || (id !== undefined && String(id) === key))) {
      throw new OptionError(`the shader has no override '${key}'${listing(module.overrides)}`);
    }
    if (typeof value !== 'boolean' && !Number.isFinite(value)) {
      throw new OptionError(
        `the constant '${key}' must be a finite number or a boolean, not ${String(value)}`,
      );
    }
  }
  for (const name of scratch) {
    const bindings = module.globals.filter(isResource);
    if (!bindings.some((binding) => binding.name === name))
      throw new OptionError(`the shader has no binding '${name}'${listing(bindings)}`);
  }
}

const listing = (declarations: readonly { readonly name: string }[]): string =>
  declarations.length === 0 ? '' : `; it has ${declarations.map(({ name }) => name).join(', ')}`;
