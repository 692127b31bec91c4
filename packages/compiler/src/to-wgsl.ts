import { type Excess, findExcess } from '@lanewise/analysis';
import { CompileError, type Diagnostic, type IrModule } from '@lanewise/ir';
import type { Level } from '@lanewise/pass-manager';
import type { ConvertedBinding } from '@lanewise/spirv';
import { type SourceMap, type Style, WriteError, writeWgsl } from '@lanewise/webgpu';
import { type Optimized, readAndOptimize, type Toolchain } from './driver.js';
import { errorAtStart, inStage } from './errors.js';
import type { CompileOptions, Source, WriteOptions } from './options.js';

export interface CompileResult<Code = string> {
  readonly code: Code;
  /** Warnings and notes. Errors are thrown. */
  readonly diagnostics: Diagnostic[];
  readonly map?: SourceMap;
  /** With `minify: 'all'`, the new name of each binding and, by `Struct.member`, of each member of a buffer. */
  readonly names?: Record<string, string>;
  /** Where the resources of SPIR-V are in the WGSL. */
  readonly bindings?: ConvertedBinding[];
}

const BEYOND_LIMITS = 'beyond-limits';

const beyondLimits = ({ sources }: IrModule, { message, offset }: Excess): Diagnostic => ({
  ...errorAtStart(BEYOND_LIMITS, message),
  ...sources.locate(offset),
});

const renaming = (word: string): Diagnostic => ({
  ...errorAtStart(
    'renamed-binding',
    `the binding '${word}' is renamed, since it would hide WGSL's own '${word}'`,
  ),
  severity: 'warning',
});

/** Compensated sums and double-float arithmetic depend on each rounding, so they could lose all that they add. */
const contraction = (): Diagnostic =>
  errorAtStart(
    'not-expressible',
    "WGSL cannot express NoContraction, which 'precise' asks for; if a driver may fuse and reorder these float operations, use --allow-contraction, or the option 'allowContraction'",
  );

const styleOf = (level: Level): Style => (level === 0 ? 'faithful' : level === 's' ? 'compact' : 'readable');

/** Writes a module as WGSL, which changes it. Throws `CompileError` if no browser would take the text. */
export function writeAsWgsl(
  { shader, analyses }: Optimized,
  options: WriteOptions,
  onExcess?: (excess: Excess) => void,
): CompileResult {
  const { module, diagnostics, bindings } = shader;
  const { level = 2, minify = false, keepNames, sourceMap, fileName = 'shader.wgsl' } = options;
  if (module.guarantees.includes('no_contraction') && !options.allowContraction)
    throw new CompileError([contraction()]);
  return inStage('the back end', () => {
    try {
      const written = writeWgsl(module, {
        style: styleOf(level),
        keepOrder: level === 3,
        minify,
        keepNames,
        sourceMap: sourceMap ? { fileName } : undefined,
        analyses,
        onExcess,
        // SPIR-V is bound by number, and its author could not know which words WGSL would need.
        onRename: shader.format === 'spirv' ? (word) => diagnostics.push(renaming(word)) : undefined,
      });
      return Object.assign(written, { diagnostics }, bindings && { bindings });
    } catch (error) {
      if (!(error instanceof WriteError)) throw error;
      throw new CompileError([beyondLimits(module, error)]);
    }
  });
}

/** The output, and the first limit that it passes. There is no output where every browser would refuse it. */
type Attempt = { readonly canDoLess: boolean } & (
  | { readonly result: CompileResult; readonly excess?: undefined }
  | { readonly result?: CompileResult; readonly excess: Diagnostic }
);

/** One compile. It returns nothing of the IR, which can then be collected before the source is read again. */
function attempt(toolchain: Toolchain, source: Source, options: CompileOptions): Attempt {
  const { level, passes, plugins } = options;
  const optimized = readAndOptimize(toolchain, source, options);
  const { module, format } = optimized.shader;
  const canDoLess = level !== 0 && format === 'wgsl' && !passes && !plugins?.length;
  let excess: Diagnostic | undefined;
  try {
    const result = writeAsWgsl(optimized, options, (found) => {
      excess = beyondLimits(module, found);
    });
    return { result, excess, canDoLess };
  } catch (error) {
    const refusal = error instanceof CompileError ? error.diagnostics[0] : undefined;
    if (refusal?.code !== BEYOND_LIMITS || !canDoLess) throw error;
    return { excess: refusal, canDoLess };
  }
}

/** Passes can take WGSL that is near its limits past them. Then a lower level is used, with a warning. */
export function compileToWgsl(toolchain: Toolchain, source: Source, options: CompileOptions): CompileResult {
  const first = attempt(toolchain, source, options);
  if (!first.excess) return first.result;
  const { result, excess, canDoLess } = first;
  const warned = (output: CompileResult, context: string): CompileResult => {
    output.diagnostics.push({ ...excess, severity: 'warning', message: `${context} ${excess.message}` });
    return output;
  };
  // A source that needs more than WGSL guarantees is meant for a browser that allows more.
  if (result && findExcess(toolchain.read(source, options).module)) return result;
  if (result && !canDoLess) return warned(result, 'in the output,');
  const { level = 2 } = options;
  const lower = level === 3 ? 2 : level === 1 ? 0 : 1;
  const retried = compileToWgsl(toolchain, source, { ...options, level: lower, onPass: undefined });
  return warned(retried, `compiled at a lower level, since after -O${level}`);
}
