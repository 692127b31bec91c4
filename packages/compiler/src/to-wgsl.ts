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

/** Passes can take WGSL that is near its limits past them. Then a lower level is used, with a warning. */
export function compileToWgsl(toolchain: Toolchain, source: Source, options: CompileOptions): CompileResult {
  const { level = 2, passes, plugins } = options;
  const optimized = readAndOptimize(toolchain, source, options);
  const { module, format } = optimized.shader;
  const canDoLess = level !== 0 && format === 'wgsl' && !passes && !plugins?.length;
  const doLess = (refusal: Diagnostic): CompileResult => {
    const lower = level === 3 ? 2 : level === 1 ? 0 : 1;
    const result = compileToWgsl(toolchain, source, { ...options, level: lower, onPass: undefined });
    const message = `compiled at a lower level, since after -O${level} ${refusal.message}`;
    result.diagnostics.push({ ...refusal, severity: 'warning', message });
    return result;
  };

  let excess: Diagnostic | undefined;
  let result: CompileResult;
  try {
    result = writeAsWgsl(optimized, options, (found) => {
      excess = beyondLimits(module, found);
    });
  } catch (error) {
    const refusal = error instanceof CompileError ? error.diagnostics[0] : undefined;
    if (refusal?.code !== BEYOND_LIMITS || !canDoLess) throw error;
    return doLess(refusal);
  }
  // A source that needs more than WGSL guarantees is meant for a browser that allows more.
  if (!excess || findExcess(toolchain.read(source, options).module)) return result;
  if (canDoLess) return doLess(excess);
  result.diagnostics.push({ ...excess, severity: 'warning', message: `in the output, ${excess.message}` });
  return result;
}
